import { confirmableIn, settle, subjectOf } from '../course/decisions';
import { marksOfKind, type Decision, type Mark } from '../course/record/marks';
import { WorkStore } from '../course/record/work-store';
import type { Student as Row } from '../intake/roster';
import { sumPoints } from '../model/points';
import { onCourseClock } from '../scoring/policy';
import { InputError } from '../support/input-error';
import { withdrawing } from './acts';
import { handedIn } from './code';
import type { Desk, Entry, Student } from './desk';
import type { Form } from './form';

/** Turns a form into the marks to make. */
export type Action = (form: Form, desk: Desk) => Entry[] | Promise<Entry[]>;

// As in a table of overrides: far above any bonus, yet low enough to catch a slipped decimal point.
const MAX_TOTAL_FACTOR = 2;

/** A decision replaces those on the same question that its author saw. One that they did not see stays, as a rival. */
export function deciding(desk: Desk, form: Form, student: Student, decision: Decision): Entry[] {
  const replaced = student.marks.filter(
    (mark) =>
      subjectOf(mark.decision) === subjectOf(decision) &&
      mark.row === undefined &&
      desk.wasSeen(mark, form.seen) &&
      (decision.action !== 'total' || desk.find(mark.student) === student),
  );
  return [{ student: student.id, decision }, ...withdrawing(replaced)];
}

function forEach(decisionFor: (form: Form, student: Student, desk: Desk) => Decision): Action {
  return (form, desk) =>
    form.students.flatMap((student) => deciding(desk, form, student, decisionFor(form, student, desk)));
}

/** Students on the roster who have no work. */
export function freeRows({ course }: Desk): Row[] {
  if (course.roster === undefined) return [];
  return course.members.flatMap(({ row, attempts }) => (row && attempts.length === 0 ? row : []));
}

export const DECISIONS: Record<string, Action> = {
  confirm: (form, desk) =>
    form.students.flatMap(({ id, final, marks }): Entry[] => {
      const isNews = (mark: Mark): boolean => !desk.wasSeen(mark, form.seen);
      if (desk.gradedAt > form.seen || marks.some(isNews))
        throw new InputError(
          'The grade',
          'it may have changed since this page was drawn.',
          'Look at it as it is now, and confirm again.',
        );
      const kind = form.text('kind');
      const reasons = confirmableIn(final.attention.filter((each) => kind === '' || each.kind === kind));
      return reasons.length > 0
        ? [{ student: id, decision: { action: 'confirm', reasons, reason: '' } }]
        : [];
    }),

  total: forEach((form, { final }) => ({
    action: 'total',
    score: form.score(final.maxScore * MAX_TOTAL_FACTOR),
    reason: form.reason,
  })),

  check: forEach((form, { final }) => {
    const { id, maxScore } = form.choice('check', final.checks, (each) => each.id);
    return { action: 'check', check: id, score: form.score(maxScore), reason: form.reason };
  }),

  waive: forEach((form, { final }) => {
    const { rule } = form.choice(
      'rule',
      final.status === 'graded' ? final.violations : [],
      (each) => each.rule,
    );
    return { action: 'waive', rule, reason: form.reason };
  }),

  excuse: forEach((form) => ({ action: 'excuse', reason: form.reason })),

  extend: forEach((form, { id }, { course }) => {
    const { end } = form.time();
    const { classDue } = course.member(id).terms ?? {};
    if (classDue === undefined)
      throw new InputError(
        'The extension',
        'this class has no deadline.',
        'Give `fairmark grade` a --policy.',
      );
    if (end > classDue) return { action: 'extend', due: end, reason: form.reason };
    throw new InputError(
      'The extension',
      `it is not after the deadline, ${onCourseClock(classDue, course.zone)}.`,
      'Give a later time.',
    );
  }),

  time: forEach((form) => {
    const { iso, hasClock } = form.time();
    if (hasClock) return { action: 'time', submittedAt: iso, reason: form.reason };
    throw new InputError('The time', 'it has no time of day.', 'Add one.');
  }),

  match: forEach((form, _, desk) => ({
    action: 'match',
    row: form.choice('row', freeRows(desk), ({ line }) => line).id,
    reason: '',
  })),

  attempt: async (form, desk) => {
    await desk.runner.setUp(desk.course);
    const [student] = form.students;
    const { position, work } = form.choice(
      'attempt',
      desk.course.attemptsOf(student.id),
      (each) => each.position.number,
    );
    return deciding(desk, form, student, { action: 'attempt', ...position, reason: '' }).map((entry) => ({
      ...entry,
      work,
    }));
  },

  choose: async (form, desk) => {
    await desk.runner.setUp(desk.course);
    const [student] = form.students;
    const files = handedIn(desk.course, student.subject);
    const { origin } = form.choice('file', files, (_, at) => at);
    const rival = files[Number(form.text('rival') || -1)]?.origin;
    const earlier = marksOfKind(student.marks, 'choose').filter(({ decision }) => decision.file === rival);
    return [
      ...deciding(desk, form, student, { action: 'choose', file: origin, reason: '' }),
      ...withdrawing(earlier),
    ];
  },

  repair: async (form, desk) => {
    await desk.runner.setUp(desk.course);
    const [student] = form.students;
    const { file, lines: selected } = form.selection() ?? {};
    const original = handedIn(desk.course, student.subject).find(({ origin }) => origin === file?.origin);
    if (original === undefined || selected === undefined)
      throw new InputError('The repair', 'no line of a file that was handed in is selected.', 'Select one.');
    const lines = original.text.split('\n');
    const { location, lastLine } = selected;
    const text = [
      ...lines.slice(0, location.line - 1),
      form.all('code')[0] ?? '',
      ...lines.slice(lastLine),
    ].join('\n');
    if (text === original.text)
      throw new InputError('The repair', 'it changes nothing.', 'Edit the lines first.');

    const path = original.origin;
    const files = new WorkStore(desk.course.outFolder).add([{ path, bytes: Buffer.from(text) }]);
    // It takes the place of an earlier repair of this file, whose edit and cost it carries on.
    const earlier = marksOfKind(student.marks, 'repair').findLast(
      ({ decision }) => decision.path === path,
    )?.decision;
    const deduction = sumPoints([earlier?.deduction ?? 0, Math.abs(form.points())]);
    const reason = [earlier?.reason, form.reason].filter(Boolean).join('; ');
    return deciding(desk, form, student, { action: 'repair', path, files, deduction, reason });
  },

  /** Ends a disagreement in favour of one mark. */
  keep: (form) => {
    const [{ marks, work }] = form.students;
    const kept = form.choice('mark', marks, ({ id }) => id);
    const sides = disputesIn(marks, work).find((each) => each.includes(kept)) ?? [];
    const losers = sides.filter((mark) => mark !== kept).map(({ by }) => by);
    const isLost = (mark: Mark): boolean => {
      if (mark.decision.action === 'item' && kept.decision.action === 'marked')
        return losers.includes(mark.by) && !kept.decision.items.includes(mark.decision.item);
      return (
        mark !== kept && losers.includes(mark.by) && subjectOf(mark.decision) === subjectOf(kept.decision)
      );
    };
    return withdrawing(marks.filter(isLost));
  },
};

/** For each question that markers answer differently, the mark of each. */
export function disputesIn(marks: readonly Mark[], work: string): Mark[][] {
  return settle(marks, work).flatMap(({ mark, rivals }) => (rivals.length > 0 ? [[...rivals, mark]] : []));
}
