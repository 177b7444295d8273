import type { Item } from './files/item';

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
  /** The student's folder in the download, which a feedback archive must name again. */
  folder?: string;
  /** The student's row in the roster, once matched. */
  rosterLine?: number;
}

export interface ClassListing {
  system: System;
  entries: ClassEntry[];
  warnings: string[];
  /** Sakai's top folder, and the gradebook in it. */
  sakai?: { folder: string; gradebook?: Item };
}
