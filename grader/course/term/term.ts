import type { ClassListing, HandIn } from '../../intake/listing';
import type { Roster, Student } from '../../intake/roster';
import type { Member } from '../../intake/whole-class';
import type { Run, SubmissionResult } from '../../model/results';
import type { Terms } from '../../scoring/policy';

export type TermMember = Member & { terms?: Terms };

/** One output folder of `grade`. */
export interface GradedAssignment {
  folder: string;
  run: Pick<Run, 'assignment' | 'title' | 'maxScore' | 'gradedAt'>;
  members: readonly TermMember[];
  downloads: readonly ClassListing<HandIn>[];
  roster?: Roster;
  column?: string;
  /** Under the member's own terms, unless others are given. */
  resultOf(id: string, terms?: Terms): SubmissionResult;
}

/** One person, across assignments that may each know them by another id. */
export interface TermStudent {
  id: string;
  ids: string[];
  name?: string;
  email?: string;
  row?: Student;
  parts: Map<GradedAssignment, TermMember>;
}

/** How one assignment stands for one student. Only `graded` and `missing` count towards the total. */
export type Standing =
  | { kind: 'graded'; score: number }
  | { kind: 'missing' }
  | { kind: 'excused' }
  | { kind: 'not-due' }
  // Held, or not graded yet. The reason is for staff.
  | { kind: 'pending'; reason: string };

export interface TermCell {
  assignment: GradedAssignment;
  standing: Standing;
  /** After extra time and slip days. Absent if the assignment does not know the student. */
  result?: SubmissionResult;
  /** The student's own deadline, before slip days. */
  due?: { at: number; zone: string };
  slipDays: number;
}

export interface TermRow {
  student: TermStudent;
  /** In the order of the term's assignments. */
  cells: TermCell[];
  dropped: TermCell[];
  /** A percentage. Absent while nothing counts. */
  total?: number;
  slipDays: { allowed: number; used: number };
  /** Why the student seems to be falling behind. */
  concerns: string[];
}
