import type { SubmissionResult } from '../model/results';
import { who } from '../publish/wording';
import type { Desk, Student } from './desk';

/** What a page's address says after its name. */
export type Query = Partial<Record<string, string>>;

export type Mask = (text: string) => string;

/** The fields of a result that may quote a student's files. */
const QUOTING = new Set(['message', 'reason', 'file', 'files', 'source', 'observed', 'output', 'diff']);

export function labelOf(desk: Desk, { id, final }: Student): string {
  return desk.hidesNames ? desk.aliasOf(id) : who(final);
}

export function linkTo(desk: Desk, student: Student, list = 'all'): { label: string; link: string } {
  return { label: labelOf(desk, student), link: `student?id=${student.handle}&list=${list}` };
}

/** While names are hidden, blanks out those of the student and their group. */
export function maskOf(desk: Desk, { id }: Student): Mask {
  if (!desk.hidesNames) return (text) => text;
  const members = desk.course.finder.groupOf(id).map((each) => desk.course.member(each));
  const wordsOf = (text = ''): string[] => text.match(/[\p{L}\p{N}]+/gu) ?? [];
  // A short id or a name in lower case is too likely to be a part of the program.
  const whole = members
    .flatMap(({ ids, email, name }) => [email, name, ...ids])
    .map(wordsOf)
    .filter((words) => /\p{L}.{2}|\d{5}/u.test(words.join('')))
    .map((words) => words.join('[^\\p{L}\\p{N}\\n]{0,2}'));
  const parts = members.flatMap(({ name }) => wordsOf(name)).filter((word) => /^\P{Ll}.{2}/u.test(word));
  const anyOf = (patterns: string[], flags: string): RegExp =>
    new RegExp(`(?<![\\p{L}\\p{N}])(?:${[...patterns, '(?!)'].join('|')})(?![\\p{L}\\p{N}])`, flags);
  const [first, second] = [anyOf(whole, 'giu'), anyOf(parts, 'gu')];
  return (text) => text.replace(first, '▒▒▒').replace(second, '▒▒▒');
}

export function masked<T>(value: T, mask: Mask): T {
  const walk = (holder: unknown, isQuoting: boolean): void => {
    if (typeof holder !== 'object' || holder === null) return;
    for (const [key, each] of Object.entries(holder)) {
      const quotes = Array.isArray(holder) ? isQuoting : QUOTING.has(key);
      if (typeof each !== 'string') walk(each, quotes);
      else if (quotes) Reflect.set(holder, key, mask(each));
    }
  };
  const copy = structuredClone(value);
  walk(copy, false);
  return copy;
}

/** The result as the marker has asked to see it. */
export function shownResult(desk: Desk, student: Student): SubmissionResult {
  if (!desk.hidesNames) return student.final;
  const nameless = {
    id: desk.aliasOf(student.id),
    name: undefined,
    email: undefined,
    ids: undefined,
    group: undefined,
  };
  return { ...masked(student.final, maskOf(desk, student)), ...nameless };
}
