import { showValue } from '../../judge/values';
import { listed } from '../../support/words';
import type { Aspect, Difference } from './difference';
import { bare, letterAt, lettersFrom, showLetters, spell } from './grid';
import { readDisplay } from './display';
import { OBJECT_ADDRESS } from './plain-text';
import type { Staging } from './staging';
import { showSelection } from './steps';
import type { Turn } from './table';

/** Judges what toString shows, part by part. Whether the score is right is another check's concern. */
export function displayDifferences(
  { move, after, seen, seenBefore, history }: Turn,
  staging: Staging,
): Difference[] {
  const { letters } = staging;
  const lacks = (aspect: Aspect, part: string, text: Turn['seen']['text'], symptom: string): Difference => ({
    topic: 'display',
    aspect,
    expected: `toString() to show ${part}`,
    observed: typeof text === 'string' ? showValue(text) : text,
    symptoms: typeof text !== 'string' ? [] : [OBJECT_ADDRESS.test(text) ? 'address' : symptom],
  });
  const differences: Difference[] = [];

  // Only before the first move, since a game may mark the selected tiles on its board.
  if (history.length === 0) {
    const shows = (board: typeof letters): boolean =>
      typeof seenBefore.text === 'string' && readDisplay(seenBefore.text, board).showsBoard;
    if (!shows(letters)) {
      const swapped = shows(
        lettersFrom(({ row, column }) => letterAt(letters, { row: column, column: row })),
      );
      const symptom = swapped ? 'swapped' : 'missing';
      differences.push(lacks('shown-board', `the board ${showLetters(letters)}`, seenBefore.text, symptom));
    }
  }
  if ((seen.display.selection ?? '') !== bare(spell(letters, after.selection))) {
    const part = `the selection ${showSelection(letters, after.selection)}`;
    differences.push(lacks('shown-selection', part, seen.text, 'missing'));
  }
  if (!after.found.every((word) => seen.display.words.includes(bare(word)))) {
    differences.push(lacks('shown-words', `${listed(after.found)} among the words`, seen.text, 'missing'));
  }
  if (move.kind === 'test' && seen.display.score === undefined) {
    differences.push(lacks('shown-score', 'the score', seen.text, 'missing'));
  }
  return differences;
}
