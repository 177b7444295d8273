import Papa from 'papaparse';
import { sumPoints } from '../model/points';
import type { Results, SubmissionResult } from '../model/results';
import { concernsOf } from './attention';
import { checkTallies, gradedOf } from './class-statistics';
import { oneLine, visible } from '../support/safe-text';

export type Cell = string | number | null | undefined;

const COLUMNS: Record<string, (submission: SubmissionResult) => Cell> = {
  id: ({ id }) => id,
  name: ({ name }) => name,
  email: ({ email }) => email,
  status: ({ status }) => status,
  score: ({ score }) => score,
  maxScore: ({ maxScore }) => maxScore,
  earned: (submission) => (submission.status === 'graded' ? submission.earned : null),
  adjustment: (submission) =>
    submission.status === 'graded' ? sumPoints(submission.adjustments.map(({ points }) => points)) : null,
  excused: ({ excused }) => (excused ? 'yes' : null),
  submittedAt: ({ submittedAt }) => submittedAt,
  language: ({ language }) => language,
  diagnoses: ({ diagnoses }) => diagnoses.map(({ id }) => id).join(' '),
  attention: (submission) =>
    concernsOf(submission)
      .map(({ message }) => message)
      .join(' '),
};

export function gradesCsv({ submissions }: Results): string {
  const checks = checkTallies(gradedOf(submissions)).filter(({ advisory }) => !advisory);
  const header = [...Object.keys(COLUMNS), ...checks.map(({ id }) => `check:${id}`)];
  const rows = submissions.map((submission) => {
    const scored = submission.status === 'graded' ? submission.checks : [];
    const scores = checks.map(({ id }) => scored.find((check) => check.id === id)?.score);
    return [...Object.values(COLUMNS).map((cell) => cell(submission)), ...scores];
  });
  return csvText([header, ...rows]);
}

/** A table that a spreadsheet opens as it is, and in which no text is a formula. */
export function csvText(rows: readonly Cell[][]): string {
  const text = `${Papa.unparse(
    rows.map((row) => row.map(inert)),
    { newline: '\r\n' },
  )}\r\n`;
  // Excel reads UTF-8 only after a byte-order mark. Plain ASCII goes without, since the mark trips scripts.
  return /\P{ASCII}/u.test(text) ? `\ufeff${text}` : text;
}

// A spreadsheet set to a decimal comma starts a new cell at each semicolon, so a formula could start there too.
function inert(cell: Cell): Cell {
  if (typeof cell !== 'string') return cell;
  return visible(oneLine(cell)).replace(/(^|;)(?=[\s"]*[=+\-@＝＋－＠])/g, "$1'");
}
