import { areNeighbours, holds, onBoard, sameCell, spell, type Cell, type Letters } from './grid';
import type { Move } from './moves';

/** A board and its dictionary, in lower case. */
export interface Setting {
  letters: Letters;
  words: readonly string[];
}

export interface State {
  selection: readonly Cell[];
  /** In capitals. */
  found: readonly string[];
}

export const START: State = { selection: [], found: [] };

const POINTS_BY_LENGTH = [0, 0, 0, 1, 1, 2, 3, 5];
const MOST_POINTS = 11;

export function pointsFor(word: string): number {
  return POINTS_BY_LENGTH[word.length] ?? MOST_POINTS;
}

export function maySelect({ selection }: State, cell: Cell): boolean {
  const last = selection.at(-1);
  return onBoard(cell) && !holds(selection, cell) && (last === undefined || areNeighbours(last, cell));
}

export type Ruling = 'empty' | 'non-word' | 'short' | 'duplicate' | 'good';

/** What testing the selection should come to. */
export function ruleOn({ letters, words }: Setting, { selection, found }: State): Ruling {
  const word = spell(letters, selection);
  if (word === '') return 'empty';
  if (!words.includes(word.toLowerCase())) return 'non-word';
  if (pointsFor(word) === 0) return 'short';
  return found.includes(word) ? 'duplicate' : 'good';
}

/** Every state that the handout allows after a move. Generators assume the first. */
export function statesAfter(setting: Setting, state: State, move: Move): [State, ...State[]] {
  const { selection, found } = state;
  const cleared = { selection: [], found };
  switch (move.kind) {
    case 'select':
      return [maySelect(state, move.cell) ? { selection: [...selection, move.cell], found } : state];
    case 'deselect': {
      const index = selection.findIndex((cell) => sameCell(cell, move.cell));
      if (index < 0) return [state];
      const cut = { selection: selection.slice(0, index), found };
      if (index === selection.length - 1) return [cut];
      return [cut, { selection: selection.toSpliced(index, 1), found }, state];
    }
    case 'clear':
      return [cleared];
    case 'test': {
      const ruling = ruleOn(setting, state);
      if (ruling === 'good') return [{ selection: [], found: [...found, spell(setting.letters, selection)] }];
      return ruling === 'empty' ? [state] : [cleared, state];
    }
    case 'ask':
    case 'list':
      return [state];
  }
}

/** The selections that a run of moves tests, where each move has its first allowed result. */
export function testedPaths(setting: Setting, moves: readonly Move[]): (readonly Cell[])[] {
  let state = START;
  return moves.flatMap((move) => {
    const { selection } = state;
    [state] = statesAfter(setting, state, move);
    return move.kind === 'test' && selection.length > 0 ? [selection] : [];
  });
}
