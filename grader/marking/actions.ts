import { publishClass, type PublishedClass } from '../course/publish-class';
import { withLock } from '../course/record/lock';
import { WHOLE_CLASS } from '../course/record/marks';
import { InputError } from '../support/input-error';
import { actsOf, describeAct, undoing, withdrawing } from './acts';
import { DECISIONS, type Action } from './decide';
import type { Desk } from './desk';
import type { Form } from './form';
import { MARKING } from './mark-by-hand';
import { pairOf, worksOf } from './pairs';
import { SHARING } from './share';

const judgePair: Action = (form, desk) => {
  const { parties, verdicts } = pairOf(desk, form.text('left'), form.text('right'));
  const isDismissed = form.text('verdict') === 'dismiss';
  return [
    {
      student: WHOLE_CLASS,
      decision: { action: 'pair', works: worksOf(parties), isDismissed, reason: form.reason },
    },
    ...withdrawing(verdicts.filter((mark) => desk.wasSeen(mark, form.seen))),
  ];
};

const ACTIONS = new Map(Object.entries({ ...DECISIONS, ...MARKING, ...SHARING, pair: judgePair }));

/** Does what a form asks, and says in a sentence what came of it. */
export async function perform(desk: Desk, form: Form): Promise<string> {
  const name = form.text('do');
  switch (name) {
    case 'names':
      desk.hidesNames = !desk.hidesNames;
      return desk.hidesNames ? 'Names are hidden.' : 'Names are shown.';
    case 'rename':
      desk.marker = markerName(form.filled('name'), 'Your name');
      return `You are marking as ${desk.marker}.`;
    case 'undo': {
      const act = form.choice('act', actsOf(desk), ({ id }) => id);
      const description = describeAct(desk, act);
      if (!act.isUndone) await desk.record(undoing(desk, act));
      return `Undone. ${description}`;
    }
    case 'publish':
      await withLock(desk.course.outFolder, desk.runner.options.onWait, async () => {
        await desk.reopen();
        await remember(desk, await publishClass(desk.course));
      });
      return 'The reports and the upload are written.';
    case 'regrade':
      await remember(desk, await desk.runner.gradeAgain(desk.course));
      return 'The class is graded again, and its reports are written.';
    default:
      return mark(desk, form, ACTIONS.get(name));
  }
}

async function mark(desk: Desk, form: Form, action: Action | undefined): Promise<string> {
  if (action === undefined)
    throw new InputError('The form', 'it asks for no known action.', 'Reload the page.');
  const entries = await action(form, desk);
  if (entries.length === 0) return 'Nothing had to change.';
  const before = form.all('on').length === 1 ? form.students[0] : undefined;
  await desk.record(entries);
  const after = before && desk.find(before.id)?.final;
  const [was, now] = [before?.final.score ?? 'none', after?.score ?? 'none'];
  return was === now ? 'Saved.' : `Saved. The score was ${was}, and is now ${now}.`;
}

async function remember(
  desk: Desk,
  { results, notices, instructions }: Omit<PublishedClass, 'derived'>,
): Promise<void> {
  const marks = desk.course.history.length;
  await desk.reopen();
  desk.written = { at: results.gradedAt, instructions, warnings: [...results.warnings, ...notices], marks };
}

export function markerName(typed: string, subject: string): string {
  const name = typed.trim().replace(/\s+/g, ' ');
  if (name !== '' && name.length <= 60 && !/[,;]/.test(name)) return name;
  throw new InputError(
    subject,
    'it is empty, is over 60 characters or holds a comma or a semicolon.',
    'Give a short name, such as Kim.',
  );
}
