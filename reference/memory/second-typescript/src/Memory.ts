// Memory, written as a small state machine that repaints the whole table after every change.
// Author: the course staff (a second reference solution, unlike the first on purpose)
import { Applet } from './provided/Applet';
import type { Graphics } from './provided/Graphics';

type Turn =
  | { phase: 'waiting' }
  | { phase: 'one-up'; first: number }
  | { phase: 'missed'; first: number; second: number };

const INKS = new Map([
  [11, '#e6194b'],
  [22, '#3cb44b'],
  [33, '#ffe119'],
  [44, '#4363d8'],
  [55, '#f58231'],
  [66, '#911eb4'],
  [77, '#000000'],
  [88, '#ffffff'],
]);
const SPOTS = [...Array(16).keys()];
const LOOK_MILLISECONDS = 900;

/** Spots are numbered 0 to 15, column by column. A miss shows for a moment, and clicks wait until it is gone. */
export class Memory extends Applet {
  board: number[][] = [];
  private readonly won = new Set<number>();
  private turn: Turn = { phase: 'waiting' };

  init(): void {
    const pack = [...INKS.keys()].flatMap((value) => [value, value]);
    pack.sort(() => Math.random() - 0.5);
    this.board = [0, 4, 8, 12].map((start) => pack.slice(start, start + 4));
  }

  displayHit(g: Graphics): void {
    const across = Math.trunc(this.xMouse / 100);
    const down = Math.trunc(this.yMouse / 100);
    const spot = 4 * across + down;
    if (this.turn.phase === 'missed' || this.isUp(spot)) return;

    this.turn = this.after(spot);
    this.repaint(g);
    if (this.turn.phase === 'missed') setTimeout(() => this.endMiss(g), LOOK_MILLISECONDS);
  }

  /** A small square with a black rim, on a white card. */
  displayCircle(g: Graphics, value: number, row: number, column: number): void {
    const [left, top] = [100 * column + 30, 100 * row + 30];
    g.setColor(INKS.get(value) ?? 'gray');
    g.fillRect(left, top, 40, 40);
    g.setColor('black');
    g.drawRect(left, top, 40, 40);
  }

  private after(spot: number): Turn {
    if (this.turn.phase !== 'one-up') return { phase: 'one-up', first: spot };
    const { first } = this.turn;
    if (this.valueAt(first) !== this.valueAt(spot)) return { phase: 'missed', first, second: spot };
    this.won.add(first).add(spot);
    return { phase: 'waiting' };
  }

  private endMiss(g: Graphics): void {
    this.turn = { phase: 'waiting' };
    this.repaint(g);
  }

  private valueAt(spot: number): number {
    return this.board[spot >> 2][spot & 3];
  }

  private isUp(spot: number): boolean {
    return this.won.has(spot) || Object.values(this.turn).includes(spot);
  }

  private repaint(g: Graphics): void {
    g.setColor('darkgreen');
    g.fillRect(0, 0, 400, 400);
    for (const spot of SPOTS) {
      const [column, row] = [spot >> 2, spot & 3];
      g.setColor(this.isUp(spot) ? 'white' : 'steelblue');
      g.fillRect(100 * column + 8, 100 * row + 8, 84, 84);
      if (this.isUp(spot)) this.displayCircle(g, this.valueAt(spot), row, column);
    }
    g.setColor('white');
    if (this.won.size === SPOTS.length) g.drawString('All eight pairs!', 150, 204);
  }
}
