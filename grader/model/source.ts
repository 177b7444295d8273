import { Type, type Static } from '@sinclair/typebox';
import { closed } from '../support/schema';

/** A file as it was handed in, with forward slashes in its path. */
export interface RawFile {
  path: string;
  bytes: Uint8Array;
}

export interface SourceFile {
  /** Where the compiler sees it, such as src/Expression.ts. */
  path: string;
  /** Where the student has it, relative to the submission. Messages show this one. */
  origin: string;
  /** Decoded, with \n line endings. */
  text: string;
  /** True for a locked file laid over the submission. */
  provided: boolean;
}

/** A file that running code can read. */
export interface DataFile {
  /** It answers to this name in any folder. */
  name: string;
  text: string;
  /** For a picture or another file that is not text: `text` then holds its bytes in base64. */
  binary?: boolean;
  /** Also answers for any other file that the code opens to read, as students name a word list freely. */
  anyName?: boolean;
  /** Answers only at this path from the working folder, in any letter case, as a real file does. */
  exact?: boolean;
}

export const Location = closed({
  file: Type.String(),
  line: Type.Integer(),
  source: Type.String({ description: 'The text of that line.' }),
});
export type Location = Static<typeof Location>;

const MAX_SHOWN_LINE = 240;

/** `line` counts from 1. */
export function locate(file: SourceFile, line: number): Location {
  const source = file.text.split('\n', line)[line - 1] ?? '';
  return { file: file.origin, line, source: source.trim().slice(0, MAX_SHOWN_LINE) };
}
