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
import { checkTallies, commonMistakes, distribution, gradedOf, scoreSummary } from '../class-statistics';
import { pageLink } from '../page-name';
import { shortened } from '../../support/safe-text';
import { signed, STATUS_WORDS, who } from '../wording';
import { renderPage } from './render';

const LONGEST_OPEN_LIST = 20;
const SHOWN_MISTAKES = 6;

/** index.html, the staff's page on the whole class. */
export function classPage(results: Results, zone?: string): string {
  const { submissions } = results;
  const graded = gradedOf(submissions);
  const mistakes = commonMistakes(graded).map((each) => ({ ...each, students: each.students.map(student) }));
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
    mistakes: mistakes.slice(0, SHOWN_MISTAKES),
    rarerMistakes: mistakes.slice(SHOWN_MISTAKES),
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
    mistakeWords: commonMistakes(gradedOf(submissions)),
    rows: submissions.map((each) => ({ ...tableRow(each, zone), ...linksOf(each) })),
  };
}

function tableRow(submission: SubmissionResult, zone: string): object {
  const { id, name, email, submittedAt, language, diagnoses, excused } = submission;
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
    diagnoses: diagnoses.map((diagnosis) => diagnosis.id).join(', '),
    mistakes: diagnoses.map((diagnosis) => diagnosis.id).join(' '),
  };
}
