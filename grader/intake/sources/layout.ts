import type { SourceFile } from '../../model/source';
import type { HandedFile } from './handed-file';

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
  /** The text without what an editor rewrites when a file is moved. */
  withoutLocation(text: string): string;
  layOut(project: Project, choose: string[]): LaidOut;
}

export function sourceAt(path: string, file: HandedFile, provided: boolean): SourceFile {
  return { path, origin: file.origin, text: file.text, provided };
}
