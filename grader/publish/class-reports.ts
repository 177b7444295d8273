import fs from 'node:fs';
import path from 'node:path';
import type { Results } from '../model/results';
import { messageOf } from '../support/errors';
import { writeWhole } from '../support/files';
import { InputError } from '../support/input-error';
import { gradesCsv } from './grades-csv';
import { classPage } from './html/class-page';

export interface ClassReports {
  outFolder: string;
  results: Results;
  /** Of the times that name none. */
  zone?: string;
}

export function writeClassReports({ outFolder, results, zone }: ClassReports): void {
  writeInPieces(path.join(outFolder, 'results.json'), resultsPieces(results));
  writeWhole(path.join(outFolder, 'index.html'), classPage(results, zone));
  // Last, because this is the file that a spreadsheet is likely to hold open.
  writeWhole(path.join(outFolder, 'grades.csv'), gradesCsv(results));
}

/** The text of results.json, a submission at a time and one on each line, so that no string holds the class. */
function* resultsPieces({ submissions, ...run }: Results): Generator<string> {
  yield `${JSON.stringify(run, null, 2).replace(/\n}$/, '')},\n  "submissions": [`;
  for (const [index, submission] of submissions.entries()) {
    yield `${index > 0 ? ',' : ''}\n    ${JSON.stringify(submission)}`;
  }
  yield '\n  ]\n}\n';
}

/** Like writeWhole, for text that is too large to join: the earlier file stays until the new one is complete. */
export function writeInPieces(file: string, pieces: Iterable<string>): void {
  const partial = `${file}.partial`;
  try {
    fs.mkdirSync(path.dirname(file), { recursive: true });
    const descriptor = fs.openSync(partial, 'w');
    try {
      for (const piece of pieces) fs.writeFileSync(descriptor, piece);
      fs.fsyncSync(descriptor);
    } finally {
      fs.closeSync(descriptor);
    }
    fs.renameSync(partial, file);
  } catch (error) {
    if (fs.existsSync(partial)) fs.rmSync(partial, { recursive: true });
    throw new InputError(
      file,
      `it could not be written (${messageOf(error)}).`,
      'Check that the disk has room and that you may write there, and run the command again.',
    );
  }
}
