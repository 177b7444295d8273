import { isLimit } from '../../model/verdict';
import type { Bench } from '../bench';
import { PASSED, type Failed, type Outcome } from '../outcome';
import type { Batch, Trial } from '../play';

export interface Counterexample {
  trial: Trial;
  outcome: Failed;
}

// Counted in tries, not seconds, so that the result is the same on every machine. A hang is the dearest try.
const MAX_TRIES = 300;
const HANG_COST = 30;

/** The first input that fails when judged alone, or else how the batch went. */
export async function findCounterexample(
  batch: Batch,
  bench: Bench,
  seed: string,
): Promise<Counterexample | Exclude<Outcome, Failed>> {
  let start = 0;
  if (batch.firstFailing !== undefined) {
    const { result } = await bench.use(seed, batch.firstFailing);
    if (result === undefined) return { kind: 'passed' };
    // State left by earlier inputs may be to blame, so from here each gets a fresh start.
    start = result;
  }
  let summary: Exclude<Outcome, Failed> =
    start > 0 ? PASSED : { kind: 'skipped', reason: 'There was nothing to try.' };
  for (const trial of batch.trials.slice(start)) {
    const outcome = await bench.judge(seed, trial.judge);
    if (outcome.kind === 'failed') return { trial, outcome };
    if (summary.kind !== 'passed') summary = outcome;
  }
  return summary;
}

/** Steps to ever simpler inputs that fail the same way, and ends on the simplest that may be shown. */
export async function shrink(
  found: Counterexample,
  bench: Bench,
  seed: string,
  isHidden: (trial: Trial) => boolean,
): Promise<Counterexample> {
  const tried = new Set([found.trial.key]);
  let [smallest, shown] = [found, found];
  let budget = isLimit(found.outcome.verdict) && (bench.isWasteful || bench.hasStalled) ? 0 : MAX_TRIES;
  let candidates = found.trial.simpler();
  for (let trial = candidates.shift(); trial !== undefined && budget > 0; trial = candidates.shift()) {
    if (tried.has(trial.key)) continue;
    tried.add(trial.key);
    const outcome = await bench.judge(seed, trial.judge);
    budget -= outcome.kind === 'failed' && isLimit(outcome.verdict) ? HANG_COST : 1;
    if (outcome.kind !== 'failed' || outcome.verdict !== found.outcome.verdict) continue;
    smallest = { trial, outcome };
    if (!isHidden(trial)) shown = smallest;
    candidates = trial.simpler();
  }
  const symptoms = [...new Set([found, smallest].flatMap(({ outcome }) => outcome.symptoms ?? []))];
  return { trial: shown.trial, outcome: { ...shown.outcome, credit: found.outcome.credit, symptoms } };
}
