import { isWord } from './lexicon';
import { Tile } from './Tile';
import { draw, shake } from './tray';

const WORTH = [0, 0, 0, 1, 1, 2, 3, 5, 11];

/** Boggle on a flat tray of squares 0 to 15. A failed word stays selected, so that it can be mended. */
export class Game {
  #tray: Tile[];
  #trail: number[] = [];
  #tip = -1;
  #earned = new Map<string, number>();

  /** Fills the tray with the given rows, or shakes it. */
  constructor(letters?: string[][]) {
    this.#tray = (letters?.flat() ?? shake()).map((face) => new Tile(face));
  }

  /** Whether the square is free and within reach of the tip of the trail. */
  isValidSelection(row: number, column: number): boolean {
    if (Math.min(row, column) < 0 || Math.max(row, column) > 3) return false;
    if (this.#tray[4 * row + column].inUse) return false;
    if (this.#tip < 0) return true;
    return Math.hypot(row - (this.#tip >> 2), column - (this.#tip % 4)) < 1.5;
  }

  /** Extends the trail if that is allowed, and says whether it was. */
  addToSelected(row: number, column: number): boolean {
    if (!this.isValidSelection(row, column)) return false;
    this.#tip = 4 * row + column;
    this.#trail.push(this.#tip);
    this.#tray[this.#tip].inUse = true;
    return true;
  }

  /** Takes back the tip of the trail. Any other square is ignored. */
  removeFromSelected(row: number, column: number): void {
    if (this.#tip < 0 || this.#tip >> 2 !== row || this.#tip % 4 !== column) return;
    this.#tray[this.#tip].inUse = false;
    this.#trail.pop();
    this.#tip = this.#trail.at(-1) ?? -1;
  }

  /** The tiles along the trail. */
  getSelectedTiles(): Tile[] {
    return this.#trail.map((square) => this.#tray[square]);
  }

  /** Frees every square. */
  clearSelected(): void {
    for (const tile of this.#tray) tile.inUse = false;
    this.#trail = [];
    this.#tip = -1;
  }

  /** Records the trail if it is a word, and says whether it was. */
  testSelected(): boolean {
    const word = this.getSelectedTiles().join('').toLowerCase();
    if (!isWord(word)) return false;
    this.#earned.set(word, WORTH[Math.min(word.length, 8)]);
    this.clearSelected();
    return true;
  }

  /** The points so far. */
  getScore(): number {
    return [...this.#earned.values()].reduce((sum, points) => sum + points, 0);
  }

  /** The points, the words and the trail, with the tray last. */
  toString(): string {
    const found = [...this.#earned].map(([word, points]) => `  ${word} (${points})\n`).join('');
    const trail = this.getSelectedTiles().join('-') || 'none';
    const tray = draw(this.#tray.map(String));
    return `You have ${this.getScore()} points\nFound so far:\n${found}Current word: ${trail}\n${tray}`;
  }
}
