import path from 'node:path';
import { LANGUAGE_FACTS } from '../model/language';
import type { Run, SubmissionResult } from '../model/results';
import type { Location, SourceFile } from '../model/source';
import { writeWhole } from '../support/files';
import { CONCERN_TITLES, scoreWithoutRule } from './attention';
import { commandLine, STUDENT_COMMANDS, type Commands } from './commands';
import { CodeListing } from './html/code-listing';
import { feedbackModel } from './html/feedback-model';
import { renderPage } from './html/render';
import { pageLink, pageName } from './page-name';
import { studentView } from './student-view';

export interface SubmissionPages {
  outFolder: string;
  run: Run;
  submission: SubmissionResult;
  sources: readonly SourceFile[];
}

export function writeSubmissionPages({ outFolder, run, submission, sources }: SubmissionPages): void {
  const file = `${pageName(submission.id)}.html`;
  writeWhole(path.join(outFolder, 'students', file), studentPage(run, submission));
  writeWhole(path.join(outFolder, 'staff', file), staffPage({ outFolder, run, submission, sources }));
}

export function studentPage(
  run: Run,
  submission: SubmissionResult,
  commands: Commands = STUDENT_COMMANDS,
): string {
  const view = studentView(run, submission);
  return renderPage('student', feedbackModel(view, view.submissions[0], { commands }));
}

function staffPage({ outFolder, run, submission, sources }: SubmissionPages): string {
  const listing = new CodeListing(sources);
  const anchorOf = (location: Location): string | undefined => listing.anchorOf(location);
  return renderPage('staff', {
    ...feedbackModel(run, submission, { commands: STUDENT_COMMANDS, anchorOf }),
    code: listing.model(),
    rerun: commandLine('fairmark rerun', [path.resolve(outFolder), submission.id, '--reveal']),
    studentLink: `../${pageLink('students', submission.id)}`,
    language: submission.language && LANGUAGE_FACTS[submission.language].name,
    withoutRule: scoreWithoutRule(submission)?.toString(),
    attention: submission.attention.map((each) => ({ ...each, title: CONCERN_TITLES[each.kind] })),
  });
}
