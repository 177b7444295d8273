import type { SourceTree } from '../assignment/solutions';
import { shortened } from '../support/safe-text';

/** How each kind of change is put to a student, who may see no code of it. */
export const BUGS = {
  arithmetic: 'a calculation uses the wrong operator',
  boundary: 'a comparison is wrong exactly at its boundary',
  condition: 'a condition is reversed',
  logic: '"and" and "or" are mixed up',
  branch: 'a decision always goes the same way',
  number: 'a number is off by one',
  truth: 'true and false are swapped',
  step: 'a step is left out',
  error: 'an exception is not thrown',
};
export type Bug = keyof typeof BUGS;

export interface Mutant {
  /** Says what changed, without a line number, so that it outlives edits elsewhere in the file. */
  name: string;
  bug: Bug;
  /** The method or function that holds the change. */
  member?: string;
  file: string;
  line: number;
  files: SourceTree;
}

/** What each operator of C's family becomes. */
export const OPERATORS: Readonly<Record<string, Readonly<Record<string, Bug>>>> = {
  '+': { '-': 'arithmetic' },
  '-': { '+': 'arithmetic' },
  '*': { '/': 'arithmetic' },
  '/': { '*': 'arithmetic' },
  '%': { '*': 'arithmetic' },
  '+=': { '-=': 'arithmetic' },
  '-=': { '+=': 'arithmetic' },
  '<': { '<=': 'boundary', '>=': 'condition' },
  '<=': { '<': 'boundary', '>': 'condition' },
  '>': { '>=': 'boundary', '<=': 'condition' },
  '>=': { '>': 'boundary', '<': 'condition' },
  '===': { '!==': 'condition' },
  '!==': { '===': 'condition' },
  '==': { '!=': 'condition' },
  '!=': { '==': 'condition' },
  '&&': { '||': 'logic' },
  '||': { '&&': 'logic' },
};

/** One stretch of a file, and what to put in its place. */
export interface Change extends Pick<Mutant, 'bug' | 'member'> {
  start: number;
  end: number;
  replacement: string;
  /** The code around it, for a stretch that says little by itself. */
  context?: string;
}

export function mutantsBy(files: SourceTree, changesIn: (file: string, text: string) => Change[]): Mutant[] {
  const seen = new Map<string, number>();
  const flat = (code: string): string => shortened(code.replace(/\s+/g, ' '), 100);
  return Object.entries(files).flatMap(([file, text]) =>
    changesIn(file, text).map(({ start, end, replacement, context, bug, member }) => {
      const place = [file.replace(/^.*\/|\.\w+$/g, ''), ...(member === undefined ? [] : [member])].join('.');
      const old = flat(text.slice(start, end));
      const what = replacement === '{}' ? `drop ${old}` : `${old} => ${flat(replacement)}`;
      const label = `${place}: ${what}${context === undefined ? '' : ` in ${flat(context)}`}`;
      const repeat = (seen.get(label) ?? 0) + 1;
      seen.set(label, repeat);
      return {
        name: repeat === 1 ? label : `${label} #${repeat}`,
        bug,
        member,
        file,
        line: text.slice(0, start).split('\n').length,
        files: { ...files, [file]: text.slice(0, start) + replacement + text.slice(end) },
      };
    }),
  );
}
