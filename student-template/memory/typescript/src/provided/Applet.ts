// Provided and locked: the grader uses its own copy of this file.
import type { Graphics } from './Graphics';

/** A program that lives in a window of 400 by 400 pixels, with (0, 0) at the top left. */
export abstract class Applet {
  /** How far the last click was from the left edge: 0 to 399. */
  xMouse: number = 0;

  /** How far the last click was from the top edge: 0 to 399. */
  yMouse: number = 0;

  /** The window calls this once, before the first click. */
  abstract init(): void;

  /** The window calls this after each click. Whatever you draw stays until you draw over it or clear it. */
  abstract displayHit(g: Graphics): void;
}
