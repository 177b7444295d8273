import type { Language } from '../model/language';
import type { SourceFile } from '../model/source';
import { loadDolos } from './dolos';
import { RUN_LENGTH, studentCode, type TokenisedSource } from './fingerprint';
import type { Member } from '../languages/tokenise';

export interface Stretch {
  source: SourceFile;
  firstLine: number;
  lastLine: number;
}

export interface Passage {
  left: Stretch;
  right: Stretch;
}

interface PlacedToken {
  text: string;
  line: number;
  source: SourceFile;
}

// Dolos pairs every occurrence of a run with every other, which a long table of like rows would make quadratic.
const MAX_REPEATS = 12;
// Its alignment is quadratic too. This is more than the page has room to show.
const MAX_ALIGNED_TOKENS = 4000;
const MIN_EVIDENCE = 2;
const MAX_GAP_LINES = 3;

/** The stretches of code that match and hold some of the hashes in `evidence`, the longest first. */
export async function matchingPassages(
  sources: [readonly SourceFile[], readonly SourceFile[]],
  language: Language,
  evidence: ReadonlySet<number>,
): Promise<Passage[]> {
  const { File, FingerprintIndex, Region, TokenizedFile, WinnowFilter } = await loadDolos();
  const filter = new WinnowFilter(RUN_LENGTH, 1);
  const holdsEvidence = (member: Member): boolean =>
    filter.fingerprints(member.map(({ text }) => text)).some(({ hash }) => evidence.has(hash));
  const left = tokensOf(studentCode(sources[0], language), holdsEvidence, 'left');
  const right = tokensOf(studentCode(sources[1], language), holdsEvidence, 'right');
  const fileOf = (tokens: PlacedToken[]): InstanceType<typeof TokenizedFile> =>
    new TokenizedFile(
      new File('', ''),
      tokens.map(({ text }) => text),
      tokens.map((_, at) => new Region(at, 0, at, 1)),
    );
  const files = [fileOf(left), fileOf(right)] as const;
  const index = new FingerprintIndex(RUN_LENGTH, 1);
  for (const { tokens } of files) {
    index.addIgnoredHashes(repeated(filter.fingerprints(tokens)));
  }
  index.addFiles([...files]);

  const fragments = index
    .getPair(...files)
    .buildFragments()
    .filter(
      ({ pairs }) => pairs.filter(({ fingerprint }) => evidence.has(fingerprint.hash)).length >= MIN_EVIDENCE,
    )
    .sort((a, b) => b.pairs.length - a.pairs.length);
  // Code that is repeated matches in several places. Each token keeps its longest match.
  const used = new Set<PlacedToken>();
  const passages = fragments.flatMap(({ leftSelection, rightSelection }) => {
    const own = left.slice(leftSelection.startRow, leftSelection.endRow + 1);
    const other = right.slice(rightSelection.startRow, rightSelection.endRow + 1);
    if ([own, other].some((side) => side.filter((token) => used.has(token)).length > side.length / 2))
      return [];
    for (const token of [...own, ...other]) used.add(token);
    const [a, b] = [stretchOf(own), stretchOf(other)];
    return a && b ? [{ left: a, right: b }] : [];
  });
  const length = ({ left: stretch }: Passage): number => stretch.lastLine - stretch.firstLine;
  return joined(passages).sort((a, b) => length(b) - length(a));
}

// The token after each member occurs on one side only, so no match runs on into the next member.
function tokensOf(
  code: readonly TokenisedSource[],
  wanted: (member: Member) => boolean,
  side: string,
): PlacedToken[] {
  const tokens = code.flatMap(({ source, members }) =>
    members
      .filter(wanted)
      .flatMap((member) => [
        ...member.map((token) => ({ ...token, source })),
        { text: `end of ${side} member`, line: 0, source },
      ]),
  );
  return tokens.slice(0, MAX_ALIGNED_TOKENS);
}

function repeated(prints: readonly { hash: number }[]): number[] {
  const counts = new Map<number, number>();
  for (const { hash } of prints) counts.set(hash, (counts.get(hash) ?? 0) + 1);
  return [...counts].filter(([, count]) => count > MAX_REPEATS).map(([hash]) => hash);
}

function stretchOf(tokens: readonly PlacedToken[]): Stretch | undefined {
  const [first, last] = [tokens[0], tokens.at(-1)];
  return first && last && { source: first.source, firstLine: first.line, lastLine: last.line };
}

/** Joins passages that follow each other closely on both sides, as they do around a small edit. */
function joined(passages: readonly Passage[]): Passage[] {
  const follows = (next: Stretch, last: Stretch): boolean =>
    next.source === last.source &&
    next.lastLine >= last.lastLine &&
    next.firstLine <= last.lastLine + MAX_GAP_LINES;
  const result: Passage[] = [];
  for (const next of passages.toSorted((a, b) => a.left.firstLine - b.left.firstLine)) {
    const last = result.find(({ left, right }) => follows(next.left, left) && follows(next.right, right));
    if (last === undefined) result.push(next);
    else [last.left.lastLine, last.right.lastLine] = [next.left.lastLine, next.right.lastLine];
  }
  return result;
}
