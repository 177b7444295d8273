import { readTable } from '../intake/table';
import { InputError } from '../support/input-error';
import { readTime, TIME_FIX } from './read-time';
import type { StudentFinder } from './student-finder';

const COLUMNS = {
  student: { required: true, aliases: ['id', 'student id', 'username', 'user id', 'submission'] },
  time: {
    required: true,
    aliases: [
      'submitted',
      'submitted at',
      'submission time',
      'submission date',
      'timestamp',
      'handed in',
      'date',
    ],
  },
};

/** When each student handed in, as ISO 8601. An empty time stays unknown. */
export function readTimes(
  file: string,
  students: StudentFinder,
  warn: (warning: string) => void,
): Map<string, string> {
  const filled = readTable(file, COLUMNS).filter((row) => row.get('time') !== '');
  const typedTimes = filled.map((row) => row.get('time'));
  // One time for each date is enough to settle the order of day and month.
  const settling = [...new Map(typedTimes.map((typed) => [typed.split(/[\sT]/)[0], typed])).values()];
  const times = new Map<string, string>();
  for (const row of filled) {
    const refuse = (cause: string, fix: string): InputError =>
      new InputError(file, `line ${row.line}: ${cause}.`, fix);
    const time = readTime(row.get('time'), settling);
    if (time.kind === 'unreadable') throw refuse(time.cause, TIME_FIX);
    if (time.precision === 'day') throw refuse(`"${row.get('time')}" has no time of day`, TIME_FIX);

    const student = students.find(row.get('student'));
    if (student.kind === 'unknown') {
      warn(`${file}, line ${row.line}: ${student.cause}. ${student.fix}`);
    } else if ((times.get(student.id) ?? time.iso) !== time.iso) {
      throw refuse(
        `${student.id} already has another time`,
        'Keep the time of the attempt that is in the download.',
      );
    } else {
      times.set(student.id, time.iso);
    }
  }
  return times;
}
