import { isLimit } from '../../model/verdict';
import type { CaseRunner } from '../case-runner';
import { PASSED, type Failed, type Outcome } from '../outcome';
import type { Batch, TestInput } from '../play';

export interface Counterexample<Input extends TestInput> {
  testInput: Input;
  outcome: Failed;
}

// Counted in tries, not seconds, so that the result is the same on every machine. A hang is the dearest try.
const MAX_TRIES = 300;
const HANG_COST = 30;
const FURTHER_INPUTS = 6;

/** The first input that fails when judged alone, or else how the batch went. */
export async function findCounterexample<Input extends TestInput>(
  batch: Pick<Batch, 'firstFailing'> & { testInputs: Input[] },
  runner: CaseRunner,
  seed: string,
): Promise<Counterexample<Input> | Exclude<Outcome, Failed>> {
  let start = 0;
  if (batch.firstFailing !== undefined) {
    const { result } = await runner.use(seed, batch.firstFailing);
    if (result === undefined) return { kind: 'passed' };
    // State left by earlier inputs may be to blame, so from here each gets a fresh start.
    start = result;
  }
  let summary: Exclude<Outcome, Failed> =
    start > 0 ? PASSED : { kind: 'skipped', reason: 'There was nothing to try.' };
  for (const testInput of batch.testInputs.slice(start)) {
    const outcome = await runner.judge(seed, testInput.judge);
    if (outcome.kind === 'failed') return { testInput, outcome };
    if (summary.kind !== 'passed') summary = outcome;
  }
  return summary;
}

/** Steps to ever simpler inputs that fail the same way, and ends on the simplest that may be shown. */
export async function shrink<Input extends Omit<TestInput, 'simpler'> & { simpler: () => Input[] }>(
  found: Counterexample<Input>,
  runner: CaseRunner,
  seed: string,
  isHidden: (testInput: TestInput) => boolean,
): Promise<Counterexample<Input>> {
  const tried = new Set([found.testInput.key]);
  let [smallest, shown] = [found, found];
  const failed = [found];
  let budget = isLimit(found.outcome.verdict) && (runner.isWasteful || runner.hasStalled) ? 0 : MAX_TRIES;
  let candidates = found.testInput.simpler();
  for (
    let testInput = candidates.shift();
    testInput !== undefined && budget > 0;
    testInput = candidates.shift()
  ) {
    if (tried.has(testInput.key)) continue;
    tried.add(testInput.key);
    const outcome = await runner.judge(seed, testInput.judge);
    budget -= outcome.kind === 'failed' && isLimit(outcome.verdict) ? HANG_COST : 1;
    if (outcome.kind !== 'failed' || outcome.verdict !== found.outcome.verdict) continue;
    smallest = { testInput, outcome };
    failed.push(smallest);
    if (!isHidden(testInput)) shown = smallest;
    candidates = testInput.simpler();
  }
  const symptoms = [...new Set([found, smallest].flatMap(({ outcome }) => outcome.symptoms ?? []))];
  // Every input on the way bears on whether the simplest one shows a slip or a coincidence.
  const misses = [...new Set([shown, ...failed])].flatMap(({ outcome }) => outcome.misses ?? []);
  return {
    testInput: shown.testInput,
    outcome: { ...shown.outcome, credit: found.outcome.credit, symptoms, misses },
  };
}

/** One input and its simpler forms may fit a slip by chance, or be too few to show it, so others are heard too. */
export async function withFurtherMisses(
  outcome: Failed,
  untried: readonly Pick<TestInput, 'judge'>[],
  runner: Pick<CaseRunner, 'judge'>,
  seed: string,
): Promise<Failed> {
  const misses = [...(outcome.misses ?? [])];
  if (!misses[0]?.fits.some(({ strength }) => strength === 'possible')) return outcome;
  for (const { judge } of untried.slice(0, FURTHER_INPUTS)) {
    const further = await runner.judge(seed, judge);
    if (further.kind !== 'failed') continue;
    if (isLimit(further.verdict)) break;
    misses.push(...(further.misses ?? []));
  }
  return { ...outcome, misses };
}
