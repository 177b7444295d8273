import { randomUUID } from 'node:crypto';
import { itemsGiven, type DefinedItem } from '../course/hand-marking';
import { marksOfKind, standing, WHOLE_CLASS } from '../course/record/marks';
import type { CheckResult } from '../model/check-result';
import { InputError } from '../support/input-error';
import { withdrawing } from './acts';
import { deciding, type Action } from './decide';
import type { Desk, Entry } from './desk';
import type { Form } from './form';
import { markerOf } from './lists';

/** The lines of the rubric that no case judges. */
export function manualLines({ students }: Desk): CheckResult[] {
  return (
    students.find(({ final }) => final.checks.length > 0)?.final.checks.filter(({ manual }) => manual) ?? []
  );
}

function itemIn(form: Form, { course }: Desk): DefinedItem {
  return form.choice('item', [...course.scheme.items.values()], ({ id }) => id);
}

function defining(form: Form, desk: Desk, item: string, replaces: string[] = []): Entry {
  const check =
    form.text('check') === '' ? undefined : form.choice('check', manualLines(desk), ({ id }) => id).id;
  const [text, points] = [form.filled('text'), form.points()];
  return {
    student: WHOLE_CLASS,
    decision: { action: 'define', item, text, points, check, replaces, reason: '' },
  };
}

function giving(form: Form, item: string): Entry[] {
  const { lines } = form.selection() ?? {};
  return form.students
    .filter(
      ({ marks }) => lines || !marksOfKind(marks, 'item').some(({ decision }) => decision.item === item),
    )
    .map(({ id }) => ({ student: id, decision: { action: 'item', item, lines, reason: '' } }));
}

function creating(form: Form, desk: Desk): Entry[] {
  const item = randomUUID();
  return [
    defining(form, desk, item),
    ...(form.all('on').length > 0 || form.text('forGroup') ? giving(form, item) : []),
  ];
}

export const MARKING: Record<string, Action> = {
  create: creating,

  give: (form, desk) => giving(form, itemIn(form, desk).id),

  take: (form, desk) => {
    const { id } = itemIn(form, desk);
    const given = new Set(form.students.flatMap(({ marks }) => marksOfKind(marks, 'item')));
    return withdrawing([...given].filter(({ decision }) => decision.item === id));
  },

  edit: (form, desk) => {
    const { id, versions } = itemIn(form, desk);
    const seen = marksOfKind(desk.course.history, 'define').filter(
      (mark) => mark.decision.item === id && desk.wasSeen(mark, form.seen),
    );
    const replaces = (seen.length > 0 ? seen : versions).map((mark) => mark.id);
    return [defining(form, desk, id, replaces)];
  },

  delete: (form, desk) => {
    const { id } = itemIn(form, desk);
    return withdrawing(
      marksOfKind(standing(desk.course.history), 'define').filter(({ decision }) => decision.item === id),
    );
  },

  /** On the selected lines, or else on the whole work. Points make it a rubric item. */
  comment: (form, desk) => {
    const [{ id, marks }] = form.students;
    const text = form.filled('text');
    const edited = withdrawing(marks.filter((mark) => mark.id === form.text('mark')));
    if (form.points() !== 0 || form.text('reuse') !== '') return [...creating(form, desk), ...edited];
    const { lines } = form.selection() ?? {};
    return [
      {
        student: id,
        decision: lines
          ? { action: 'note', text, lines, reason: '' }
          : { action: 'comment', text, reason: '' },
      },
      ...edited,
    ];
  },

  done: (form, desk) => {
    const [student] = form.students;
    if (student.work === '')
      throw new InputError('This student', 'there is no work to mark.', 'Set a total, or excuse them.');
    // What a colleague gave meanwhile is no part of this marker's verdict.
    const seen = student.marks.filter((mark) => mark.by === desk.marker || desk.wasSeen(mark, form.seen));
    const items = itemsGiven(seen, desk.course.scheme).map(({ id }) => id);
    const earlier = marksOfKind(student.marks, 'marked');
    const isUnchanged =
      markerOf(student) !== undefined &&
      earlier.every((mark) => seen.includes(mark) && mark.decision.items.join() === items.join());
    return isUnchanged ? [] : deciding(desk, form, student, { action: 'marked', items, reason: '' });
  },

  withdraw: (form, { course }) =>
    withdrawing([form.choice('mark', standing(course.history), ({ id }) => id)]),
};
