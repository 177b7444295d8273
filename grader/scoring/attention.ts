import type { CheckResult } from '../model/check-result';
import { sumPoints } from '../model/points';
import type { Attention, GradedSubmission } from '../model/results';
import { listed } from '../support/words';

// Above what names alone are worth.
const MISSING_SHARE = 0.1;

/** What staff should look at before they trust this score. */
export function attentionFor({
  violations,
  problems,
  checks,
  earned,
  maxScore,
}: GradedSubmission): Attention[] {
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

  const failures = losingOf(checks).flatMap((check) => check.failures);
  attention.push(...aboutMissingMembers(checks, earned, maxScore));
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

/** The work may be there under a name that no rule could recognise, which a person sees at a glance. */
function aboutMissingMembers(checks: readonly CheckResult[], earned: number, maxScore: number): Attention[] {
  const failed = losingOf(checks).filter(({ failures }) => failures.length > 0);
  const unreached = failed.filter(({ failures }) =>
    failures.every(({ verdict }) => verdict === 'missing-member'),
  );
  if (earned === 0 && failed.length > 0 && unreached.length === failed.length) {
    const message = 'Nothing that the assignment asks for was found in it. It may be the wrong work.';
    return [{ kind: 'other', message, holdsUpload: true }];
  }
  const lost = sumPoints(unreached.map((check) => check.maxScore - check.score));
  if (lost <= maxScore * MISSING_SHARE) return [];
  const example = unreached[0]?.failures[0]?.evidence?.observed;
  const message = `${lost} of ${maxScore} points were lost to code that was not found (${example}). If it is there under another name, repair it.`;
  return [{ kind: 'other', message, holdsUpload: false }];
}

function losingOf(checks: readonly CheckResult[]): CheckResult[] {
  return checks.filter(({ score, maxScore }) => score < maxScore);
}
