import { faulted, skipped, wrong, type Outcome } from '../../judge/outcome';
import type { PlayContext } from '../../judge/play';
import { showValue } from '../../judge/values';
import { holds, isQu, letterAt, onBoard, spell, SYMMETRIES, type Cell, type Symmetry } from './grid';
import { habitsOf, type Habits } from './habits';
import type { Move } from './moves';
import { testedPaths, type Setting } from './rules';
import { firstRolled, rolledBoards, survey, type Rolled, type Survey } from './survey';

/** Moves on a board with a dictionary, as a case states them. */
export interface Script extends Setting {
  moves: readonly Move[];
}

/** A script as it will be played on this student's Game. */
export interface Staging extends Script {
  kind: 'staged';
  habits: Habits;
  /** The throwaway game on whose seed the game will roll `letters`, unless it can be given them. */
  rolled: Rolled | undefined;
}

/** How closely a rolled board must resemble the script's on the squares that the script names. */
type Likeness = 'same-pattern' | 'same-qu' | 'any';

// Beyond this many squares, too few rolled boards repeat no letter.
const MAX_PATTERN_CELLS = 8;
const HANG_STEP = 'in a new Game, select (1, 2), then (1, 1), then (1, 0)';

/** Plays the script as written where Game takes letters, and otherwise on a rolled board. */
export async function stage(
  script: Script,
  context: PlayContext,
  essential: boolean,
): Promise<Staging | Outcome> {
  const habits = await habitsOf(context);
  if (habits.hang) return faulted(habits.hang, { steps: [HANG_STEP], expected: 'the game to carry on' });
  if (!habits.takesLetters) return stageRolled(script, context, essential);
  return { ...script, kind: 'staged', habits, rolled: undefined };
}

/**
 * Finds a seed whose board, turned or mirrored, has Qu and repeated letters where the script's board has them,
 * and respells the dictionary. Where they are `essential`, the case is skipped rather than played without them.
 */
export async function stageRolled(
  script: Script,
  context: PlayContext,
  essential: boolean,
): Promise<Staging | Outcome> {
  const habits = await habitsOf(context);
  if ((await firstRolled(context)) === undefined) return unreadable(await survey(context, 0));

  const cells = namedCells(script.moves);
  const letters = cells.map((cell) => letterAt(script.letters, cell));
  const repeats = new Set(letters).size < letters.length;
  const patterned = cells.length <= MAX_PATTERN_CELLS && (essential || !repeats);
  const likenesses: Likeness[] = patterned ? ['same-pattern'] : [];
  if (!(essential && repeats)) likenesses.push('same-qu');
  if (!(essential && (repeats || letters.some(isQu)))) likenesses.push('any');

  // Positions stay as they are unless rare letters must be found, since a mistake may show on one side only.
  const turns = repeats || letters.some(isQu) ? SYMMETRIES : SYMMETRIES.slice(0, 1);

  for (const likeness of likenesses) {
    for await (const rolled of rolledBoards(context)) {
      const turn = turns.find((each) =>
        resembles(letters, cells.map(each).map(letterAt.bind(null, rolled.letters)), likeness),
      );
      if (turn) return { ...moved(script, rolled, turn), kind: 'staged', habits, rolled };
    }
  }
  return skipped('No rolled board had the letters that this case needs.');
}

function namedCells(moves: readonly Move[]): Cell[] {
  const cells: Cell[] = [];
  for (const move of moves) {
    if ('cell' in move && onBoard(move.cell) && !holds(cells, move.cell)) cells.push(move.cell);
  }
  return cells;
}

function resembles(wanted: string[], rolled: string[], likeness: Likeness): boolean {
  if (likeness === 'any') return true;
  return rolled.every((letter, index) => {
    const model = wanted[index] ?? '';
    const samePattern = rolled.indexOf(letter) === wanted.indexOf(model);
    return isQu(letter) === isQu(model) && (samePattern || likeness === 'same-qu');
  });
}

function moved(script: Script, { letters }: Rolled, turn: Symmetry): Script {
  const words = testedPaths(script, script.moves).flatMap((path) => {
    const before = spell(script.letters, path).toLowerCase();
    const after = spell(letters, path.map(turn)).toLowerCase();
    // A word that only contains what is tested must go on containing it.
    return script.words.filter((word) => word.includes(before)).map((word) => word.replace(before, after));
  });
  const moves = script.moves.map((move) => ('cell' in move ? { ...move, cell: turn(move.cell) } : move));
  return { letters, words: [...new Set(words)], moves };
}

/** The failure of a game whose board cannot be read in either way. */
export function unreadable({ fault, text }: Survey): Outcome {
  if (fault) return faulted(fault, { steps: ['new Game().toString()'], expected: 'a new game' });
  return wrong({
    steps: ['new Game().toString()'],
    expected: 'four rows of four letters, there or from getSelectedTiles() after selecting each tile',
    observed: showValue(text),
  });
}
