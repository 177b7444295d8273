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
    case 'attempt':
      return `work ${work.slice(0, 6)}`;
    default:
      return '';
  }
}

/** Marks on this work come before those on other work, and a marker's later mark replaces their earlier one. */
export function settle(marks: readonly Mark[], work?: string): Settled[] {
  const bySubject = groupBy(
    marks.filter(({ decision }) => decision.action !== 'confirm'),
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
  return ['check', 'total', 'waive', 'choose', 'repair'].includes(decision.action);
}

export function overridesIn(settled: readonly Settled[]): Override[] {
  return settled.flatMap(({ mark: { decision } }): Override[] => {
    switch (decision.action) {
      case 'confirm':
      case 'attempt':
      case 'time':
      case 'drop':
      case 'retract':
        return [];
      default:
        return [decision];
    }
  });
}

/** Holds for decisions that were made on other work, or that markers disagree on. */
export function holdsOn(settled: readonly Settled[], work: string, result: SubmissionResult): Attention[] {
  const total = settled.filter(({ mark }) => mark.decision.action === 'total');
  const bearing = total.length > 0 ? total : settled;
  const violations = result.status === 'graded' ? result.violations : [];
  const stale = bearing
    .map(({ mark }) => mark)
    .filter((mark) => {
      const { decision } = mark;
      if (decision.action === 'attempt') return (result.attempt?.of ?? 1) > decision.of;
      if (decision.action === 'waive' && !violations.some(({ rule }) => rule === decision.rule)) return false;
      return isJudgement(mark) && mark.work !== work;
    })
    .map(({ decision }) => subjectOf(decision));
  const holds: Attention[] = bearing
    .filter(({ rivals }) => rivals.length > 0)
    .map(({ mark, rivals }) => {
      const views = [...rivals, mark].map((each) => `${valueOf(each)} (${each.by}, for ${each.student})`);
      const message = `Staff disagree on ${subjectOf(mark.decision)}: ${listed(views)}. Withdraw all but one.`;
      return { kind: 'disagreement', message, holdsUpload: true };
    });
  if (stale.length === 0) return holds;
  const message = `Other work has come in since staff decided ${listed(stale)}. Change or withdraw that, or confirm that it stands.`;
  return [...holds, { kind: 'stale', message, holdsUpload: true }];
}

/** A manual line needs a score, and a disagreement needs one side withdrawn. */
function isConfirmable({ kind, holdsUpload }: Attention): boolean {
  return kind === 'replaced' || (holdsUpload && kind !== 'manual' && kind !== 'disagreement');
}

/** The reasons that a confirmation would settle. A kind outlasts a change of wording, but "other" says too little. */
export function confirmableIn(attention: readonly Attention[]): string[] {
  return [
    ...new Set(
      attention.filter(isConfirmable).map(({ kind, message }) => (kind === 'other' ? message : kind)),
    ),
  ];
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
  return attention.filter(
    (each) =>
      !isConfirmable(each) || !confirmed.some((reason) => reason === each.kind || reason === each.message),
  );
}
