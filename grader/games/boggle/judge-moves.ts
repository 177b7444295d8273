import { PASSED, skipped, type Outcome } from '../../judge/outcome';
import type { PlayContext } from '../../judge/play';
import { failureOf, narrowed, type Aspect, type Difference, type Suspect } from './difference';
import { differencesIn } from './referee';
import { displayDifferences } from './referee-display';
import type { Staging } from './staging';
import { showCalls } from './steps';
import { Table, type TableOptions, type Turn } from './table';

const ELSEWHERE = 'Something that an earlier check tests went wrong first. Fix that, and this can be tested.';

/**
 * Plays the staged moves and fails on the first difference that one of `judged` is to blame for. Any other
 * difference belongs to another check: play goes on past it where it can, and otherwise the case is skipped.
 */
export async function judgeMoves(
  staging: Staging,
  judged: readonly Aspect[],
  context: PlayContext,
  options: TableOptions = {},
): Promise<Outcome> {
  const table = await Table.open(staging, context, options);
  if (table.kind === 'failed') return table;
  const readsDisplay = judged.some((aspect) => aspect.startsWith('shown-'));
  // What a deselected tile leaves behind cannot be judged in a random game that never takes one back.
  let isExercised = judged.some((aspect) => aspect !== 'after-deselect');

  for await (const turn of table.turns(staging.moves)) {
    isExercised ||=
      turn.move.kind === 'deselect' && turn.after.selection.length < turn.before.selection.length;
    const differences = differencesIn(turn, staging, context);
    for (const difference of [
      ...(readsDisplay ? shownWrongly(turn, staging, differences) : []),
      ...differences,
    ]) {
      const { aspect, suspects } = narrowed(difference, turn);
      if ([aspect, ...suspects.map((suspect) => suspect.aspect)].some((each) => judged.includes(each))) {
        const blamed = (await firstGuilty(suspects, difference, staging, context, options)) ?? aspect;
        if (!judged.includes(blamed)) return skipped(ELSEWHERE);
        const steps = stepsTo(difference, turn, staging);
        const symptoms = (difference.symptoms ?? []).map((symptom) => `${blamed}-${symptom}`);
        // A check's hint restates its rule, which is no help with a crash or a board that cannot be read.
        if (typeof difference.observed === 'string') symptoms.push('rule-broken');
        return { ...failureOf(difference, turn, staging, steps), symptoms };
      }
      const spoilt = difference.spoils?.some((each) => judged.includes(each)) === true;
      // An addToSelected that asks isValidSelection itself goes wrong with it, and is not to blame.
      const dragsOn = difference.topic === 'validity' && differences.length > 1;
      if (spoilt || dragsOn || !(await carriesOn(table, turn, difference))) return skipped(ELSEWHERE);
    }
  }
  return isExercised ? PASSED : skipped('No tile was deselected.');
}

function stepsTo({ topic, aspect }: Difference, turn: Turn, staging: Staging): string[] {
  const played = aspect === 'shown-board' ? [] : [...turn.history, turn];
  return [
    ...showCalls(staging, played, topic === 'validity'),
    ...(topic === 'display' ? ['toString()'] : []),
  ];
}

/** A game that has left the model cannot be expected to show the model's selection or words. */
function shownWrongly(turn: Turn, staging: Staging, differences: readonly Difference[]): Difference[] {
  const excused = differences
    .filter(({ derails }) => derails)
    .map(({ topic }): Aspect => (topic === 'selection' ? 'shown-selection' : 'shown-words'));
  return displayDifferences(turn, staging).filter(({ aspect }) => !excused.includes(aspect));
}

/** Of the differences that derail a game, only a selection that a test left behind can be put right. */
async function carriesOn(table: Table, turn: Turn, { topic, derails }: Difference): Promise<boolean> {
  if (derails !== true) return true;
  return topic === 'selection' && turn.move.kind === 'test' && table.restore(turn.after.selection);
}

async function firstGuilty(
  suspects: readonly Suspect[],
  { topic }: Difference,
  staging: Staging,
  context: PlayContext,
  options: TableOptions,
): Promise<Aspect | undefined> {
  for (const { aspect, moves, words } of suspects) {
    const simpler = { ...staging, moves, words: words ?? staging.words };
    const table = await Table.open(simpler, context, words ? {} : options);
    if (table.kind === 'failed') return aspect;
    let last: Turn | undefined;
    for await (const turn of table.turns(moves)) last = turn;
    if (last && differencesIn(last, simpler, context).some((each) => each.topic === topic)) return aspect;
  }
  return undefined;
}
