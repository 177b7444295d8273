import { Tile } from './Tile';

// HANDOUT.md says what each method must do. Give the class and each public method a doc comment.
export class Game {
  constructor(letters?: string[][]) {
    // TODO: use the letters if there are any, and otherwise roll the dice.
  }

  isValidSelection(row: number, column: number): boolean {
    throw new Error('isValidSelection is not written yet');
  }

  addToSelected(row: number, column: number): void {
    throw new Error('addToSelected is not written yet');
  }

  removeFromSelected(row: number, column: number): void {
    throw new Error('removeFromSelected is not written yet');
  }

  getSelectedTiles(): Tile[] {
    throw new Error('getSelectedTiles is not written yet');
  }

  clearSelected(): void {
    throw new Error('clearSelected is not written yet');
  }

  testSelected(): void {
    throw new Error('testSelected is not written yet');
  }

  toString(): string {
    return 'TODO: show the game here';
  }
}
