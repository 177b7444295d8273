import type { Graphics } from './provided/Graphics';

export class NoughtsAndCrosses {
  /** The window calls this at each click. */
  click(x: number, y: number): void {
    // TODO: work out which square was clicked, and remember the move.
  }

  /** The window clears itself and calls this, at the start and after each click. */
  draw(g: Graphics): void {
    // TODO: draw the status, the grid and every mark.
  }
}
