import { at, CELLS, rowsOf, transposed } from '../cells';
import { groupsOf, tally, type Layout } from '../layout';

/** Something about a board that a player could learn to count on. */
export type Pattern =
  | { kind: 'cell'; cell: number; value: string }
  | { kind: 'pair'; cells: [number, number] }
  | { kind: 'row' | 'column'; values: string[] };

export interface Recurrence {
  pattern: Pattern;
  /** How many boards have it. */
  count: number;
}

/** The most that a board of eight pairs has: 16 cells, 8 pairs, 4 rows and 4 columns. */
export const PATTERNS_PER_BOARD = 32;

/** Every pattern in the boards, commonest first. */
export function recurrences(boards: readonly Layout[]): Recurrence[] {
  const keyed = boards.map((board) => new Map(patternsOf(board).map((each) => [JSON.stringify(each), each])));
  const patterns = new Map(keyed.flatMap((each) => [...each]));
  const counts = tally(keyed.flatMap((each) => [...each.keys()]));
  return [...patterns]
    .map(([key, pattern]) => ({ pattern, count: counts.get(key) ?? 0 }))
    .sort((a, b) => b.count - a.count);
}

function patternsOf(board: Layout): Pattern[] {
  const pairs = [...groupsOf(board).values()].filter(({ length }) => length === 2);
  const columns = rowsOf(CELLS.map((cell) => at(board, transposed(cell))));
  return [
    ...board.map((value, cell): Pattern => ({ kind: 'cell', cell, value })),
    ...pairs.map((cells): Pattern => ({ kind: 'pair', cells: [at(cells, 0), at(cells, 1)] })),
    ...rowsOf(board).map((values): Pattern => ({ kind: 'row', values: values.sort() })),
    ...columns.map((values): Pattern => ({ kind: 'column', values: values.sort() })),
  ];
}
