import type { Assignment } from '../assignment/assignment';
import { hashOf } from '../support/hash';
import { InputError } from '../support/input-error';
import type { Course } from './course';
import { confirmableIn, RUN_HOLDS } from './decisions';
import { readOverrides, type IsOld, type OverrideRow } from './read-overrides';
import { readTimes } from './read-times';
import { appendMarks, newMark, type Decision, type Mark } from './record/marks';
import { locationOf } from './record/settings';
import { WorkStore } from './record/work-store';

type Row = OverrideRow & { table: 'overrides' | 'times' | 'roster' };

export interface Tables {
  rows: Row[];
  warnings: string[];
}

/** Reads the remembered overrides and times, refusing any doubtful row. It writes nothing. */
export async function readTables(course: Course, assignment: () => Assignment): Promise<Tables> {
  const { outFolder, options, finder } = course;
  const warnings: string[] = [];
  const overrides = options.overrides
    ? await readOverridesOf(course, locationOf(outFolder, options.overrides), assignment())
    : [];
  const times = options.times
    ? readTimes(locationOf(outFolder, options.times), finder, (warning) => warnings.push(warning))
    : [];
  const rows = [
    ...overrides.map((row): Row => ({ ...row, table: 'overrides' })),
    ...[...times].map(([student, submittedAt]): Row => ({
      table: 'times',
      student,
      decision: { action: 'time', submittedAt, reason: '' },
    })),
  ];
  return { rows, warnings };
}

/** A row that the rubric has outgrown holds its student's grade, and must not stop the whole class. */
function readOverridesOf(course: Course, file: string, assignment: Assignment): Promise<OverrideRow[]> {
  const hasChanged = course.published !== undefined && course.published.suiteHash !== assignment.hash;
  const isOld: IsOld = (student, decision) =>
    hasChanged || course.marksOf(student).some(({ row }) => row === rowOf(decision));
  return readOverrides(file, assignment, course.finder, isOld);
}

/** A gradebook's times become marks too, so that an old export's time cannot pass for that of newer work. */
function rosterTimes(course: Course, rows: readonly Row[]): Row[] {
  const given = [...rows, ...course.allMarks().filter(({ row }) => row === undefined)].filter(
    ({ decision }) => decision.action === 'time',
  );
  const timed = new Set(
    given.flatMap(({ student }) => course.finder.groupOf(course.idOf(student) ?? student)),
  );
  return course.members.flatMap(({ id, row, terms }): Row[] => {
    const submittedAt = row?.handIn.submittedAt;
    if (submittedAt === undefined || terms?.classDue === undefined || timed.has(id)) return [];
    const isInUse = course.attemptsOf(id).at(-1)?.submittedAt === submittedAt;
    return isInUse
      ? [{ table: 'roster', student: id, decision: { action: 'time', submittedAt, reason: '' } }]
      : [];
  });
}

function rowOf(decision: Decision): string {
  return hashOf([JSON.stringify(decision)]);
}

/**
 * Makes the marks agree with the tables: a new row becomes a mark, and the mark of a row that is gone is retracted.
 * The course supposes them from the start, because they decide what is run. They are saved after the runs, which
 * decide which work counts.
 */
export class TableMarks {
  private readonly retractions: Mark[];
  private readonly additions: Mark[];

  constructor(
    private readonly course: Course,
    { rows }: Tables,
  ) {
    const keyOf = ({ student, row }: Pick<Mark, 'student' | 'row'>): string =>
      `${row} ${course.idOf(student)}`;
    const stored = course.allMarks().filter(({ row }) => row !== undefined);
    const wanted = [...rows, ...rosterTimes(course, rows)].map(({ table, student, decision }) =>
      newMark({ by: table, student, work: '', row: rowOf(decision), decision }),
    );
    const [storedKeys, wantedKeys] = [new Set(stored.map(keyOf)), new Set(wanted.map(keyOf))];
    this.retractions = stored
      .filter((mark) => !wantedKeys.has(keyOf(mark)))
      .map(({ id, by, student, work }) =>
        newMark({ by, student, work, decision: { action: 'retract', mark: id, reason: '' } }),
      );
    this.additions = wanted
      .filter((mark) => !storedKeys.has(keyOf(mark)))
      .map((mark) => this.onAttempt(mark));

    const store = new WorkStore(course.outFolder);
    for (const { files } of rows) if (files) store.add(files);
    course.refresh([...this.retractions, ...this.additions]);
  }

  save(): void {
    const { course } = this;
    const placed = this.additions.flatMap((mark) => this.onWork(mark));
    const isConfirmation = ({ decision }: Mark): boolean => decision.action === 'confirm';
    const changes = [...this.retractions, ...placed.filter((mark) => !isConfirmation(mark))];
    course.refresh(changes);
    const confirmations = placed.filter(isConfirmation).map((mark): Mark => {
      const reasons = [...RUN_HOLDS, ...confirmableIn(course.resultOf(mark.student).attention)];
      return { ...mark, decision: { action: 'confirm', reasons, reason: mark.decision.reason } };
    });
    appendMarks(course.outFolder, [...changes, ...confirmations]);
    course.refresh();
  }

  private onAttempt(mark: Mark): Mark {
    const { student, decision } = mark;
    const attempts = this.course.attemptsOf(student);
    if (decision.action === 'time') return { ...mark, work: attempts.at(-1)?.work ?? '' };
    if (decision.action !== 'attempt') return mark;
    const attempt = attempts[decision.number - 1];
    if (attempt !== undefined)
      return { ...mark, work: attempt.work, decision: { ...decision, of: attempts.length } };
    const cause = `a row chooses attempt ${decision.number} of ${student}, who has ${attempts.length}.`;
    throw new InputError('--overrides', cause, 'Correct the number.');
  }

  /** Staff judged what they were last shown, not work that has come in since. */
  private onWork(mark: Mark): Mark[] {
    const { student, decision } = mark;
    if (decision.action === 'attempt' || decision.action === 'time') return [mark];
    const shown = this.course.lastShown(student);
    const hadTotal = decision.action === 'total' && shown?.status === 'graded';
    const work = shown && (shown.work !== '' || hadTotal) ? shown.work : this.course.derive(student).work;
    // The others mean nothing without work, so they wait for it.
    return work !== '' || ['total', 'comment', 'drop'].includes(decision.action) ? [{ ...mark, work }] : [];
  }
}
