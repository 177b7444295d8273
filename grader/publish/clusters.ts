import type { SubmissionResult } from '../model/results';
import { slipId, SLIP_MESSAGES } from '../model/slip';
import { groupBy } from '../support/group-by';
import { hashOf } from '../support/hash';
import { shortened } from '../support/safe-text';
import { compareText } from '../support/words';

/** One way of going wrong. */
export interface Trait {
  key: string;
  /** A mistake that has a name, or one check's wrong answers. */
  kind: 'diagnosis' | 'slip' | 'answers';
  /** A mistake's id, or the check's title. */
  title: string;
  detail: string;
}

/** Students who went wrong in the same way. For staff only, as it quotes hidden cases. */
export interface Cluster<Student> extends Trait {
  students: Student[];
}

const MAX_DETAIL = 300;
const traits = new WeakMap<SubmissionResult, Trait[]>();

/** The assignment's own diagnoses, and then slips. */
export function mistakesOf(submission: SubmissionResult): Trait[] {
  return traitsOf(submission).filter(({ kind }) => kind !== 'answers');
}

function traitsOf(submission: SubmissionResult): Trait[] {
  const found = traits.get(submission) ?? [...namedTraits(submission), ...answerTraits(submission)];
  traits.set(submission, found);
  return found;
}

function keyOf(value: unknown): string {
  return hashOf([JSON.stringify(value)]).slice(0, 12);
}

function namedTraits({ diagnoses, checks }: SubmissionResult): Trait[] {
  const named = (kind: Trait['kind'], title: string, detail: string): Trait => ({
    key: keyOf(title),
    kind,
    title,
    detail,
  });
  const slips = new Set(checks.flatMap(({ failures }) => failures.flatMap(({ slip }) => slip ?? [])));
  return [
    ...diagnoses.map(({ id, message }) => named('diagnosis', id, message)),
    ...[...slips].map((slip) => named('slip', slipId(slip), SLIP_MESSAGES[slip])),
  ];
}

function answerTraits({ checks }: SubmissionResult): Trait[] {
  return checks.flatMap(({ id, title, failures }): Trait[] => {
    const evidence = failures[0]?.evidence;
    if (evidence === undefined) return [];
    // A drawn case fails on different inputs for different students, so what was expected counts too.
    const answers = failures.map((each) => [
      each.case,
      each.verdict,
      each.evidence?.expected,
      each.evidence?.observed,
    ]);
    const detail = [...evidence.steps.slice(-1), `expected ${evidence.expected}, got ${evidence.observed}`];
    return [
      { key: keyOf([id, answers]), kind: 'answers', title, detail: shortened(detail.join(': '), MAX_DETAIL) },
    ];
  });
}

/** The largest first. The same students are one cluster, however many checks they fail alike. */
export function clustersOf<Student>(
  students: readonly Student[],
  resultOf: (student: Student) => SubmissionResult,
): Cluster<Student>[] {
  const all = students.flatMap((student) => traitsOf(resultOf(student)).map((trait) => ({ trait, student })));
  const clusters = [...groupBy(all, ({ trait }) => trait.key).values()].flatMap((same) =>
    same[0] ? { ...same[0].trait, students: same.map(({ student }) => student) } : [],
  );
  const membersOf = (cluster: Cluster<Student>): string =>
    JSON.stringify(cluster.students.map((student) => resultOf(student).id));
  // A diagnosis says more than the answers do. A slip says less.
  const seen = new Set(clusters.filter(({ kind }) => kind === 'diagnosis').map(membersOf));
  return clusters
    .filter(
      (each) =>
        each.kind !== 'answers' ||
        (each.students.length > 1 && !seen.has(membersOf(each)) && seen.add(membersOf(each))),
    )
    .sort((a, b) => b.students.length - a.students.length || compareText(a.title, b.title));
}

/** The clusters that have a name. */
export function commonMistakes(submissions: readonly SubmissionResult[]): Cluster<SubmissionResult>[] {
  return clustersOf(submissions, (each) => each).filter(({ kind }) => kind !== 'answers');
}
