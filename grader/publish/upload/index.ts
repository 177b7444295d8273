import fs from 'node:fs';
import path from 'node:path';
import type { Roster } from '../../intake/roster';
import { messageOf } from '../../support/errors';
import { writeWhole } from '../../support/files';
import { InputError } from '../../support/input-error';
import { counted } from '../../support/words';
import { canvasPages, feedbackFor, prefixedPages } from './feedback-files';
import { fillGradebook } from './gradebook';
import { about, isHeld, SYSTEM_NAMES, type UploadAdvice, type UploadRequest } from './release';
import { blankGradebook, sakaiFiles, sakaiGradebook } from './sakai-archive';
import { zipBytes } from './zip-bytes';

export type { UploadAdvice, UploadRequest };

const GRADEBOOKS = {
  canvas: { from: 'Grades > Export', to: 'Grades > Import' },
  moodle: {
    from: 'the assignment > Download grading worksheet',
    to: 'the assignment > Upload grading worksheet',
  },
  blackboard: { from: 'Grade Center > Work Offline > Download', to: 'Grade Center > Work Offline > Upload' },
  brightspace: { from: 'Grades > Export, with Points grade and both names', to: 'Grades > Import' },
};
const FEEDBACK = {
  canvas: { files: canvasPages, to: 'the assignment > Re-Upload Submissions' },
  moodle: { files: prefixedPages, to: 'the assignment > Upload multiple feedback files in a zip' },
  brightspace: { files: prefixedPages, to: 'the assignment > Add Feedback Files' },
};
const NO_SAKAI_GRADEBOOK =
  'The download has no grades.csv, so one was made with commas. If Sakai refuses it, download with "Grade file" ticked.';
const OUR_FILE = /^(sakai\.zip|(canvas|moodle|blackboard|brightspace)-(grades\.(csv|xls)|feedback\.zip))$/;

/** Writes what the LMS takes back into upload/, and says what goes where. */
export function writeUpload(request: UploadRequest): UploadAdvice {
  clearUpload(request.outFolder);
  const parts = [writeSakai(request), writeGradebook(request), writeFeedback(request)];
  const instructions = parts.flatMap((part) => part.instructions ?? []);
  const held =
    instructions.length > 0
      ? request.results.submissions.filter((each) => each.status === 'graded' && isHeld(each))
      : [];
  return {
    instructions: [...instructions, ...about(held, (ids) => `Left out until you confirm them: ${ids}.`)],
    warnings: parts.flatMap((part) => part.warnings ?? []),
  };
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

function save({ outFolder }: UploadRequest, name: string, bytes: Uint8Array): string {
  const file = path.join(outFolder, 'upload', name);
  writeWhole(file, bytes);
  return file;
}

function writeSakai(request: UploadRequest): Partial<UploadAdvice> {
  const isSakai = request.listing.system === 'sakai';
  const feedback = isSakai ? feedbackFor(request) : [];
  const exported = sakaiGradebook(request);
  const gradebook = exported ?? blankGradebook(request.results.title, feedback);
  if (gradebook === undefined) return {};
  const filled = fillGradebook(gradebook, request);
  const grades = filled.kind === 'filled' ? filled : undefined;
  const warnings = exported ? filled.warnings : [NO_SAKAI_GRADEBOOK, ...filled.warnings];
  if (grades === undefined && feedback.length === 0) return { warnings };
  const file = save(request, 'sakai.zip', zipBytes(sakaiFiles(request, grades?.bytes, feedback)));
  const ticks = [grades && 'Grade file', isSakai && 'Feedback comments', isSakai && 'Feedback Attachment(s)'];
  const where = `the assignment > Grade > Upload All, ticking only ${ticks.filter(Boolean).join(', ')}`;
  return {
    instructions: [`Sakai: upload ${file} (${counted(grades?.count ?? 0, 'grade')}) at ${where}.`],
    warnings,
  };
}

function writeGradebook(request: UploadRequest): Partial<UploadAdvice> {
  const { roster, listing } = request;
  if (roster === undefined || roster.system === 'list' || roster.system === 'sakai') {
    const { system } = listing;
    if (system === 'folder' || system === 'sakai') return {};
    const source =
      system === 'gradescope'
        ? "your LMS's gradebook"
        : `${SYSTEM_NAMES[system]}'s gradebook (${GRADEBOOKS[system].from})`;
    return { instructions: [`For a file of grades to upload, export ${source} and pass it as --roster.`] };
  }
  const filled = fillGradebook(roster, request);
  if (filled.kind === 'unfilled') return filled;
  const { system, sheet } = roster;
  const extension = system === 'blackboard' && sheet.format.separator === '\t' ? 'xls' : 'csv';
  const file = save(request, `${system}-grades.${extension}`, filled.bytes);
  const what = `${file} (${counted(filled.count, 'grade')} in "${filled.heading}")`;
  return {
    instructions: [
      `${SYSTEM_NAMES[system]}: upload ${what} at ${GRADEBOOKS[system].to}.${aboutFormat(roster)}`,
    ],
    warnings: filled.warnings,
  };
}

function aboutFormat({ sheet: { format } }: Roster): string {
  if (format.encoding === 'utf-8' && format.separator === ',') return '';
  return ` If asked, it is ${format.encoding.toUpperCase()}, separated by ${format.separator === '\t' ? 'tabs' : `"${format.separator}"`}.`;
}

function writeFeedback(request: UploadRequest): Partial<UploadAdvice> {
  const { system } = request.listing;
  if (system !== 'canvas' && system !== 'moodle' && system !== 'brightspace') return {};
  const feedback = feedbackFor(request);
  if (feedback.length === 0) return {};
  const file = save(request, `${system}-feedback.zip`, zipBytes(FEEDBACK[system].files(feedback)));
  const what = `${file} (${counted(feedback.length, 'report')})`;
  return { instructions: [`${SYSTEM_NAMES[system]}: upload ${what} at ${FEEDBACK[system].to}.`] };
}
