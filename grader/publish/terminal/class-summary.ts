import path from 'node:path';
import type { Results } from '../../model/results';
import { counted, listedUpTo } from '../../support/words';
import { concernGroups, releaseAdvice, type ConcernGroup, type SharedConcern } from '../attention';
import { describedChanges } from '../changes';
import { commandLine } from '../commands';
import { commonMistakes } from '../clusters';
import { gradedOf, scoreSummary } from '../class-statistics';
import { oneLine, shortened } from '../../support/safe-text';
import { STATUS_WORDS, who } from '../wording';
import { indented, printed, spaced, type Appearance, type Line } from './lines';

export interface ClassSummaryOptions extends Appearance {
  outFolder: string;
  /** What to upload where. */
  instructions: readonly string[];
}

const SHOWN_IN_A_LIST = 10;
const SHOWN_MISTAKES = 3;

/** What `grade` prints at its end: how the class did, what needs the instructor, and what to open. */
export function classSummary(results: Results, options: ClassSummaryOptions): string {
  const file = (name: string): string => path.join(options.outFolder, name);
  const blocks: Line[][] = [
    totalLines(results),
    section('Commonest mistakes', mistakeLines(results)),
    changeLines(results),
    section('Needs your attention', [
      ...concernGroups(results.submissions).flatMap(groupLines),
      ...releaseAdvice(results.submissions).map((text) => ({ text })),
    ]),
    results.warnings.map((text) => ({ label: 'Warning:', text, tone: 'yellow' })),
    section(
      'To upload',
      options.instructions.map((text) => ({ text })),
    ),
    [
      { label: 'Open', text: file('index.html'), tone: 'bold', verbatim: true },
      {
        label: 'To decide and mark in the browser, run',
        text: commandLine('fairmark mark', [options.outFolder]),
        tone: 'bold',
        verbatim: true,
      },
      {
        text: `Grades are in ${file('grades.csv')}, and pages to hand out in ${file('students')}.`,
        tone: 'dim',
      },
    ],
  ];
  return printed(spaced(blocks), options);
}

function section(title: string, lines: readonly Line[]): Line[] {
  return lines.length === 0 ? [] : [{ text: title, tone: 'bold' }, ...indented(lines, 2)];
}

function firstFew(lines: readonly Line[]): Line[] {
  if (lines.length <= SHOWN_IN_A_LIST + 1) return [...lines];
  const more = `… and ${lines.length - SHOWN_IN_A_LIST} more, in index.html`;
  return [...lines.slice(0, SHOWN_IN_A_LIST), { text: more, tone: 'dim' }];
}

function totalLines({ title, submissions, maxScore }: Results): Line[] {
  const counts = Object.entries(STATUS_WORDS).flatMap(([status, word]) => {
    const count = submissions.filter((submission) => submission.status === status).length;
    return count > 0 || status === 'graded' ? [`${count} ${word.toLowerCase()}`] : [];
  });
  const lines: Line[] = [{ label: `${title}:`, text: counts.join(', '), tone: 'bold' }];
  const scores = scoreSummary(gradedOf(submissions));
  if (scores === undefined) return lines;
  const { mean, median, lowest, highest } = scores;
  return [
    ...lines,
    { text: `Out of ${maxScore}: mean ${mean}, median ${median}, lowest ${lowest}, highest ${highest}` },
  ];
}

function mistakeLines({ submissions }: Results): Line[] {
  return commonMistakes(submissions)
    .slice(0, SHOWN_MISTAKES)
    .map(({ title, students }) => ({ text: `${title}: ${counted(students.length, 'student')}` }));
}

function changeLines(results: Results): Line[] {
  if (results.changes === undefined) return [];
  const lines = describedChanges(results).map((change) => {
    const why = change.why === '' ? '' : ` (${shortened(oneLine(change.why), 160)})`;
    return { text: `${oneLine(who(change))}: ${change.before} → ${change.after}${why}` };
  });
  return lines.length === 0
    ? [{ text: 'No score has changed since the last run.' }]
    : section(`${counted(lines.length, 'score')} changed since the last run`, firstFew(lines));
}

function groupLines({ title, count, concerns }: ConcernGroup): Line[] {
  return [
    { text: `${title} (${count})`, tone: 'yellow' },
    ...indented(firstFew(concerns.map(concernLine)), 2),
  ];
}

function concernLine({ submissions, message, holdsUpload }: SharedConcern): Line {
  const students = listedUpTo(SHOWN_IN_A_LIST, submissions.map(who));
  const held = holdsUpload ? ' [not in the upload until confirmed]' : '';
  return { text: `${oneLine(students)}: ${shortened(oneLine(message), 400)}${held}` };
}
