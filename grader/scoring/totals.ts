import { sumPoints } from '../model/points';
import type { Attention, GradedSubmission } from '../model/results';
import { listed } from '../support/words';
import { adjusted } from './adjust';

/** Adds up the checks, applies any zero rule, and notes what staff should look at. It starts from the checks alone. */
export function totalled(submission: GradedSubmission): GradedSubmission {
  const earned = sumPoints(submission.checks.map(({ score }) => score));
  const summed = { ...submission, earned, score: earned, adjustments: [] };
  const broken = submission.violations.find(({ waived }) => !waived);
  const ruled = broken ? adjusted(summed, 'rule', broken.message, 0) : summed;
  return { ...ruled, attention: attentionFor(ruled) };
}

function attentionFor({ violations, problems, checks, earned, maxScore }: GradedSubmission): Attention[] {
  const attention: Attention[] = [];
  for (const { rule, location, waived } of violations) {
    const message = `Breaks the zero rule "${rule}" at ${location.file}:${location.line}. Without the rule: ${earned} of ${maxScore}.`;
    if (!waived) attention.push({ kind: 'zero-rule', message, holdsUpload: true });
  }

  const broken = problems.find(({ kind }) => kind === 'compile');
  const stopped = checks.filter(({ verdict }) => verdict === 'compile-error' || verdict === 'blocked');
  const blockedPoints = sumPoints(stopped.map((check) => check.maxScore - check.score));
  if (broken && blockedPoints > maxScore / 2) {
    const message = `A compile error at ${broken.location.file}:${broken.location.line} blocks ${blockedPoints} of ${maxScore} points.`;
    attention.push({ kind: 'compile-error', message, holdsUpload: true });
  }

  const failures = checks
    .filter(({ score, maxScore: most }) => score < most)
    .flatMap((check) => check.failures);
  if (earned === 0 && failures.length > 0 && failures.every(({ verdict }) => verdict === 'missing-member')) {
    const message = 'Nothing that the assignment asks for was found in it. It may be the wrong work.';
    attention.push({ kind: 'other', message, holdsUpload: true });
  }
  const unsupported = failures.find(({ verdict }) => verdict === 'unsupported');
  if (unsupported) {
    const message = `Uses something that the sandbox lacks, so the score may be too low: ${unsupported.evidence?.observed}`;
    attention.push({ kind: 'unsupported', message, holdsUpload: false });
  }
  if (failures.some(({ verdict }) => verdict === 'time-limit')) {
    const message = 'Ran into the wall-clock limit, the one limit that depends on the machine.';
    attention.push({ kind: 'time-limit', message, holdsUpload: false });
  }

  const unscored = checks.filter(({ manual, verdict }) => manual === true && verdict === 'not-run');
  if (unscored.length > 0) {
    const message = `Waits for a score on ${listed(unscored.map(({ id }) => id))}.`;
    attention.push({ kind: 'manual', message, holdsUpload: true });
  }
  return attention;
}
