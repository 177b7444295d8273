import { openAssignment } from '../pipeline/open-assignment';
import { defaultJobs } from '../pipeline/pool';
import { startRun } from '../pipeline/run';
import { WorkPool } from '../pipeline/work-pool';
import { checkReport } from '../publish/terminal/check-report';
import type { Assignment } from '../suite/assignment';
import { shippedAssignments } from '../suite/locate';
import { InputError } from '../support/input-error';
import { suggest } from '../support/validate';
import { auditAssignment } from '../verify/audit';
import { claimLines, describeProofs } from '../verify/describe';
import { planProofs, type Proof } from '../verify/proofs';
import { runProofs, type Proved } from '../verify/verify';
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
  const proofs = await runnable(selected(planProofs(assignment, options.seeds), options));
  const flaws = options.only ? [] : auditAssignment(assignment);
  const proved = await withProgress(`Verifying ${id}`, proofs.length, (onEach) =>
    runProofs(proofs, assignment, pool, { jobs, onEach }),
  );

  if (options.show && options.only) for (const each of proved) print(reportOn(each, assignment, colour));
  const audit = `The points add up to ${assignment.maxScore}, and every requirement has a check`;
  print(`${title} (${id})`);
  if (!options.only) print(claimLines(flaws.length === 0, audit, flaws, colour).join('\n'));
  print(describeProofs(proved, { colour, listAll: options.show }).join('\n'));

  if (proved.some(({ result }) => result.status === 'grader-error')) return EXIT.graderError;
  return flaws.length === 0 && proved.every(({ faults }) => faults.length === 0) ? EXIT.done : EXIT.failed;
}

async function mutate(
  assignment: Assignment,
  { jobs = defaultJobs(), show }: VerifyOptions,
): Promise<ExitCode> {
  const { planMutants, runMutants } = await import('../verify/mutation.js');
  const { describeMutation } = await import('../verify/describe-mutation.js');
  const mutants = planMutants(assignment);
  const result = await withProgress('Grading mutants', mutants.length, (onEach) =>
    runMutants(mutants, assignment, jobs, onEach),
  );
  const { holds, lines } = describeMutation(result, { colour: wantsColour(), listAll: show });
  print(lines.join('\n'));
  return holds ? EXIT.done : EXIT.failed;
}

function selected(proofs: Proof[], { only, solution }: VerifyOptions): Proof[] {
  const among = (flag: string, wanted: string[] | undefined, nameOf: (proof: Proof) => string) => {
    const names = [...new Set(proofs.map(nameOf))];
    const unknown = wanted?.find((name) => !names.includes(name));
    if (unknown !== undefined)
      throw new InputError(flag, `there is no "${unknown}".`, suggest(unknown, names));
    return (proof: Proof): boolean => wanted?.includes(nameOf(proof)) ?? true;
  };
  return proofs
    .filter(among('--only', only, ({ id }) => id))
    .filter(among('--solution', solution, (proof) => proof.solution));
}

async function runnable(proofs: Proof[]): Promise<Proof[]> {
  const others = proofs.filter(({ language }) => language !== 'java');
  const java =
    others.length < proofs.length
      ? await (await import('../runtimes/java/index.js')).javaSupport()
      : undefined;
  if (java?.kind !== 'no-jdk') return proofs;
  if (others.length === 0) throw new InputError('verify', 'it needs a JDK for this.', java.message);
  print(`Java is left unverified (${proofs.length - others.length} submissions). ${java.message}`);
  return others;
}

function reportOn({ proof, result }: Proved, assignment: Assignment, colour: boolean): string {
  const run = startRun(assignment, { scope: proof.scope, seed: proof.seed, revealed: true });
  return checkReport({ ...run, warnings: [], submissions: [result] }, { colour, everything: true });
}
