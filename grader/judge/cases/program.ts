import { posix } from 'node:path';
import type { Check } from '../../assignment/assignment';
import { spelledOut } from '../../assignment/questions';
import type { ProgramExpectation, ScriptOf } from '../../assignment/schemas/steps';
import type { ExpectedText } from '../../assignment/schemas/text';
import type { Answer, Turn } from '../../languages/protocol';
import type { DataFile } from '../../languages/runtime';
import type { Evidence } from '../../model/evidence';
import { differenceInText, textOfLines, type TextDifference } from '../compare/text';
import { faulted, PASSED, wrong, type Outcome } from '../outcome';
import { keyOf, type PlayContext } from '../play';
import type { Miss } from '../slips/miss';
import { fitsOfText, inputsInText } from '../slips/text';
import { valueAnswer } from '../values';
import { dataFiles } from './calls';
import { differingPiece, shownDialogue } from './dialogue';
import { nameIn, shortfallInThrow } from './expectation';

type Program = Omit<ScriptOf<'program'>, 'kind'>;
type FileDifference = TextDifference & { misses?: Miss[] };
type Ended = Exclude<Answer, { kind: 'snapshot' }>;

/** Of a text that the program gave, at a place such as a stream or a file. */
type MissOf = (place: string, wanted: ExpectedText, got: string) => Miss;

const MAX_SHOWN_FILE = 300;

export async function runProgram(
  { main, args = [], stdin = '', files, limits }: Omit<Program, 'expect'>,
  context: PlayContext,
  without: string[] = [],
): Promise<Ended> {
  const session = await context.open({ files: dataFiles(files), without, limits });
  const request = {
    op: 'program',
    main: mainOf(nameIn(main, context.language), context),
    args,
    stdin: textOfLines(stdin),
  } as const;
  return valueAnswer(await session.run([request]), 0);
}

export async function judgeProgram(program: Program, context: PlayContext): Promise<Outcome> {
  const { expect } = program;
  const answer = await runProgram(program, context, Object.keys(expect.writes ?? {}));
  const { dialogue = [] } = answer;
  const steps = stepsOf(program, nameIn(program.main, context.language));
  // The dialogue holds all that was printed.
  const shown = (
    stream?: 'out' | 'err',
    line?: number,
    piece?: number,
  ): Pick<Evidence, 'steps' | 'dialogue' | 'output'> => ({
    steps,
    output: undefined,
    dialogue: shownDialogue(dialogue, stream && line !== undefined ? { stream, line, piece } : undefined),
  });

  const missOf: MissOf = (place, wanted, got) => ({
    source: `${nameIn(program.main, context.language)} ${place}`,
    fits: fitsOfText(
      wanted,
      got,
      inputsInText([...(program.args ?? []), program.stdin ?? ''].flat().join(' ')),
    ),
  });

  const unthrown = expect.throws && shortfallInThrow(expect.throws, answer, context.language);
  if (answer.kind === 'fault' && (unthrown || !expect.throws)) {
    const failure = faulted(answer, { steps, expected: unthrown?.expected ?? 'it to finish' });
    return { ...failure, evidence: { ...failure.evidence, ...shown() } };
  }
  for (const [stream, wanted] of [
    ['out', expect.stdout],
    ['err', expect.stderr],
  ] as const) {
    if (wanted === undefined) continue;
    const printed = printedOn(stream, dialogue);
    const difference = differenceInText(wanted, printed);
    if (difference === undefined) continue;
    const { line } = difference;
    const isExact = typeof wanted === 'string' || Array.isArray(wanted);
    const wantedLine = isExact && line !== undefined ? textOfLines(wanted).split(/\r?\n/)[line] : undefined;
    const narrowed =
      stream === 'out' && wantedLine ? differingPiece(dialogue, line ?? 0, wantedLine) : undefined;
    const { expected, observed } = narrowed ?? difference;
    const where = stream === 'err' ? ' on standard error' : '';
    return wrong(
      {
        ...shown(stream, line, narrowed?.piece),
        expected: expected + where,
        observed,
      },
      { misses: [missOf(stream, wanted, printed)] },
    );
  }
  const difference: FileDifference | undefined =
    inEnding(expect, answer, unthrown?.expected) ?? inFiles(expect, answer, missOf);
  if (difference === undefined) return PASSED;
  const { expected, observed, misses } = difference;
  return wrong({ ...shown(), expected, observed }, { misses });
}

/** What is left of the student's own trial runs must not be appended to, or stand in for a file that a case leaves out. */
export function withoutCaseFiles(
  own: readonly DataFile[],
  checks: readonly Check[],
  given: readonly DataFile[] = [],
): DataFile[] {
  const named = checks
    .flatMap(({ cases }) => cases)
    .flatMap((each) =>
      each.kind === 'program'
        ? [
            ...Object.keys({ ...each.files, ...spelledOut(each.expect).writes }),
            ...(each.args ?? []).map(keyOf),
          ]
        : [],
    )
    .map((name) => posix.basename(name).toLowerCase());
  return own.filter(
    ({ name }) => given.some((each) => each.name === name) || !named.includes(name.toLowerCase()),
  );
}

export function printedOn(stream: Turn['stream'], dialogue: readonly Turn[]): string {
  return dialogue.flatMap((turn) => (turn.stream === stream ? turn.text : [])).join('');
}

/** A program has one way in, so its only main method is meant, whatever its class is called. */
function mainOf(name: string, { subject }: PlayContext): string {
  const { classes } = subject.outline;
  const found =
    subject.classOf(name) ?? classes.find((each) => each.name.toLowerCase() === name.toLowerCase());
  const [only, rival] = classes.filter(
    ({ provided, members }) => !provided && members.some((each) => each.name === 'main'),
  );
  return (found ?? (rival === undefined ? only : undefined))?.name ?? name;
}

function inEnding(
  { exit = 0 }: ProgramExpectation,
  answer: Ended,
  unthrown: string | undefined,
): TextDifference | undefined {
  if (answer.kind === 'fault' || (answer.value === exit && unthrown === undefined)) return undefined;
  return {
    expected: unthrown ?? `the exit code ${exit}`,
    observed: `the exit code ${JSON.stringify(answer.value)}`,
  };
}

function inFiles(
  { writes = {} }: ProgramExpectation,
  { files = [] }: Ended,
  missOf: MissOf,
): FileDifference | undefined {
  for (const [name, wanted] of Object.entries(writes)) {
    const file = files.find(({ path }) => path === name.replace(/^\.\//, ''));
    if (file === undefined) {
      const others = files.map(({ path }) => path).join(', ');
      return {
        expected: `it to write ${name}`,
        observed: others === '' ? 'no file written' : `only ${others}`,
      };
    }
    const difference = differenceInText(wanted, file.text);
    const where = difference?.line === undefined ? `in ${name}` : `as line ${difference.line + 1} of ${name}`;
    if (difference)
      return {
        expected: `${difference.expected} ${where}`,
        observed: difference.observed,
        misses: [missOf(name, wanted, file.text)],
      };
  }
  return undefined;
}

function stepsOf({ args = [], files }: Program, main: string): string[] {
  const quoted = args.map((arg) => (/^[\w./=:+-]+$/.test(arg) ? arg : JSON.stringify(arg)));
  return [...dataFiles(files).map(fileStep), ['Run', main, ...quoted].join(' ')];
}

function fileStep({ name, text }: DataFile): string {
  if (text === '') return `Make an empty file ${name}`;
  const lines = text.slice(0, MAX_SHOWN_FILE).replace(/\n$/, '').split(/\r?\n/);
  const shown = lines.map((line) => JSON.stringify(line)).join(', ');
  return `Make ${name} with the line${lines.length > 1 ? 's' : ''} ${shown}${text.length > MAX_SHOWN_FILE ? '…' : ''}`;
}
