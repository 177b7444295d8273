import type { CheckResult } from '../../model/check-result';
import type { GradedSubmission, Problem, Results, Run, Violation } from '../../model/results';
import { checkCommand, restoreAdvice, STAFF_COMMANDS, type Commands } from '../commands';
import { diffLines, excerpt } from '../excerpt';
import { feedbackOf, firstStep, type Aside, type Feedback, type Finding } from '../feedback';
import { shortened } from '../safe-text';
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
const SHOWN_PROBLEMS = 5;
const SHOWN_DIFF_LINES = 12;

/** The report on one submission, with the first thing to fix first. */
export function checkReport(results: Results, options: CheckReportOptions): string {
  const view = onlyStudentView(results);
  const [submission] = view.submissions;
  const title: Line[] = [{ text: view.title, tone: 'bold' }];
  const notes = submission.notes.flatMap(({ message, location }): Line[] => [
    { label: 'Note:', text: message, tone: 'cyan' },
    ...indented(location ? locationLines(location) : []),
  ]);
  const comments = (submission.comments ?? []).map((text): Line => ({
    label: 'From staff:',
    text,
    tone: 'cyan',
  }));
  if (submission.status !== 'graded') {
    const label = `Not graded (${STATUS_WORDS[submission.status].toLowerCase()}):`;
    return printed(
      spaced([title, [{ label, text: submission.reason, tone: 'red' }], notes, comments]),
      options,
    );
  }

  const feedback = feedbackOf(submission);
  const commands = options.commands ?? STAFF_COMMANDS;
  const blocks = [
    title,
    problemLines('Your code does not compile', feedback.compileProblems),
    ...feedback.zeroRules.map(zeroRuleLines),
    ...failedBlocks(feedback, submission, commands, options.everything === true),
    feedback.otherCauses.map(causeLine),
    problemLines('Type errors', feedback.typeProblems),
    ...lockedEditBlocks(submission, commands),
    asideLines(feedback.blocked),
    feedback.passed.map((check) => heading('✓', 'green', check)),
    asideLines(feedback.notRun),
    ...feedback.remarks.map((finding) => remarkLines(finding, commands)),
    notes,
    comments,
    closingLines(view, submission, feedback),
  ];
  return printed(spaced(blocks), options);
}

function heading(label: string, tone: Line['tone'], check: CheckResult): Line {
  return { label, tone, text: check.title, points: outOf(check) };
}

/** One line for each check, under the reason that they share. */
function asideLines(asides: readonly Aside[]): Line[] {
  return [...new Set(asides.map(({ why }) => why))].flatMap((reason): Line[] => [
    { text: reason.replace(/\.$/, ':') },
    ...asides
      .filter(({ why }) => why === reason)
      .map(({ check }): Line => ({ text: `- ${check.title}`, points: outOf(check), tone: 'dim' })),
  ]);
}

// A starter fails everything, and code that does not compile fails for that reason: then one example is enough.
function failedBlocks(
  { failed, compileProblems }: Feedback,
  { earned }: GradedSubmission,
  commands: Commands,
  everything: boolean,
): Line[][] {
  const isOverwhelming = earned === 0 || compileProblems.length > 0;
  const isExplained = (finding: Finding, at: number): boolean =>
    everything ||
    finding.causes.length > 0 ||
    (isOverwhelming ? at === 0 : at < EXPLAINED_CHECKS && finding.sameCauseAs === undefined);
  const explained = failed
    .filter(isExplained)
    .map((finding) => [
      heading('✗', 'red', finding.check),
      ...indented(findingLines(finding, commands, everything ? EXAMPLES_OF_EACH : 1)),
    ]);
  const rest = failed.filter((finding, at) => !isExplained(finding, at));
  if (rest[0] === undefined) return explained;

  const listed = rest.flatMap(({ check, sameCauseAs }) => [
    heading('✗', 'red', check),
    ...indented(sameCauseAs ? [{ text: `Probably the same cause as "${sameCauseAs}".`, tone: 'dim' }] : []),
  ]);
  const command = checkCommand(commands, ['--only', rest[0].check.id]);
  return [
    ...explained,
    [...listed, { text: `To see the next one in full: ${command}`, tone: 'dim', verbatim: true }],
  ];
}

function problemLines(title: string, problems: readonly Problem[]): Line[] {
  if (problems.length === 0) return [];
  const shown = problems
    .slice(0, SHOWN_PROBLEMS)
    .flatMap(({ message, location }) => [
      ...locationLines(location),
      { text: shortened(message, 600), indent: 2 },
    ]);
  const unshown = problems.length - SHOWN_PROBLEMS;
  if (unshown > 0)
    shown.push({ text: `… and ${unshown} more. Fixing the first often clears others.`, tone: 'dim' });
  return [{ label: '✗', text: title, tone: 'red' }, ...indented(shown)];
}

function zeroRuleLines({ message, location }: Violation): Line[] {
  return [
    { label: '✗', text: 'A broken rule sets the score to 0', tone: 'red' },
    ...indented([{ text: message }, ...locationLines(location)]),
  ];
}

function lockedEditBlocks({ lockedEdits }: GradedSubmission, commands: Commands): Line[][] {
  return lockedEdits.map(({ file, diff }) => [
    { label: '!', text: `${file} is locked, so the original was used in place of yours.`, tone: 'yellow' },
    ...indented([
      ...excerpt(diffLines(diff), SHOWN_DIFF_LINES).map((text) => ({
        text: `│ ${shortened(text, 160)}`,
        verbatim: true,
      })),
      { text: restoreAdvice(commands) },
    ]),
  ]);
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
    step === undefined ? { text: tally, tone: 'green' } : { text: `${tally} Start with ${step}.` },
    ...scoreCaveats(run, submission).map((text): Line => ({ text, tone: 'dim' })),
  ];
}
