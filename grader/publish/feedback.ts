import { needsFixing, type CheckResult } from '../model/check-result';
import type { GradedSubmission, Problem, Violation } from '../model/results';

export interface Finding {
  check: CheckResult;
  /** The diagnoses that no earlier finding has given. */
  causes: string[];
  /** The title of an earlier finding whose diagnosis explains this one too. */
  sameCauseAs?: string;
}

/** A check with nothing to show but one line, and why. */
export interface Aside {
  check: CheckResult;
  why: string;
}

/** A submission's results in the order in which to act on them. Every format lays out this one structure. */
export interface Feedback {
  zeroRules: Violation[];
  compileProblems: Problem[];
  failed: Finding[];
  /** Diagnoses that belong to no finding. */
  otherCauses: string[];
  typeProblems: Problem[];
  blocked: Aside[];
  remarks: Finding[];
  notRun: Aside[];
  passed: CheckResult[];
}

export function feedbackOf(submission: GradedSubmission): Feedback {
  const { checks, problems } = submission;
  const compileProblems = problems.filter(({ kind }) => kind === 'compile');
  // The compiler's message is given once, rather than under every check that it stops.
  const isBlocked = ({ verdict }: CheckResult): boolean =>
    verdict === 'blocked' || (verdict === 'compile-error' && compileProblems.length > 0);
  const toFix = checks.filter(needsFixing);
  const firstExplained = new Map<string, string>();

  const finding = (check: CheckResult): Finding => {
    const diagnoses = submission.diagnoses.filter((diagnosis) => diagnosis.checks.includes(check.id));
    const [sameCauseAs] = diagnoses.flatMap(({ id }) => firstExplained.get(id) ?? []);
    const fresh = diagnoses.filter(({ id }) => !firstExplained.has(id));
    for (const { id } of fresh) firstExplained.set(id, check.title);
    return { check, causes: fresh.map(({ message }) => message), ...(sameCauseAs && { sameCauseAs }) };
  };
  const failed = toFix.filter((check) => !isBlocked(check)).map(finding);
  const remarks = checks
    .filter((check) => check.advisory === true && check.failures.length > 0 && !isBlocked(check))
    .map(finding);

  return {
    zeroRules: submission.violations.filter(({ waived }) => !waived),
    compileProblems,
    failed,
    otherCauses: submission.diagnoses
      .filter(({ id }) => !firstExplained.has(id))
      .map(({ message }) => message),
    typeProblems: problems.filter(({ kind }) => kind === 'type'),
    blocked: toFix.filter(isBlocked).map((check) => ({ check, why: whyBlocked(check, checks) })),
    remarks,
    notRun: checks
      .filter(({ verdict, advisory }) => verdict === 'not-run' && advisory !== true)
      .map((check) => ({ check, why: check.remark ?? (check.manual ? 'Scored by staff.' : 'Not run.') })),
    passed: checks.filter(({ verdict, advisory }) => verdict === 'passed' && advisory !== true),
  };
}

/** The one thing to do next, or undefined if there is nothing to fix. */
export function firstStep({ zeroRules, compileProblems, failed, blocked }: Feedback): string | undefined {
  const [[rule], [problem]] = [zeroRules, compileProblems];
  if (problem) return `the compile error in ${problem.location.file}, line ${problem.location.line}`;
  if (rule) return `the broken rule in ${rule.location.file}, line ${rule.location.line}`;
  const check = (failed[0] ?? blocked[0])?.check;
  return check && `"${check.title}"`;
}

function whyBlocked(check: CheckResult, checks: readonly CheckResult[]): string {
  const [id] = check.blockedBy ?? [];
  if (check.verdict === 'compile-error') return 'Waiting for the code to compile.';
  if (id === undefined) return check.remark ?? 'Waiting for other checks.';
  const blocker = checks.find((other) => other.id === id);
  const others = checks.filter((other) => other !== check);
  // Name what can be fixed now, rather than a check that is itself waiting.
  return blocker?.verdict === 'blocked' || blocker?.verdict === 'compile-error'
    ? whyBlocked(blocker, others)
    : `Waiting for "${blocker?.title ?? id}".`;
}
