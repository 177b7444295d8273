import { posix } from 'node:path';
import { languageOf, LANGUAGES } from '../../model/language';
import type { Listing, Part } from '../schemas/tests';
import type { SourceTree } from '../solutions';

export interface Cut {
  files: SourceTree;
  /** The positions of the tests that are still in them. */
  kept: Set<number>;
}

type Range = Pick<Part, 'start' | 'end'>;

/**
 * The test files without the `hidden` tests, and without whatever only those use. A public test that cannot be
 * parted from a hidden one, such as a row of the same table, goes with it.
 */
export function withoutHidden(all: SourceTree, { tests, parts }: Listing, hidden: ReadonlySet<number>): Cut {
  const leaves = parts.filter((part) => part.kind === 'tests');
  const isLocated = (at: number): boolean => leaves.some((leaf) => leaf.tests.includes(at));
  const withheldFiles = new Set([...hidden].filter((at) => !isLocated(at)).map((at) => tests[at]?.file));
  const gone = new Set([
    ...hidden,
    ...leaves.flatMap((leaf) => (leaf.tests.some((at) => hidden.has(at)) ? leaf.tests : [])),
    ...tests.flatMap(({ file }, at) => (withheldFiles.has(file) ? at : [])),
  ]);
  const kept = new Set([...tests.keys()].filter((at) => !gone.has(at)));
  // The reference fails these, and would fail them under `npm test` too.
  const isIdle = (at: number): boolean => gone.has(at) || tests[at]?.onReference === 'fails';

  const cuts = new Set<Part>(parts.filter((part) => 'tests' in part && part.tests.every(isIdle)));
  const touched = new Set([...gone].map((at) => tests[at]?.file));
  const isSuspect = (file: string): boolean =>
    touched.has(file) || (hidden.size > 0 && !tests.some((test) => test.file === file));
  const suspects = parts.filter((part) => !('tests' in part) && isSuspect(part.file));
  for (const part of suspects) cuts.add(part);

  const given = new Set([...kept].flatMap((at) => tests[at]?.file ?? []));
  const textOf = (file: string): string =>
    without(
      all[file] ?? '',
      [...cuts].filter((part) => part.file === file),
    );
  // Whatever the remaining text names comes back, until it names nothing more.
  for (let isGrowing = true; isGrowing;) {
    const text = [...given].map(textOf).join('\n');
    const words = new Set(text.match(/[\p{L}\p{N}_$]+/gu));
    const declarations = suspects.filter(
      (part) => cuts.has(part) && part.kind === 'declaration' && part.names.some((name) => words.has(name)),
    );
    const files = Object.keys(all).filter(
      (file) =>
        !given.has(file) &&
        !withheldFiles.has(file) &&
        (isNamedIn(text, file) || isSnapshotOf(file, given, touched)),
    );
    for (const part of declarations) cuts.delete(part);
    for (const file of files) given.add(file);
    isGrowing = declarations.length + files.length > 0;
  }
  return { files: Object.fromEntries([...given].sort().map((file) => [file, textOf(file)])), kept };
}

/** Code is named without its extension, and data with it. */
export function isNamedIn(text: string, file: string): boolean {
  const { base, name } = posix.parse(file);
  const isCode = LANGUAGES.some((language) => languageOf(language).testFiles.code.test(file));
  const escaped = (isCode ? name : base).replace(/[.*+?^${}()|[\]\\]/g, '\\$&');
  return new RegExp(`(?<![\\w$-])${escaped}(?![\\w$-])`).test(text);
}

/** A file such as lab.test.ts.snap belongs to a whole test file, so it may hold a hidden test's values. */
function isSnapshotOf(
  file: string,
  given: ReadonlySet<string>,
  touched: ReadonlySet<string | undefined>,
): boolean {
  return [...given].some((owner) => !touched.has(owner) && posix.parse(file).name === posix.basename(owner));
}

function without(text: string, ranges: readonly Range[]): string {
  if (ranges.length === 0) return text;
  const CUT = '\0';
  let [result, next] = ['', 0];
  for (const { start, end } of ranges.toSorted((a, b) => a.start - b.start)) {
    if (start >= next) result += text.slice(next, start) + CUT;
    next = Math.max(next, end);
  }
  return (result + text.slice(next)).replace(/^[ \t]*(\0[ \t]*)+\n+/gm, '').replaceAll(CUT, ' ');
}
