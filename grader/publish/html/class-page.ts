import type { GradedSubmission, Results, SubmissionResult } from '../../model/results';
import { roundPoints, sumPoints } from '../../model/points';
import { languageOf } from '../../model/language';
import { instantOf } from '../../scoring/policy';
import {
  CONCERN_TITLES,
  concernGroups,
  concernsOf,
  releaseAdvice,
  scoreWithoutRule,
  type ConcernGroup,
} from '../attention';
import { describedChanges } from '../changes';
import { checkTallies, distribution, gradedOf, scoreSummary } from '../class-statistics';
import { clustersOf, commonMistakes, mistakesOf, type Cluster } from '../clusters';
import { pageLink } from '../page-name';
import { shortened } from '../../support/safe-text';
import { signed, STATUS_WORDS, who } from '../wording';
import { renderPage } from './render';

const LONGEST_OPEN_LIST = 20;
const SHOWN_CLUSTERS = 6;

/** index.html, the staff's page on the whole class. */
export function classPage(results: Results, zone?: string): string {
  const { submissions } = results;
  const graded = gradedOf(submissions);
  const clusters = clustersOf(submissions, (each) => each);
  return renderPage('class', {
    run: results,
    gradedCount: graded.length,
    attentionCount: submissions.filter((submission) => concernsOf(submission).length > 0).length,
    releaseAdvice: releaseAdvice(submissions),
    scores: scoreSummary(graded),
    groups: concernGroups(submissions).map(groupModel),
    regrade: results.changes && { changes: changeRows(results) },
    bars: bars(graded, results.maxScore),
    checks: checkTallies(graded).map((tally) => {
      const ran = tally.passed + tally.failed + tally.blocked;
      return { ...tally, ran, percent: ran > 0 ? Math.round((100 * tally.passed) / ran) : 0 };
    }),
    mistakes: clustersModel(clusters.filter(({ kind }) => kind !== 'answers')),
    sameAnswers: clustersModel(clusters.filter(({ kind }) => kind === 'answers')),
    ...tableModel(
      submissions,
      ({ id }) => ({ link: pageLink('staff', id), studentLink: pageLink('students', id) }),
      zone,
    ),
  });
}

function student(submission: Pick<SubmissionResult, 'id' | 'name'>): { label: string; link: string } {
  return { label: who(submission), link: pageLink('staff', submission.id) };
}

function clustersModel(clusters: readonly Cluster<SubmissionResult>[]): object | undefined {
  const all = clusters.map((each) => ({
    ...each,
    isNamed: each.kind !== 'answers',
    students: each.students.map(student),
  }));
  return all.length > 0
    ? { shown: all.slice(0, SHOWN_CLUSTERS), rarer: all.slice(SHOWN_CLUSTERS) }
    : undefined;
}

function groupModel({ title, count, concerns }: ConcernGroup): object {
  return {
    title,
    count,
    open: count <= LONGEST_OPEN_LIST,
    concerns: concerns.map(({ submissions, message, holdsUpload }) => ({
      message: shortened(message, 1000),
      holdsUpload,
      isShared: submissions.length > 1,
      students: submissions.map(student),
    })),
  };
}

function changeRows(results: Results): object[] {
  const present = new Set(results.submissions.map(({ id }) => id));
  return describedChanges(results).map((change) => ({
    ...change,
    ...(present.has(change.id) ? student(change) : { label: who(change) }),
    difference: change.difference === undefined ? '' : signed(change.difference),
  }));
}

function bars(graded: readonly GradedSubmission[], maxScore: number): object[] {
  const counts = distribution(graded, maxScore);
  const tallest = Math.max(1, ...counts);
  return counts.map((count, tenth) => {
    const height = Math.round((100 * count) / tallest);
    const [from, to] = [tenth, tenth + 1].map((edge) => roundPoints((edge * maxScore) / 10));
    return {
      count,
      height,
      top: 100 - height,
      from,
      range: tenth === 9 ? `${from} or more` : `${from} to under ${to}`,
    };
  });
}

/** All that has moved the score from what the grader gave. */
function changesTo({ checks, adjustments }: GradedSubmission): { kind: string; points: number }[] {
  const changed = checks.flatMap(({ manual, score, scoreBeforeStaff }) =>
    manual || scoreBeforeStaff === undefined ? [] : { kind: 'check', points: score - scoreBeforeStaff },
  );
  return [...changed, ...adjustments];
}

/** The class's table, for a page that links each student to pages of its own. */
export function tableModel(
  submissions: readonly SubmissionResult[],
  linksOf: (submission: SubmissionResult) => { link: string; studentLink: string; marker?: string },
  zone = 'utc',
): object {
  return {
    hasTimes: submissions.some(({ submittedAt }) => submittedAt !== undefined),
    hasAdjustments: gradedOf(submissions).some((each) => changesTo(each).length > 0),
    mistakeWords: commonMistakes(submissions),
    rows: submissions.map((each) => ({ ...tableRow(each, zone), ...linksOf(each) })),
  };
}

function tableRow(submission: SubmissionResult, zone: string): object {
  const { id, name, email, submittedAt, language, excused } = submission;
  const mistakes = mistakesOf(submission).map(({ title }) => title);
  const adjustments = submission.status === 'graded' ? changesTo(submission) : [];
  const concerns = concernsOf(submission).filter(({ kind }) => kind !== submission.status);
  return {
    id,
    name,
    email,
    submittedAt,
    instant: submittedAt && instantOf(submittedAt, zone),
    status: excused ? 'Excused' : STATUS_WORDS[submission.status],
    score: submission.score?.toString(),
    withoutRule: scoreWithoutRule(submission)?.toString(),
    adjustment: adjustments.length > 0 && signed(sumPoints(adjustments.map(({ points }) => points))),
    adjustmentKinds: [...new Set(adjustments.map(({ kind }) => kind))].join(', '),
    language: language && languageOf(language).name,
    flags: [...new Set(concerns.map(({ kind }) => CONCERN_TITLES[kind]))],
    diagnoses: mistakes.join(', '),
    mistakes: mistakes.join(' '),
  };
}
