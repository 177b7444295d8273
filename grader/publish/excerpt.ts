import { counted } from '../support/words';
import { shortened } from '../support/safe-text';

/** The start and the end of a long list, with a line that says how much lies between. */
export function excerpt(lines: readonly string[], limit: number, noun = 'line'): string[] {
  if (lines.length <= limit + 1) return [...lines];
  const head = Math.ceil(limit / 2);
  const gap = `… ${counted(lines.length - limit, `more ${noun}`)} …`;
  return [...lines.slice(0, head), gap, ...lines.slice(lines.length - (limit - head))];
}

/** Console output as lines of a bounded number and length. */
export function outputLines(output: string, limit: number): string[] {
  if (output === '') return [];
  return excerpt(output.replace(/\r?\n$/, '').split(/\r?\n/), limit).map((line) => shortened(line, 300));
}

/** A unified diff from its first hunk on: reports name the file themselves. */
export function diffLines(diff: string): string[] {
  const lines = diff.replace(/\n$/, '').split('\n');
  const firstHunk = lines.findIndex((line) => line.startsWith('@@'));
  return lines.slice(Math.max(0, firstHunk));
}
