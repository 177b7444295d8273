import type { CheckResult, Failure } from '../model/check-result';
import type { Run } from '../model/results';
import { isLimit, type Verdict } from '../model/verdict';
import type { Check } from '../assignment/assignment';
import type { Case, RunnableCase } from '../assignment/schemas/suite';
import { isLost, scoreOf } from './credit';
import type { Failed } from './outcome';
import { runCase, RUNS_CODE, type CaseRun, type UnderTest } from './run-case';
import type { Miss } from './slips/miss';

export interface CheckRun {
  result: CheckResult;
  symptoms: string[];
  /** By the id of the failed case. */
  misses?: ReadonlyMap<string, Miss[]>;
}

const MAX_EXHAUSTED_LIMITS = 3;
const MAX_FAILURES_KEPT = 10;

/** A result without points, for a check whose cases were not judged. */
export function unjudged(check: Check, verdict: Verdict, extras: Partial<CheckResult> = {}): CheckResult {
  return {
    id: check.id,
    title: check.title,
    requirement: check.requirementText,
    ...(check.hint !== undefined && { hint: check.hint }),
    verdict,
    score: 0,
    maxScore: check.points,
    ...(check.advisory === true && { advisory: true }),
    cases: { passed: 0, failed: 0, notRun: check.cases.length },
    failures: [],
    ...extras,
  };
}

export function casesInScope(check: Check, scope: Run['scope']): RunnableCase[] {
  return check.cases
    .filter((each) => each.kind !== 'withheld')
    .filter(({ visibility }) => scope === 'all' || visibility === 'public');
}

export async function runCheck(check: Check, scope: Run['scope'], underTest: UnderTest): Promise<CheckRun> {
  const credits = new Map<Case, number>();
  const failures: Failure[] = [];
  const symptoms: string[] = [];
  const misses = new Map<string, Miss[]>();
  let passed = 0;
  let skipReason: string | undefined;
  let stopped = false;

  for (const each of casesInScope(check, scope)) {
    const allowed = underTest.runner.hasStalled ? 1 : MAX_EXHAUSTED_LIMITS;
    // Tests have all been run by now, and one that hangs fails alone.
    stopped ||= each.kind !== 'test' && failures.filter(({ verdict }) => isLimit(verdict)).length >= allowed;
    if (stopped || (underTest.runner.isWasteful && isLost(check, each, credits))) {
      credits.set(each, 0);
      continue;
    }
    const run = await runCase(check, each, underTest);
    const { outcome } = run;
    if (outcome.kind === 'skipped') {
      if (!run.hidden) skipReason ??= outcome.reason;
    } else if (outcome.kind === 'passed') {
      credits.set(each, 1);
      passed++;
    } else {
      credits.set(each, Math.min(Math.max(outcome.credit ?? 0, 0), 0.999));
      failures.push({
        ...failureOf(each, outcome, run),
        ...hintFor(check, each, outcome),
        ...repeatedBy(each),
      });
      symptoms.push(...(outcome.symptoms ?? []));
      misses.set(each.id, outcome.misses ?? []);
    }
  }

  if (credits.size === 0) {
    const isDecidedLater = check.cases.some(({ kind }) => kind === 'student-tests');
    return {
      result: unjudged(check, check.advisory || isDecidedLater ? 'not-run' : 'blocked', {
        remark: skipReason ?? 'None of its cases could be judged.',
      }),
      symptoms,
    };
  }
  failures.sort((a, b) => Number(a.hidden) - Number(b.hidden));
  const result = unjudged(check, failures[0]?.verdict ?? 'passed', {
    score: scoreOf(check, credits),
    cases: { passed, failed: failures.length, notRun: check.cases.length - passed - failures.length },
    // A failure that holds the grade is kept wherever it stands.
    failures: failures.filter(({ verdict }, at) => at < MAX_FAILURES_KEPT || verdict === 'time-limit'),
    ...(stopped && { remark: 'It stopped early, as its cases kept running into a limit.' }),
  });
  return { result, symptoms, misses };
}

export function failureOf(
  each: Pick<RunnableCase, 'id' | 'description'>,
  { verdict, evidence }: Failed,
  { hidden, replay }: Pick<CaseRun, 'hidden' | 'replay'>,
): Failure {
  const { id, description } = each;
  return {
    case: id,
    description,
    hidden,
    verdict,
    evidence,
    ...(replay && { replay }),
  };
}

/** A hint was written with one kind of failure in mind, and beside another it would send the student astray. */
function hintFor(
  check: Check,
  each: RunnableCase,
  { verdict, symptoms = [] }: Failed,
): Pick<Failure, 'hint'> {
  const agreeing = [each, check].find(({ hint, hintWhen }) => {
    if (hint === undefined) return false;
    if (hintWhen === undefined) return verdict === 'wrong-answer' || !RUNS_CODE.includes(each.kind);
    return hintWhen.some((name) => name === verdict || symptoms.includes(name));
  });
  return agreeing ? { hint: agreeing.hint } : {};
}

function repeatedBy({ kind }: RunnableCase): Pick<Failure, 'repeats'> {
  if (kind === 'types') return { repeats: 'problems' };
  return kind === 'locked-files' ? { repeats: 'lockedEdits' } : {};
}
