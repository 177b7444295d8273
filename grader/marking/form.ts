import { DateTime } from 'luxon';
import { readNumber } from '../course/read-overrides';
import { readTime, TIME_FIX } from '../course/read-time';
import type { CommentedLines } from '../model/results';
import { locate } from '../model/source';
import type { ListedFile } from '../publish/html/code-listing';
import { InputError } from '../support/input-error';
import { codeOf } from './code';
import type { Desk, Student } from './desk';

const MAX_TEXT = 10_000;

/** What a page sent, read with the same tolerance as a table that a person typed. */
export class Form {
  constructor(
    private readonly desk: Desk,
    private readonly fields: URLSearchParams,
  ) {}

  /** The moment at which the page was drawn. */
  get seen(): number {
    return Number(this.text('seen'));
  }

  get reason(): string {
    return this.text('reason');
  }

  /** Those whom the decision is about, whose code must be what the page showed. */
  get students(): [Student, ...Student[]] {
    const [first, ...rest] = this.all('on').map((on) => {
      const [handle = '', version] = on.split(':');
      const student = this.desk.byHandle(handle);
      if (student.version === version) return student;
      throw new InputError(
        'The work',
        'it has changed since this page was drawn.',
        'Look at it as it is now, and decide again.',
      );
    });
    if (first === undefined) throw new InputError('Students', 'none is ticked.', 'Tick at least one.');
    return [first, ...rest];
  }

  all(name: string): string[] {
    return this.fields.getAll(name).map((value) => value.replace(/\r\n?/g, '\n'));
  }

  text(name: string): string {
    const text = this.all(name)[0]?.trim() ?? '';
    if (text.length <= MAX_TEXT) return text;
    throw new InputError(
      `The ${name}`,
      `it is longer than the limit of ${MAX_TEXT} characters.`,
      'Shorten it.',
    );
  }

  filled(name: string): string {
    const text = this.text(name);
    if (text === '') throw new InputError(`The ${name}`, 'it is empty.', 'Fill it in.');
    return text;
  }

  score(most: number): number {
    const typed = this.filled('score');
    const score = readNumber(typed) ?? NaN;
    if (score >= 0 && score <= most) return score;
    throw new InputError(
      'The score',
      `"${typed}" is not a number from 0 to ${most}.`,
      'Write it as 7 or 7.5.',
    );
  }

  /** Markers write a deduction as 2 or as -2, so only a plus sign adds. */
  points(): number {
    const typed = this.text('points') || '0';
    const { maxScore } = this.desk.course.run;
    const size = Math.abs(readNumber(typed) ?? NaN);
    if (size <= maxScore) return typed.normalize('NFKC').startsWith('+') ? size : 0 - size;
    throw new InputError(
      'The points',
      `"${typed}" is not a number up to ${maxScore}.`,
      'Write 2 or 0.5 to take points off, and +2 to add them.',
    );
  }

  time(): { iso: string; end: number; hasClock: boolean } {
    const time = readTime(this.filled('time'));
    if (time.kind === 'unreadable') throw new InputError('The time', `${time.cause}.`, TIME_FIX);
    const end = DateTime.fromISO(time.iso, { zone: this.desk.course.zone }).endOf(time.precision).toMillis();
    return { iso: time.iso, end, hasClock: time.precision !== 'day' };
  }

  /** The thing that the field names, among those that there are now. */
  choice<T>(name: string, things: readonly T[], keyOf: (thing: T, at: number) => string | number): T {
    const wanted = this.filled(name);
    const found = things.find((thing, at) => String(keyOf(thing, at)) === wanted);
    if (found !== undefined) return found;
    throw new InputError(
      `The ${name}`,
      'it has gone since this page was drawn.',
      'Look again, and decide anew.',
    );
  }

  /** The selected lines, if any are. */
  selection(): { file: ListedFile; lines: CommentedLines } | undefined {
    if (this.text('file') === '') return undefined;
    const file = this.choice('file', codeOf(this.desk.course, this.students[0]), (_, at) => at);
    const [first, lastLine] = [Number(this.text('first')), Number(this.text('last'))];
    const isInFile = (line: number): boolean =>
      Number.isInteger(line) && line >= first && line <= file.text.split('\n').length;
    if (first < 1 || ![first, lastLine].every(isInFile))
      throw new InputError('The lines', 'they are not in that file.', 'Select them again.');
    const location = locate({ ...file, path: file.origin, provided: false }, first);
    return { file, lines: { location, lastLine } };
  }
}
