/*
 * Memory: find the eight pairs of colours that hide in a 4 by 4 grid.
 *
 * Author: the course staff (reference solution)
 */
import { Applet } from './provided/Applet';
import type { Graphics } from './provided/Graphics';

const SIZE = 4;
const PAIRS = 8;
const CELL_PIXELS = 100;
const MARGIN = 15;
const COLORS = ['red', 'orange', 'gold', 'green', 'cyan', 'blue', 'magenta', 'black'];

/** A place on the board. Row 0 is at the top and column 0 is on the left. */
interface Cell {
  row: number;
  column: number;
}

/** The game. Each turn reveals two cards: a pair stays, and a miss is hidden when the next turn starts. */
export class Memory extends Applet {
  /** The value of each card, as board[row][column]. */
  board: number[][] = [];

  /** The cards whose pair has been found. */
  private found: Cell[] = [];

  /** The cards that this turn has revealed: none, one, or the two of a miss. */
  private guesses: Cell[] = [];

  /** Deals two cards of each value in a random order. */
  init(): void {
    const cards: number[] = [];
    for (let i = 0; i < SIZE * SIZE; i++) {
      cards.push(i % PAIRS);
    }
    this.shuffle(cards);
    for (let row = 0; row < SIZE; row++) {
      this.board.push(cards.slice(row * SIZE, (row + 1) * SIZE));
    }
  }

  /** Plays the card under the mouse. */
  displayHit(g: Graphics): void {
    const row = this.toIndex(this.yMouse);
    const column = this.toIndex(this.xMouse);
    const cell = { row, column };

    if (this.guesses.length === 2) {
      this.hideMiss(g);
    }
    if (this.isFaceUp(cell)) {
      return;
    }
    this.displayCircle(g, this.board[row][column], row, column);
    this.guesses.push(cell);
    if (this.guesses.length === 2) {
      this.compareGuesses(g);
    }
  }

  /** Draws the circle for a card's value in the middle of a cell. */
  displayCircle(g: Graphics, value: number, row: number, column: number): void {
    const diameter = CELL_PIXELS - 2 * MARGIN;
    g.setColor(COLORS[value]);
    g.fillOval(column * CELL_PIXELS + MARGIN, row * CELL_PIXELS + MARGIN, diameter, diameter);
  }

  /** Fills each place, from the last, with a random card of those not yet placed (Fisher-Yates). */
  private shuffle(cards: number[]): void {
    for (let last = cards.length - 1; last > 0; last--) {
      const chosen = Math.floor(Math.random() * (last + 1));
      [cards[last], cards[chosen]] = [cards[chosen], cards[last]];
    }
  }

  /** Pixels 0 to 99 give 0, pixels 100 to 199 give 1, and so on. */
  private toIndex(pixel: number): number {
    return Math.floor(pixel / CELL_PIXELS);
  }

  /** Whether the card is showing, in which case a click on it is no guess. */
  private isFaceUp(cell: Cell): boolean {
    const showing = [...this.found, ...this.guesses];
    return showing.some((other) => other.row === cell.row && other.column === cell.column);
  }

  /** Ends the turn if its cards are a pair. A miss stays in `guesses`, so that the player can look at it. */
  private compareGuesses(g: Graphics): void {
    const [first, second] = this.guesses;
    if (this.board[first.row][first.column] === this.board[second.row][second.column]) {
      this.found.push(first, second);
      this.guesses = [];
      this.announceIfWon(g);
    }
  }

  /** Turns both cards of the last turn face down again. */
  private hideMiss(g: Graphics): void {
    for (const guess of this.guesses) {
      g.clearRect(guess.column * CELL_PIXELS, guess.row * CELL_PIXELS, CELL_PIXELS, CELL_PIXELS);
    }
    this.guesses = [];
  }

  /** Congratulates the player once every card is found. */
  private announceIfWon(g: Graphics): void {
    if (this.found.length === SIZE * SIZE) {
      g.setColor('black');
      g.drawString('You found every pair!', 130, 196);
    }
  }
}
