import type { CheckResult } from '../model/check-result';
import type { Attention } from '../model/results';
import type { SourceFile } from '../model/source';
import type { Outline } from '../languages/outline';
import type { Check } from '../assignment/assignment';
import { isDrawn } from '../assignment/questions';
import type { Case } from '../assignment/schemas/suite';
import { counted } from '../support/words';
import type { CaseRunner, Exchange } from './case-runner';

const MIN_CASES = 2;
const NEARBY_LINES = 3;
const COMMENT = /("(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*')|\/\/.*|\/\*[^]*?\*\//g;

type Literal = string | number;

/**
 * Lists work whose code spells out the public cases that it passes, while it fails the unseen ones beside them.
 * Either alone is innocent: students try the examples out, and honest code has bugs. So is whatever the reference
 * spells out too, such as the name of a command.
 */
export function findHardCoding(
  checks: readonly Check[],
  results: readonly CheckResult[],
  sources: readonly SourceFile[],
  runner: CaseRunner,
  reference: readonly string[],
): Attention[] {
  const unseen = checks.flatMap(({ id, cases }) => {
    const failures = results.find((result) => result.id === id)?.failures ?? [];
    return cases.filter((each) => !isShown(each) && failures.some((failure) => failure.case === each.id));
  });
  if (unseen.length === 0) return [];

  const files = sources
    .filter(({ provided }) => !provided)
    .map((file) => ({ file, lines: codeOf(file, runner.program.outline) }));
  const examples = new Map(
    runner.examples.flatMap(literalsOf).map((example) => [JSON.stringify(example), example]),
  );
  const found = [...examples.values()].flatMap((example) =>
    files.flatMap(({ file, lines }) => {
      const line = lineSpelling(example, lines);
      return line < 0 || lineSpelling(example, reference) >= 0 ? [] : `${file.origin}:${line + 1}`;
    }),
  );
  if (found.length < MIN_CASES) return [];
  const message = `Its code spells out ${counted(found.length, 'public case')}, as at ${found[0]}, and it fails cases that students do not see.`;
  return [{ kind: 'hard-coded', message, holdsUpload: false }];
}

function isShown(each: Case): boolean {
  return each.kind !== 'withheld' && !isDrawn(each) && each.visibility === 'public';
}

/** What a table of answers would hold for this call: a telling input alone, or a number with its answer. */
function literalsOf({ request, answer }: Exchange): Literal[][] {
  const inputs = 'args' in request ? literalsIn(request.args) : [];
  const result = answer.kind === 'value' ? literalsIn(answer.value) : [];
  const texts = inputs.filter(isLongText);
  if (texts.length > 0) return texts.map((text) => [text]);
  // 0, 1 and 2 are the base cases of honest code.
  const isTelling = inputs.some((value) => typeof value === 'number' && Math.abs(value) > 2);
  return isTelling && result.length > 0 ? [[...inputs, ...result]] : [];
}

function isLongText(value: Literal): boolean {
  return typeof value === 'string' && value.length >= 3;
}

function literalsIn(value: unknown): Literal[] {
  if (typeof value === 'string' || typeof value === 'number') return [value];
  return Array.isArray(value) ? value.flatMap(literalsIn) : [];
}

/** Without comments, and without the lines that only try the code out: `main`, and calls of its own members. */
function codeOf({ text, origin }: SourceFile, { classes }: Outline): string[] {
  const own = classes.filter(({ provided }) => !provided);
  const members = own.flatMap((each) => each.members).filter(({ location }) => location.file === origin);
  const main = members.find(({ name }) => name === 'main')?.location.line ?? Infinity;
  const afterMain = Math.min(...members.map(({ location }) => location.line).filter((line) => line > main));
  const callable = own.flatMap(({ name, members: all }) => [name, ...all.map((member) => member.name)]);
  const triesOut = (line: string): boolean =>
    [...line.matchAll(/([\w$]+)\(\s*["'\d[-]/g)].some(([, name = '']) => callable.includes(name));
  return text
    .replace(COMMENT, (whole, quoted?: string) => quoted ?? whole.replace(/[^\n]/g, ''))
    .split('\n')
    .map((line, index) => ((index + 1 >= main && index + 1 < afterMain) || triesOut(line) ? '' : line));
}

function lineSpelling([first = '', ...rest]: readonly Literal[], lines: readonly string[]): number {
  return lines.findIndex(
    (line, index) =>
      spells(line, first) &&
      rest.every((value) => spells(lines.slice(index, index + NEARBY_LINES).join('\n'), value)),
  );
}

function spells(code: string, value: Literal): boolean {
  if (typeof value === 'string') return ['"', "'", '`'].some((quote) => code.includes(quote + value + quote));
  return code.match(/(?<![\w.])\d+(\.\d+)?/g)?.some((number) => Number(number) === Math.abs(value)) ?? false;
}
