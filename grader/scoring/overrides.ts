import { Type, type Static } from '@sinclair/typebox';
import type { CheckResult } from '../model/check-result';
import type { GradedSubmission, SubmissionResult } from '../model/results';
import { closed } from '../support/schema';
import { adjusted } from './adjust';
import { totalled } from './totals';

const [reason, Text] = [Type.String(), Type.String()];
const Points = Type.Number({ minimum: 0 });

/** The decisions by staff that bear on a score or on its report. */
export const OVERRIDES = [
  closed({ action: Type.Literal('check'), check: Text, score: Points, reason }),
  closed({ action: Type.Literal('total'), score: Points, reason }),
  closed({ action: Type.Literal('waive'), rule: Text, reason }),
  closed({ action: Type.Literal('choose'), file: Text, reason }),
  closed({
    action: Type.Literal('repair'),
    path: Text,
    files: Type.String({ pattern: '^[0-9a-f]{64}$', description: 'The hash of the corrected files.' }),
    deduction: Points,
    reason,
  }),
  closed({ action: Type.Literal('comment'), text: Text, reason }),
] as const;
export type Override = Static<(typeof OVERRIDES)[number]>;

/** Check scores and waived rules, which come before the policy because they change what was earned. */
export function withJudgedChecks(
  submission: GradedSubmission,
  overrides: readonly Override[],
): GradedSubmission {
  let { checks, violations } = submission;
  const notes: string[] = [];
  for (const override of overrides) {
    if (override.action === 'check') {
      checks = checks.map((check) => (check.id === override.check ? scoredByStaff(check, override) : check));
    } else if (override.action === 'waive' && violations.some(({ rule }) => rule === override.rule)) {
      violations = violations.map((each) => (each.rule === override.rule ? { ...each, waived: true } : each));
      notes.push(because(`Staff waived the rule "${override.rule}"`, override.reason));
    }
  }
  const judged = totalled({ ...submission, checks, violations });
  return notes.reduce((result, note) => adjusted(result, 'override', note, result.score), judged);
}

/** Deductions for repairs, totals and comments, which come after the policy. */
export function withFinalWord(
  submission: SubmissionResult,
  overrides: readonly Override[],
): SubmissionResult {
  const inOrder = (['repair', 'total', 'comment'] as const).flatMap((action) =>
    overrides.filter((each) => each.action === action),
  );
  return inOrder.reduce(applyLate, submission);
}

function applyLate(submission: SubmissionResult, override: Override): SubmissionResult {
  switch (override.action) {
    case 'repair':
      if (submission.status !== 'graded') return submission;
      return deductedForRepair(submission, override);
    case 'total':
      return {
        ...adjusted(
          asGraded(submission),
          'override',
          because('Set by staff', override.reason),
          override.score,
        ),
        attention: [],
      };
    case 'comment':
      return { ...submission, comments: [...(submission.comments ?? []), override.text] };
    default:
      return submission;
  }
}

function deductedForRepair(
  submission: GradedSubmission,
  { deduction, reason }: { deduction: number; reason: string },
): GradedSubmission {
  const deducted = adjusted(
    submission,
    'repair',
    because('Repaired by staff', reason),
    submission.score - deduction,
  );
  if (submission.repairs !== undefined) return deducted;
  const message = 'A repair was charged, but no file was changed. Check the repaired file.';
  return { ...deducted, attention: [...deducted.attention, { kind: 'other', message, holdsUpload: false }] };
}

function scoredByStaff(
  check: CheckResult,
  { score: given, reason }: { score: number; reason: string },
): CheckResult {
  const score = Math.min(given, check.maxScore);
  const remark = check.manual
    ? because('Scored by staff', reason)
    : because(`Staff changed this from ${check.score} to ${score}`, reason);
  const scored = { ...check, score, scoreBeforeStaff: check.score, remark, blockedBy: undefined };
  return score >= check.maxScore
    ? { ...scored, verdict: 'passed', failures: [] }
    : { ...scored, verdict: check.failures[0]?.verdict ?? 'wrong-answer' };
}

function because(what: string, reason: string): string {
  return reason === '' ? what : `${what}: ${reason}`;
}

/** Work that could not be run becomes graded when staff give it a total. */
export function asGraded(submission: SubmissionResult): GradedSubmission {
  if (submission.status === 'graded') return submission;
  const { reason, ...known } = submission;
  const note =
    submission.status === 'grader-error'
      ? 'Staff graded this by hand.'
      : `Staff graded this by hand. ${reason}`;
  return {
    ...known,
    status: 'graded',
    score: 0,
    earned: 0,
    undecidedPoints: 0,
    checks: [],
    notes: [...known.notes, { message: note }],
    problems: [],
    lockedEdits: [],
    violations: [],
    adjustments: [],
  };
}
