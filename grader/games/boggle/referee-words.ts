import { counted } from '../../support/words';
import { leftovers, type Aspect, type Difference, type Suspect } from './difference';
import { bare, isQu, letterAt, SNAKE, spell } from './grid';
import { selecting, TEST } from './moves';
import { pointsFor, ruleOn, type Setting } from './rules';
import type { Turn } from './table';

/** The added rules that the instructor has left on. */
export interface AddedRules {
  scoreTable: boolean;
  scoreOnce: boolean;
}

const NO_POINTS_DUE: readonly Aspect[] = ['empty-test', 'non-word', 'short-word', 'duplicate'];

/** What a test did. Both are changes, so that an earlier mistake is not charged again. */
function effectOf(
  { before, seen, seenBefore }: Turn,
  { letters }: Setting,
): { listed: boolean; gain: number } {
  const word = bare(spell(letters, before.selection));
  return {
    listed: word !== '' && seen.words.split(word).length > seenBefore.words.split(word).length,
    gain: seen.score === undefined ? 0 : seen.score - (seenBefore.score ?? 0),
  };
}

/** Judges the words and the score after a move. */
export function wordDifference(turn: Turn, setting: Setting, rules: AddedRules): Difference | undefined {
  const { listed, gain } = effectOf(turn, setting);
  const word = spell(setting.letters, turn.before.selection);
  const scored = `a score of ${turn.seen.score}`;
  const stays = `the score to stay ${turn.seenBefore.score ?? 0}`;
  const unearned = (aspect: Aspect, reason: string): Difference | undefined =>
    gain === 0
      ? undefined
      : {
          topic: 'score',
          aspect,
          expected: `${stays}, as ${reason}`,
          observed: scored,
          symptoms: ['scored'],
        };

  const opening = turn.history.length === 0 ? (turn.seenBefore.score ?? 0) : 0;
  if (opening !== 0) {
    return {
      topic: 'score',
      aspect: 'total',
      expected: 'a new game to have a score of 0',
      observed: `a score of ${opening}`,
    };
  }
  if (turn.move.kind !== 'test') {
    const drift = turn.seenBefore.score === undefined ? undefined : unearned('total', 'no word was tested');
    return drift && { ...drift, symptoms: ['drifted'], spoils: NO_POINTS_DUE };
  }
  switch (ruleOn(setting, turn.before)) {
    case 'empty':
      return unearned('empty-test', 'nothing is selected');
    case 'short':
      return rules.scoreTable ? unearned('short-word', `${word} has fewer than 3 letters`) : undefined;
    case 'duplicate': {
      const again = rules.scoreOnce ? unearned('duplicate', `${word} has already scored`) : undefined;
      return again && { ...again, symptoms: [word.includes('QU') ? 'scored-with-qu' : 'scored'] };
    }
    case 'non-word': {
      if (!listed && gain === 0) return undefined;
      const isPart = setting.words.some((each) => each.includes(word.toLowerCase()));
      return {
        topic: 'word',
        aspect: 'non-word',
        expected: `no new word and no points, as "${word.toLowerCase()}" is not in the dictionary`,
        observed: listed ? `${word} among the words` : scored,
        symptoms: gain < 0 ? [] : [isPart ? 'part-accepted' : 'accepted'],
      };
    }
    case 'good':
      return listed || gain !== 0 ? pointsDifference(turn, setting, gain, rules) : missedWord(turn, setting);
  }
}

function missedWord(turn: Turn, setting: Setting): Difference {
  return {
    topic: 'word',
    aspect: 'asking',
    suspects: [...wordSuspects(turn, setting, 'good-word'), ...leftovers(turn)],
    expected: `${spell(setting.letters, turn.before.selection)} among the words`,
    observed: 'no new word and no points',
    symptoms: [howMissed(turn)],
    derails: true,
  };
}

/** A word may be missed because an earlier search used up the dictionary, or for having too few tiles. */
function howMissed({ history, before }: Turn): string {
  if (history.some(({ move }) => move.kind === 'test')) return 'missed-later';
  return before.selection.length < 3 ? 'missed-two-tiles' : 'missed';
}

function pointsDifference(
  turn: Turn,
  setting: Setting,
  gain: number,
  rules: AddedRules,
): Difference | undefined {
  const word = spell(setting.letters, turn.before.selection);
  const points = pointsFor(word);
  if (rules.scoreTable ? gain === points : gain > 0) return undefined;
  if (gain !== 0 && turn.history.some((earlier) => earnedAlike(earlier, word, gain, setting)))
    return undefined;

  const { score } = turn.seen;
  const was = turn.seenBefore.score ?? 0;
  const symptoms = {
    replaced: score === points,
    'one-letter': gain === pointsFor(word.slice(1)),
    other: gain !== 0,
  };
  return {
    topic: 'score',
    aspect: 'total',
    suspects: wordSuspects(turn, setting, 'points'),
    expected: rules.scoreTable
      ? `a score of ${was + points}, as ${word} has ${word.length} letters and earns ${counted(points, 'point')}`
      : `a score above ${was}`,
    observed: score === undefined ? 'no score, in toString() or from a getter' : `a score of ${score}`,
    symptoms: Object.entries(symptoms).flatMap(([name, shows]) =>
      shows && score !== undefined ? [name] : [],
    ),
    // A score that never moves would pass these for nothing.
    spoils: gain === 0 ? ['short-word', 'duplicate'] : [],
  };
}

/** Whether a word as long earned as much: the table is wrong, but the points do add up. */
function earnedAlike(earlier: Turn, word: string, gain: number, setting: Setting): boolean {
  const asLong = spell(setting.letters, earlier.before.selection).length === word.length;
  return earlier.move.kind === 'test' && asLong && effectOf(earlier, setting).gain === gain;
}

/** The same word alone in a new game; and before a word with Qu, one as long without it. */
function wordSuspects({ before }: Turn, { letters }: Setting, aspect: Aspect): Suspect[] {
  const moves = [...selecting(before.selection), TEST];
  const word = spell(letters, before.selection);
  if (!word.includes('QU')) return [{ aspect, moves }];
  const plain = SNAKE.map((_, start) => SNAKE.slice(start, start + word.length)).find(
    (path) => path.length === word.length && !path.some((cell) => isQu(letterAt(letters, cell))),
  );
  const control = plain && {
    aspect,
    moves: [...selecting(plain), TEST],
    words: [spell(letters, plain).toLowerCase()],
  };
  return [...(control ? [control] : []), { aspect: 'qu', moves }];
}
