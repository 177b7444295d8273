import path from 'node:path';
import { roundPoints } from '../../model/points';
import { csvText } from '../../publish/grades-csv';
import { renderPage } from '../../publish/html/render';
import { pageLink, pageName } from '../../publish/page-name';
import { onCourseClock } from '../../scoring/policy';
import { packageVersion } from '../../support/version';
import { counted, listed } from '../../support/words';
import type { GradedAssignment, Standing, TermCell, TermRow } from './term';
import type { TermPolicy } from './term-policy';
import { classTermsOf, shareOf } from './term-rows';

export interface Term {
  outFolder: string;
  assignments: readonly GradedAssignment[];
  rows: readonly TermRow[];
  policy: TermPolicy;
  warnings: readonly string[];
}

const LONG_LIST = 15;
const WORDS: Record<Exclude<Standing['kind'], 'graded'>, string> = {
  missing: 'Missing',
  excused: 'Excused',
  'not-due': 'Not due',
  pending: 'Pending',
};

/** The table, the page for staff and a page for each student, by their paths in the output folder. */
export function termReports(term: Term): Map<string, string> {
  const common = commonOf(term);
  const students = term.rows.map((row) => studentModel(row, term));
  const behind = students.filter(({ concerns }) => concerns.length > 0);
  const staff = {
    ...common,
    students,
    warnings: term.warnings,
    median: medianOf(term.rows.flatMap(({ total }) => total ?? [])),
    behind: behind.sort((a, b) => (a.total ?? 0) - (b.total ?? 0)),
    isShortList: behind.length <= LONG_LIST,
    pending: students.flatMap((student) =>
      student.cells.flatMap((cell) => (cell.reason ? [{ student, cell }] : [])),
    ),
  };
  return new Map([
    ['grades.csv', termCsv(term)],
    ['index.html', renderPage('term', staff)],
    ...students.map(
      (student) =>
        [
          `students/${pageName(student.id)}.html`,
          renderPage('term-student', { ...common, student }),
        ] as const,
    ),
  ]);
}

function termCsv({ assignments, rows }: Term): string {
  const kinds = ['missing', 'excused', 'pending'] as const;
  const idsOf = (cells: readonly TermCell[]): string =>
    cells.map(({ assignment }) => assignment.run.assignment).join(' ');
  const scores = assignments.map(({ run }) => run.assignment);
  const header = [
    'id',
    'name',
    'email',
    ...scores,
    'total',
    'slipDaysUsed',
    'slipDaysLeft',
    'dropped',
    ...kinds,
    'behind',
  ];
  const lines = rows.map(({ student, cells, total, slipDays, dropped, concerns }) => [
    ...[student.id, student.name, student.email],
    ...cells.map(({ standing }) => (standing.kind === 'graded' ? standing.score : null)),
    ...[total, slipDays.used, slipDays.allowed - slipDays.used, idsOf(dropped)],
    ...kinds.map((kind) => idsOf(cells.filter(({ standing }) => standing.kind === kind))),
    concerns.join(' '),
  ]);
  return csvText([header, ...lines]);
}

function commonOf({ assignments, rows, policy, outFolder }: Term): object {
  const weights = assignments.reduce((sum, each) => sum + policy.weightOf(each), 0);
  const kept = assignments.filter((each) => !policy.mayDrop(each)).map(({ run }) => run.title);
  const drops = `Up to ${counted(policy.dropLowest, 'score')} may be dropped${kept.length > 0 ? `, but never ${listed(kept)}` : ''}.`;
  return {
    run: {
      gradedAt: assignments
        .map(({ run }) => run.gradedAt)
        .sort()
        .at(-1),
      graderVersion: packageVersion(),
    },
    hasSlipDays: rows.some(({ slipDays }) => slipDays.allowed > 0),
    drops: policy.dropLowest > 0 ? drops : undefined,
    assignments: assignments.map((assignment, index) => {
      const { due, zone = 'utc' } = classTermsOf(assignment) ?? {};
      const standings = rows.flatMap(({ cells }) => cells[index]?.standing ?? []);
      return {
        id: assignment.run.assignment,
        title: assignment.run.title,
        maxScore: assignment.run.maxScore,
        link: linkTo(assignment, outFolder, 'index.html'),
        weight: weightText(policy.weightOf(assignment), weights),
        due: due && onCourseClock(due, zone),
        median: medianOf(standings.flatMap((each) => (each.kind === 'graded' ? [each.score] : []))),
        missing: standings.filter(({ kind }) => kind === 'missing').length,
      };
    }),
  };
}

interface StudentModel {
  id: string;
  total?: number;
  concerns: string[];
  cells: { reason?: string }[];
}

function studentModel(row: TermRow, { outFolder, policy, assignments }: Term): StudentModel {
  const { student, total, slipDays, concerns } = row;
  const weights = assignments.reduce((sum, each) => sum + policy.weightOf(each), 0);
  const cells = row.cells.map((cell) => {
    const { assignment, standing, result, due } = cell;
    const isShown = standing.kind === 'graded' && result?.status === 'graded';
    const share = shareOf(cell) ?? 0;
    return {
      id: assignment.run.assignment,
      title: assignment.run.title,
      maxScore: assignment.run.maxScore,
      weight: weightText(policy.weightOf(assignment), weights),
      kind: standing.kind,
      isGraded: standing.kind === 'graded',
      text: standing.kind === 'graded' ? String(standing.score) : WORDS[standing.kind],
      value: shareOf(cell) === undefined ? '' : String(share),
      isLow: share * 100 < policy.behindBelow,
      isDropped: row.dropped.includes(cell),
      reason: standing.kind === 'pending' ? standing.reason : undefined,
      link: result && linkTo(assignment, outFolder, pageLink('staff', result.id)),
      slipDays: cell.slipDays,
      due: due && onCourseClock(due.at, due.zone),
      late: isShown
        ? result.adjustments.find(({ kind, points }) => kind === 'late' && points < 0)
        : undefined,
    };
  });
  const model = {
    id: student.id,
    name: student.name === student.id ? undefined : student.name,
    email: student.email,
    link: pageLink('students', student.id),
    total,
    totalText: total === undefined ? undefined : `${total}%`,
    slipDays: { ...slipDays, left: slipDays.allowed - slipDays.used },
    concerns,
    cells,
  };
  return model;
}

function weightText(weight: number, all: number): string {
  return `${all > 0 ? Number(((weight / all) * 100).toFixed(1)) : 0}%`;
}

function linkTo({ folder }: GradedAssignment, outFolder: string, page: string): string {
  return ['.', ...path.relative(outFolder, folder).split(path.sep).map(encodeURIComponent), page].join('/');
}

function medianOf(numbers: number[]): string {
  const sorted = numbers.toSorted((a, b) => a - b);
  const [low, high] = [sorted[(sorted.length - 1) >> 1], sorted[sorted.length >> 1]];
  return low === undefined || high === undefined ? '' : String(roundPoints((low + high) / 2));
}
