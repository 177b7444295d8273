import type { CheckResult } from '../model/check-result';
import type { Attention, GradedSubmission } from '../model/results';
import { slipId, SLIPS_OF_FORM, type Slip } from '../model/slip';
import type { Location } from '../model/source';
import { listed } from '../support/words';
import { costliestCause, mayLackFile, pointsLost, rootsOf } from './causes';

const MOST = 0.5;
const LARGE_LOSS = 0.2;
// Above what names alone are worth.
const MISSING_SHARE = 0.1;
const MAX_QUOTED = 300;

/**
 * What staff should look at before they trust this score. One rule decides what is held: the score may be the
 * grader's doing or an accident of the hand-in, or it waits for a decision. The rest is only listed.
 */
export function attentionFor(submission: GradedSubmission): Attention[] {
  const doubts = [...aboutOneCause(submission), ...aboutTheGrader(submission)];
  const missing = doubts.length > 0 ? [] : aboutMissingMembers(submission);
  const unexplained = doubts.length + missing.length > 0 ? [] : aboutUnexplainedLoss(submission);
  return [
    ...aboutZeroRules(submission),
    ...doubts,
    ...missing,
    ...aboutDiagnoses(submission),
    ...unexplained,
    ...aboutSlipsOfForm(submission),
    ...aboutManualChecks(submission),
  ];
}

function held(kind: Attention['kind'], message: string): Attention[] {
  return [{ kind, message, holdsUpload: true }];
}

function listedOnly(kind: Attention['kind'], message: string): Attention[] {
  return [{ kind, message, holdsUpload: false }];
}

function aboutZeroRules({ violations, earned, maxScore }: GradedSubmission): Attention[] {
  return violations
    .filter(({ waived }) => !waived)
    .flatMap(({ rule, location }) =>
      held(
        'zero-rule',
        `Breaks the zero rule "${rule}"${at(location)}. Without the rule: ${earned} of ${maxScore}.`,
      ),
    );
}

function aboutOneCause({ checks, problems, missingFiles = [], maxScore }: GradedSubmission): Attention[] {
  const cause = costliestCause(checks, missingFiles.length > 0);
  // Staff have yet to score the manual lines, so no fault can have blocked those.
  const automatic = maxScore - pointsLost(checks.filter(isUnscored));
  if (cause === undefined || cause.points <= automatic * MOST) return [];
  const blocks = `blocks ${cause.points} of ${maxScore} points`;
  const { verdict, evidence } = cause.failure;
  const observed = quoted(evidence?.observed);
  if (missingFiles.length > 0 && mayLackFile(cause.failure)) {
    const were = missingFiles.length === 1 ? 'was' : 'were';
    return held('one-cause', `${listed(missingFiles)} ${were} not handed in, which ${blocks}.`);
  }
  switch (verdict) {
    case 'compile-error': {
      const location = problems.find(({ kind }) => kind === 'compile')?.location ?? evidence?.location;
      return held('compile-error', `A compile error${at(location)} ${blocks}.`);
    }
    case 'missing-member':
      return held(
        'one-cause',
        `Code that was not found ${blocks} (${observed}). It may be the wrong work, or have other names.`,
      );
    case 'unsupported':
    case 'time-limit':
      return [];
    default:
      return held('one-cause', `One fault${at(evidence?.location)} ${blocks}: ${observed}`);
  }
}

function aboutTheGrader({ checks, problems, maxScore }: GradedSubmission): Attention[] {
  const losing = losingOf(checks);
  if (losing.length === 0) return [];
  const meeting = (verdict: string): CheckResult[] =>
    losing.filter((check) =>
      rootsOf(check, checks).some(({ failures }) => failures.some((each) => each.verdict === verdict)),
    );
  const failure = losing.flatMap(({ failures }) => failures).find(({ verdict }) => verdict === 'unsupported');
  const gap = problems.find(({ kind }) => kind === 'unsupported')?.message ?? failure?.evidence?.observed;
  // A gap that code caught or a play hid shows in no check, and may be behind any loss.
  const cause = costliestCause(checks);
  const blocked = Math.max(
    pointsLost(meeting('unsupported')),
    cause?.failure.verdict === 'unsupported' ? cause.points : 0,
  );
  const cost = failure
    ? `which blocks ${blocked} of ${maxScore} points`
    : `and lost ${pointsLost(losing)} of ${maxScore} points`;
  const slow = meeting('time-limit');
  return [
    ...(gap === undefined
      ? []
      : held('unsupported', `It needs something that the grader lacks, ${cost}: ${quoted(gap)}`)),
    ...(slow.length === 0
      ? []
      : held(
          'time-limit',
          `It lost ${pointsLost(slow)} of ${maxScore} points to the time limit, which slow but correct code can meet too.`,
        )),
  ];
}

/** The work may be there under a name that no rule could recognise, which a person sees at a glance. */
function aboutMissingMembers({ checks, maxScore }: GradedSubmission): Attention[] {
  const unreached = losingOf(checks).filter(
    ({ failures }) => failures.length > 0 && failures.every(({ verdict }) => verdict === 'missing-member'),
  );
  const lost = pointsLost(unreached);
  if (lost <= maxScore * MISSING_SHARE) return [];
  const example = quoted(unreached[0]?.failures[0]?.evidence?.observed);
  return listedOnly(
    'other',
    `${lost} of ${maxScore} points were lost to code that was not found (${example}). If it is there under another name, repair it.`,
  );
}

function aboutDiagnoses({ diagnoses }: GradedSubmission): Attention[] {
  return diagnoses.flatMap(({ attention, message }) =>
    attention === undefined ? [] : { kind: 'other', message, holdsUpload: attention === 'hold' },
  );
}

function aboutUnexplainedLoss({ checks, diagnoses, maxScore }: GradedSubmission): Attention[] {
  const diagnosed = new Set(diagnoses.flatMap((diagnosis) => diagnosis.checks));
  const isExplained = (check: CheckResult): boolean =>
    diagnosed.has(check.id) ||
    slipsBehind(check).length > 0 ||
    (check.verdict === 'blocked' && diagnoses.length > 0);
  const unexplained = losingOf(checks).filter(
    (check) => !check.manual && !rootsOf(check, checks).some(isExplained),
  );
  const lost = pointsLost(unexplained);
  if (lost <= maxScore * LARGE_LOSS) return [];
  const worst = unexplained.toSorted((a, b) => pointsLost([b]) - pointsLost([a])).slice(0, 3);
  return listedOnly(
    'unexplained',
    `No diagnosis explains the loss of ${lost} of ${maxScore} points, most of them on ${listed(worst.map(({ id }) => id))}.`,
  );
}

/** Empty unless every failure has one. */
function slipsBehind({ failures }: CheckResult): Slip[] {
  const slips = failures.flatMap(({ slip }) => slip ?? []);
  return slips.length === failures.length ? slips : [];
}

/** The loss is explained, but it may be out of proportion to a capital letter. */
function aboutSlipsOfForm({ checks, maxScore }: GradedSubmission): Attention[] {
  const slipsOf = (check: CheckResult): Slip[] => rootsOf(check, checks).flatMap(slipsBehind);
  const losing = losingOf(checks).filter(
    (check) => slipsOf(check).length > 0 && slipsOf(check).every((slip) => SLIPS_OF_FORM.includes(slip)),
  );
  const lost = pointsLost(losing);
  if (lost <= maxScore * LARGE_LOSS) return [];
  const slips = [...new Set(losing.flatMap(slipsOf))].map(slipId);
  return listedOnly(
    'other',
    `${lost} of ${maxScore} points were lost to the form of the answers (${listed(slips)}).`,
  );
}

function aboutManualChecks({ checks }: GradedSubmission): Attention[] {
  const unscored = checks.filter(isUnscored);
  return unscored.length === 0
    ? []
    : held('manual', `Waits for a score on ${listed(unscored.map(({ id }) => id))}.`);
}

function isUnscored({ manual, verdict }: CheckResult): boolean {
  return manual === true && verdict === 'not-run';
}

function losingOf(checks: readonly CheckResult[]): CheckResult[] {
  return checks.filter(({ score, maxScore, verdict }) => score < maxScore && verdict !== 'not-run');
}

function at(location: Location | undefined): string {
  return location ? ` at ${location.file}:${location.line}` : '';
}

function quoted(text = ''): string {
  return text.length > MAX_QUOTED ? `${text.slice(0, MAX_QUOTED)}…` : text;
}
