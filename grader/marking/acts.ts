import { marksOfKind, retractedIn, WHOLE_CLASS, type Mark } from '../course/record/marks';
import { shortened } from '../support/safe-text';
import { readableTime, signed } from '../publish/wording';
import { onCourseClock } from '../scoring/policy';
import { groupBy } from '../support/group-by';
import { InputError } from '../support/input-error';
import { counted, listed } from '../support/words';
import type { Desk, Entry } from './desk';
import { labelOf, maskOf } from './names';

const UNDO = 'undo';

/** What one click did. */
export interface Act {
  id: string;
  marks: Mark[];
  /** The mark that it was made for. Others may make an item for it, or withdraw what it replaces. */
  lead: Mark;
  isUndone: boolean;
}

/** The latest first. */
export function actsOf({ course: { history } }: Desk): Act[] {
  const retracted = retractedIn(history);
  return [...groupBy(history, ({ act, id }) => act ?? id)]
    .flatMap(([id, marks]): Act[] => {
      const lead = marks.find(({ student }) => student !== WHOLE_CLASS) ?? marks[0];
      return lead ? [{ id, marks, lead, isUndone: retracted.has(lead.id) }] : [];
    })
    .reverse();
}

/** What the marker's next undo would take back. */
export function lastActOf(desk: Desk): Act | undefined {
  const isUndo = ({ decision }: Mark): boolean => decision.action === 'retract' && decision.reason === UNDO;
  return actsOf(desk).find(({ lead, isUndone }) => lead.by === desk.marker && !isUndone && !isUndo(lead));
}

export function withdrawing(marks: readonly Mark[], reason = ''): Entry[] {
  return marks.map(({ id, student, row, by }) => {
    if (row === undefined) return { student, decision: { action: 'retract', mark: id, reason } };
    throw new InputError(
      `The table of ${by}`,
      'that decision is one of its rows.',
      'Delete the row there, and press "Grade again" on the Finish page.',
    );
  });
}

/** An item that was made for one student stays, if others have been given it since. */
export function undoing({ course }: Desk, { id, marks, lead }: Act): Entry[] {
  const given = marksOfKind(course.allMarks(), 'item').filter(({ act }) => act !== id);
  const isInUse = ({ decision }: Mark): boolean =>
    decision.action === 'define' && given.some((mark) => mark.decision.item === decision.item);
  return withdrawing(
    marks.filter((mark) => mark === lead || !isInUse(mark)),
    UNDO,
  );
}

/** Those whom an act is about. */
export function studentsIn({ marks }: Act): string[] {
  return [...new Set(marks.map(({ student }) => student))].filter((id) => id !== WHOLE_CLASS);
}

export function describeAct(desk: Desk, act: Act): string {
  const { length } = studentsIn(act);
  const only = length === 1 ? desk.find(act.lead.student) : undefined;
  const what = describeMark(desk, act.lead);
  return length === 0 ? what : `${only ? labelOf(desk, only) : counted(length, 'student')}: ${what}`;
}

/** What the mark says, in a few words. */
export function describeMark(desk: Desk, mark: Mark): string {
  const student = desk.find(mark.student);
  const { action, reason } = mark.decision;
  const words =
    wordsFor(desk, mark) +
    (reason === '' || action === 'retract' || action === 'comment' ? '' : ` (${reason})`);
  return shortened(student ? maskOf(desk, student)(words) : words, 240);
}

export function timeOf({ at }: Mark): string {
  return readableTime(at.replace(/:\d\d\.\d+/, ''));
}

function wordsFor(desk: Desk, mark: Mark): string {
  const { course } = desk;
  const { decision } = mark;
  const item = (id: string): string => {
    const found = course.scheme.items.get(id);
    return found ? `"${found.text}" ${signed(found.points)}` : 'A deleted item';
  };
  switch (decision.action) {
    case 'check':
      return `${decision.score} for ${decision.check}`;
    case 'total':
      return `A total of ${decision.score}`;
    case 'waive':
      return `The rule ${decision.rule} is waived`;
    case 'choose':
      return `${decision.file} is the work`;
    case 'repair':
      return `${decision.path} is repaired, for ${counted(decision.deduction, 'point')}`;
    case 'comment':
      return `Comment: "${decision.text}"`;
    case 'note':
      return `Line ${decision.lines.location.line}: "${decision.text}"`;
    case 'item':
      return item(decision.item) + (decision.lines ? ` at line ${decision.lines.location.line}` : '');
    case 'marked':
      return `Marked, with ${listed(decision.items.map(item)) || 'no items'}`;
    case 'confirm':
      return 'The score is confirmed';
    case 'attempt':
      return `Attempt ${decision.number} counts`;
    case 'time':
      return `Handed in ${readableTime(decision.submittedAt)}`;
    case 'extend':
      return `An extension to ${onCourseClock(decision.due, course.zone)}`;
    case 'excuse':
      return 'Excused';
    case 'match':
      return `This is ${decision.row} on the roster`;
    case 'drop':
      return 'Dropped from the class';
    case 'define':
      return `The item "${decision.text}" is worth ${signed(decision.points)}`;
    case 'split':
      return `The class is split among ${listed(decision.shares.map(({ marker }) => marker))}`;
    case 'pair':
      return decision.isDismissed ? 'A similar pair is dismissed' : 'A similar pair is noted';
    case 'retract': {
      const target = course.history.find(({ id }) => id === decision.mark);
      if (target?.decision.action === 'retract') return 'A withdrawn mark is put back';
      return `Withdrawn: ${target ? wordsFor(desk, target) : 'a mark from another copy'}`;
    }
  }
}
