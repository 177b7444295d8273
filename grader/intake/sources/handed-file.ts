import { foldersOf, sameName, type HandedFile } from '../../languages/layout';
import type { RawFile } from '../../model/source';
import { decodeSource } from '../../support/decode-text';
import { isReadableArchive, stemOf } from '../files/file-kinds';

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

export function declares(file: HandedFile, name: string): boolean {
  return file.types.some((type) => sameName(type, name));
}

export function withoutWhitespace(text: string): string {
  return text.replace(/\s+/g, '');
}

export function archiveDepth(file: HandedFile): number {
  return foldersOf(file).filter(isReadableArchive).length;
}
