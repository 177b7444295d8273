import type { Roster } from '../../intake/roster';
import { BLACKBOARD_COLUMN, BRIGHTSPACE_COLUMN } from '../../intake/tables/roster-layouts';
import { cellOf, cleanCells, columnOf, headingKey } from '../../intake/tables/sheet';
import { listed } from '../../support/words';
import type { Grades } from './release';

export interface FoundColumn {
  kind: 'found';
  index: number;
  heading: string;
  /** NaN where the gradebook states one that cannot be read. */
  maximum?: number;
}
type GradeColumn = FoundColumn | { kind: 'not-found'; reason: string };

const CANVAS_COLUMN = /\(\d+\)$/;
const BLACKBOARD_TOTAL = /^(weighted )?total \[|\[[^\]]*\bup to\b/i;

/** Finds where the gradebook keeps each assignment. A wrong guess would overwrite another one's grades. */
export function findGradeColumns(roster: Roster, assignments: readonly Grades[]): [Grades, GradeColumn][] {
  const columns = assignments.map(
    (each) => [each, findGradeColumn(roster, each, assignments.length === 1)] as const,
  );
  return columns.map(([grades, column]) => {
    if (column.kind === 'not-found') return [grades, column];
    const rivals = columns.filter(([, other]) => other.kind === 'found' && other.index === column.index);
    const ids = listed(rivals.map(([{ results }]) => results.assignment));
    const reason = `${ids} would share the column "${column.heading}". Grade each with its own --column.`;
    return [grades, rivals.length > 1 ? { kind: 'not-found', reason } : column];
  });
}

function findGradeColumn(roster: Roster, { results, column: wanted }: Grades, isAlone: boolean): GradeColumn {
  const header = cleanCells(roster.sheet.header);
  const candidates = candidateColumns(roster, header);
  const headingOf = (column: number): string => header[column] ?? '';
  const named = isAlone && candidates.length === 1 ? candidates : namedLike(results, candidates, headingOf);
  const matches = wanted === undefined ? named : picked(wanted, candidates, headingOf);
  const [index] = matches;
  if (index !== undefined && matches.length === 1) {
    return { kind: 'found', index, heading: headingOf(index), maximum: maximumOf(roster, index) };
  }
  if (candidates.length === 0) {
    return {
      kind: 'not-found',
      reason: 'it has no column for points. Create the assignment, and export it again.',
    };
  }
  const choices = listed(
    (matches.length > 1 ? matches : candidates).map((each) => `"${headingOf(each)}"`),
    'or',
  );
  const cause =
    wanted === undefined ? 'its column for this assignment is unclear' : `"${wanted}" picks no single column`;
  return { kind: 'not-found', reason: `${cause}. Pass --column with ${choices}.` };
}

function candidateColumns(roster: Roster, header: string[]): number[] {
  const where = (test: (heading: string) => boolean): number[] =>
    header.flatMap((heading, column) => (test(heading) ? [column] : []));
  switch (roster.system) {
    case 'sakai':
      // Sakai reads by position, and a group has one name where a student has two.
      return [roster.layout.rowsAreGroups ? 3 : 4].filter((column) => column < header.length);
    case 'canvas':
      return where((heading) => CANVAS_COLUMN.test(heading));
    case 'blackboard':
      return where((heading) => BLACKBOARD_COLUMN.test(heading) && !BLACKBOARD_TOTAL.test(heading));
    case 'brightspace':
      return where((heading) => BRIGHTSPACE_COLUMN.test(heading));
    case 'moodle':
      return moodleColumns(roster, header);
    case 'list':
      return [];
  }
}

/** In any language, the grade is followed by the maximum, which is one number in every row, and then by yes or no. */
function moodleColumns(roster: Roster, header: string[]): number[] {
  const english = columnOf(header, ['grade']);
  if (english >= 0) return [english];
  const isWords = (column: number): boolean =>
    roster.sheet.rows.every((row) => /^\D+$/.test(cellOf(row, column)));
  return [...header.keys()]
    .filter((column) => constantIn(roster, column + 1) !== undefined && isWords(column + 2))
    .slice(-1);
}

function picked(wanted: string, candidates: number[], headingOf: (column: number) => string): number[] {
  const key = headingKey(wanted);
  const exact = candidates.filter((each) =>
    [headingOf(each), titleIn(headingOf(each))].map(headingKey).includes(key),
  );
  return exact.length > 0 ? exact : candidates.filter((each) => headingKey(headingOf(each)).includes(key));
}

function namedLike(
  { assignment, title, shortTitle = '' }: Grades['results'],
  candidates: number[],
  headingOf: (column: number) => string,
): number[] {
  const phrases = [assignment, title, shortTitle].map(headingKey).filter(Boolean);
  // "lab1" is not in "Lab 10".
  const patterns = phrases.map((phrase) => new RegExp(/\d$/.test(phrase) ? `${phrase}(?!\\d)` : phrase));
  return candidates.filter((each) =>
    patterns.some((pattern) => pattern.test(headingKey(titleIn(headingOf(each))))),
  );
}

function titleIn(heading: string): string {
  return heading.replace(/\(\d+\)$|\[[^[]*\]\s*\|\s*\d+$|(Points Grade\s*)?<[^<]*>$|Points Grade$/i, '');
}

function maximumOf(roster: Roster, column: number): number | undefined {
  const { system, sheet, students } = roster;
  if (system === 'moodle') return constantIn(roster, column + 1);
  if (system === 'canvas') {
    const above = sheet.rows.filter((row) => row.line < (students[0]?.line ?? 0));
    // The other rows there hold words, such as "Manual Posting".
    const stated = above.map((row) => cellOf(row, column)).find((cell) => /[\p{N}#]/u.test(cell));
    return stated === undefined ? undefined : (numberIn(stated) ?? NaN);
  }
  const stated = /(?:MaxPoints:|\[[^[\d]*:)\s*(\d+(?:[.,]\d+)*)/i.exec(cellOf(sheet.header, column));
  return numberIn(stated?.[1] ?? '');
}

function constantIn({ sheet, students }: Roster, column: number): number | undefined {
  const lines = new Set(students.map((student) => student.line));
  const values = new Set(sheet.rows.filter((row) => lines.has(row.line)).map((row) => cellOf(row, column)));
  return values.size === 1 ? numberIn([...values].join()) : undefined;
}

/** 1,200.50 and 1.200,5 are clear. 1,200 alone is read as thousands, as a gradebook shows two decimals. */
function numberIn(text: string): number | undefined {
  const plain = text.normalize('NFKC').replace(/[., ](?=\d{3}([., ]|$))/g, '');
  return /^\d+([.,]\d+)?$/.test(plain) ? Number(plain.replace(',', '.')) : undefined;
}
