import type { ClassListing, HandIn } from '../../intake/listing';
import type { Roster } from '../../intake/roster';
import type { Member } from '../../intake/whole-class';
import type { Results, SubmissionResult } from '../../model/results';
import { listedUpTo } from '../../support/words';
import { who } from '../wording';

/** One assignment's grades, and what is needed to find their places in an LMS. */
export interface Grades {
  results: Pick<Results, 'assignment' | 'title' | 'shortTitle' | 'maxScore' | 'submissions'>;
  /** Every download so far, oldest first. */
  downloads: readonly ClassListing<HandIn>[];
  /** Under the same ids as in `results`. */
  members: readonly Member[];
  /** The gradebook's column for this assignment, or a part of its heading that no other has. */
  column?: string;
}

export interface UploadRequest extends Grades {
  outFolder: string;
  roster?: Roster;
}

export interface UploadAdvice {
  instructions: string[];
  warnings: string[];
}

/** A grade that may go out. */
export interface Released {
  id: string;
  name?: string;
  member: Member;
  submission: SubmissionResult;
  grade: number | 'excused';
}

export const SYSTEM_NAMES = {
  sakai: 'Sakai',
  canvas: 'Canvas',
  moodle: 'Moodle',
  blackboard: 'Blackboard',
  brightspace: 'Brightspace',
} as const;

const MAX_NAMED = 10;

export function isHeld(submission: SubmissionResult): boolean {
  return submission.attention.some((each) => each.holdsUpload);
}

export function released({ results, members }: Grades): Released[] {
  const byId = new Map(members.map((member) => [member.id, member]));
  return results.submissions.flatMap((submission): Released[] => {
    const { id, name, excused, status, score } = submission;
    const member = byId.get(id);
    if (member === undefined) return [];
    if (excused) return [{ id, name, member, submission, grade: 'excused' }];
    return status === 'graded' && !isHeld(submission) ? [{ id, name, member, submission, grade: score }] : [];
  });
}

/** A sentence about these submissions, or none if there are none. */
export function about(
  submissions: readonly { id: string; name?: string }[],
  sentence: (ids: string) => string,
): string[] {
  const ids = submissions.map(who);
  return ids.length === 0 ? [] : [sentence(listedUpTo(MAX_NAMED, ids))];
}

export function joined(parts: Partial<UploadAdvice>[]): UploadAdvice {
  return {
    instructions: parts.flatMap((part) => part.instructions ?? []),
    warnings: parts.flatMap((part) => part.warnings ?? []),
  };
}
