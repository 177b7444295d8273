import type { Graphics } from './provided/Graphics';

type Mark = 'X' | 'O';

const SIDE = 3;
const SQUARE = 110;
const BOARD_TOP = 50;
/** The space between a mark and the edges of its square. */
const MARGIN = 20;

/** Noughts and crosses for two players at one mouse. `click` changes the game, and `draw` only shows it. */
export class NoughtsAndCrosses {
  /** As board[row][column]. An empty square holds null. */
  private readonly board: (Mark | null)[][] = [
    [null, null, null],
    [null, null, null],
    [null, null, null],
  ];
  private moves: number = 0;

  /** Plays the square at (x, y), if the rules allow it. */
  click(x: number, y: number): void {
    if (y < BOARD_TOP || this.hasWon('X') || this.hasWon('O')) return;
    const row = Math.floor((y - BOARD_TOP) / SQUARE);
    const column = Math.floor(x / SQUARE);
    if (this.board[row][column] !== null) return;
    this.board[row][column] = this.player();
    this.moves++;
  }

  /** Draws the whole game on an empty window. */
  draw(g: Graphics): void {
    g.drawString(this.status(), 12, 30);
    for (let row = 0; row < SIDE; row++) {
      for (let column = 0; column < SIDE; column++) {
        this.drawSquare(g, this.board[row][column], column * SQUARE, BOARD_TOP + row * SQUARE);
      }
    }
  }

  private drawSquare(g: Graphics, mark: Mark | null, left: number, top: number): void {
    g.setColor('gray');
    g.drawRect(left, top, SQUARE, SQUARE);
    const x = left + MARGIN;
    const y = top + MARGIN;
    const size = SQUARE - 2 * MARGIN;
    if (mark === 'X') {
      g.setColor('red');
      g.drawLine(x, y, x + size, y + size);
      g.drawLine(x + size, y, x, y + size);
    } else if (mark === 'O') {
      g.setColor('blue');
      g.drawOval(x, y, size, size);
    }
  }

  /** A win comes before a draw, because the ninth move can win. */
  private status(): string {
    if (this.hasWon('X')) return 'X wins';
    if (this.hasWon('O')) return 'O wins';
    if (this.moves === SIDE * SIDE) return 'Draw';
    return `${this.player()} to play`;
  }

  /** Whose turn it is follows from the number of moves, so it needs no field of its own. */
  private player(): Mark {
    return this.moves % 2 === 0 ? 'X' : 'O';
  }

  private hasWon(mark: Mark): boolean {
    for (let i = 0; i < SIDE; i++) {
      if (this.fillsLine(mark, i, 0, 0, 1) || this.fillsLine(mark, 0, i, 1, 0)) return true;
    }
    return this.fillsLine(mark, 0, 0, 1, 1) || this.fillsLine(mark, 0, SIDE - 1, 1, -1);
  }

  /** Walks from (row, column), `down` rows and `across` columns at each step. */
  private fillsLine(mark: Mark, row: number, column: number, down: number, across: number): boolean {
    for (let step = 0; step < SIDE; step++) {
      if (this.board[row + step * down][column + step * across] !== mark) return false;
    }
    return true;
  }
}
