import { needsFixing } from '../../model/check-result';
import type { Run, SubmissionResult } from '../../model/results';
import { STUDENT_COMMANDS } from '../../publish/commands';
import { plainFindings } from '../../publish/plain-findings';
import { visible } from '../../support/safe-text';
import { studentView } from '../../publish/student-view';
import { signed } from '../../publish/wording';
import type { Settings } from './settings';

/** Gradescope's results.json. `publicReport` is what the student reads at once. */
export function gradescopeResults(
  run: Run,
  result: SubmissionResult,
  publicReport: string,
  visibility: Settings['visibility'],
): object {
  const [submission] = studentView(run, result).submissions;
  const common = { output_format: 'text', visibility: 'visible', stdout_visibility: 'hidden' };
  if (submission.status !== 'graded') {
    const output = `This was not graded. ${visible(submission.reason)}`;
    // Gradescope refuses results that hold no score anywhere, so one test stands in, and it is worth nothing.
    const test = {
      name: 'Not graded: this is not a score',
      score: 0,
      max_score: 0,
      status: 'failed',
      output,
    };
    return { ...common, output, tests: [{ ...test, tags: [submission.status], visibility: 'visible' }] };
  }

  const findings = plainFindings(submission, STUDENT_COMMANDS);
  const checks = submission.checks.map((check) => ({
    name: check.title,
    score: check.score,
    max_score: check.maxScore,
    status: needsFixing(check) ? 'failed' : 'passed',
    output: findings.find((finding) => finding.check?.id === check.id)?.text ?? '',
    tags: [check.id],
  }));
  const adjustments = submission.adjustments.map(({ description, points }) => ({
    name: `Adjustment: ${signed(points)}`,
    status: points < 0 ? 'failed' : 'passed',
    output: visible(description),
  }));
  // Gradescope can hold nothing back, and staff find these by the test's name in its statistics.
  const isHeld = result.attention.some(({ kind, holdsUpload }) => holdsUpload && kind !== 'manual');
  const held = {
    name: 'Staff should review this score',
    status: 'failed',
    output: 'It may change.',
    tags: ['held'],
  };
  const tests = [...checks, ...adjustments, ...(isHeld ? [held] : [])].map((test, index) => ({
    score: 0,
    max_score: 0,
    ...test,
    number: String(index + 1),
    output_format: 'text',
    visibility,
  }));
  return { ...common, score: submission.score, output: publicReport, tests };
}
