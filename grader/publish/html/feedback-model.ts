import type { CheckResult, Failure } from '../../model/check-result';
import type { Evidence } from '../../model/evidence';
import type { GradedSubmission, LockedEdit, Note, Run, SubmissionResult } from '../../model/results';
import type { Location } from '../../model/source';
import { checkCommand, restoreAdvice, type Commands } from '../commands';
import { diffLines, excerpt, outputLines } from '../excerpt';
import { feedbackOf, firstStep, type Feedback, type Finding } from '../feedback';
import { firstDifference } from '../first-difference';
import { shortened } from '../../support/safe-text';
import { scoreCaveats, STATUS_WORDS, VERDICT_WORDS } from '../wording';
import { pictureModel } from './picture-model';

export interface PageContext {
  commands: Commands;
  /** The id of that line in the page's own listing of the code, if it has one. */
  anchorOf?: (location: Location) => string | undefined;
}

const MAX_PROBLEMS = 20;
const MAX_STEPS = 80;
const MAX_OUTPUT_LINES = 40;
const MAX_DIFF_LINES = 200;
const DIFF_KINDS: Record<string, string> = { '+': 'added', '-': 'removed', '@': 'hunk' };

/** What the partials need to show one submission. It shows all that it is given: redact first. */
export function feedbackModel(run: Run, submission: SubmissionResult, context: PageContext): object {
  const feedback = submission.status === 'graded' ? feedbackOf(submission) : undefined;
  return {
    run,
    submission,
    status: STATUS_WORDS[submission.status],
    notes: (feedback ?? submission).notes.map((note) => linked(note, context)),
    graded: feedback && submission.status === 'graded' && gradedModel(run, submission, feedback, context),
  };
}

function gradedModel(
  run: Run,
  submission: GradedSubmission,
  feedback: Feedback,
  context: PageContext,
): object {
  const located = (items: Note[]): object => ({
    shown: items.slice(0, MAX_PROBLEMS).map((item) => linked(item, context)),
    unshown: Math.max(0, items.length - MAX_PROBLEMS),
  });
  const waived = submission.violations.filter((each) => each.waived);
  // Where everything fails, or a failure only repeats an earlier cause, it starts folded away.
  const startsOpen = ({ causes, sameCauseAs }: Finding, at: number): boolean =>
    at === 0 ||
    (!feedback.isObstructed && (causes.length > 0 || (submission.earned > 0 && sameCauseAs === undefined)));
  const explained = new Set([...feedback.failed, ...feedback.remarks].map(({ check }) => check));
  const reasons = new Map([...feedback.blocked, ...feedback.notRun].map(({ check, why }) => [check, why]));
  return {
    firstStep: firstStep(feedback),
    outcome: outcomeOf(submission),
    caveats: scoreCaveats(run, submission),
    obstacles: feedback.obstacles.map(({ title, items, edits }) => ({
      title,
      ...located(items),
      edits: edits.map(diffModel),
    })),
    waivedRules: waived.length > 0 && located(waived),
    otherCauses: feedback.otherCauses,
    failed: feedback.failed.map((each, at) => ({
      ...findingModel(each, context),
      open: startsOpen(each, at),
    })),
    remarks: feedback.remarks.map((each) => findingModel(each, context)),
    rubric: submission.checks
      .filter(({ advisory }) => advisory !== true)
      .map((check) => ({
        check,
        verdict: verdictOf(check),
        tone: check.verdict === 'passed' ? 'pass' : check.failures.length > 0 ? 'fail' : 'idle',
        isLinked: explained.has(check),
        why: reasons.get(check) ?? (explained.has(check) ? undefined : check.remark),
      })),
    lockedEdits: feedback.harmlessEdits.map(diffModel),
    restoreAdvice: run.scope === 'public' && restoreAdvice(context.commands).replaceAll('`', '"'),
    repairs: (submission.repairs ?? []).map(diffModel),
  };
}

/** What to say of work with nothing to fix. */
function outcomeOf({ checks, score, earned }: GradedSubmission): string {
  if (checks.length === 0) return '';
  return score < earned
    ? `The checks earn ${earned}, but the score is ${score}, for the reasons below.`
    : 'Every check that ran has passed.';
}

function verdictOf({ manual, verdict, scoreBeforeStaff, failures }: CheckResult): string {
  if (scoreBeforeStaff !== undefined && failures.length === 0) return 'Scored by staff';
  return manual && verdict === 'not-run' ? 'Not scored yet' : VERDICT_WORDS[verdict];
}

function findingModel(finding: Finding, context: PageContext): object {
  const { check } = finding;
  const [first, ...others] = check.failures.map((failure) => ({
    ...failureModel(failure, context),
    cause: finding.laterCauses?.get(failure),
  }));
  return {
    ...finding,
    ran: check.cases.passed + check.cases.failed,
    first,
    others,
  };
}

function failureModel(failure: Failure, context: PageContext): object {
  return {
    ...failure,
    evidence: failure.evidence && evidenceModel(failure.evidence, context),
    repeat: failure.replay && checkCommand(context.commands, failure.replay),
  };
}

function evidenceModel(evidence: Evidence, context: PageContext): object {
  const { steps, expected, observed, output = '', picture } = evidence;
  const shownSteps = excerpt(steps, MAX_STEPS, 'step').map((step) => shortened(step, 2000));
  return {
    ...linked(evidence, context),
    steps: shownSteps,
    isNumbered: steps.length > 1 && shownSteps.length === steps.length,
    expected: shortened(expected, 4000),
    observed: shortened(observed, 4000),
    difference: firstDifference(expected, observed),
    output: outputLines(output, MAX_OUTPUT_LINES).join('\n'),
    picture: picture && pictureModel(picture),
  };
}

function linked<T extends { location?: Location }>(item: T, { anchorOf }: PageContext): T {
  return { ...item, location: item.location && { ...item.location, anchor: anchorOf?.(item.location) } };
}

function diffModel({ file, diff }: LockedEdit): object {
  const lines = excerpt(diffLines(diff), MAX_DIFF_LINES);
  return {
    file,
    lines: lines.map((text) => ({ text: shortened(text, 300), kind: DIFF_KINDS[text.charAt(0)] })),
  };
}
