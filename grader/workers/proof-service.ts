import type { Assignment } from '../assignment/assignment';
import type { Listing } from '../assignment/schemas/tests';
import type { SourceTree } from '../assignment/solutions';
import { printedOn } from '../judge/cases/program';
import { Grader } from '../judge/grader';
import { PUBLIC_SEED } from '../judge/planner';
import { MOST_STEPS, TESTS_SEED } from '../judge/tests/framework';
import { proveTests, withReference } from '../judge/tests/prove';
import { valueAnswer } from '../judge/values';
import { rawFiles, workOf } from '../judge/work';
import { Runtimes } from '../languages/runtimes';
import type { Language } from '../model/language';
import type { SubmissionResult } from '../model/results';
import type { Service } from './serve';

export type ProofJob = { assignment: Assignment; language: Language } & (
  | { kind: 'tests' }
  | { kind: 'program'; main: string; inputs: string[] }
  | { kind: 'grade'; files: SourceTree }
);

export type ProgramEnding =
  { kind: 'ended'; stdout: string; exit: number } | { kind: 'fault'; message: string };

export type Proof =
  | { kind: 'tests'; listing: Listing }
  | { kind: 'program'; endings: ProgramEnding[] }
  | { kind: 'grade'; result: SubmissionResult };

/** Runs an author's own code, for any number of assignments on the same warm runtimes. */
export function proofService(): Service<ProofJob, Proof> {
  const runtimes = new Runtimes({ allowUnconfined: true });
  const handle = async (job: ProofJob): Promise<Proof> => {
    const { assignment, language } = job;
    const runtime = await runtimes.for(language);
    if (job.kind === 'tests')
      return { kind: 'tests', listing: await proveTests(assignment, language, runtime) };
    if (job.kind === 'grade') {
      const grader = new Grader(assignment, { scope: 'all', seed: PUBLIC_SEED }, runtimes);
      const result = await grader
        .grade('', workOf(rawFiles(job.files), assignment))
        .finally(() => grader.close());
      return { kind: 'grade', result };
    }
    return withReference(assignment, language, runtime, async (program) => {
      const endings: ProgramEnding[] = [];
      for (const stdin of job.inputs) {
        const session = await program.start({
          seed: TESTS_SEED,
          files: assignment.data,
          limits: { steps: MOST_STEPS },
        });
        const answer = valueAnswer(
          await session.run([{ op: 'program', main: job.main, args: [], stdin }]),
          0,
        );
        await session.close();
        endings.push(
          answer.kind === 'fault'
            ? { kind: 'fault', message: answer.message }
            : { kind: 'ended', stdout: printedOn('out', answer.dialogue ?? []), exit: Number(answer.value) },
        );
      }
      return { kind: 'program', endings };
    });
  };
  return { handle, close: () => runtimes.close() };
}
