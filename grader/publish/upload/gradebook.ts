import type { ClassListing } from '../../intake/listing';
import { matchRoster, type Roster, type Student } from '../../intake/roster';
import { idsIn } from '../../intake/tables/parse-roster';
import { cellOf, cleanCells, type SheetRow } from '../../intake/tables/sheet';
import type { GradedSubmission, Results } from '../../model/results';
import { counted } from '../../support/words';
import { findGradeColumn } from './grade-column';
import { about, released, type UploadRequest } from './release';
import { sheetBytes } from './sheet-bytes';

export type Filled =
  | { kind: 'filled'; bytes: Buffer; heading: string; count: number; warnings: string[] }
  | { kind: 'unfilled'; warnings: string[] };

const SAKAI_WITHOUT_POINTS = /letter|pass|check|ungraded|no.grade/i;
const BLACKBOARD_WITHOUT_POINTS = /\d (Percentage|Letter|Complete\/Incomplete)\]/;
const OVER_THE_MAXIMUM: Partial<Record<Roster['system'], string>> = {
  moodle: 'Moodle skips such grades, so they were written as the maximum. Add the rest in its gradebook.',
  brightspace: 'Brightspace caps such grades unless the grade item has "Can Exceed" set.',
  sakai: 'Sakai may ask you to confirm them.',
};

/** The instructor's own gradebook with this assignment's cells filled in. Every other cell stays as it was. */
export function fillGradebook(roster: Roster, { results, listing, column: wanted }: UploadRequest): Filled {
  const { sheet, system, layout } = roster;
  const unfilled = (reason: string): Filled => ({
    kind: 'unfilled',
    warnings: [`${sheet.file} was not filled in: ${reason}`],
  });
  const column = findGradeColumn(roster, results, system === 'sakai' ? undefined : wanted);
  if (column.kind === 'not-found') return unfilled(column.reason);
  if (system === 'sakai' && SAKAI_WITHOUT_POINTS.test(cleanCells(sheet.preamble.at(-1))[1] ?? '')) {
    return unfilled(
      'the assignment is not graded in points. Set its grade scale to Points, and download it again.',
    );
  }
  const { index, heading, maximum = results.maxScore } = column;
  if (system === 'blackboard' && BLACKBOARD_WITHOUT_POINTS.test(heading)) {
    return unfilled(
      `"${heading}" does not show points. Set its primary display to Score, and download it again.`,
    );
  }
  const scale = `"${heading}" is out of ${maximum}, and this assignment is out of ${results.maxScore}.`;
  if (maximum < results.maxScore)
    return unfilled(`${scale} Give it ${results.maxScore} points, and export it again.`);

  const students = studentsOf(roster, listing, results);
  const graded = released(results);
  const excused = results.submissions.filter((each) => each.excused);
  const decimalMark = decimalMarkOf(roster);
  const written = ({ score }: GradedSubmission): string =>
    String(system === 'moodle' ? Math.min(score, maximum) : score).replace('.', decimalMark);
  const values = new Map([
    ...graded.map((each) => [students.get(each.id), written(each)] as const),
    ...(system === 'canvas' ? excused.map((each) => [students.get(each.id), 'EX'] as const) : []),
  ]);
  values.delete(undefined);

  // By id rather than by line, so that a row listed twice does not undo itself.
  const byId = new Map([...values].map(([student, value]) => [student?.ids[0], value]));
  byId.delete(undefined);
  const cellsOf = (row: SheetRow): string[] =>
    sheet.header.cells.flatMap((_, at) => {
      const value = at === index && row !== sheet.header ? byId.get(idsIn(row, layout)[0]) : undefined;
      return at === layout.pinned ? [] : [value ?? row.cells[at] ?? ''];
    });
  // Sakai skips exactly three lines. Any other system wants its header first.
  const above = system === 'sakai' ? [sheet.preamble.at(-1)?.cells ?? [results.title], ['']] : [];
  const bytes = sheetBytes([...above, ...[sheet.header, ...sheet.rows].map(cellsOf)], sheet.format);

  const replaced = sheet.rows.filter((row) => {
    const [before, after] = [cellOf(row, index), byId.get(idsIn(row, layout)[0])];
    return before !== '' && after !== undefined && !isSameGrade(before, after);
  });
  const warnings = [
    ...(replaced.length > 0
      ? [`The upload changes ${counted(replaced.length, 'grade')} already in "${heading}".`]
      : []),
    ...(maximum > results.maxScore ? [`${scale} The scores were written as they are.`] : []),
    ...about(
      graded.filter(({ id }) => !students.has(id)),
      (ids) => `${sheet.file} has no row for ${ids}, so those grades are not in the upload.`,
    ),
    ...about(
      graded.filter(({ score }) => score > maximum),
      (ids) =>
        `Over the maximum of ${maximum}: ${ids}. ${OVER_THE_MAXIMUM[system] ?? 'They were written in full.'}`,
    ),
    ...about(
      system === 'canvas' ? [] : excused,
      (ids) => `Excuse these by hand, as an upload cannot: ${ids}.`,
    ),
  ];
  return { kind: 'filled', bytes, heading, count: byId.size, warnings };
}

/** Results may also hold students from an earlier download, whom this listing lacks. */
function studentsOf(roster: Roster, listing: ClassListing, results: Results): Map<string, Student> {
  const { students } = matchRoster(listing, roster);
  const known = new Set([...students.keys(), ...listing.entries.map(({ id }) => id)]);
  const earlier = results.submissions
    .filter(({ id, status }) => status !== 'missing' && !known.has(id))
    .map(({ id, name, email }) => ({ id, name, email, attempts: [] }));
  if (earlier.length === 0) return students;
  return matchRoster({ ...listing, entries: [...listing.entries, ...earlier] }, roster).students;
}

function isSameGrade(a: string, b: string): boolean {
  return a === b || Number(a.replace(',', '.')) === Number(b.replace(',', '.'));
}

/** As the gradebook writes its own numbers. Canvas writes 100,00 where its user does. */
function decimalMarkOf({ sheet }: Roster): string {
  const cells = sheet.rows.flatMap((row) => row.cells.map((_, column) => cellOf(row, column)));
  const count = (pattern: RegExp): number => cells.filter((cell) => pattern.test(cell)).length;
  return count(/^\d+,\d\d?$/) > count(/^\d+\.\d\d?$/) ? ',' : '.';
}
