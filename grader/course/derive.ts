import { ungraded } from '../judge/ungraded';
import type { Attention, SubmissionResult } from '../model/results';
import { adjusted } from '../scoring/adjust';
import { finalScore } from '../scoring/final-score';
import { asGraded } from '../scoring/overrides';
import type { Terms } from '../scoring/policy';
import { chooseAttempts, withStaffTime, type NumberedAttempt } from './choose-attempts';
import { holdsOn, overridesIn, settle, unconfirmed } from './decisions';
import { annotationsIn, handMarkingOf, markingHolds, plainRemarks, type MarkingScheme } from './hand-marking';
import type { Mark } from './record/marks';
import type { Shown } from './record/published';
import { subjectFor, type Subject } from './runs';

/** Every fact that bears on one student's grade. */
export interface StudentFacts {
  identity: Pick<SubmissionResult, 'id' | 'name' | 'email' | 'ids' | 'group'>;
  attempts: NumberedAttempt[];
  marks: Mark[];
  scheme: MarkingScheme;
  /** From the download and the roster. */
  attention: Attention[];
  whyMissing?: string;
  terms?: Terms;
  /** Under --keep-higher, the grade that may not fall. */
  floor?: Shown['released'];
  maxScore: number;
}

export interface Derived {
  final: SubmissionResult;
  /** The hash of the work that counts; empty if there is none. */
  work: string;
  subject?: Subject;
}

type RunOf = (subject: Subject) => SubmissionResult;

/** The runs that `derive` may ask for. */
export function subjectsOf(facts: StudentFacts): Subject[] {
  // Slip days move the deadline later on, and with it which attempt is the last on time.
  const { terms } = facts;
  const { chosen, released } = candidatesOf(
    terms?.attempt === 'latest-on-time' ? { ...facts, terms: { ...terms, attempt: 'best' } } : facts,
  );
  const overrides = (work: string): ReturnType<typeof overridesIn> => overridesIn(settle(facts.marks, work));
  return [...chosen, ...released].map((attempt) => subjectFor(attempt, overrides(attempt.work)));
}

/** One student's result, as a function of the facts and of how their work ran. */
export function derive(facts: StudentFacts, runOf: RunOf): Derived {
  const { chosen, released } = candidatesOf(facts);
  const best =
    bestAttempt(chosen.map((attempt) => judged(facts, attempt, runOf))) ?? judged(facts, undefined, runOf);
  const { final } = best;
  if (final.status === 'graded' || facts.floor === undefined || released[0] === undefined) return best;

  // A released grade outlives work that can no longer be graded.
  const earlier = judged(facts, released[0], runOf);
  const { score } = facts.floor;
  const kept =
    earlier.final.status === 'graded'
      ? earlier.final
      : adjusted(asGraded(earlier.final), 'keep-higher', `The earlier score of ${score} stands`, score);
  const message = `The earlier grade stands, as this time it is ${final.status}: ${final.reason}`;
  return {
    ...earlier,
    final: { ...kept, attention: [...kept.attention, { kind: 'other', message, holdsUpload: false }] },
  };
}

function candidatesOf({
  attempts,
  marks,
  terms,
  floor,
}: StudentFacts): Record<'chosen' | 'released', NumberedAttempt[]> {
  const settled = settle(marks).map(({ mark }) => mark);
  const markOf = (action: string): Mark | undefined =>
    settled.find(({ decision }) => decision.action === action);
  const timed = withStaffTime(attempts, markOf('time'), terms);
  const picked = timed
    .filter(({ work }) => work === markOf('attempt')?.work)
    .map((attempt) => ({ ...attempt, doubts: attempt.doubts.filter(({ kind }) => kind !== 'replaced') }));
  return {
    chosen: chooseAttempts(picked.length > 0 ? picked : timed, terms),
    released: timed.filter(({ work }) => work === floor?.work).slice(0, 1),
  };
}

function judged(facts: StudentFacts, attempt: NumberedAttempt | undefined, runOf: RunOf): Derived {
  const { identity, marks, scheme, terms, floor, maxScore, whyMissing = 'Nothing was handed in.' } = facts;
  const { work = '', submittedAt, position, markedLate, notes = [], doubts = [] } = attempt ?? {};
  const settled = settle(marks, work);
  const overrides = overridesIn(settled);
  const subject = attempt && subjectFor(attempt, overrides);
  const run = subject ? runOf(subject) : ungraded(identity.id, 'missing', whyMissing, maxScore);
  const remarks = plainRemarks(marks, scheme);
  const annotations = [...annotationsIn(marks, scheme).values()];
  const described = {
    ...run,
    ...identity,
    submittedAt,
    attempt: position && position.of > 1 ? position : undefined,
    notes: [...notes, ...run.notes],
    ...(remarks.length > 0 && { comments: remarks }),
    ...(annotations.length > 0 && { annotations }),
  };
  const marking = handMarkingOf(marks, scheme);
  const scored = finalScore(described, { overrides, marking, terms, floor: floor?.score }, markedLate);

  const isSetByStaff = overrides.some(({ action }) => action === 'total');
  const isFinal = isSetByStaff || terms?.excused === true;
  const circumstances = [...doubts, ...facts.attention].filter(({ holdsUpload }) => !isFinal || !holdsUpload);
  const isTimeDoubted = circumstances.some(({ kind }) => kind === 'no-time');
  const waitsForScore = scored.attention.some(({ kind }) => kind === 'manual');
  const ofMarking = isFinal || scored.status !== 'graded' ? [] : markingHolds(marks, scheme, work);
  const attention = [
    ...scored.attention.filter(({ kind }) => kind !== 'no-time' || !isTimeDoubted),
    ...circumstances,
    ...holdsOn(settled, work, scored),
    ...ofMarking.filter(({ kind }) => kind !== 'manual' || !waitsForScore),
  ];
  return { final: { ...scored, attention: unconfirmed(attention, marks, work) }, work, subject };
}

/**
 * The attempt with the highest score, and of equals the latest. One that could not be graded may be the
 * true best: after a grader error there is no grade, and staff are told of one that needs review.
 */
export function bestAttempt<T extends { final: SubmissionResult }>(attempts: readonly T[]): T | undefined {
  const failed = attempts.find(({ final }) => final.status === 'grader-error');
  const best = failed ?? attempts.toSorted((a, b) => (a.final.score ?? -1) - (b.final.score ?? -1)).at(-1);
  if (best?.final.status !== 'graded') return best;

  const unscored = attempts.flatMap(({ final }): Attention[] => {
    if (final.status === 'graded') return [];
    const message = `Attempt ${final.attempt?.number} could not be graded, and may be better: ${final.reason}`;
    return [{ kind: 'other', message, holdsUpload: false }];
  });
  return { ...best, final: { ...best.final, attention: [...best.final.attention, ...unscored] } };
}
