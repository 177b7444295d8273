import type { PlayContext } from '../../judge/play';
import type { Fault } from '../../languages/protocol';
import type { Difference } from './difference';
import { actionAspect, blameFor, selectionDifference, validityDifference } from './referee-selection';
import { wordDifference } from './referee-words';
import type { Staging } from './staging';
import type { Turn } from './table';

/** Every way in which a turn broke the rules of the game, causes before their effects. */
export function differencesIn(turn: Turn, staging: Staging, context: PlayContext): Difference[] {
  const rules = { scoreTable: context.enforces('score-table'), scoreOnce: context.enforces('score-once') };
  return [
    validityDifference(turn, staging),
    crash(turn, staging),
    wordDifference(turn, staging, rules),
    selectionDifference(turn, staging),
  ].filter((difference) => difference !== undefined);
}

function symptomsOf({ verdict, message }: Fault): string[] {
  if (verdict !== 'exception') return [];
  return [message.includes('ConcurrentModification') ? 'loop-broken' : 'crash'];
}

function crash(turn: Turn, staging: Staging): Difference | undefined {
  const { fault } = turn.seen;
  if (fault === undefined) return undefined;
  const aspect = actionAspect(turn, staging);
  return {
    topic: 'crash',
    ...blameFor(turn, aspect === 'word-clears' ? 'good-word' : aspect),
    expected: 'the game to carry on',
    observed: fault,
    symptoms: symptomsOf(fault),
  };
}
