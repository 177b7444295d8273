import { showValue } from '../../judge/values';
import { leftovers, type Aspect, type Difference, type Suspect } from './difference';
import { areNeighbours, bare, holds, inLine, letterAt, onBoard, sameCell, spell } from './grid';
import type { Cell, Letters } from './grid';
import { selecting } from './moves';
import { faultOf, valueOf } from './requests';
import { maySelect, ruleOn, type Setting } from './rules';
import { showSelection, showTile } from './steps';
import type { Turn } from './table';

/** Judges the answer of isValidSelection. */
export function validityDifference(turn: Turn, { letters }: Setting): Difference | undefined {
  const { move, before, seen } = turn;
  if (!('cell' in move) || seen.validity === undefined) return undefined;
  const valid = maySelect(before, move.cell);
  if (seen.validity === valid) return undefined;

  const answer = typeof seen.validity === 'boolean' ? String(seen.validity) : seen.validity;
  const symptom = typeof answer !== 'string' ? 'crash' : valid ? 'refused' : 'accepted';
  const shown = {
    expected: `${valid}, as ${reasonFor(letters, before.selection, move.cell)}`,
    observed: answer,
  };
  if (!onBoard(move.cell)) return { topic: 'validity', aspect: 'bounds', ...shown, symptoms: [symptom] };
  return {
    topic: 'validity',
    aspect: 'asking',
    suspects: [...plainSuspects(turn, letters, move.cell, valid), ...leftovers(turn)],
    ...shown,
    symptoms: [symptom, ...(symptom === 'crash' ? [] : anchorSymptoms(turn, move.cell, valid))],
  };
}

function reasonFor(letters: Letters, selection: readonly Cell[], cell: Cell): string {
  const last = selection.at(-1);
  if (!onBoard(cell)) return 'rows and columns run from 0 to 3';
  if (last === undefined) return 'nothing is selected, so any tile may come first';
  if (holds(selection, cell)) return 'that tile is already selected';
  return `it ${areNeighbours(last, cell) ? 'touches' : 'does not touch'} the last tile, ${showTile(letters, last)}`;
}

/** The same question with nothing selected, with only the last tile, and with the whole selection. */
function plainSuspects({ before, move }: Turn, letters: Letters, cell: Cell, valid: boolean): Suspect[] {
  const { selection } = before;
  const after = (path: readonly Cell[], aspect: Aspect): Suspect => {
    const hasTwin = valid && path.some((each) => letterAt(letters, each) === letterAt(letters, cell));
    return { aspect: hasTwin ? 'same-letter' : aspect, moves: [...selecting(path), move] };
  };
  const last = selection.at(-1);
  if (holds(selection, cell)) return [after(selection, 'reuse')];
  return [
    ...(valid ? [after([], 'first-tile')] : []),
    ...(last ? [after([last], inLine(last, cell) ? 'in-line' : 'diagonal')] : []),
    ...(selection.length > 1 ? [after(selection, 'last-tile')] : []),
  ];
}

/** Which other tile the wrong answer seems to have been measured from. */
function anchorSymptoms({ before, history }: Turn, cell: Cell, valid: boolean): string[] {
  const added = history.flatMap((turn) =>
    turn.move.kind === 'select' ? turn.after.selection.slice(-1) : [],
  );
  const [first, newest] = [before.selection[0], added.at(-1)];
  const explains = (anchor: Cell | undefined): boolean =>
    anchor !== undefined && !sameCell(anchor, cell) && areNeighbours(anchor, cell) !== valid;
  const symptoms = {
    'from-first': valid && explains(first),
    'from-any': !valid && before.selection.some(explains),
    'old-anchor': !holds(added, cell) && explains(newest),
    'old-flag': valid && holds(added, cell) && newest !== undefined && areNeighbours(newest, cell),
  };
  return Object.entries(symptoms).flatMap(([name, shows]) => (shows ? [name] : []));
}

/** Judges the selection after a move. */
export function selectionDifference(turn: Turn, setting: Setting): Difference | undefined {
  const { seen, seenBefore, after, allowed } = turn;
  const { letters } = setting;
  if (seen.selection === bare(spell(letters, after.selection))) return undefined;
  const blame = blameFor(turn, actionAspect(turn, setting));
  const choices = allowed.map(({ selection }) => showSelection(letters, selection));
  const expected = `the selection ${choices.join(' or ')}`;
  if (seen.selection !== undefined) {
    const observed = `[${[...seen.selection].join(', ').replaceAll('Q', 'Qu')}]`;
    const changed = deselectsTwin(turn, letters) ? 'twin-changed' : 'changed';
    const symptoms = [seen.selection === (seenBefore.selection ?? '') ? 'unchanged' : changed];
    return { topic: 'selection', ...blame, expected, observed, symptoms, derails: true };
  }
  const tiles = valueOf(seen.tiles);
  const given = tiles === undefined ? 'no letters' : showValue(tiles);
  const observed = faultOf(seen.tiles) ?? `${given} from getSelectedTiles(), and no selection in toString()`;
  return { topic: 'selection', ...blame, expected, observed };
}

/** Whether another selected tile shows the letter of the tile that the turn deselects. */
function deselectsTwin({ move, before }: Turn, letters: Letters): boolean {
  if (move.kind !== 'deselect') return false;
  const letter = letterAt(letters, move.cell);
  return before.selection.some((cell) => !sameCell(cell, move.cell) && letterAt(letters, cell) === letter);
}

/** Adding or removing a tile may go wrong only because of what an earlier move left behind. */
export function blameFor(turn: Turn, aspect: Aspect): Pick<Difference, 'aspect' | 'suspects'> {
  if (aspect !== 'selecting' && aspect !== 'deselect') return { aspect };
  const plain = { aspect, moves: [...selecting(turn.before.selection), turn.move] };
  return { aspect: 'asking', suspects: [plain, ...leftovers(turn)] };
}

/** The behaviour that a move's own call exercises. */
export function actionAspect(turn: Turn, setting: Setting): Aspect {
  const { move, before } = turn;
  switch (move.kind) {
    case 'select':
      return maySelect(before, move.cell) ? 'selecting' : 'asking';
    case 'deselect':
      return holds(before.selection, move.cell) ? 'deselect' : 'deselect-nothing';
    case 'test':
      return TEST_ASPECTS[ruleOn(setting, before)];
    case 'ask':
      return 'asking';
    case 'clear':
      return 'clear';
    case 'list':
      return 'selecting';
  }
}

const TEST_ASPECTS = {
  empty: 'empty-test',
  'non-word': 'non-word',
  short: 'short-word',
  duplicate: 'duplicate',
  good: 'word-clears',
} as const;
