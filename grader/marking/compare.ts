import { posix } from 'node:path';
import { diffArrays, diffWordsWithSpace } from 'diff';
import type { ListedFile } from '../publish/html/code-listing';
import { shortened } from '../support/safe-text';

interface Side {
  number: number;
  pieces: { text: string; differs: boolean }[];
}

export interface Row {
  left?: Side;
  right?: Side;
  differs?: boolean;
  /** Stands for so many lines that are the same on both sides. */
  skipped?: number;
}

const MAX_LINES = 2000;
const MAX_LINE_LENGTH = 300;
const CONTEXT_LINES = 3;
const MIN_SHARED = 0.4;

/** The file among `others` that is a version of this one: a namesake, or else one with many of its lines. */
export function counterpartOf(file: ListedFile, others: readonly ListedFile[]): ListedFile | undefined {
  const linesOf = ({ text }: ListedFile): Set<string> =>
    new Set(
      text
        .split('\n', MAX_LINES)
        .map((line) => line.trim())
        .filter((line) => line.length > 3),
    );
  const nameOf = ({ origin }: ListedFile): string => posix.basename(origin).toLowerCase();
  const own = linesOf(file);
  const scored = others.map((other) => {
    const theirs = linesOf(other);
    const shared =
      (2 * [...theirs].filter((line) => own.has(line)).length) / Math.max(1, own.size + theirs.size);
    return { other, likeness: shared + Number(nameOf(other) === nameOf(file)) };
  });
  return scored.filter(({ likeness }) => likeness >= MIN_SHARED).sort((a, b) => b.likeness - a.likeness)[0]
    ?.other;
}

/** Every file of both, each beside its counterpart if it has one. */
export function comparison(
  left: readonly ListedFile[],
  right: readonly ListedFile[],
  shape: (rows: Row[]) => Row[] = (rows) => rows,
): object[] {
  const free = new Set(right);
  const pairs = left.map((file) => {
    // Copied work is often a single file that is renamed throughout.
    const other = left.length === 1 && right.length === 1 ? right[0] : counterpartOf(file, [...free]);
    if (other) free.delete(other);
    return [file, other];
  });
  return [...pairs, ...[...free].map((file) => [undefined, file])].map(([own, other]) => ({
    left: own?.origin,
    right: other?.origin,
    rows: shape(sideBySide(own?.text, other?.text)),
  }));
}

/** Indentation is no difference. */
export function sideBySide(left: string | undefined, right: string | undefined): Row[] {
  const linesOf = (text: string | undefined): string[] =>
    (text?.replace(/\n$/, '').split('\n', MAX_LINES) ?? []).map((line) => shortened(line, MAX_LINE_LENGTH));
  const [own, other] = [linesOf(left), linesOf(right)];
  const rows: Row[] = [];
  let [a, b] = [0, 0];
  const addUpTo = (endA: number, endB: number, differs: boolean): void => {
    while (a < endA || b < endB) {
      const [x, y] = [a < endA ? own[a++] : undefined, b < endB ? other[b++] : undefined];
      const words = differs && x && y ? diffWordsWithSpace(x, y) : undefined;
      const side = (
        text: string | undefined,
        number: number,
        omit: 'added' | 'removed',
      ): Side | undefined => {
        const pieces = words
          ?.filter((word) => !word[omit])
          .map(({ value, added, removed }) => ({ text: value, differs: added || removed }));
        return text === undefined ? undefined : { number, pieces: pieces ?? [{ text, differs: false }] };
      };
      rows.push({ left: side(x, a, 'added'), right: side(y, b, 'removed'), differs });
    }
  };
  let [endA, endB] = [0, 0];
  const trimmed = (lines: string[]): string[] => lines.map((line) => line.trim());
  for (const { added, removed, count } of diffArrays(trimmed(own), trimmed(other))) {
    const isSame = !added && !removed;
    if (isSame) addUpTo(endA, endB, true);
    if (!added) endA += count;
    if (!removed) endB += count;
    if (isSame) addUpTo(endA, endB, false);
  }
  addUpTo(endA, endB, true);
  return rows;
}

/** Only the differences, with a few lines around each. */
export function folded(rows: Row[]): Row[] {
  const kept: Row[] = [];
  for (const [at, row] of rows.entries()) {
    const last = kept.at(-1);
    if (rows.slice(Math.max(0, at - CONTEXT_LINES), at + CONTEXT_LINES + 1).some(({ differs }) => differs))
      kept.push(row);
    else if (last?.skipped) last.skipped++;
    else kept.push({ skipped: 1 });
  }
  return kept;
}
