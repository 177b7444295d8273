import { needsFixing } from '../../model/check-result';
import type { Run, SubmissionResult } from '../../model/results';
import { STUDENT_COMMANDS } from '../../publish/commands';
import { plainFindings } from '../../publish/plain-findings';
import { visible } from '../../publish/safe-text';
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
  // Without a score, Gradescope shows the run as failed rather than as a zero.
  if (submission.status !== 'graded')
    return { ...common, output: `This was not graded. ${visible(submission.reason)}` };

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
  const tests = [...checks, ...adjustments].map((test, index) => ({
    ...test,
    number: String(index + 1),
    output_format: 'text',
    visibility,
  }));
  return { ...common, score: submission.score, output: publicReport, tests };
}
