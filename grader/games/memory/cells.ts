import { CANVAS_SIZE, TILE_SIZE } from '../../languages/protocol';

export const SIDE = CANVAS_SIZE / TILE_SIZE;
export const PAIRS = (SIDE * SIDE) / 2;

/** Cells are numbered in row order, as a snapshot's tiles are. */
export const CELLS: readonly number[] = Array.from({ length: SIDE * SIDE }, (_, cell) => cell);

export interface Point {
  x: number;
  y: number;
}

// Just short of the middle, so that code which rounds instead of truncating still finds its cell.
const NEAR_MIDDLE = 45;

export function rowOf(cell: number): number {
  return Math.floor(cell / SIDE);
}

export function columnOf(cell: number): number {
  return cell % SIDE;
}

export function transposed(cell: number): number {
  return columnOf(cell) * SIDE + rowOf(cell);
}

export function cellAt({ x, y }: Point): number {
  return Math.floor(y / TILE_SIZE) * SIDE + Math.floor(x / TILE_SIZE);
}

export function middleOf(cell: number): Point {
  return { x: columnOf(cell) * TILE_SIZE + NEAR_MIDDLE, y: rowOf(cell) * TILE_SIZE + NEAR_MIDDLE };
}

export function nameOf(cell: number): string {
  return `row ${rowOf(cell)}, column ${columnOf(cell)}`;
}

export function rowsOf<T>(items: readonly T[]): T[][] {
  return CELLS.slice(0, SIDE).map((row) => items.slice(row * SIDE, (row + 1) * SIDE));
}

/** The item for a cell, from a list that has one for every cell. */
export function at<T>(items: readonly T[], cell: number): T {
  const item = items[cell];
  if (item === undefined) throw new Error(`Nothing is known of cell ${cell}.`);
  return item;
}
