import path from 'node:path';
import { languageOf } from '../model/language';
import type { Run, SubmissionResult } from '../model/results';
import type { Location } from '../model/source';
import { writeWhole } from '../support/files';
import { CONCERN_TITLES, scoreWithoutRule } from './attention';
import { commandLine, STUDENT_COMMANDS, type Commands } from './commands';
import { CodeListing, type Highlight, type ListedFile } from './html/code-listing';
import { feedbackModel } from './html/feedback-model';
import { renderPage } from './html/render';
import { pageLink, pageName } from './page-name';
import { studentView } from './student-view';

export interface SubmissionCode {
  sources: readonly ListedFile[];
  highlight?: Highlight;
}

export interface SubmissionPages extends SubmissionCode {
  outFolder: string;
  run: Run;
  submission: SubmissionResult;
}

export function writeSubmissionPages(pages: SubmissionPages): void {
  const { outFolder, run, submission } = pages;
  const file = `${pageName(submission.id)}.html`;
  writeWhole(path.join(outFolder, 'students', file), studentPage(run, submission, STUDENT_COMMANDS, pages));
  writeWhole(path.join(outFolder, 'staff', file), staffPage(pages));
}

/** It shows the files that markers have commented on, with the comments in place. */
export function studentPage(
  run: Run,
  submission: SubmissionResult,
  commands: Commands = STUDENT_COMMANDS,
  { sources, highlight }: SubmissionCode = { sources: [] },
): string {
  const view = studentView(run, submission);
  const { annotations = [] } = view.submissions[0];
  const commented = sources.filter(({ origin }) =>
    annotations.some(({ location }) => location.file === origin),
  );
  const listing = new CodeListing(commented, annotations, highlight);
  const anchorOf = (location: Location): string | undefined => listing.anchorOf(location);
  return renderPage('student', {
    ...feedbackModel(view, view.submissions[0], { commands, anchorOf }),
    code: listing.model(),
  });
}

function staffPage({ outFolder, run, submission, sources, highlight }: SubmissionPages): string {
  // Colouring every student's code would slow `grade` down.
  const listing = new CodeListing(sources, submission.annotations, submission.annotations && highlight);
  const anchorOf = (location: Location): string | undefined => listing.anchorOf(location);
  return renderPage('staff', {
    ...feedbackModel(run, submission, { commands: STUDENT_COMMANDS, anchorOf }),
    code: listing.model(),
    rerun: commandLine('fairmark rerun', [path.resolve(outFolder), submission.id, '--reveal']),
    studentLink: `../${pageLink('students', submission.id)}`,
    language: submission.language && languageOf(submission.language).name,
    withoutRule: scoreWithoutRule(submission)?.toString(),
    attention: submission.attention.map((each) => ({ ...each, title: CONCERN_TITLES[each.kind] })),
  });
}
