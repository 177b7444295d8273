import type { ClassListing } from '../../intake/listing';
import type { Roster } from '../../intake/roster';
import type { GradedSubmission, Results, SubmissionResult } from '../../model/results';
import { listedUpTo } from '../../support/words';

export interface UploadRequest {
  outFolder: string;
  results: Results;
  /** As `discoverClass` gave it. */
  listing: ClassListing;
  roster?: Roster;
  /** The gradebook's column for this assignment, or a part of its heading that no other has. */
  column?: string;
}

export interface UploadAdvice {
  instructions: string[];
  warnings: string[];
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

/** Those whose grade, and so whose feedback, may go out. */
export function released({ submissions }: Results): GradedSubmission[] {
  return submissions
    .filter((each) => each.status === 'graded')
    .filter((each) => !each.excused && !isHeld(each));
}

/** A warning about these submissions, or none if there are none. */
export function about(submissions: readonly { id: string }[], sentence: (ids: string) => string): string[] {
  const ids = submissions.map(({ id }) => id);
  return ids.length === 0 ? [] : [sentence(listedUpTo(MAX_NAMED, ids))];
}
