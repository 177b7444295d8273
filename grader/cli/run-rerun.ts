import path from 'node:path';
import { rerunStudent, type RerunOptions } from '../course/rerun';
import { studentPage } from '../publish/pages';
import { checkReport } from '../publish/terminal/check-report';
import { writeWhole } from '../support/files';
import { listed } from '../support/words';
import { EXIT } from './exit-codes';
import { appearance, print } from './terminal';

export type RerunArguments = RerunOptions & { html?: string };

export async function runRerun(options: RerunArguments): Promise<void> {
  const { results, differences, changed } = await rerunStudent(options);
  print(checkReport(results, { ...appearance(), everything: true }));
  const [submission] = results.submissions;
  if (options.html !== undefined && submission !== undefined) {
    writeWhole(options.html, studentPage(results, submission));
    print(`Open ${path.resolve(options.html)}`);
  }
  if (changed.length > 0) print(`Since this work was graded, ${listed(changed)} changed.`);
  if (differences.length === 0) return print('The rerun gives the recorded score on every check.');

  print(['The rerun differs from the record. No grade was changed.', ...differences].join('\n  '));
  process.exitCode = submission?.status === 'grader-error' ? EXIT.graderError : EXIT.failed;
}
