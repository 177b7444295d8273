import type { Attention, SubmissionResult } from '../model/results';
import type { Override } from '../scoring/overrides';
import { groupBy } from '../support/group-by';
import { listed } from '../support/words';
import type { Decision, Mark } from './record/marks';

/** The holds that come from a run of the work alone. */
export const RUN_HOLDS: readonly Attention['kind'][] = [
  'zero-rule',
  'compile-error',
  'one-cause',
  'unsupported',
  'hard-coded',
  'unexplained',
  'time-limit',
  'other',
];

/** One question about a student, such as their total, with the mark that answers it and any that say otherwise. */
export interface Settled {
  mark: Mark;
  rivals: Mark[];
}

/** What a decision is about. Two with the same subject cannot both hold. */
export function subjectOf(decision: Decision): string {
  switch (decision.action) {
    case 'check':
      return `the score for ${decision.check}`;
    case 'waive':
      return `the waiver of ${decision.rule}`;
    case 'choose':
      return `the choice of ${decision.file}`;
    case 'repair':
      return `the repair ${decision.path}`;
    case 'comment':
      return `the comment ${decision.text}`;
    case 'marked':
      return 'the marking by hand';
    case 'extend':
      return 'the extension';
    default:
      return `the ${decision.action}`;
  }
}

function valueOf({ decision, work }: Mark): string {
  switch (decision.action) {
    case 'check':
    case 'total':
      return String(decision.score);
    case 'repair':
      return `${decision.deduction} off, version ${decision.files.slice(0, 6)}`;
    case 'time':
      return decision.submittedAt;
    case 'marked':
      return decision.items.toSorted().join();
    case 'extend':
      return new Date(decision.due).toISOString();
    case 'match':
      return decision.row;
    case 'attempt':
      return `work ${work.slice(0, 6)}`;
    default:
      return '';
  }
}

/** Marks on this work come before those on other work, and a marker's later mark replaces their earlier one. */
export function settle(marks: readonly Mark[], work?: string): Settled[] {
  const bySubject = groupBy(
    marks.filter(({ decision }) => !['confirm', 'item', 'note'].includes(decision.action)),
    ({ decision }) => subjectOf(decision),
  );
  return [...bySubject.values()].flatMap((all) => {
    const fresh = all.filter((mark) => mark.work === work && isJudgement(mark));
    const contenders = fresh.length > 0 ? fresh : all;
    const latest = new Map(contenders.map((mark) => [`${mark.by}\n${mark.student}`, mark]));
    const mark = contenders.at(-1);
    return mark
      ? [{ mark, rivals: [...latest.values()].filter((each) => valueOf(each) !== valueOf(mark)) }]
      : [];
  });
}

/** Whether it says something of the work that it was made on, which other work may not deserve. */
function isJudgement({ decision }: Mark): boolean {
  return ['check', 'total', 'waive', 'choose', 'repair', 'marked'].includes(decision.action);
}

export function overridesIn(settled: readonly Settled[]): Override[] {
  return settled.flatMap(({ mark: { decision } }): Override[] => {
    switch (decision.action) {
      case 'check':
      case 'total':
      case 'waive':
      case 'choose':
      case 'repair':
      case 'comment':
        return [decision];
      default:
        return [];
    }
  });
}

/** Holds for decisions that were made on other work, or that markers disagree on. */
export function holdsOn(settled: readonly Settled[], work: string, result: SubmissionResult): Attention[] {
  const total = settled.filter(({ mark }) => mark.decision.action === 'total');
  // A total overrules all but the question of whose grade it is.
  const match = settled.filter(({ mark }) => mark.decision.action === 'match');
  const bearing = total.length > 0 ? [...total, ...match] : settled;
  const violations = result.status === 'graded' ? result.violations : [];
  const stale = bearing
    .map(({ mark }) => mark)
    .filter((mark) => {
      const { decision } = mark;
      if (decision.action === 'attempt') return (result.attempt?.of ?? 1) > decision.of;
      if (decision.action === 'waive' && !violations.some(({ rule }) => rule === decision.rule)) return false;
      // `markingHolds` speaks for that, with its items and comments.
      return isJudgement(mark) && decision.action !== 'marked' && mark.work !== work;
    })
    .map(({ decision }) => decision);
  const holds: Attention[] = bearing
    .filter(({ rivals }) => rivals.length > 0)
    .map(({ mark, rivals }) => {
      const views = [...rivals, mark].map((each) => `${valueOf(each)} (${each.by}, for ${each.student})`);
      const markers = [...rivals, mark].map(({ by }) => by);
      const sides =
        mark.decision.action === 'marked' ? `${listed(markers)} gave different items` : listed(views);
      const message = `Staff disagree on ${subjectOf(mark.decision)}: ${sides}. Withdraw all but one.`;
      return { kind: 'disagreement', message, holdsUpload: true };
    });
  const masked = stale.some(({ action }) => action === 'repair')
    ? ' This score is for the old, repaired code, in place of the new.'
    : '';
  const message = `Other work has come in since staff decided ${listed(stale.map(subjectOf))}.${masked} Change or withdraw that, or confirm that it stands.`;
  if (stale.length > 0) holds.push({ kind: 'stale', message, holdsUpload: true });
  return [...holds, ...bearing.flatMap(({ mark }) => aboutRubric(mark.decision, result))];
}

function aboutRubric(decision: Decision, { status, checks }: SubmissionResult): Attention[] {
  if (decision.action !== 'check' || status !== 'graded') return [];
  const most = checks.find(({ id }) => id === decision.check)?.maxScore;
  if (most !== undefined && decision.score <= most) return [];
  const now =
    most === undefined
      ? 'is not in the rubric, so that counts for nothing'
      : `is worth ${most}, so that counts as ${most}`;
  const message = `Staff gave ${decision.score} for ${decision.check}, which ${now}. Change or withdraw it, or confirm the grade.`;
  return [{ kind: 'stale', message, holdsUpload: true }];
}

/** A manual line needs a score, and a disagreement needs one side withdrawn. */
export function isConfirmable({ kind }: Attention): boolean {
  return kind !== 'manual' && kind !== 'disagreement';
}

/** A kind outlasts a change of wording, but two kinds say too little. Having seen a listing releases no later hold. */
function reasonOf({ kind, message, holdsUpload }: Attention): string {
  return `${holdsUpload ? '' : 'listed: '}${kind === 'other' || kind === 'stale' ? message : kind}`;
}

/** The reasons that a confirmation would settle. */
export function confirmableIn(attention: readonly Attention[]): string[] {
  return [...new Set(attention.filter(isConfirmable).map(reasonOf))];
}

/** A confirmation covers the reasons that it names, on the work that it was given for. */
export function unconfirmed(
  attention: readonly Attention[],
  marks: readonly Mark[],
  work: string,
): Attention[] {
  const confirmed = marks.flatMap((mark) =>
    mark.decision.action === 'confirm' && mark.work === work ? mark.decision.reasons : [],
  );
  const isCovered = (each: Attention): boolean =>
    confirmed.includes(reasonOf(each)) || (each.holdsUpload && confirmed.includes(each.kind));
  return attention.filter((each) => !isConfirmable(each) || !isCovered(each));
}
