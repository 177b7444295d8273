// Takes the place of jest-diff, whose work on two long values that differ throughout would use up a test's steps.
import {
  DIFF_DELETE,
  DIFF_EQUAL,
  DIFF_INSERT,
  diff as wholeDiff,
  diffLinesUnified,
  type DiffOptions,
} from 'jest-diff';
import { format } from 'pretty-format';

export { DIFF_DELETE, DIFF_EQUAL, DIFF_INSERT };

const MAX_LINES = 60;
const LINES_BEFORE = 3;

export function diff(a: unknown, b: unknown, options?: DiffOptions): string | null {
  const [first, second] = [format(a), format(b)];
  const isShort = [first, second].every((text) => text.split('\n', MAX_LINES).length < MAX_LINES);
  return isShort ? wholeDiff(a, b, options) : diffStringsUnified(first, second, options);
}

/** From just before the first line that differs. */
export function diffStringsUnified(a: string, b: string, options?: DiffOptions): string {
  const [first, second] = [a.split('\n'), b.split('\n')];
  const start = Math.max(0, first.findIndex((line, index) => line !== second[index]) - LINES_BEFORE);
  const from = Math.max(first.length, second.length) > MAX_LINES ? start : 0;
  const part = (lines: string[]): string[] => lines.slice(from, from + MAX_LINES);
  return diffLinesUnified(part(first), part(second), { ...options, includeChangeCounts: false });
}

/** Which characters differ would show only in colour. */
export function diffStringsRaw(a: string, b: string): [number, string][] {
  return [
    [DIFF_DELETE, a],
    [DIFF_INSERT, b],
  ];
}
