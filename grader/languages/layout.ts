import path from 'node:path';
import type { SourceFile } from '../model/source';
import { isReadableArchive } from '../support/archive-names';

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

export interface Project {
  /** Each required file that was found, by its expected path. */
  required: Map<string, HandedFile>;
  /** The student's other files. */
  helpers: HandedFile[];
  /** The course's own provided files, which are kept only if the student's code needs them. */
  setAside: HandedFile[];
  locked: HandedFile[];
}

export type LaidOut =
  { kind: 'laid-out'; sources: SourceFile[] } | { kind: 'ambiguous'; name: string; files: HandedFile[] };

/** What differs between languages in how files find each other. */
export interface Layout {
  /** Whether `user`, as it was handed in, refers to this very file. */
  uses(user: HandedFile, file: HandedFile): boolean;
  /** Whether it looks like the start of a whole program, and not like a helper. */
  mayStart(file: HandedFile): boolean;
  /** The text without what an editor rewrites when a file is moved. */
  withoutLocation(text: string): string;
  layOut(project: Project, choose: string[]): LaidOut;
}

export function sourceAt(at: string, file: HandedFile, provided: boolean): SourceFile {
  return { path: at, origin: file.origin, text: file.text, provided };
}

export function sameName(a: string, b: string): boolean {
  return a.toLowerCase() === b.toLowerCase();
}

export function areIdentical(files: HandedFile[]): boolean {
  return files.length > 0 && files.every((file) => file.compact === files[0]?.compact);
}

export function folderOf(file: HandedFile): string {
  return path.posix.dirname(file.origin);
}

export function foldersOf(file: HandedFile): string[] {
  return file.origin.split('/').slice(0, -1);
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
