import type { CheckResult, Failure } from '../../../grader/model/check-result';
import type { Evidence } from '../../../grader/model/evidence';
import { sumPoints } from '../../../grader/model/points';
import type {
  GradedSubmission,
  Results,
  SubmissionResult,
  UngradedSubmission,
} from '../../../grader/model/results';

export function failure(evidence: Partial<Evidence> = {}, rest: Partial<Failure> = {}): Failure {
  return {
    case: 'two-subtractions',
    description: 'Two subtractions in a row',
    hidden: false,
    verdict: 'wrong-answer',
    evidence: { steps: ['new Expression("8-3-2").evaluate()'], expected: '3', observed: '7', ...evidence },
    replay: ['--only', 'chains'],
    ...rest,
  };
}

export function check(id: string, failures: Failure[] = [], rest: Partial<CheckResult> = {}): CheckResult {
  return {
    id,
    title: `Title of ${id}`,
    requirement: `Requirement of ${id}.`,
    verdict: failures[0]?.verdict ?? 'passed',
    score: failures.length > 0 ? 0 : 10,
    maxScore: 10,
    cases: { passed: 2, failed: failures.length, notRun: 0 },
    failures,
    ...rest,
  };
}

const EMPTY = { files: ['src/Expression.ts'], maxScore: 100, diagnoses: [], notes: [], attention: [] };

export function graded(checks: CheckResult[], rest: Partial<GradedSubmission> = {}): GradedSubmission {
  const earned = sumPoints(checks.map(({ score }) => score));
  return {
    id: 's001',
    status: 'graded',
    score: earned,
    earned,
    undecidedPoints: 0,
    checks,
    ...EMPTY,
    problems: [],
    lockedEdits: [],
    violations: [],
    adjustments: [],
    ...rest,
  };
}

export function ungraded(
  id: string,
  status: UngradedSubmission['status'],
  reason: string,
): UngradedSubmission {
  return { id, status, score: null, reason, checks: [], ...EMPTY };
}

export function results(submissions: SubmissionResult[], rest: Partial<Results> = {}): Results {
  return {
    formatVersion: 1,
    assignment: 'twenty-four',
    title: 'The 24-point game',
    scope: 'all',
    maxScore: 100,
    seed: 'the-course-seed',
    suiteHash: 'abc123',
    graderVersion: '1.0.0',
    gradedAt: '2026-04-16T09:30:00.000Z',
    revealed: false,
    warnings: [],
    submissions,
    ...rest,
  };
}

/** A submission with `text` in every place that a student or a roster can fill. */
export function filledWith(text: string): GradedSubmission {
  const location = { file: text, line: 3, source: text };
  const shown = { steps: [text], expected: 'a number', observed: text, output: text, location };
  const pictured = (picture: Evidence['picture']) =>
    failure({ ...shown, picture }, { replay: ['--only', text] });
  const diff = { file: text, diff: `@@ -1 +1 @@\n-old\n-${text}\n+${text}\n` };
  const checks = [
    check('board', [pictured({ kind: 'grid', cells: [[text]], path: [{ row: 0, column: 0 }] })], {
      remark: text,
    }),
    check('canvas', [
      pictured({ kind: 'image', png: '', width: 400, height: 400, clicks: [], description: text }),
    ]),
    check('passes'),
  ];
  return graded(checks, {
    name: text,
    email: text,
    files: [text],
    notes: [{ message: text, location }],
    comments: [text],
    attention: [{ kind: 'other', message: text, holdsUpload: true }],
    problems: [{ kind: 'type', message: text, location }],
    violations: [{ rule: 'rule', message: text, location, waived: false }],
    lockedEdits: [diff],
    repairs: [diff],
    adjustments: [{ kind: 'override', description: text, points: -1 }],
  });
}
