import { listed } from '../../support/words';
import { letterAt, onBoard, showLetters, type Cell, type Letters } from './grid';
import { typedFor, type Move } from './moves';
import { maySelect, type State } from './rules';
import type { Staging } from './staging';

export interface Played {
  move: Move;
  before: State;
}

export function showOpening({ rolled, letters }: Staging): string {
  if (rolled) return `new Game(), which rolled ${showLetters(letters)}`;
  return `new Game(${JSON.stringify(letters).replaceAll('],', '], ')})`;
}

/** Such as "T (1, 2)". */
export function showTile(letters: Letters, cell: Cell): string {
  return `${letterAt(letters, cell)} (${cell.row}, ${cell.column})`.trim();
}

export function showSelection(letters: Letters, selection: readonly Cell[]): string {
  return `[${selection.map((cell) => letterAt(letters, cell)).join(', ')}]`;
}

function setUp(staging: Staging, played: readonly Played[]): string[] {
  if (!played.some(({ move }) => move.kind === 'test') || staging.words.length === 0)
    return [showOpening(staging)];
  return [`with ${listed(staging.words.map((word) => `"${word}"`))} in dictionary.txt`, showOpening(staging)];
}

/** The calls that were made, with each run of selected tiles on one line. `asks` ends on the last one's question. */
export function showCalls(staging: Staging, played: readonly Played[], asks: boolean): string[] {
  const { letters } = staging;
  const steps: string[] = [];
  for (const [index, { move, before }] of played.entries()) {
    if (!('cell' in move)) {
      steps.push({ clear: 'clearSelected()', test: 'testSelected()', list: 'getSelectedTiles()' }[move.kind]);
    } else if (
      move.kind === 'select' &&
      maySelect(before, move.cell) &&
      !(asks && index === played.length - 1)
    ) {
      const run = steps.at(-1)?.startsWith('select ') ? `${steps.pop()}, then` : 'select';
      steps.push(`${run} ${showTile(letters, move.cell)}`);
    } else {
      const method = move.kind === 'deselect' ? 'removeFromSelected' : 'isValidSelection';
      const tile = onBoard(move.cell) ? `the ${letterAt(letters, move.cell)}` : 'off the board';
      steps.push(`${method}(${move.cell.row}, ${move.cell.column}), which is ${tile}`);
    }
  }
  return [...setUp(staging, played), ...steps];
}

export function showTyping(staging: Staging, played: readonly Played[]): string[] {
  const typed = played.map(({ move }) => typedFor(move).join(' '));
  return [...setUp(staging, played), `type ${typed.join(', ')}`];
}
