import iconv from 'iconv-lite';
import Papa from 'papaparse';
import type { Roster } from '../../intake/roster';
import { idsIn } from '../../intake/tables/parse-roster';
import type { SheetFormat, SheetRow } from '../../intake/tables/sheet';
import { counted, listed } from '../../support/words';
import { fillColumn, type RowFinder } from './fill-column';
import { findGradeColumns } from './grade-column';
import { joined, type Grades, type UploadAdvice } from './release';

export interface Filled extends UploadAdvice {
  /** Absent when no column could be filled. */
  file?: { bytes: Buffer; contents: string };
}

/** The instructor's own gradebook with these assignments' cells filled in. Every other cell stays as it was. */
export function fillGradebook(
  roster: Roster,
  assignments: readonly Grades[],
  rowOf: RowFinder = ({ row }) => row?.ids[0],
): Filled {
  const { sheet, system, layout } = roster;
  const found = findGradeColumns(roster, assignments);
  const columns = found.flatMap(([grades, column]) =>
    column.kind === 'found' ? [fillColumn(roster, column, grades, rowOf)] : [],
  );
  const unplaced = found.flatMap(([{ results }, column]) => {
    const what = assignments.length > 1 ? ` for ${results.assignment}` : '';
    return column.kind === 'found' ? [] : [`${sheet.file} was not filled in${what}: ${column.reason}`];
  });
  const advice = joined([{ warnings: unplaced }, ...columns]);
  const filled = new Map(columns.flatMap(({ column, cells }) => (cells ? [[column.index, cells]] : [])));
  if (filled.size === 0) return advice;

  const cellsOf = (row: SheetRow): string[] => {
    const id = row === sheet.header ? undefined : idsIn(row, layout)[0];
    return sheet.header.cells.flatMap((_, at) =>
      isStaffColumn(roster, at) ? [] : [filled.get(at)?.get(id ?? '') ?? row.cells[at] ?? ''],
    );
  };
  // Sakai skips exactly three lines. Any other system wants its header first.
  const title = sheet.preamble.at(-1)?.cells ?? assignments.map(({ results }) => results.title);
  const above = system === 'sakai' ? [title, ['']] : [];
  const bytes = sheetBytes([...above, ...[sheet.header, ...sheet.rows].map(cellsOf)], sheet.format);
  const contents = columns.flatMap(({ column, cells }) =>
    cells ? [`${counted(cells.size, 'grade')} in "${column.heading}"`] : [],
  );
  return { ...advice, file: { bytes, contents: listed(contents) } };
}

/** An LMS would take a column that staff added for a new assignment. Only Moodle writes a group column itself. */
function isStaffColumn({ layout, system }: Roster, column: number): boolean {
  return column === layout.pinned || (column === layout.group && system !== 'moodle');
}

/** Writes rows back in the encoding, separator and quoting in which they were read. */
function sheetBytes(rows: string[][], format: SheetFormat): Buffer {
  const { separator: delimiter, newline, quotesAll: quotes, encoding, hadByteOrderMark: addBOM } = format;
  return iconv.encode(Papa.unparse(rows, { delimiter, newline, quotes }) + newline, encoding, { addBOM });
}
