const LIMIT_VERDICTS = ['step-limit', 'memory-limit', 'depth-limit', 'output-limit', 'time-limit'] as const;

/** The ways in which student code can fail to give an answer. */
export const FAULT_VERDICTS = [
  'exception',
  'missing-member',
  'early-exit',
  'compile-error',
  // Valid code that needs something the sandbox lacks. Staff are told, as the grade may be unfair.
  'unsupported',
  ...LIMIT_VERDICTS,
] as const;

export const FAILURE_VERDICTS = ['wrong-answer', ...FAULT_VERDICTS] as const;
export const VERDICTS = ['passed', ...FAILURE_VERDICTS, 'blocked', 'not-run', 'grader-error'] as const;

export type FaultVerdict = (typeof FAULT_VERDICTS)[number];
export type FailureVerdict = (typeof FAILURE_VERDICTS)[number];
export type Verdict = (typeof VERDICTS)[number];

export function isLimit(verdict: Verdict): boolean {
  return LIMIT_VERDICTS.some((limit) => limit === verdict);
}
