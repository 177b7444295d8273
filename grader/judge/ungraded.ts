import type { UngradedSubmission } from '../model/results';

export function ungraded(
  id: string,
  status: UngradedSubmission['status'],
  reason: string,
  maxScore: number,
): UngradedSubmission {
  return {
    id,
    status,
    score: null,
    maxScore,
    reason,
    files: [],
    checks: [],
    diagnoses: [],
    notes: [],
    attention: [],
  };
}
