import { needsFixing, type CheckResult, type Diagnosis, type Failure } from '../model/check-result';
import type { GradedSubmission, LockedEdit, Note } from '../model/results';
import { SLIP_MESSAGES } from '../model/slip';
import { notHandedIn, obstaclesOf, type Obstacle } from './obstacles';

export interface Finding {
  check: CheckResult;
  /** The diagnoses, or the first failure's slip, that no earlier finding has given. */
  causes: string[];
  /** The slips that only its further failures show. */
  laterCauses?: Map<Failure, string>;
  /** The title of an earlier finding whose diagnosis or fault explains this one too. */
  sameCauseAs?: string;
  /** Only where nothing else explains the failure, and only once. */
  hint?: string;
}

/** A check with nothing to show but one line, and why. */
export interface Aside {
  check: CheckResult;
  why: string;
}

/** A submission's results in the order in which to act on them. Every format lays out this one structure. */
export interface Feedback {
  /** What comes before the failed checks, since it may be their cause. */
  obstacles: Obstacle[];
  /** Whether they are likely to explain most failures, so that one example is enough. */
  isObstructed: boolean;
  failed: Finding[];
  /** Diagnoses that belong to no finding. */
  otherCauses: string[];
  /** Edits to locked files that explain no failure. */
  harmlessEdits: LockedEdit[];
  blocked: Aside[];
  remarks: Finding[];
  notRun: Aside[];
  passed: CheckResult[];
  notes: Note[];
}

export function feedbackOf(submission: GradedSubmission): Feedback {
  const { checks, diagnoses, lockedEdits, missingFiles = [] } = submission;
  const toFix = checks.filter(needsFixing);
  const obstacles = obstaclesOf(submission, toFix);
  const has = (...kinds: Obstacle['kind'][]): boolean => obstacles.some(({ kind }) => kinds.includes(kind));
  const waitsFor = (check: CheckResult): string | undefined => whyWaiting(check, checks, has);
  const isObstructed = has('missing-file', 'locked-edit', 'compile', 'unsupported');

  const reader = new FindingReader(submission, !isObstructed && !has('type'));
  const failed = toFix
    .filter((check) => waitsFor(check) === undefined)
    .map((check) => reader.findingOf(check));
  const remarks = checks
    .filter((check) => check.advisory === true && check.failures.length > 0 && !isObstructed)
    .map((check) => reader.findingOf(check));
  const absent =
    missingFiles.length > 0 && !has('missing-file') ? [{ message: notHandedIn(missingFiles) }] : [];

  return {
    obstacles,
    isObstructed,
    failed,
    otherCauses: diagnoses
      .filter((each) => !reader.hasGiven(each.id) && !isOverruled(each, checks))
      .map(({ message }) => message),
    harmlessEdits: has('locked-edit') ? [] : lockedEdits,
    blocked: toFix.flatMap((check) => {
      const why = waitsFor(check);
      return why === undefined ? [] : { check, why };
    }),
    remarks,
    notRun: checks
      .filter(({ verdict, advisory }) => verdict === 'not-run' && advisory !== true)
      .map((check) => ({ check, why: check.remark ?? (check.manual ? 'Scored by staff.' : 'Not run.') })),
    passed: checks.filter(({ verdict, advisory }) => verdict === 'passed' && advisory !== true),
    notes: [...absent, ...submission.notes],
  };
}

/** Whether staff have given full marks for all that it explains. */
function isOverruled(diagnosis: Diagnosis, checks: readonly CheckResult[]): boolean {
  const explained = checks.filter(({ id }) => diagnosis.checks.includes(id));
  return (
    explained.some(({ scoreBeforeStaff }) => scoreBeforeStaff !== undefined) &&
    explained.every(({ verdict }) => verdict === 'passed')
  );
}

/** The one thing to do next, or undefined if there is nothing to fix. */
export function firstStep({ obstacles, failed, blocked }: Feedback): string | undefined {
  const check = (failed[0] ?? blocked[0])?.check;
  return obstacles[0]?.step ?? (check && `"${check.title}"`);
}

/** Gives each diagnosis, slip, fault and hint once, under the first check that shows it. */
class FindingReader {
  private readonly firstUnder = new Map<string, string>();

  constructor(
    private readonly submission: GradedSubmission,
    private readonly givesHints: boolean,
  ) {}

  hasGiven(diagnosis: string): boolean {
    return this.firstUnder.has(diagnosis);
  }

  findingOf(check: CheckResult): Finding {
    const diagnoses = this.submission.diagnoses.filter((diagnosis) => diagnosis.checks.includes(check.id));
    const { verdict, evidence, hint, slip } = check.failures[0] ?? {};
    const place = verdict !== 'wrong-answer' && evidence?.location;
    const keys = [
      ...diagnoses.map(({ id }) => id),
      ...(place ? [`${verdict} ${place.file}:${place.line}`] : []),
    ];
    const [sameCauseAs] = keys.flatMap((key) => this.firstUnder.get(key) ?? []);
    const causes = diagnoses.filter(({ id }) => !this.hasGiven(id)).map(({ message }) => message);
    const isHinted =
      this.givesHints && diagnoses.length === 0 && !sameCauseAs && hint && !this.firstUnder.has(hint);
    for (const key of [...keys, ...(isHinted ? [hint] : [])]) {
      if (!this.firstUnder.has(key)) this.firstUnder.set(key, check.title);
    }
    // A slip says less than the author's hint, so it does not take its place.
    const sameSlipAs = slip && this.firstUnder.get(SLIP_MESSAGES[slip]);
    if (slip && !sameSlipAs) {
      causes.push(SLIP_MESSAGES[slip]);
      this.firstUnder.set(SLIP_MESSAGES[slip], check.title);
    }
    const earlier = sameCauseAs ?? sameSlipAs;
    return {
      check,
      causes,
      laterCauses: this.laterCausesIn(check),
      ...(earlier && { sameCauseAs: earlier }),
      ...(isHinted && { hint }),
    };
  }

  private laterCausesIn({ failures }: CheckResult): Map<Failure, string> {
    const causes = new Map<Failure, string>();
    for (const failure of failures) {
      const { slip } = failure;
      if (slip === undefined || this.firstUnder.has(SLIP_MESSAGES[slip])) continue;
      if (this.submission.checks.some((check) => check.failures[0]?.slip === slip)) continue;
      this.firstUnder.set(SLIP_MESSAGES[slip], failure.description);
      causes.set(failure, SLIP_MESSAGES[slip]);
    }
    return causes;
  }
}

/** Why a check needs no more than a line: what stopped it is told once, elsewhere. */
function whyWaiting(
  check: CheckResult,
  checks: readonly CheckResult[],
  has: (...kinds: Obstacle['kind'][]) => boolean,
): string | undefined {
  const { verdict, failures, blockedBy = [], remark } = check;
  const forCode = has('missing-file')
    ? 'Waiting for the missing file.'
    : has('compile')
      ? 'Waiting for the code to compile.'
      : undefined;
  if (verdict === 'missing-member' && has('missing-file')) return forCode;
  if (verdict === 'compile-error' && forCode) return forCode;
  if (verdict === 'unsupported' && has('unsupported')) return 'Stopped by what the grader lacks.';
  if (failures.length > 0 && failures.every(({ repeats }) => repeats !== undefined)) {
    return failures[0]?.repeats === 'problems'
      ? 'Waiting for the errors above.'
      : 'Waiting for the edit to be undone.';
  }
  if (verdict !== 'blocked') return undefined;
  const blocker = checks.find(({ id }) => id === blockedBy[0]);
  if (blocker === undefined) return forCode ?? remark ?? 'Waiting for other checks.';
  if (blocker.verdict === 'passed') return `Not run, as "${blocker.title}" failed before staff scored it.`;
  // Name what can be fixed now, rather than a check that is itself waiting.
  const others = checks.filter((other) => other !== check);
  return whyWaiting(blocker, others, has) ?? `Waiting for "${blocker.title}".`;
}
