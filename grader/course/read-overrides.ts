import fs from 'node:fs';
import path from 'node:path';
import { readTable, type TableRow } from '../intake/table';
import type { Override } from '../scoring/overrides';
import type { Assignment } from '../suite/assignment';
import { InputError } from '../support/input-error';
import { suggest } from '../support/validate';
import { readNumber } from './read-number';
import type { StudentFinder } from './student-finder';

const COLUMNS = {
  student: { required: true, aliases: ['id', 'student id', 'username', 'submission'] },
  action: { required: true, aliases: ['kind', 'type', 'override'] },
  target: { aliases: ['check', 'rule', 'file'] },
  value: { aliases: ['score', 'points'] },
  reason: { required: true, aliases: ['why'] },
};
const ACTIONS = ['check', 'total', 'waive', 'choose', 'repair', 'manual', 'comment', 'confirm'];
// Far above any bonus, yet low enough to catch a slipped decimal point.
const MAX_TOTAL_FACTOR = 2;

type Row = TableRow<keyof typeof COLUMNS>;

/** Each student's overrides. Any doubtful row stops the run, as skipping it would give a wrong grade. */
export function readOverrides(
  file: string,
  assignment: Assignment,
  students: StudentFinder,
): Map<string, Override[]> {
  const byStudent = new Map<string, Override[]>();
  const linesSeen = new Map<string, number>();
  for (const row of readTable(file, COLUMNS)) {
    const reader = new RowReader(file, row, assignment);
    const student = students.find(row.get('student'));
    if (student.kind === 'unknown') return reader.refuse(student.cause, student.fix);

    const override = reader.override();
    const subject = JSON.stringify([student.id, override.action, subjectOf(override)]);
    const earlier = linesSeen.get(subject);
    if (earlier !== undefined)
      reader.refuse(`line ${earlier} has already decided this for ${student.id}`, 'Keep one of the two.');
    linesSeen.set(subject, row.line);
    byStudent.set(student.id, [...(byStudent.get(student.id) ?? []), override]);
  }
  return byStudent;
}

function subjectOf(override: Override): string {
  if ('check' in override) return override.check;
  if ('rule' in override) return override.rule;
  if ('file' in override) return override.file;
  if ('path' in override) return override.path;
  return 'text' in override ? override.text : '';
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

  override(): Override {
    const reason = this.filled('reason');
    const action = this.row.get('action').toLowerCase();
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
      case 'repair':
        return {
          action,
          path: this.repairPath(),
          deduction: this.points(this.assignment.maxScore, Math.abs),
          reason,
        };
      case 'comment':
        return { action, text: this.row.get('value') || reason, reason };
      case 'confirm':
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
    const found = items.find(({ id }) => id === typed.toLowerCase().replace(/[\s_]+/g, '-'));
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

  private repairPath(): string {
    const location = path.resolve(path.dirname(this.file), this.filled('target').replaceAll('\\', '/'));
    if (fs.existsSync(location)) return location;
    return this.refuse(
      `there is nothing at ${location}`,
      'Give the path of the repaired file, from the folder of this table.',
    );
  }
}
