// TODO: replace this line with your header: your name, and what the program does.
import { Applet } from './provided/Applet';
import type { Graphics } from './provided/Graphics';

export class Memory extends Applet {
  /** The value of each card, as board[row][column]. */
  board: number[][] = [];

  /** The window calls this once, before the first click. */
  init(): void {
    // TODO: fill `board` with eight pairs in a random order.
  }

  /** The window calls this after each click, which was at (this.xMouse, this.yMouse). */
  displayHit(g: Graphics): void {
    // TODO: work out which cell was clicked, and show its card.
    // TODO: once that works, keep the pairs and hide the misses.
  }

  /** Draws the shape for a card's value inside one cell. */
  displayCircle(g: Graphics, value: number, row: number, column: number): void {
    // TODO: choose a colour for the value, and draw.
  }
}
