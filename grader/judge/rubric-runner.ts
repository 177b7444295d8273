import type { CheckResult } from '../model/check-result';
import type { Run } from '../model/results';
import type { Check } from '../assignment/assignment';
import type { StandIn } from '../assignment/schemas/manifest';
import { InputError } from '../support/input-error';
import { messageOf } from '../support/errors';
import { listed } from '../support/words';
import type { CaseRunner } from './case-runner';
import type { UnderTest } from './run-case';
import { casesInScope, runCheck, unjudged, type CheckRun } from './run-check';
import { creditedToStandIn, type StandInSource } from './stand-ins';

export interface JudgedCheck extends CheckRun {
  /** Where the check's own mistakes show best: around a stand-in, if one was needed. */
  underTest: UnderTest;
}

/** Runs an assignment's checks on one submission, each once and after its prerequisites. */
export class RubricRunner {
  private readonly judged = new Map<string, JudgedCheck>();
  private readonly standInRunners = new Map<StandIn, CaseRunner[]>();

  /** Without `standInSource`, as in `check`, code that relies on a broken class waits for it. */
  constructor(
    private readonly underTest: UnderTest,
    private readonly scope: Run['scope'],
    private readonly standInSource?: StandInSource,
  ) {}

  async judge(check: Check): Promise<JudgedCheck> {
    const judged = this.judged.get(check.id) ?? (await this.judgeSafely(check));
    this.judged.set(check.id, judged);
    return judged;
  }

  private async judgeSafely(check: Check): Promise<JudgedCheck> {
    try {
      const waiting = await this.whyWaiting(check);
      return waiting ? this.withoutCases(waiting) : await this.runWithStandIns(check);
    } catch (error) {
      if (error instanceof InputError) throw error;
      return this.withoutCases(unjudged(check, 'grader-error', { remark: messageOf(error) }));
    }
  }

  private async whyWaiting(check: Check): Promise<CheckResult | undefined> {
    if (check.scoring === 'manual')
      return unjudged(check, 'not-run', { manual: true, remark: 'Staff score this.' });
    if (casesInScope(check, this.scope).length === 0) {
      return unjudged(check, 'not-run', { remark: 'Its cases run only when your work is graded.' });
    }
    const unmet = await this.failedAmong(check.requires);
    if (unmet.length > 0) return blocked(check, unmet, `Fix ${titles(unmet, 'and')} first.`);
    const options = await this.resultsOf(check.requiresAny);
    if (options.length === 0 || options.some(({ score, verdict }) => score > 0 || verdict === 'passed'))
      return undefined;
    const examples =
      options.length > 2 ? `a check such as ${titles(options.slice(0, 1), 'or')}` : titles(options, 'or');
    return blocked(check, options, `It counts once ${examples} earns something.`);
  }

  private async runWithStandIns(check: Check): Promise<JudgedCheck> {
    let best: JudgedCheck = {
      ...(await runCheck(check, this.scope, this.underTest)),
      underTest: this.underTest,
    };
    const standIns = this.underTest.planner.assignment.manifest.standIns ?? [];
    for (const standIn of standIns.filter(({ retries }) => retries.includes(check.id))) {
      const broken = best.result.verdict === 'passed' ? [] : await this.failedAmong(standIn.provenBy);
      if (broken.length === 0) continue;
      if (this.standInSource === undefined) {
        return this.withoutCases(
          blocked(check, broken, `Fix ${standIn.class} first: this code relies on it.`),
        );
      }
      const runners =
        this.standInRunners.get(standIn) ?? (await this.standInSource(standIn, this.underTest.runner));
      this.standInRunners.set(standIn, runners);
      best = await this.retry(check, standIn, runners, best);
    }
    return best;
  }

  private async retry(
    check: Check,
    standIn: StandIn,
    runners: readonly CaseRunner[],
    own: JudgedCheck,
  ): Promise<JudgedCheck> {
    const retries: JudgedCheck[] = [];
    for (const runner of runners) {
      const underTest = { ...this.underTest, runner };
      const run = await runCheck(check, this.scope, underTest);
      retries.push({ ...creditedToStandIn(run, standIn, this.underTest.runner), underTest });
      if (run.result.verdict === 'passed') break;
    }
    return fairest(own, retries);
  }

  /** Checks that are switched off or did not run hold nothing up. */
  private async resultsOf(ids: readonly string[] = []): Promise<CheckResult[]> {
    const results: CheckResult[] = [];
    for (const check of this.underTest.planner.assignment.checks.filter(({ id }) => ids.includes(id))) {
      results.push((await this.judge(check)).result);
    }
    return results.filter(({ verdict }) => verdict !== 'not-run');
  }

  private async failedAmong(ids: readonly string[] | undefined): Promise<CheckResult[]> {
    return (await this.resultsOf(ids)).filter(({ verdict }) => verdict !== 'passed');
  }

  private withoutCases(result: CheckResult): JudgedCheck {
    return { result, symptoms: [], underTest: this.underTest };
  }
}

/** The best score. Among equals, the run that shows the code's own mistake rather than the broken class's. */
function fairest(own: JudgedCheck, retries: readonly JudgedCheck[]): JudgedCheck {
  const couldRun = (verdict: string): boolean =>
    !['compile-error', 'missing-member', 'blocked'].includes(verdict);
  const ran = retries.filter(({ result }) => couldRun(result.verdict) || result.score > own.result.score);
  const top = Math.max(own.result.score, ...ran.map(({ result }) => result.score));
  const best = ran.filter(({ result }) => result.score === top);
  const failuresOf = ({ result }: JudgedCheck): string =>
    result.failures.map((each) => each.case + each.verdict).join();
  const alike = best.find((each) => top === own.result.score && failuresOf(each) === failuresOf(own));
  // Later stand-ins are listed for code that the reference's class does not suit.
  return alike ? { ...own, underTest: alike.underTest } : (best.at(-1) ?? own);
}

function blocked(check: Check, by: readonly CheckResult[], remark: string): CheckResult {
  return unjudged(check, 'blocked', { blockedBy: by.map(({ id }) => id), remark });
}

function titles(results: readonly CheckResult[], conjunction: string): string {
  return listed(
    results.map(({ title }) => `"${title}"`),
    conjunction,
  );
}
