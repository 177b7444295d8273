import fs from 'node:fs';
import path from 'node:path';
import type { Assignment } from '../assignment/assignment';
import { readTable, type TableRow } from '../intake/table';
import type { RawFile } from '../model/source';
import { InputError } from '../support/input-error';
import { suggest } from '../support/validate';
import { subjectOf } from './decisions';
import type { Decision } from './record/marks';
import { hashOfFiles } from './record/work-store';
import { loadStaffFiles } from './repairs';
import type { StudentFinder } from './student-finder';

const COLUMNS = {
  student: { required: true, aliases: ['id', 'student id', 'username', 'submission'] },
  action: { required: true, aliases: ['kind', 'type', 'override'] },
  target: { aliases: ['check', 'rule', 'file'] },
  value: { aliases: ['score', 'points'] },
  reason: { required: true, aliases: ['why'] },
};
const ACTIONS = [
  'check',
  'total',
  'waive',
  'choose',
  'repair',
  'manual',
  'comment',
  'confirm',
  'attempt',
  'drop',
];
// Far above any bonus, yet low enough to catch a slipped decimal point.
const MAX_TOTAL_FACTOR = 2;

type Row = TableRow<keyof typeof COLUMNS>;

export interface OverrideRow {
  student: string;
  decision: Decision;
  /** A repair's. */
  files?: RawFile[];
}

/** Whether a decision may have been made under an earlier rubric, and so need not fit this one. */
export type IsOld = (student: string, decision: Decision) => boolean;

/** Any doubtful row stops the run, as skipping it would give a wrong grade. */
export async function readOverrides(
  file: string,
  assignment: Assignment,
  students: StudentFinder,
  isOld: IsOld = () => false,
): Promise<OverrideRow[]> {
  const rows: OverrideRow[] = [];
  const linesSeen = new Map<string, number>();
  for (const row of readTable(file, COLUMNS)) {
    const reader = new RowReader(file, row, assignment);
    const found = students.find(row.get('student'));
    if (found.kind === 'unknown') return reader.refuse(found.cause, found.fix);

    const read = await reader.read((decision) => isOld(found.id, decision));
    for (const student of found.everyone) {
      const subject = `${student}\n${subjectOf(read.decision)}`;
      const earlier = linesSeen.get(subject);
      if (earlier !== undefined)
        reader.refuse(`line ${earlier} has already decided this for ${student}`, 'Keep one of the two.');
      linesSeen.set(subject, row.line);
      rows.push({ student, ...read });
    }
  }
  return rows;
}

function slugOf(typed: string): string {
  return typed.toLowerCase().replace(/[\s_]+/g, '-');
}

class RowReader {
  constructor(
    private readonly file: string,
    private readonly row: Row,
    private readonly assignment: Assignment,
  ) {}

  refuse(cause: string, fix: string): never {
    throw new InputError(this.file, `line ${this.row.line}: ${cause}.`, fix);
  }

  async read(isOld: (decision: Decision) => boolean): Promise<Omit<OverrideRow, 'student'>> {
    const reason = this.filled('reason');
    const action = this.row.get('action').toLowerCase();
    const asTyped = this.asTyped(action, reason);
    if (asTyped && isOld(asTyped)) return { decision: asTyped };
    if (action !== 'repair') return { decision: this.decision(action, reason) };
    const typed = this.filled('target').replaceAll('\\', '/');
    const files = await loadStaffFiles(this.repairPath(typed));
    const deduction = this.points(this.assignment.maxScore, Math.abs);
    return { decision: { action, path: typed, files: hashOfFiles(files), deduction, reason }, files };
  }

  /** A decision that names a part of the rubric, without regard to what the rubric holds now. */
  private asTyped(action: string, reason: string): Decision | undefined {
    const [target, score = -1] = [slugOf(this.row.get('target')), readNumber(this.row.get('value'))];
    if (target === '') return undefined;
    if (action === 'waive') return { action, rule: target, reason };
    return ['check', 'manual'].includes(action) && score >= 0
      ? { action: 'check', check: target, score, reason }
      : undefined;
  }

  private decision(action: string, reason: string): Decision {
    switch (action) {
      case 'check':
      case 'manual': {
        const check = this.named(this.assignment.checks, 'check');
        return { action: 'check', check: check.id, score: this.points(check.points), reason };
      }
      case 'total':
        return { action, score: this.points(this.assignment.maxScore * MAX_TOTAL_FACTOR), reason };
      case 'waive':
        return { action, rule: this.named(this.assignment.manifest.rules ?? [], 'rule').id, reason };
      case 'choose':
        return { action, file: this.filled('target').replaceAll('\\', '/'), reason };
      case 'attempt':
        return { action, number: this.attemptNumber(), of: 0, reason };
      case 'comment':
        return { action, text: this.row.get('value') || reason, reason };
      case 'confirm':
        return { action, reasons: [], reason };
      case 'drop':
        return { action, reason };
      default:
        return this.refuse(`"${action}" is not an action`, suggest(action, ACTIONS));
    }
  }

  private filled(column: keyof typeof COLUMNS): string {
    return this.row.get(column) || this.refuse(`the ${column} is empty`, 'Fill it in.');
  }

  private named<T extends { id: string }>(items: readonly T[], what: string): T {
    const typed = this.filled('target');
    const found = items.find(({ id }) => id === slugOf(typed));
    return (
      found ??
      this.refuse(
        `there is no ${what} "${typed}"`,
        suggest(
          typed,
          items.map(({ id }) => id),
        ),
      )
    );
  }

  private points(most: number, normalise = (points: number): number => points): number {
    const typed = this.filled('value');
    const points = normalise(readNumber(typed) ?? NaN);
    if (points >= 0 && points <= most) return points;
    return this.refuse(
      `"${typed}" is not a number of points from 0 to ${most}`,
      'Write it as 7 or 7.5, with at most two decimals.',
    );
  }

  private attemptNumber(): number {
    const typed = this.row.get('target') || this.filled('value');
    const number = readNumber(typed) ?? 0;
    if (Number.isInteger(number) && number >= 1) return number;
    return this.refuse(`"${typed}" is not the number of an attempt`, 'Write 1 for the first.');
  }

  private repairPath(typed: string): string {
    const location = path.resolve(path.dirname(this.file), typed);
    if (fs.existsSync(location)) return location;
    return this.refuse(
      `there is nothing at ${location}`,
      'Give the path of the repaired file, from the folder of this table.',
    );
  }
}

/** A score as a person or a spreadsheet writes it: 7, 7.5 or 7,5. With three decimals it could be thousands. */
export function readNumber(typed: string): number | undefined {
  const text = typed.normalize('NFKC').trim().replace('−', '-');
  return /^[+-]?(\d+([.,]\d{0,2})?|[.,]\d{1,2})$/.test(text) ? Number(text.replace(',', '.')) : undefined;
}
