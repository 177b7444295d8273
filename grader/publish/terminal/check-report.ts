import type { CheckResult } from '../../model/check-result';
import { sumPoints } from '../../model/points';
import type { GradedSubmission, LockedEdit, Note, Results, Run } from '../../model/results';
import { groupBy } from '../../support/group-by';
import { counted } from '../../support/words';
import { checkCommand, restoreAdvice, STAFF_COMMANDS, type Commands } from '../commands';
import { diffLines, excerpt } from '../excerpt';
import { feedbackOf, firstStep, type Aside, type Feedback, type Finding } from '../feedback';
import type { Obstacle } from '../obstacles';
import { shortened } from '../../support/safe-text';
import { onlyStudentView } from '../student-view';
import { outOf, scoreCaveats, signed, STATUS_WORDS } from '../wording';
import { causeLine, findingLines, locationLines } from './finding-lines';
import { indented, printed, spaced, type Appearance, type Line } from './lines';

export interface CheckReportOptions extends Appearance {
  commands?: Commands;
  /** Explain every failed check with several examples, rather than the first few with one. */
  everything?: boolean;
}

const EXPLAINED_CHECKS = 3;
const EXAMPLES_OF_EACH = 3;
const LISTED_ASIDES = 3;
const SHOWN_PROBLEMS = 5;
const SHOWN_DIFF_LINES = 12;

/** The report on one submission, with the first thing to fix first. */
export function checkReport(results: Results, options: CheckReportOptions): string {
  const view = onlyStudentView(results);
  const [submission] = view.submissions;
  const title: Line[] = [{ text: view.title, tone: 'bold' }];
  const comments = (submission.comments ?? []).map((text): Line => ({
    label: 'From staff:',
    text,
    tone: 'cyan',
  }));
  if (submission.status !== 'graded') {
    const label = `Not graded (${STATUS_WORDS[submission.status].toLowerCase()}):`;
    return printed(
      spaced([
        title,
        [{ label, text: submission.reason, tone: 'red' }],
        noteLines(submission.notes),
        comments,
      ]),
      options,
    );
  }

  const feedback = feedbackOf(submission);
  const commands = options.commands ?? STAFF_COMMANDS;
  const everything = options.everything === true;
  const blocks = [
    title,
    ...feedback.obstacles.map((obstacle) => obstacleLines(obstacle, commands)),
    ...failedBlocks(feedback, submission, commands, everything),
    feedback.otherCauses.map(causeLine),
    ...feedback.harmlessEdits.map((edit) => lockedEditLines(edit, commands)),
    asideLines(feedback.blocked, everything),
    // The tally at the end counts them.
    everything ? feedback.passed.map((check) => heading('✓', 'green', check)) : [],
    asideLines(feedback.notRun, everything),
    ...feedback.remarks.map((finding) => remarkLines(finding, commands)),
    noteLines(feedback.notes),
    comments,
    closingLines(view, submission, feedback),
  ];
  return printed(spaced(blocks), options);
}

function noteLines(notes: readonly Note[]): Line[] {
  return notes.flatMap(({ message, location }): Line[] => [
    { label: 'Note:', text: message, tone: 'cyan' },
    ...indented(location ? locationLines(location) : []),
  ]);
}

function heading(label: string, tone: Line['tone'], check: CheckResult): Line {
  return { label, tone, text: check.title, points: outOf(check) };
}

/** One line for each check, under the reason that they share. A long list is only counted. */
function asideLines(asides: readonly Aside[], everything: boolean): Line[] {
  return [...groupBy(asides, ({ why }) => why)].flatMap(([reason, sharing]): Line[] => {
    const text = reason.replace(/\.$/, ':');
    if (sharing.length > LISTED_ASIDES && !everything) {
      const points = sumPoints(sharing.map(({ check }) => check.maxScore - check.score));
      return [{ text: `${text} ${sharing.length} checks, ${counted(points, 'point')}.` }];
    }
    return [
      { text },
      ...sharing.map(({ check }): Line => ({
        text: `- ${check.title}`,
        points: check.verdict === 'not-run' ? counted(check.maxScore, 'point') : outOf(check),
        tone: 'dim',
      })),
    ];
  });
}

// A starter fails everything, and code with a compiler's error may fail for that reason: then one example is enough.
function failedBlocks(
  { failed, obstacles, isObstructed }: Feedback,
  { earned }: GradedSubmission,
  commands: Commands,
  everything: boolean,
): Line[][] {
  const examples = earned === 0 || obstacles.some(({ kind }) => kind === 'type') ? 1 : EXPLAINED_CHECKS;
  const isExplained = ({ causes, sameCauseAs }: Finding, at: number): boolean =>
    everything ||
    at === 0 ||
    (!isObstructed && (causes.length > 0 || (at < examples && sameCauseAs === undefined)));
  const explained = failed
    .filter(isExplained)
    .map((finding) => [
      heading('✗', 'red', finding.check),
      ...indented(findingLines(finding, commands, everything ? EXAMPLES_OF_EACH : 1)),
    ]);
  const rest = failed.filter((finding, at) => !isExplained(finding, at));
  if (rest[0] === undefined) return explained;

  const listed: Line[] =
    isObstructed && rest.length > LISTED_ASIDES
      ? [{ label: '✗', text: `${rest.length} more checks fail, perhaps for the same reason.`, tone: 'red' }]
      : rest.flatMap(({ check, sameCauseAs }) => [
          heading('✗', 'red', check),
          ...indented(
            sameCauseAs ? [{ text: `Probably the same cause as "${sameCauseAs}".`, tone: 'dim' }] : [],
          ),
        ]);
  const command = checkCommand(commands, ['--only', rest[0].check.id]);
  return [
    ...explained,
    [...listed, { text: `To see the next one in full: ${command}`, tone: 'dim', verbatim: true }],
  ];
}

function obstacleLines({ title, items, edits }: Obstacle, commands: Commands): Line[] {
  const shown = items
    .slice(0, SHOWN_PROBLEMS)
    .flatMap(({ message, location }): Line[] => [
      ...(location ? locationLines(location) : []),
      { text: shortened(message, 600), indent: location ? 2 : 0 },
    ]);
  const unshown = items.length - SHOWN_PROBLEMS;
  if (unshown > 0)
    shown.push({ text: `… and ${unshown} more. Fixing the first often clears others.`, tone: 'dim' });
  const undone = edits.flatMap((edit) => lockedEditLines(edit, commands));
  return [{ label: '✗', text: title, tone: 'red' }, ...indented([...shown, ...undone])];
}

function lockedEditLines({ file, diff }: LockedEdit, commands: Commands): Line[] {
  return [
    { label: '!', text: `${file} is locked, so the original was used in place of yours.`, tone: 'yellow' },
    ...indented([
      ...excerpt(diffLines(diff), SHOWN_DIFF_LINES).map((text) => ({
        text: `│ ${shortened(text, 160)}`,
        verbatim: true,
      })),
      { text: restoreAdvice(commands) },
    ]),
  ];
}

function remarkLines(finding: Finding, commands: Commands): Line[] {
  return [
    { label: 'Remark, at no cost:', text: finding.check.title, tone: 'cyan' },
    ...indented(findingLines(finding, commands)),
  ];
}

function closingLines(run: Run, submission: GradedSubmission, feedback: Feedback): Line[] {
  const { adjustments, earned } = submission;
  const step = firstStep(feedback);
  const passed = feedback.passed.length;
  const ran = passed + feedback.failed.length + feedback.blocked.length;
  const tally = `${passed} of ${ran} ${run.scope === 'public' ? 'public checks' : 'checks'} passed.`;
  return [
    ...(adjustments.length > 0 ? [{ text: 'Earned by the checks', points: String(earned) }] : []),
    ...adjustments.map(({ description, points }) => ({ text: description, points: signed(points) })),
    { text: `Score: ${outOf(submission)}`, tone: 'bold' },
    step === undefined
      ? { label: '✓', text: tally, tone: 'green' }
      : { text: `${tally} Start with ${step}.` },
    ...scoreCaveats(run, submission).map((text): Line => ({ text, tone: 'dim' })),
  ];
}
