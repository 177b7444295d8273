import path from 'node:path';
import type { RawFile } from '../../model/source';
import { decodeSource } from '../../support/decode-text';
import { isReadableArchive, stemOf } from '../files/file-kinds';

/** A decoded source file, with the little that can be told without a compiler. */
export interface HandedFile {
  origin: string;
  /** Its name without the extension. */
  stem: string;
  text: string;
  /** The text without comments and the insides of strings. */
  code: string;
  /** Its top-level classes, interfaces, enums and records. */
  types: string[];
  /** Every word of its code. */
  names: Set<string>;
  /** The text without whitespace. Two files that share it are the same file. */
  compact: string;
}

// Every branch accepts a missing end, so that the scan stays linear on broken code.
const COMMENT_OR_STRING =
  /\/\/.*|\/\*[^]*?(?:\*\/|$)|"""[^]*?(?:"""|$)|"[^"\\\n]*(?:\\.[^"\\\n]*)*"?|'[^'\\\n]*(?:\\.[^'\\\n]*)*'?|`[^`]*`?/g;
const BRACE_OR_TYPE = /[{}]|(?<![.\w$])(?:class|interface|enum|record)\s+([\p{L}_$][\p{L}\p{N}_$]*)/gu;

export function handedFile(file: RawFile): HandedFile {
  return scanned(file.path, decodeSource(file.bytes));
}

export function scanned(origin: string, text: string): HandedFile {
  const code = text.replace(COMMENT_OR_STRING, ' ');
  const types: string[] = [];
  let depth = 0;
  for (const [token, name] of code.matchAll(BRACE_OR_TYPE)) {
    if (name === undefined) depth = Math.max(0, depth + (token === '{' ? 1 : -1));
    else if (depth === 0) types.push(name);
  }
  const names = new Set(code.match(/[\p{L}\p{N}_$]+/gu));
  return { origin, stem: stemOf(origin), text, code, types, names, compact: withoutWhitespace(text) };
}

export function sameName(a: string, b: string): boolean {
  return a.toLowerCase() === b.toLowerCase();
}

export function declares(file: HandedFile, name: string): boolean {
  return file.types.some((type) => sameName(type, name));
}

export function areIdentical(files: HandedFile[]): boolean {
  return files.length > 0 && files.every((file) => file.compact === files[0]?.compact);
}

export function withoutWhitespace(text: string): string {
  return text.replace(/\s+/g, '');
}

export function folderOf(file: HandedFile): string {
  return path.posix.dirname(file.origin);
}

export function foldersOf(file: HandedFile): string[] {
  return file.origin.split('/').slice(0, -1);
}

export function archiveDepth(file: HandedFile): number {
  return foldersOf(file).filter(isReadableArchive).length;
}

/** The steps up and down from the nearest anchor's folder. Entering or leaving an archive is a long way. */
export function distanceFrom(anchors: HandedFile[], file: HandedFile): number {
  const distances = anchors.map((anchor) => {
    const [from, to] = [foldersOf(anchor), foldersOf(file)];
    const parting = from.findIndex((folder, index) => folder !== to[index]);
    const shared = parting < 0 ? from.length : parting;
    return [...from.slice(shared), ...to.slice(shared)].reduce(
      (sum, step) => sum + (isReadableArchive(step) ? 100 : 1),
      0,
    );
  });
  return anchors.length === 0 ? 0 : Math.min(...distances);
}
