import fs from 'node:fs';
import path from 'node:path';
import { isZip } from '../../intake/files/file-kinds';
import type { GradedSubmission } from '../../model/results';
import { pageName } from '../page-name';
import { released, type UploadRequest } from './release';
import { zipBytes, type ZipFile } from './zip-bytes';

/** Sakai takes any path with "comments", "feedbackText" or "timestamp" in it for a file of its own. */
export const PAGE_NAME = 'report.html';
const RENAME_ME =
  '<!-- This is your feedback. Rename this file to report.html and open it in a browser. -->\n';

export interface Feedback {
  submission: GradedSubmission;
  prefix: string;
  page(): Buffer;
}

/** The released students who have a place in the download. */
export function feedbackFor({ outFolder, results, listing }: UploadRequest): Feedback[] {
  const prefixes = new Map(listing.entries.map(({ id, prefix }) => [id, prefix]));
  return released(results).flatMap((submission) => {
    const prefix = prefixes.get(submission.id);
    const file = path.join(outFolder, 'students', `${pageName(submission.id)}.html`);
    return prefix === undefined ? [] : [{ submission, prefix, page: () => fs.readFileSync(file) }];
  });
}

/** Moodle and Brightspace find the student from the start of the path. */
export function* prefixedPages(all: Feedback[]): Generator<ZipFile> {
  for (const feedback of all) yield [feedback.prefix + PAGE_NAME, feedback.page()];
}

/** Canvas shows a returned file under the name of the student's own, so a zip has to come back as a zip. */
export function* canvasPages(all: Feedback[]): Generator<ZipFile> {
  for (const feedback of all) {
    const page = feedback.page();
    const bytes = isZip(feedback.prefix)
      ? zipBytes([[PAGE_NAME, page]])
      : Buffer.concat([Buffer.from(RENAME_ME), page]);
    yield [feedback.prefix, bytes];
  }
}
