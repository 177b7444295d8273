import path from 'node:path';
import type { Results } from '../model/results';
import { writeWhole } from '../support/files';
import { gradesCsv } from './grades-csv';
import { classPage } from './html/class-page';
import { resultsPieces } from './results-file';
import { writeInPieces } from './write-in-pieces';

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
