import { posix } from 'node:path';
import type { RawFile } from '../model/source';
import { decodeSource } from '../support/decode-text';
import { isSource } from './files/file-kinds';
import { readItem, type FileItem } from './files/item';
import { Unreadable } from './files/unreadable';
import { LIMITS } from './limits';

// A student's own word list must never replace the one that a case brings.
const WORD_LIST = /dic(?!e)|word|lexi|english|vocab/i;

/** A small text file that the student's code may need, such as their dice. */
function isDataFile(path: string): boolean {
  return /\.(txt|csv|dat)$/i.test(path) && !isSource(path) && !WORD_LIST.test(posix.basename(path));
}

/** Its bytes, if it is such a file. One that is large or damaged is only left unread. */
export function readDataFile(item: FileItem, path: string): Uint8Array | undefined {
  try {
    return isDataFile(path) ? readItem(item, LIMITS.dataFileBytes, path) : undefined;
  } catch (error) {
    if (error instanceof Unreadable) return undefined;
    throw error;
  }
}

export function dataFilesAmong(files: readonly RawFile[]): { name: string; text: string }[] {
  return files
    .filter(({ path, bytes }) => isDataFile(path) && bytes.length > 0)
    .slice(0, LIMITS.dataFiles)
    .map(({ path, bytes }) => ({ name: posix.basename(path), text: decodeSource(bytes) }));
}
