import path from 'node:path';
import type { GradedSubmission, Results, Run } from '../model/results';
import { lockedAdvice, STAFF_COMMANDS, type Commands } from './commands';
import { feedbackOf, firstStep } from './feedback';
import { plainFindings, type PlainFinding } from './plain-findings';
import { oneLine, shortened, visible, withoutCiCommands } from '../support/safe-text';
import { onlyStudentView } from './student-view';
import { outOf, scoreCaveats, STATUS_WORDS, VERDICT_WORDS } from './wording';

export interface GitHubOptions {
  commands?: Commands;
  /** The submission's folder relative to the repository's root, with forward slashes. */
  folder?: string;
}

// GitHub shows ten annotations of each level for a step, and drops a summary of more than 1 MiB.
const MAX_ANNOTATIONS = 10;
const MAX_MESSAGE = 4096;
const MAX_EXPLAINED = 30;

/** Workflow commands for standard output, which mark the student's lines. */
export function githubAnnotations(results: Results, options: GitHubOptions = {}): string {
  const { commands = STAFF_COMMANDS, folder = '' } = options;
  const [submission] = onlyStudentView(results).submissions;
  if (submission.status !== 'graded') return command('error', { title: 'Not graded' }, submission.reason);

  const findings = plainFindings(submission, commands);
  const annotate = (level: string, kinds: PlainFinding['kind'][]): string[] =>
    findings
      .filter(({ kind }) => kinds.includes(kind))
      .slice(0, MAX_ANNOTATIONS)
      .map(({ title, text, location }) => {
        const where = location && {
          file: path.posix.join(folder, location.file),
          line: String(location.line),
        };
        return command(level, { ...where, title }, text);
      });
  return [
    ...annotate('error', ['missing-file', 'locked-edit', 'compile', 'unsupported', 'zero-rule', 'failed']),
    ...annotate('warning', ['type']),
    ...annotate('notice', ['remark']),
  ].join('');
}

/** Markdown to append to the file that GITHUB_STEP_SUMMARY names. */
export function githubSummary(results: Results, { commands = STAFF_COMMANDS }: GitHubOptions = {}): string {
  const view = onlyStudentView(results);
  const [submission] = view.submissions;
  const blocks =
    submission.status === 'graded'
      ? gradedBlocks(view, submission, commands)
      : [`## ${literal(view.title)}: ${STATUS_WORDS[submission.status]}`, fenced(submission.reason)];
  return `${blocks.join('\n\n')}\n`;
}

function gradedBlocks(run: Run, submission: GradedSubmission, commands: Commands): string[] {
  const feedback = feedbackOf(submission);
  const step = firstStep(feedback);
  const findings = plainFindings(submission, commands)
    .filter(({ kind }) => kind !== 'blocked' && kind !== 'not-run')
    .slice(0, MAX_EXPLAINED);
  const rows = submission.checks
    .filter(({ advisory }) => advisory !== true)
    .map((check) => {
      const sign = check.verdict === 'passed' ? '✅' : check.failures.length > 0 ? '❌' : '➖';
      return `| ${literal(check.title)} | ${sign} ${VERDICT_WORDS[check.verdict]} | ${outOf(check)} |`;
    });
  return [
    `## ${literal(run.title)}: ${outOf(submission)}`,
    ...scoreCaveats(run, submission),
    step === undefined ? 'Every check that ran has passed.' : `**Start with ${literal(step)}.**`,
    ...findings.flatMap(({ kind, title, text }, index) => {
      const heading = kind === 'remark' ? `Remark, at no cost: ${title}` : title;
      return [
        `<details${index === 0 ? ' open' : ''}><summary>${literal(heading)}</summary>`,
        fenced(text),
        '</details>',
      ];
    }),
    ...feedback.otherCauses.map((cause) => `Likely cause: ${literal(cause)}`),
    ['| Check | Result | Points |', '| --- | --- | ---: |', ...rows].join('\n'),
    ...feedback.harmlessEdits.map(({ file }) => lockedAdvice(literal(file), commands)),
    ...feedback.notes.slice(0, MAX_EXPLAINED).map(({ message }) => `Note: ${literal(message)}`),
  ];
}

function command(level: string, properties: Record<string, string>, message: string): string {
  const encoded = (text: string, special: RegExp): string =>
    shortened(withoutCiCommands(visible(text)), MAX_MESSAGE).replace(special, encodeURIComponent);
  const list = Object.entries(properties).map(([name, value]) => `${name}=${encoded(value, /[%\n:,]/g)}`);
  return `::${level} ${list.join(',')}::${encoded(message, /[%\n]/g)}\n`;
}

// Character references stay literal both in Markdown and in the HTML that it holds.
function literal(text: string): string {
  const safe = visible(shortened(oneLine(text), 500));
  return safe.replace(/[\\`*_[\]<>&|~$#@]|:(?=\S)/g, (character) => `&#${character.charCodeAt(0)};`);
}

function fenced(text: string): string {
  const shown = shortened(withoutCiCommands(visible(text)), MAX_MESSAGE);
  const fence = '`'.repeat(Math.max(2, ...(shown.match(/`+/g) ?? []).map((run) => run.length)) + 1);
  return `${fence}text\n${shown}\n${fence}`;
}
