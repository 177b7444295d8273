import { openAssignment } from '../judge/open-assignment';
import { defaultJobs } from '../workers/pool';
import { startRun } from '../judge/run';
import { WorkPool } from '../workers/work-pool';
import { checkReport } from '../publish/terminal/check-report';
import type { Assignment } from '../assignment/assignment';
import { shippedAssignments } from '../assignment/locate';
import { languageOf } from '../model/language';
import { findLeaks } from '../student/leaks';
import { InputError } from '../support/input-error';
import { suggest } from '../support/validate';
import { auditAssignment } from '../verify/audit';
import { claimLines, describeSelfTests } from '../verify/describe';
import { verifyRuleNames } from '../verify/rule-names';
import { planSelfTests, type SelfTest } from '../verify/self-tests';
import { runSelfTests, type SelfTestResult } from '../verify/verify';
import { EXIT, type ExitCode } from './exit-codes';
import { withProgress } from './progress';
import { print, wantsColour } from './terminal';

export interface VerifyOptions {
  assignment?: string;
  only?: string[];
  solution?: string[];
  show: boolean;
  seeds: number;
  mutate: boolean;
  jobs?: number;
}

export async function runVerify(options: VerifyOptions): Promise<void> {
  const assignments = (options.assignment === undefined ? shippedAssignments() : [options.assignment]).map(
    openAssignment,
  );
  const codes: ExitCode[] = [];
  for (const assignment of assignments) {
    // The solutions and their edits are the instructor's own code.
    const pool = new WorkPool({ assignment, allowUnconfined: true });
    try {
      codes.push(await verifyOne(assignment, pool, options));
    } finally {
      await pool.close();
    }
    if (options.mutate) codes.push(await mutate(assignment, options));
  }
  process.exitCode = Math.max(...codes);
}

async function verifyOne(assignment: Assignment, pool: WorkPool, options: VerifyOptions): Promise<ExitCode> {
  const colour = wantsColour();
  const jobs = options.jobs ?? defaultJobs();
  const { id, title } = assignment.manifest;
  const selfTests = await runnable(selected(planSelfTests(assignment, options.seeds), options));
  if (!options.only) await verifyRuleNames(assignment);
  const flaws = options.only ? [] : auditAssignment(assignment);
  const leaks = options.only ? [] : findLeaks(assignment);
  const outcomes = await withProgress(`Verifying ${id}`, selfTests.length, (onEach) =>
    runSelfTests(selfTests, assignment, pool, { jobs, onEach }),
  );

  if (options.show && options.only) for (const each of outcomes) print(reportOn(each, assignment, colour));
  const audit = `The points add up to ${assignment.maxScore}, and every requirement has a check`;
  print(`${title} (${id})`);
  if (!options.only) {
    print(claimLines(flaws.length === 0, audit, flaws, colour).join('\n'));
    print(
      claimLines(
        leaks.length === 0,
        'Nothing that students get holds code of the reference',
        leaks,
        colour,
      ).join('\n'),
    );
  }
  print(describeSelfTests(outcomes, { colour, listAll: options.show }).join('\n'));

  if (outcomes.some(({ result }) => result.status === 'grader-error')) return EXIT.graderError;
  return flaws.length + leaks.length === 0 && outcomes.every(({ faults }) => faults.length === 0)
    ? EXIT.done
    : EXIT.failed;
}

async function mutate(
  assignment: Assignment,
  { jobs = defaultJobs(), show, solution }: VerifyOptions,
): Promise<ExitCode> {
  const { describeMutation, planMutants, runMutants, survivorsOf } = await import('../verify/mutation.js');
  const { suggestCases } = await import('../verify/suggestions.js');
  const plan = await planMutants(assignment, solution);
  const result = await withProgress('Grading mutants', plan.mutants.length, (onEach) =>
    runMutants(plan, assignment, jobs, onEach),
  );
  const survivors = survivorsOf(result);
  const found = await withProgress('Looking for inputs', survivors.length, (onEach) =>
    suggestCases(survivors, { assignment, solution: plan.solution }, jobs, onEach),
  );
  const { holds, lines } = describeMutation(result, found, { colour: wantsColour(), listAll: show });
  print(lines.join('\n'));
  return holds ? EXIT.done : EXIT.failed;
}

function selected(selfTests: SelfTest[], { only, solution }: VerifyOptions): SelfTest[] {
  const among = (flag: string, wanted: string[] | undefined, nameOf: (selfTest: SelfTest) => string) => {
    const names = [...new Set(selfTests.map(nameOf))];
    const unknown = wanted?.find((name) => !names.includes(name));
    if (unknown !== undefined)
      throw new InputError(flag, `there is no "${unknown}".`, suggest(unknown, names));
    return (selfTest: SelfTest): boolean => wanted?.includes(nameOf(selfTest)) ?? true;
  };
  return selfTests
    .filter(among('--only', only, ({ id }) => id))
    .filter(among('--solution', solution, (selfTest) => selfTest.solution));
}

async function runnable(selfTests: SelfTest[]): Promise<SelfTest[]> {
  let kept = selfTests;
  for (const language of new Set(selfTests.map((each) => each.language))) {
    const { name, toolchain } = languageOf(language);
    const status = await toolchain?.status();
    if (toolchain === undefined || status?.kind !== 'missing') continue;
    const others = kept.filter((each) => each.language !== language);
    if (others.length === 0)
      throw new InputError('verify', `it needs ${toolchain.name} for this.`, status.message);
    print(`${name} is left unverified (${kept.length - others.length} submissions). ${status.message}`);
    kept = others;
  }
  return kept;
}

function reportOn({ selfTest, result }: SelfTestResult, assignment: Assignment, colour: boolean): string {
  const run = startRun(assignment, { scope: selfTest.scope, seed: selfTest.seed, revealed: true });
  return checkReport({ ...run, warnings: [], submissions: [result] }, { colour, everything: true });
}
