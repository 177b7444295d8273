import { posix } from 'node:path';
import type { DataFile, RawFile, SourceFile } from '../model/source';
import { decodeSource } from '../support/decode-text';
import { isSource } from './files/file-kinds';
import { readItem, type FileItem } from './files/item';
import { Unreadable } from './files/unreadable';
import { LIMITS } from './limits';

const TEXT = /\.(txt|csv|tsv|dat|json|xml|properties|ini|cfg)$/i;
const BINARY = /\.(png|jpe?g|gif|bmp|wav|au|aiff?|ttf)$/i;
const TOOLING = /^(package(-lock)?|[jt]sconfig.*|pom)\.(json|xml)$/i;

/** A file that the student's code may need, such as their dice or a picture. */
function isDataFile(path: string): boolean {
  return (TEXT.test(path) || BINARY.test(path)) && !isSource(path) && !TOOLING.test(posix.basename(path));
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

/**
 * Every session is sent these, so a screenshot that no code mentions stays out. Names are often put together, as in
 * "card" + n + ".png", so half a name is mention enough.
 */
export function dataFilesAmong(files: readonly RawFile[], sources: readonly SourceFile[]): DataFile[] {
  const code = sources.flatMap(({ text, provided }) => (provided ? [] : text.toLowerCase())).join('\n');
  const isMentioned = (path: string): boolean => {
    const { name, ext } = posix.parse(path.toLowerCase());
    return code.includes(ext) || code.includes(name);
  };
  return files
    .filter(({ path, bytes }) => isDataFile(path) && bytes.length > 0 && isMentioned(path))
    .slice(0, LIMITS.dataFiles)
    .map(({ path, bytes }) => {
      const name = posix.basename(path);
      return BINARY.test(path)
        ? { name, text: Buffer.from(bytes).toString('base64'), binary: true }
        : { name, text: decodeSource(bytes) };
    });
}
