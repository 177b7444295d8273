import { markerName } from '../marking/actions';
import { Desk } from '../marking/desk';
import { mergeCopies } from '../marking/merge';
import type { RunnerOptions } from '../marking/runner';
import { serveDesk } from '../marking/serve';
import { visible } from '../support/safe-text';
import { classSummary } from '../publish/terminal/class-summary';
import { openBrowser } from '../support/open-browser';
import { groupBy } from '../support/group-by';
import { counted, listed } from '../support/words';
import { withProgress } from './progress';
import { refreshTests } from './refresh-tests';
import { appearance, print } from './terminal';

interface Arguments {
  out: string;
  unconfined: boolean;
}

export interface MarkArguments extends Arguments {
  as?: string;
  port?: number;
  open: boolean;
}

export interface MergeArguments extends Arguments {
  copies: string[];
}

function runnerOptions({ out, unconfined }: Arguments): RunnerOptions {
  return {
    unconfined,
    progress: (total, action) => withProgress('Grading', total, action),
    refreshTests,
    onWait: () => process.stderr.write(`Waiting for another run that is writing ${visible(out)}.\n`),
  };
}

export async function runMark(given: MarkArguments): Promise<void> {
  const { USER, USERNAME } = process.env;
  const marker = markerName(given.as ?? (USER || USERNAME || 'staff'), '--as');
  const desk = await Desk.open(given.out, { ...runnerOptions(given), marker });
  const address = await serveDesk(desk, given.port);
  print(
    visible(
      `Mark ${desk.course.run.title} as ${marker} at ${address}\nEvery mark is saved as you make it. Ctrl-C stops the app.`,
    ),
  );
  if (given.open && process.stdout.isTTY) openBrowser(address);
}

export async function runMerge(given: MergeArguments): Promise<void> {
  const { added, results, notices, instructions } = await mergeCopies(
    given.out,
    given.copies,
    runnerOptions(given),
  );
  const counts = [...groupBy(added, ({ by }) => by)].map(
    ([by, marks]) => `${counted(marks.length, 'mark')} by ${by}`,
  );
  print(
    visible(
      [added.length > 0 ? `Added ${listed(counts)}.` : 'The copies hold no new marks.', ...notices].join(
        '\n',
      ),
    ),
  );
  print(classSummary(results, { ...appearance(), outFolder: given.out, instructions }));
}
