import Papa from 'papaparse';
import { readItem } from '../../intake/files/item';
import { LIMITS } from '../../intake/limits';
import type { Roster } from '../../intake/roster';
import { parseRoster } from '../../intake/tables/parse-roster';
import { outOf } from '../wording';
import { PAGE_NAME, type Feedback } from './feedback-files';
import type { UploadRequest } from './release';
import type { ZipFile } from './zip-bytes';

const SAKAI_OWN_FILE = /comments|feedbackText|_submissionText|timestamp/gi;
const HEADER = ['Display ID', 'ID', 'Last Name', 'First Name', 'grade'];

/** One that staff passed, else the one in the download. */
export function sakaiGradebook({ roster, listing }: UploadRequest): Roster | undefined {
  if (roster?.system === 'sakai') return roster;
  const file = listing.sakai?.gradebook;
  return file && parseRoster(readItem(file, LIMITS.tableBytes), file.name);
}

/** For a download without grades.csv. It lists only these students, so that no other's grade is touched. */
export function blankGradebook(title: string, all: Feedback[]): Roster | undefined {
  if (all.length === 0) return undefined;
  const rows = all.map(({ submission: { id, name = '' } }) => {
    const [last = '', first = ''] = name.split(', ');
    return [id, id, last, first, ''];
  });
  const text = Papa.unparse([[title, 'SCORE_GRADE_TYPE'], [''], HEADER, ...rows], { quotes: true });
  return parseRoster(Buffer.from(`\ufeff${text}`), 'grades.csv');
}

/** What Upload All reads: one top folder, with grades.csv and the students' folders and nothing else. */
export function* sakaiFiles(
  { listing, results }: UploadRequest,
  grades: Buffer | undefined,
  all: Feedback[],
): Generator<ZipFile> {
  const top = (listing.sakai?.title ?? results.assignment).replace(SAKAI_OWN_FILE, 'work');
  if (grades !== undefined) yield [`${top}/grades.csv`, grades];
  if (listing.sakai === undefined) return;
  for (const feedback of all) {
    const { submission, prefix } = feedback;
    const lines = [
      `Score: ${outOf(submission)}. The attached ${PAGE_NAME} explains it.`,
      ...(submission.comments ?? []),
    ];
    yield [
      `${top}/${prefix}comments.txt`,
      Buffer.from(lines.map((line) => `<p>${asciiHtml(line)}</p>`).join('\n')),
    ];
    yield [`${top}/${prefix}${listing.sakai.feedbackFolder}/${PAGE_NAME}`, feedback.page()];
  }
}

/** Sakai reads comments in the server's charset, of which only ASCII is certain. */
function asciiHtml(text: string): string {
  return text.replace(/[^ -~]|[&<>"']/gu, (character) => `&#${character.codePointAt(0)};`);
}
