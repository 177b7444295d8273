import fs from 'node:fs';
import path from 'node:path';
import { isZip } from '../../intake/files/file-kinds';
import type { System } from '../../intake/listing';
import type { Member } from '../../intake/whole-class';
import type { GradedSubmission } from '../../model/results';
import { groupBy } from '../../support/group-by';
import { pageName } from '../page-name';
import { about, released, type UploadRequest } from './release';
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

/** A report for each place in this system's downloads. A group's one place gets one only if it is true of all. */
export function feedbackFor(
  request: UploadRequest,
  system: System,
): { feedback: Feedback[]; warnings: string[] } {
  const { outFolder, downloads, members } = request;
  const placeOf = ({ places }: Member): string | undefined =>
    places.findLast(({ download }) => downloads[download]?.system === system)?.prefix;
  const graded = new Map(
    released(request).flatMap(({ id, submission, grade }) =>
      submission.status === 'graded' && grade !== 'excused' ? [[id, submission]] : [],
    ),
  );
  const [feedback, withheld]: [Feedback[], GradedSubmission[]] = [[], []];
  const groups = groupBy(members, (member) => member.group);
  for (const [prefix, [first, ...rest]] of groupBy(members, placeOf)) {
    if (prefix === undefined || first === undefined) continue;
    const readers = first.group === undefined ? [first, ...rest] : (groups.get(first.group) ?? []);
    const reports = readers.flatMap(({ id }) => graded.get(id) ?? []);
    const said = new Set(
      reports.map(({ score, adjustments, comments }) => JSON.stringify([score, adjustments, comments])),
    );
    const submission = graded.get(first.id);
    const file = path.join(outFolder, 'students', `${pageName(first.id)}.html`);
    if (submission && said.size === 1 && reports.length === readers.length)
      feedback.push({ submission, prefix, page: () => fs.readFileSync(file) });
    else withheld.push(...reports);
  }
  const warnings = about(
    [...new Set(withheld)],
    (ids) =>
      `Their whole group would see a report that is not the same for all, so hand these out from students/: ${ids}.`,
  );
  return { feedback, warnings };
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
