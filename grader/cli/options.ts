import { InputError } from '../support/input-error';

export const ASSIGNMENT_OPTION = {
  alias: 'a',
  type: 'string',
  requiresArg: true,
  describe: 'twenty-four, memory, boggle, or the path of your own assignment',
  coerce: once('--assignment'),
} as const;

export const JOBS_OPTION = {
  alias: 'j',
  type: 'number',
  requiresArg: true,
  describe: 'How many submissions to grade at once',
  defaultDescription: 'one for each core',
  coerce: wholeNumber('--jobs', 256),
} as const;

/** An option that takes one piece of text, such as a path. */
export function textOption(
  flag: string,
  describe: string,
): { type: 'string'; requiresArg: true; describe: string; coerce: (value: string | string[]) => string } {
  return { type: 'string', requiresArg: true, describe, coerce: once(flag) };
}

export function wholeNumber(flag: string, most: number): (value: number) => number {
  return (value) => {
    if (Number.isInteger(value) && value >= 1 && value <= most) return value;
    throw new InputError(
      flag,
      'this is not a number that it takes.',
      `Give a whole number from 1 to ${most}.`,
    );
  };
}

export function once(flag: string): (value: string | string[]) => string {
  return (value) => {
    if (Array.isArray(value)) throw new InputError(flag, 'it was given more than once.', 'Give it once.');
    if (typeof value === 'string' && value !== '') return value;
    throw new InputError(flag, 'it has no value.', 'Give one after it.');
  };
}

export const UNCONFINED_OPTION = {
  type: 'boolean',
  default: false,
  describe: "Run students' code even where it cannot be cut off from your files and the network",
} as const;
