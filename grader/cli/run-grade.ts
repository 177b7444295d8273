import { gradeClass, type GradeOptions } from '../course/grade-class';
import { defaultJobs } from '../workers/pool';
import { visible } from '../support/safe-text';
import { languageOf } from '../model/language';
import { classSummary } from '../publish/terminal/class-summary';
import { counted } from '../support/words';
import { EXIT } from './exit-codes';
import { withProgress } from './progress';
import { refreshTests } from './refresh-tests';
import { appearance, print } from './terminal';

export type GradeArguments = Omit<GradeOptions, 'jobs' | 'keepHigher'> & {
  jobs?: number;
  'keep-higher'?: boolean;
};

export async function runGrade(given: GradeArguments): Promise<void> {
  const options = { ...given, jobs: given.jobs ?? defaultJobs(), keepHigher: given['keep-higher'] };
  const { results, counts, notices, instructions } = await gradeClass(options, {
    progress: (total, action) => withProgress('Grading', total, action),
    refreshTests,
    onWait: () => process.stderr.write(`Waiting for another run that is writing ${visible(options.out)}.\n`),
  });
  for (const notice of notices) print(visible(notice));
  if (counts.reused > 0)
    print(`Ran ${counted(counts.run, 'submission')}; ${counts.reused} unchanged since the last run.`);
  for (const language of new Set(results.submissions.flatMap((each) => each.language ?? []))) {
    const status = options.unconfined ? await languageOf(language).toolchain?.status() : undefined;
    if (status?.kind === 'unconfined') print(status.message);
  }
  print(classSummary(results, { ...appearance(), outFolder: options.out, instructions }));
  process.exitCode = results.submissions.some(({ status }) => status === 'grader-error')
    ? EXIT.graderError
    : EXIT.done;
}
