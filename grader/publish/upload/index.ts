import fs from 'node:fs';
import path from 'node:path';
import type { Roster } from '../../intake/roster';
import { messageOf } from '../../support/errors';
import { writeWhole } from '../../support/files';
import { InputError } from '../../support/input-error';
import { counted } from '../../support/words';
import { canvasPages, feedbackFor, prefixedPages, type Feedback } from './feedback-files';
import { fillGradebook } from './gradebook';
import {
  about,
  isHeld,
  joined,
  SYSTEM_NAMES,
  type Grades,
  type UploadAdvice,
  type UploadRequest,
} from './release';
import { sakaiFiles, sakaiGrades } from './sakai-archive';
import { zipBytes } from './zip-bytes';

export type { Grades, UploadAdvice, UploadRequest };

/** Writes a file for the LMS, and gives its path. */
export type Save = (name: string, bytes: Uint8Array) => string;

const GRADEBOOKS = {
  canvas: { from: 'Grades > Export', to: 'Grades > Import' },
  moodle: {
    from: 'the assignment > Download grading worksheet',
    to: 'the assignment > Upload grading worksheet, before any feedback and with "Allow updating records that have been modified more recently" ticked',
  },
  blackboard: { from: 'Grade Center > Work Offline > Download', to: 'Grade Center > Work Offline > Upload' },
  brightspace: { from: 'Grades > Export, with Points grade and both names', to: 'Grades > Import' },
};
const FEEDBACK = [
  { system: 'canvas', files: canvasPages, to: 'the assignment > Re-Upload Submissions' },
  { system: 'moodle', files: prefixedPages, to: 'the assignment > Upload multiple feedback files in a zip' },
  { system: 'brightspace', files: prefixedPages, to: 'the assignment > Add Feedback Files' },
] as const;
const OUR_FILE = /^(sakai\.zip|(canvas|moodle|blackboard|brightspace)-(grades\.(csv|xls)|feedback\.zip))$/;

/** Writes what the LMS takes back into upload/, and says what goes where. */
export function writeUpload(request: UploadRequest): UploadAdvice {
  const { outFolder, roster, results } = request;
  clearUpload(outFolder);
  const save = saveInto(path.join(outFolder, 'upload'));
  const sakai = feedbackFor(request, 'sakai');
  const advice = joined([
    { instructions: aboutAnonymity(request), warnings: sakai.warnings },
    writeSakai(request, roster, sakai.feedback, save),
    roster && takesGrades(roster) ? writeGradebook([request], roster, save) : askForGradebook(request),
    ...FEEDBACK.map(({ system, files, to }) => {
      const { feedback, warnings } = feedbackFor(request, system);
      if (feedback.length === 0) return { warnings };
      const what = `${save(`${system}-feedback.zip`, zipBytes(files(feedback)))} (${counted(feedback.length, 'report')})`;
      return { instructions: [`${SYSTEM_NAMES[system]}: upload ${what} at ${to}.`], warnings };
    }),
  ]);
  const held = results.submissions.filter((each) => each.status === 'graded' && isHeld(each));
  if (advice.instructions.length > 0)
    advice.instructions.push(...about(held, (ids) => `Left out while they are held: ${ids}.`));
  return advice;
}

/** Removes an earlier run's upload files, so that old grades cannot be uploaded by mistake. Other files stay. */
export function clearUpload(outFolder: string): void {
  const folder = path.join(outFolder, 'upload');
  try {
    if (!fs.existsSync(folder)) return;
    for (const name of fs.readdirSync(folder)) if (OUR_FILE.test(name)) fs.rmSync(path.join(folder, name));
    if (fs.readdirSync(folder).length === 0) fs.rmdirSync(folder);
  } catch (error) {
    const fix = 'Close any program that has one of its files open, and run the command again.';
    throw new InputError(folder, `an earlier upload could not be removed (${messageOf(error)}).`, fix);
  }
}

function saveInto(folder: string): Save {
  return (name, bytes) => {
    const file = path.join(folder, name);
    writeWhole(file, bytes);
    return file;
  };
}

export function writeSakai(
  grades: Grades,
  roster: Roster | undefined,
  feedback: Feedback[],
  save: Save,
): Partial<UploadAdvice> {
  const { file, instructions = [], warnings } = sakaiGrades(grades, roster) ?? {};
  if (file === undefined && feedback.length === 0) return { warnings };
  const saved = save('sakai.zip', zipBytes(sakaiFiles(grades, file?.bytes, feedback)));
  const ticks = [
    file ? ['Grade file'] : [],
    feedback.length > 0 ? ['Feedback comments', 'Feedback Attachment(s)'] : [],
  ];
  const where = `the assignment > Grade > Upload All, ticking only ${ticks.flat().join(', ')}`;
  return {
    instructions: [`Sakai: upload ${saved} (${file?.contents ?? 'no grades'}) at ${where}.`, ...instructions],
    warnings,
  };
}

/** Sakai's grade file goes up inside an archive, and a class list has no place for grades. */
export function takesGrades(roster: Roster): roster is Roster & { system: keyof typeof GRADEBOOKS } {
  return roster.system in GRADEBOOKS;
}

export function writeGradebook(
  assignments: readonly Grades[],
  roster: Roster & { system: keyof typeof GRADEBOOKS },
  save: Save,
): Partial<UploadAdvice> {
  const placed = assignments.filter((each) => !isMasked(each));
  const { file, instructions, warnings } = fillGradebook(roster, placed);
  if (file === undefined) return { warnings };
  const { system, sheet } = roster;
  const extension = system === 'blackboard' && sheet.format.separator === '\t' ? 'xls' : 'csv';
  const what = `${save(`${system}-grades.${extension}`, file.bytes)} (${file.contents})`;
  return {
    instructions: [
      `${SYSTEM_NAMES[system]}: upload ${what} at ${GRADEBOOKS[system].to}.${aboutFormat(roster)}`,
      ...instructions,
    ],
    warnings,
  };
}

function askForGradebook(grades: Grades): Partial<UploadAdvice> {
  const system = grades.downloads.findLast((each) => each.system !== 'folder')?.system ?? 'folder';
  if (system === 'folder' || system === 'sakai' || (system === 'canvas' && isMasked(grades))) return {};
  const source =
    system === 'gradescope'
      ? "your LMS's gradebook"
      : `${SYSTEM_NAMES[system]}'s gradebook (${GRADEBOOKS[system].from})`;
  return { instructions: [`For a file of grades to upload, export ${source} and pass it as --roster.`] };
}

/** All the work is anonymous, and the gradebook has a row for none of it. */
function isMasked({ members }: Grades): boolean {
  const authors = members.filter(({ attempts }) => attempts.length > 0);
  return authors.length > 0 && authors.every(({ anonymous, row }) => anonymous && row === undefined);
}

function aboutAnonymity({ members, downloads }: Grades): string[] {
  if (!members.some(({ anonymous }) => anonymous)) return [];
  const returned = downloads.some(({ system }) => system === 'canvas')
    ? 'Canvas takes back the reports, but imports no grades while an assignment is anonymous. Enter them from grades.csv, ' +
      'or post the assignment to lift its anonymity and grade a new download into this folder.'
    : 'Grades and reports go back under the same ids.';
  return [`The download is anonymous, so the work is graded under its anonymous ids. ${returned}`];
}

function aboutFormat({ sheet: { format } }: Roster): string {
  if (format.encoding === 'UTF-8' && format.separator === ',') return '';
  return ` If asked, it is ${format.encoding.toUpperCase()}, separated by ${format.separator === '\t' ? 'tabs' : `"${format.separator}"`}.`;
}
