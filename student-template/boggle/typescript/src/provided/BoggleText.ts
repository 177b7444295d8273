// Provided and locked: grading always uses the original of this file.
import type { Game } from '../Game';

const MENU = '(s)elect, (d)eselect, (l)ist selected, (c)lear selected, (t)est selected, (e)nd: ';
const ASK_POSITION = 'row / column [r c]: ';
const INVALID = 'Invalid selection! Please select a letter adjacent to the previously selected letter.';
const NOT_A_POSITION = 'Please type two whole numbers, such as 1 0.';
const NOT_A_COMMAND = 'Please type s, d, l, c, t or e.';

/** Gives the next line that the player typed, or null when there are no more. */
export type ReadLine = () => string | null;

/** Shows text to the player, without adding a line break. */
export type Write = (text: string) => void;

/** The controller: shows the game, asks for a command and passes it on, until the player ends. */
export function play(game: Game, readLine: ReadLine, write: Write): void {
  for (;;) {
    write(`${game.toString()}\n${MENU}`);
    const command = (readLine() ?? 'e').trim().toLowerCase();
    if (command === 'e') return;

    if (command === 's') select(game, readLine, write);
    else if (command === 'd') deselect(game, readLine, write);
    else if (command === 'l') write(`[${Array.from(game.getSelectedTiles()).join(', ')}]\n`);
    else if (command === 'c') game.clearSelected();
    else if (command === 't') game.testSelected();
    else write(`${NOT_A_COMMAND}\n`);
  }
}

function select(game: Game, readLine: ReadLine, write: Write): void {
  const position = askPosition(readLine, write);
  if (position === null) return;
  if (game.isValidSelection(position.row, position.column)) game.addToSelected(position.row, position.column);
  else write(`${INVALID}\n`);
}

function deselect(game: Game, readLine: ReadLine, write: Write): void {
  const position = askPosition(readLine, write);
  if (position !== null) game.removeFromSelected(position.row, position.column);
}

function askPosition(readLine: ReadLine, write: Write): { row: number; column: number } | null {
  write(ASK_POSITION);
  const numbers = /^(-?\d{1,9})[\s,]+(-?\d{1,9})$/.exec((readLine() ?? '').trim());
  if (numbers !== null) return { row: Number(numbers[1]), column: Number(numbers[2]) };
  write(`${NOT_A_POSITION}\n`);
  return null;
}
