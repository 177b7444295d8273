import { InputError } from '../../support/input-error';
import type { HandIn } from '../listing';
import { isoTime, timeInWords } from '../lms/times';
import { idKey } from '../unique-ids';
import { rosterLayout, type RosterLayout, type RosterSystem } from './roster-layouts';
import { cellOf, cleanCells, parseSheet, type Sheet, type SheetRow } from './sheet';

export interface Student {
  /** The student's row in the sheet. */
  line: number;
  /** Their first id, else their email or name. */
  id: string;
  ids: string[];
  name?: string;
  email?: string;
  /** What a gradebook says of their latest attempt. */
  handIn: HandIn;
  /** The id of the submission that staff say is theirs. */
  pinned?: string;
}

/** A class list, or an LMS's gradebook with all that is needed to write it back. */
export interface Roster {
  system: RosterSystem;
  students: Student[];
  sheet: Sheet;
  layout: RosterLayout;
  warnings: string[];
}

const SCIENTIFIC = /^\d[.,]\d+e\+\d+$/i;
const LATE = /\blate\b|verspätet|zu spät|en retard|tarde|te laat/i;
const DRAFT = /^(draft|entwurf|brouillon|borrador|concept|rascunho|bozza)/i;
const FOOTER = /^(#\s|(grand )?totals?\b|(generated|exported|printed)\b.* )/i;

export function parseRoster(bytes: Buffer, file: string): Roster {
  const sheet = parseSheet(bytes, file, isHeader);
  const layout = sheet && rosterLayout(cleanCells(sheet.header), cleanCells(sheet.rows[0]));
  if (sheet === undefined || layout === undefined) {
    const fix = 'Give the gradebook that the LMS exports, or start a class list with: id,name,email';
    throw new InputError(file, 'no row has a heading such as "id", "username", "name" or "email".', fix);
  }
  const warnings: string[] = [];
  const students = new Map<string, Student>();
  for (const row of sheet.rows) {
    const student = studentIn(row, layout);
    if (student === undefined) continue;
    if (FOOTER.test(cleanCells(row).find(Boolean) ?? '')) {
      warnings.push(`${file}, line ${row.line} was not taken for a student.`);
      continue;
    }
    if (SCIENTIFIC.test(student.id)) {
      const fix = 'Export it again, and do not save it from a spreadsheet; or format that column as text.';
      throw new InputError(file, `line ${row.line}: a spreadsheet has rounded an id to ${student.id}.`, fix);
    }
    // Two rows with only a name are two students, whom nothing tells apart.
    const key = student.id === student.name ? `line ${row.line}` : idKey(student.id);
    const earlier = students.get(key);
    if (earlier !== undefined && earlier.name !== student.name) {
      const cause = `lines ${earlier.line} and ${row.line} give the id ${student.id} to different students.`;
      throw new InputError(file, cause, 'Correct one of them.');
    }
    if (earlier === undefined) students.set(key, student);
  }
  if (students.size === 0)
    throw new InputError(file, 'it lists no students.', 'Check that it is the right file.');
  return { system: layout.system, students: [...students.values()], sheet, layout, warnings };
}

/** A title such as "Name:,CS 1" may hold a heading too, so a row gives way to a better header right under it. */
function isHeader(cells: string[], next: string[]): boolean {
  const known = (layout: RosterLayout | undefined): number =>
    layout === undefined
      ? 0
      : Object.values(layout)
          .flat()
          .filter((column) => Number(column) >= 0).length;
  const own = known(rosterLayout(cells, next));
  return own > 0 && own >= known(rosterLayout(next, []));
}

export function idsIn(row: SheetRow, { system, ids }: RosterLayout): string[] {
  return ids.flatMap((column, index) => {
    const cell = cellOf(row, column);
    if (system === 'moodle' && index === 0) return /\d+$/.exec(cell)?.[0] ?? [];
    // Brightspace writes # before an id, and a spreadsheet may write .0 after one.
    return (system === 'brightspace' ? cell.replace(/^#/, '') : cell).replace(/^(\d+)[.,]0+$/, '$1') || [];
  });
}

function studentIn(row: SheetRow, layout: RosterLayout): Student | undefined {
  const cell = (column: number): string | undefined => cellOf(row, column) || undefined;
  const ids = idsIn(row, layout);
  // Under Canvas's header are rows with no id, such as "Points Possible".
  if (layout.system === 'canvas' && cell(layout.ids[0] ?? -1) === undefined) return undefined;
  const [first, full] = [cell(layout.firstName), cell(layout.fullName)];
  // Beside "First name", a column "Name" may hold only the surname.
  const last = cell(layout.lastName) ?? (first && !full?.includes(first) ? full : undefined);
  const name = first && last ? `${first} ${last}` : (full ?? first ?? last);
  const email = cell(layout.email);
  const id = ids[0] ?? email ?? name;
  if (id === undefined) return undefined;
  const [time, status] = [cell(layout.submittedAt) ?? '', cell(layout.status) ?? ''];
  const submittedAt = isoTime(time) ?? timeInWords(time);
  return {
    line: row.line,
    id,
    ids,
    name,
    email,
    handIn: {
      ...(submittedAt && { submittedAt }),
      ...(LATE.test(status) && { markedLate: true }),
      ...(DRAFT.test(status) && { draft: true }),
    },
    pinned: cell(layout.pinned),
  };
}
