import type { Evidence } from '../model/evidence';
import type { Picture } from '../model/picture';
import type { FailureVerdict } from '../model/verdict';
import type { Fault } from '../languages/protocol';
import type { Miss } from './slips/miss';

export interface Failed {
  kind: 'failed';
  verdict: FailureVerdict;
  evidence: Evidence;
  /** The share of the case that is earned all the same, from 0 to below 1. */
  credit?: number;
  /** Named patterns in the failure, for diagnoses to refer to. */
  symptoms?: string[];
  /** The wrong answers that it met, starting with the one in `evidence`. Slips are recognised by them. */
  misses?: Miss[];
}

/** What one case showed. `skipped` means that it could not be judged, which is neither a pass nor a failure. */
export type Outcome = { kind: 'passed' } | Failed | { kind: 'skipped'; reason: string };

export const PASSED: { kind: 'passed' } = { kind: 'passed' };

/** The code answered, but not as it should. */
export function wrong(
  evidence: Evidence,
  extras: Pick<Failed, 'credit' | 'symptoms' | 'misses'> = {},
): Failed {
  return { kind: 'failed', verdict: 'wrong-answer', evidence, ...extras };
}

/** The code gave no answer: it threw, ran into a limit or lacks a member. */
export function faulted(
  fault: Fault,
  shown: { steps: string[]; expected: string; picture?: Picture },
): Failed {
  const evidence = { ...shown, observed: fault.message, ...(fault.location && { location: fault.location }) };
  return { kind: 'failed', verdict: fault.verdict, evidence };
}

/** Something that another check charges for is in the way. The student reads `reason`. */
export function skipped(reason: string): Outcome {
  return { kind: 'skipped', reason };
}
