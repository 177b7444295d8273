import { CELLS, PAIRS } from './cells';

/** What each cell holds, in row order. Only which labels are equal matters. */
export type Layout = readonly string[];

/** The cells that hold each label, in order of first appearance. */
export function groupsOf(layout: Layout): Map<string, number[]> {
  const groups = new Map<string, number[]>();
  layout.forEach((label, cell) => groups.set(label, [...(groups.get(label) ?? []), cell]));
  return groups;
}

export function isEightPairs(layout: Layout): boolean {
  const groups = [...groupsOf(layout).values()];
  return (
    layout.length === CELLS.length && groups.length === PAIRS && groups.every(({ length }) => length === 2)
  );
}

export function tally<T>(items: Iterable<T>): Map<T, number> {
  const counts = new Map<T, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return counts;
}

/** The entry with the greatest number. A tie goes to the earliest. */
export function greatest<T>(entries: Iterable<readonly [T, number]>): readonly [T, number] | undefined {
  let best: readonly [T, number] | undefined;
  for (const entry of entries) if (best === undefined || entry[1] > best[1]) best = entry;
  return best;
}
