import Papa from 'papaparse';
import type { SakaiParts } from '../../intake/listing';
import type { Roster } from '../../intake/roster';
import { idsIn, parseRoster } from '../../intake/tables/parse-roster';
import type { Member } from '../../intake/whole-class';
import { outOf } from '../wording';
import { PAGE_NAME, type Feedback } from './feedback-files';
import { fillGradebook, type Filled } from './gradebook';
import { released, type Grades } from './release';
import type { ZipFile } from './zip-bytes';

const SAKAI_OWN_FILE = /comments|feedbackText|_submissionText|timestamp/gi;
const NO_GRADEBOOK =
  'The download has no grades.csv, so one was made with commas. If Sakai refuses it, download with "Grade file" ticked.';

/** Sakai's grade file for the whole class: one that staff passed, with the rows that only the downloads' have. */
export function sakaiGrades(grades: Grades, roster: Roster | undefined): Filled | undefined {
  const own = grades.downloads.flatMap(({ sakai }) =>
    sakai?.gradebook === undefined ? [] : [parseRoster(Buffer.from(sakai.gradebook, 'base64'), 'grades.csv')],
  );
  const exported = roster?.system === 'sakai' ? [roster, ...own.toReversed()] : own.toReversed();
  const gradebook = exported[0] ?? blankGradebook(grades);
  if (gradebook === undefined) return undefined;

  const { sheet, layout } = gradebook;
  const everyRow = [gradebook, ...exported].flatMap((each) => each.sheet.rows);
  const ids = everyRow.map((row) => idsIn(row, layout));
  const firsts = new Map(ids.map(([id], index) => [id, index] as const).toReversed());
  const rows = everyRow.filter((_, index) => firsts.get(ids[index]?.[0]) === index);
  const known = new Map(ids.flatMap((all) => all.map((id) => [id, all[0]] as const)));
  const rowOf = (member: Member): string | undefined =>
    [folderOf(member, grades)?.id, ...member.ids].map((id) => known.get(id ?? '')).find(Boolean);
  const filled = fillGradebook(
    { ...gradebook, sheet: { ...sheet, rows } },
    [{ ...grades, column: undefined }],
    rowOf,
  );
  return exported.length > 0 ? filled : { ...filled, warnings: [NO_GRADEBOOK, ...filled.warnings] };
}

/** The id and name of the student's folder, which are those of their group where it handed in. */
function folderOf({ places }: Member, { downloads }: Grades): { id: string; name: string } | undefined {
  const folder = places.findLast(({ download }) => downloads[download]?.sakai)?.prefix.slice(0, -1);
  if (folder === undefined) return undefined;
  const [, name = '', id = folder] = /^(.*?)\s*\(([^()]+)\)$/.exec(folder) ?? [];
  return { id, name };
}

/** For a download without grades.csv. It lists only released students, so that no other's grade is touched. */
function blankGradebook(grades: Grades): Roster | undefined {
  const folders = released(grades).flatMap(({ member, grade }) =>
    grade === 'excused' ? [] : (folderOf(member, grades) ?? []),
  );
  if (folders.length === 0) return undefined;
  const hasGroups = grades.downloads.some(({ entries }) =>
    entries.some((each) => each.group ?? each.isGroup),
  );
  const header = hasGroups ? ['Group', 'ID', 'Users'] : ['Display ID', 'ID', 'Last Name', 'First Name'];
  const rows = folders.map(({ id, name }) => {
    const [last = '', first = ''] = name.split(', ');
    return hasGroups ? [name, id, '', ''] : [id, id, last, first, ''];
  });
  const table = [[grades.results.title, 'SCORE_GRADE_TYPE'], [''], [...header, 'grade'], ...rows];
  return parseRoster(Buffer.from(`\ufeff${Papa.unparse(table, { quotes: true })}`), 'grades.csv');
}

/** What Upload All reads: one top folder, with grades.csv and the students' folders and nothing else. */
export function* sakaiFiles(
  { downloads, results }: Grades,
  grades: Buffer | undefined,
  all: Feedback[],
): Generator<ZipFile> {
  const parts: Partial<SakaiParts> = downloads.findLast(({ sakai }) => sakai)?.sakai ?? {};
  const top = (parts.title ?? results.assignment).replace(SAKAI_OWN_FILE, 'work');
  if (grades !== undefined) yield [`${top}/grades.csv`, grades];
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
    yield [`${top}/${prefix}${parts.feedbackFolder}/${PAGE_NAME}`, feedback.page()];
  }
}

/** Sakai reads comments in the server's charset, of which only ASCII is certain. */
function asciiHtml(text: string): string {
  return text.replace(/[^ -~]|[&<>"']/gu, (character) => `&#${character.codePointAt(0)};`);
}
