import type { CheckResult, Failure } from '../model/check-result';
import type { Results, Run, SubmissionResult } from '../model/results';
import { printableJson } from '../support/safe-text';

/** A results document that is safe to give to the one student in it. */
export interface StudentView extends Results {
  submissions: [SubmissionResult];
}

const GRADER_ERROR = 'The grader failed here. This is no fault of yours, and staff will grade it again.';

/** The one place that decides what a student may see. Whatever a student receives is rendered from it. */
export function studentView(run: Run, submission: SubmissionResult): StudentView {
  return {
    // Named one by one, because `run` is often the whole class's results.
    formatVersion: run.formatVersion,
    assignment: run.assignment,
    title: run.title,
    scope: run.scope,
    maxScore: run.maxScore,
    seed: '',
    suiteHash: run.suiteHash,
    graderVersion: run.graderVersion,
    gradedAt: run.gradedAt,
    revealed: run.revealed,
    warnings: [],
    submissions: [redactSubmission(run, submission)],
  };
}

/** The view of the only submission in the results of `check`. */
export function onlyStudentView(results: Results): StudentView {
  const [submission, ...others] = results.submissions;
  if (submission === undefined || others.length > 0) throw new Error('Expected exactly one submission.');
  return studentView(results, submission);
}

function redactSubmission(run: Run, submission: SubmissionResult): SubmissionResult {
  const shown = {
    ...submission,
    attention: [],
    checks: submission.checks.map((check) => redactCheck(run, check)),
  };
  // The grader's own error may quote a hidden case or a path on the instructor's machine.
  return shown.status === 'grader-error' && run.scope === 'all' ? { ...shown, reason: GRADER_ERROR } : shown;
}

function redactCheck(run: Run, check: CheckResult): CheckResult {
  const failures = run.revealed
    ? check.failures
    : [...check.failures.filter(({ hidden }) => !hidden), ...concealed(check.failures)];
  const hidesError = check.verdict === 'grader-error' && run.scope === 'all';
  return { ...check, ...(hidesError && { remark: GRADER_ERROR }), failures };
}

// Even a case's id can spell out its input. Cases that then read alike are shown once.
function concealed(failures: readonly Failure[]): Failure[] {
  const byDescription = new Map<string, Failure>();
  for (const { hidden, description, hint, verdict, slip } of failures) {
    if (!hidden || byDescription.has(description)) continue;
    byDescription.set(description, {
      case: 'hidden',
      description,
      ...(hint && { hint }),
      hidden,
      verdict,
      ...(slip && { slip }),
    });
  }
  return [...byDescription.values()];
}

/** What `check --format json` prints. */
export function checkJson(results: Results): string {
  return `${printableJson(onlyStudentView(results))}\n`;
}
