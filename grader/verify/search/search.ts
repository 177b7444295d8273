import { keyOf } from '../../judge/play';
import type { Doubt } from './doubts';
import type { Candidate, Trial } from './trials';

/** How a mutant fails a case that every solution passes. */
export interface Difference {
  expected?: string;
  observed?: string;
  doubt?: Doubt;
}

/** `dear` ran into a limit, which takes far longer than an answer. `invalid` was not run at all. */
export type Comparison =
  { kind: 'same' | 'invalid' | 'dear' } | ({ kind: 'differs'; isDear: boolean } & Difference);

export type Finding = Candidate & Difference;

// Counted in tries, not seconds, so that the suggestion is the same on every machine.
const MOST_TRIES = 500;
const TRIES_AT_BETTER = 150;
const TRIES_AT_SHRINKING = 150;
const DEAR_COST = 10;

/** The simplest and least doubtful input that was found to tell a mutant from the reference. */
export async function search(
  trials: Iterable<Trial>,
  compare: (body: Candidate['body']) => Promise<Comparison>,
): Promise<Finding | undefined> {
  const tried = new Set<string>();
  let left = MOST_TRIES;
  const firstOf = async (
    queue: Iterator<Trial>,
    mostDoubt: number,
  ): Promise<{ trial: Trial; difference: Difference } | undefined> => {
    for (let next = queue.next(); next.done !== true && left > 0; next = queue.next()) {
      const trial = next.value;
      if (weightOf(trial) > mostDoubt || tried.size === tried.add(keyOf(trial.body)).size) continue;
      const comparison = await compare(trial.body);
      if (comparison.kind === 'invalid') continue;
      left -=
        comparison.kind === 'dear' || (comparison.kind === 'differs' && comparison.isDear) ? DEAR_COST : 1;
      if (comparison.kind !== 'differs') continue;
      const { expected, observed, doubt = trial.doubt } = comparison;
      if (weightOf({ doubt }) <= mostDoubt) return { trial, difference: { expected, observed, doubt } };
    }
    return undefined;
  };

  const queue = trials[Symbol.iterator]();
  let best = await firstOf(queue, Infinity);
  if (best === undefined) return undefined;
  left = TRIES_AT_BETTER;
  while (weightOf(best.difference) > 0) {
    const better = await firstOf(queue, weightOf(best.difference) - 1);
    if (better === undefined) break;
    best = better;
  }
  left = TRIES_AT_SHRINKING;
  for (;;) {
    const simpler = await firstOf(best.trial.simpler()[Symbol.iterator](), weightOf(best.difference));
    if (simpler === undefined) break;
    best = simpler;
  }
  const { body, check, requirement } = best.trial;
  return { body, check, requirement, ...best.difference };
}

function weightOf({ doubt }: { doubt?: Doubt }): number {
  return doubt?.weight ?? 0;
}
