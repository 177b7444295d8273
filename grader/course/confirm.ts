// What `grade --confirm` does.
import { InputError } from '../support/input-error';
import type { Course } from './course';
import { confirmableIn } from './decisions';
import { appendMarks, COMMAND_LINE, newMark } from './record/marks';

export function studentsNamed({ finder }: Course, typed: string): string[] {
  const found = finder.find(typed);
  if (found.kind === 'found') return found.everyone;
  throw new InputError('--confirm', `${found.cause}.`, found.fix);
}

/** In bulk, staff confirm what they were shown, not work or holds that have come since. */
export function confirm(course: Course, named: readonly string[]): string[] {
  const seen =
    named.length === 0
      ? course.members.flatMap(({ id }) => course.lastShown(id) ?? [])
      : named.map((id) => {
          const { final, work } = course.derive(id);
          return { id, work, holds: confirmableIn(final.attention) };
        });
  const marks = seen
    .filter(({ holds }) => holds.length > 0)
    .map(({ id, work, holds }) =>
      newMark({
        by: COMMAND_LINE,
        student: id,
        work,
        decision: { action: 'confirm', reasons: holds, reason: '' },
      }),
    );
  appendMarks(course.outFolder, marks);
  course.refresh();
  return named.length === 0 && course.published === undefined
    ? [
        '--confirm released nothing, as no earlier run has shown you what is held. Look, and then give it again.',
      ]
    : [];
}
