import path from 'node:path';
import { termSummary } from '../course/term/term-summary';
import { writeGradebook, type GradebookOptions } from '../course/term/gradebook';
import { appearance, print } from './terminal';

export type GradebookArguments = GradebookOptions;

export async function runGradebook(options: GradebookArguments): Promise<void> {
  const onWait = (): void => print(`Waiting for another run that is writing ${path.resolve(options.out)}.`);
  print(termSummary(await writeGradebook(options, onWait), options.out, appearance()));
}
