import type { CheckResult } from '../model/check-result';
import type { Run } from '../model/results';
import type { Check } from '../suite/assignment';
import type { StandIn } from '../suite/schemas/manifest';
import { InputError } from '../support/input-error';
import { messageOf } from '../support/errors';
import { listed } from '../support/words';
import type { Bench } from './bench';
import type { Exam } from './run-case';
import { casesInScope, runCheck, unjudged, type CheckRun } from './run-check';
import { creditedToStandIn, type StandInSource } from './stand-ins';

export interface Examined extends CheckRun {
  /** Where the check's own mistakes show best: around a stand-in, if one was needed. */
  exam: Exam;
}

/** Runs an assignment's checks on one submission, each once and after its prerequisites. */
export class Examination {
  private readonly examined = new Map<string, Examined>();
  private readonly standInBenches = new Map<StandIn, Bench[]>();

  /** Without `standInSource`, as in `check`, code that relies on a broken class waits for it. */
  constructor(
    private readonly exam: Exam,
    private readonly scope: Run['scope'],
    private readonly standInSource?: StandInSource,
  ) {}

  async examine(check: Check): Promise<Examined> {
    const examined = this.examined.get(check.id) ?? (await this.examineSafely(check));
    this.examined.set(check.id, examined);
    return examined;
  }

  private async examineSafely(check: Check): Promise<Examined> {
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

  private async runWithStandIns(check: Check): Promise<Examined> {
    let best: Examined = { ...(await runCheck(check, this.scope, this.exam)), exam: this.exam };
    const standIns = this.exam.planner.assignment.manifest.standIns ?? [];
    for (const standIn of standIns.filter(({ retries }) => retries.includes(check.id))) {
      const broken = best.result.verdict === 'passed' ? [] : await this.failedAmong(standIn.provenBy);
      if (broken.length === 0) continue;
      if (this.standInSource === undefined) {
        return this.withoutCases(
          blocked(check, broken, `Fix ${standIn.class} first: this code relies on it.`),
        );
      }
      const benches =
        this.standInBenches.get(standIn) ?? (await this.standInSource(standIn, this.exam.bench));
      this.standInBenches.set(standIn, benches);
      for (const bench of benches) {
        if (best.result.verdict !== 'passed')
          best = await this.retry(check, standIn, { ...this.exam, bench }, best);
      }
    }
    return best;
  }

  // On a tie the later stand-in serves for diagnosis: alternatives are listed for code that the reference's does not suit.
  private async retry(check: Check, standIn: StandIn, exam: Exam, best: Examined): Promise<Examined> {
    const run = await runCheck(check, this.scope, exam);
    if (run.result.verdict === 'passed' || run.result.score > best.result.score) {
      return { ...creditedToStandIn(run, standIn, this.exam.bench), exam };
    }
    const ran = run.result.verdict !== 'compile-error' && run.result.verdict !== 'missing-member';
    return ran && run.result.score === best.result.score ? { ...best, symptoms: run.symptoms, exam } : best;
  }

  /** Checks that are switched off or did not run hold nothing up. */
  private async resultsOf(ids: readonly string[] = []): Promise<CheckResult[]> {
    const results: CheckResult[] = [];
    for (const check of this.exam.planner.assignment.checks.filter(({ id }) => ids.includes(id))) {
      results.push((await this.examine(check)).result);
    }
    return results.filter(({ verdict }) => verdict !== 'not-run');
  }

  private async failedAmong(ids: readonly string[] | undefined): Promise<CheckResult[]> {
    return (await this.resultsOf(ids)).filter(({ verdict }) => verdict !== 'passed');
  }

  private withoutCases(result: CheckResult): Examined {
    return { result, symptoms: [], exam: this.exam };
  }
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
