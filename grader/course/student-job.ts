import type { Attempt } from '../intake/listing';
import type { Attention, Run, SubmissionResult } from '../model/results';
import type { RawFile } from '../model/source';
import type { RuntimeOptions } from '../pipeline/runtimes';
import type { Rulings } from '../scoring/final-score';
import type { Fingerprint } from '../similarity/fingerprint';
import type { Assignment } from '../suite/assignment';

export interface ClassSetup extends RuntimeOptions {
  assignment: Assignment;
  run: Run;
  outFolder: string;
  /** The class folder or zip. */
  from: string;
  graderHash: string;
  originals: RawFile[];
}

export interface NumberedAttempt extends Attempt {
  position: { number: number; of: number };
}

export type Handed =
  // With several, each is graded and the best counts.
  | { kind: 'attempts'; attempts: NumberedAttempt[] }
  // Work from an earlier run's download, which this one does not hold.
  | { kind: 'recorded' }
  | { kind: 'nothing' };

export interface StudentJob {
  student: Pick<SubmissionResult, 'id' | 'name' | 'email'>;
  handed: Handed;
  rulings: Rulings;
  attention: Attention[];
  /** The hash of work whose zero or compile error staff have confirmed, or true to confirm it as it is. */
  confirmed: string | boolean;
  /** The hash of the work in the last run. */
  earlierHash?: string;
}

export interface StudentReply {
  result: SubmissionResult;
  /** Whether any code was run, as opposed to a result being reused. */
  wasRun: boolean;
  /** Whether a confirmation released a grade that would have been held. */
  wasConfirmed?: boolean;
  fingerprint?: Fingerprint;
}
