import type { FileItem, Item } from './files/item';

export type System = 'folder' | 'sakai' | 'canvas' | 'moodle' | 'blackboard' | 'brightspace' | 'gradescope';

/** One hand-in. It is plain data that says where the files are, so a worker can be sent it. */
export interface Attempt {
  /** ISO 8601; without an offset where the source gives none. */
  submittedAt?: string;
  markedLate?: boolean;
  items: Item[];
}

export interface ClassEntry {
  id: string;
  name?: string;
  email?: string;
  /** Oldest first. Empty where the download lists a student who handed in nothing. */
  attempts: Attempt[];
  /** How the student's paths start in the download. A feedback archive must start them the same way. */
  prefix?: string;
}

export interface SakaiParts {
  /** The top folder. */
  title: string;
  /** Its name depends on the server's language. */
  feedbackFolder: string;
  gradebook?: FileItem;
}

export interface ClassListing {
  system: System;
  entries: ClassEntry[];
  warnings: string[];
  sakai?: SakaiParts;
}
