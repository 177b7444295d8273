import type { SubmissionResult } from '../../model/results';
import type { Terms } from '../../scoring/policy';
import { groupBy } from '../../support/group-by';
import { listed } from '../../support/words';
import { isUnnamed } from './join-students';
import { spendSlipDays, withExtraTime } from './slip-days';
import type { GradedAssignment, Standing, TermCell, TermRow, TermStudent } from './term';
import type { ExtraTime, TermPolicy } from './term-policy';
import { weightedTotal } from './weighted-total';

// In percentage points, below the mean of the earlier assignments.
const SHARP_FALL = 25;

/** Each student's term: extra time, then slip days, then weights and drops. */
export function termRows(
  assignments: readonly GradedAssignment[],
  students: readonly TermStudent[],
  policy: TermPolicy,
): TermRow[] {
  const views = assignments.map((assignment) => ({
    assignment,
    groups: groupBy(students, ({ parts }) => parts.get(assignment)?.group),
    hasUnnamed: assignment.members.some((member) => isUnnamed(member, assignment)),
    classTerms: classTermsOf(assignment),
  }));
  return students.map((student) => {
    const own = views.map((view) => {
      const { assignment, groups, classTerms } = view;
      const member = student.parts.get(assignment);
      // A group has one deadline, so one member's extra time is everybody's.
      const group = member?.group === undefined ? [student] : (groups.get(member.group) ?? []);
      const grants = group.map((each): ExtraTime => policy.extraTimeOf(each));
      const terms = withExtraTime(member ? member.terms : classTerms, grants);
      const deadline = member && {
        terms,
        times: member.attempts.flatMap(({ submittedAt }) => submittedAt ?? []),
        resultUnder: (under?: Terms) => assignment.resultOf(member.id, under),
      };
      return { ...view, member, terms, deadline };
    });
    const allowed = policy.slipDaysOf(student);
    const spent = spendSlipDays(
      own.flatMap(({ deadline }) => deadline ?? []),
      allowed,
    );

    const cells = own.map(({ assignment, member, terms, deadline, hasUnnamed }): TermCell => {
      const { result, slipDays = 0 } = (deadline && spent.get(deadline)) ?? {};
      const due = terms?.due === undefined ? undefined : { at: terms.due, zone: terms.zone };
      const isInDoubt = member ? member.whyMissing !== undefined : hasUnnamed;
      return {
        assignment,
        result,
        slipDays,
        due,
        standing: standingOf(result, assignment, due?.at, isInDoubt),
      };
    });
    const counting = cells.flatMap((cell) => {
      const share = shareOf(cell);
      const [weight, mayDrop] = [policy.weightOf(cell.assignment), policy.mayDrop(cell.assignment)];
      return share === undefined ? [] : [{ cell, share, weight, mayDrop }];
    });
    const { total, dropped } = weightedTotal(counting, policy.dropLowest);
    return {
      student,
      cells,
      dropped: dropped.map(({ cell }) => cell),
      total,
      slipDays: { allowed, used: cells.reduce((sum, { slipDays }) => sum + slipDays, 0) },
      concerns: concernsOf(cells, total, policy.behindBelow),
    };
  });
}

/** Undefined for an assignment that does not count for this student. */
export function shareOf({ standing, assignment: { run } }: TermCell): number | undefined {
  if (run.maxScore === 0) return undefined;
  if (standing.kind === 'graded') return standing.score / run.maxScore;
  return standing.kind === 'missing' ? 0 : undefined;
}

export function classTermsOf({ members }: GradedAssignment): Terms | undefined {
  const terms = members[0]?.terms;
  return terms && { ...terms, due: terms.classDue, excused: false };
}

function standingOf(
  result: SubmissionResult | undefined,
  { run }: GradedAssignment,
  due: number | undefined,
  isInDoubt: boolean,
): Standing {
  if (result?.excused) return { kind: 'excused' };
  if (result === undefined || result.status === 'missing') {
    if (isInDoubt) return { kind: 'pending', reason: 'Their work may be among that of unknown authors.' };
    // The folder knows only what had come in when it was last graded.
    return { kind: due !== undefined && due > Date.parse(run.gradedAt) ? 'not-due' : 'missing' };
  }
  if (result.status !== 'graded') return { kind: 'pending', reason: result.reason };
  const hold = result.attention.find(({ holdsUpload }) => holdsUpload);
  return hold ? { kind: 'pending', reason: hold.message } : { kind: 'graded', score: result.score };
}

function concernsOf(cells: readonly TermCell[], total: number | undefined, behindBelow: number): string[] {
  const counting = cells.filter((cell) => shareOf(cell) !== undefined);
  const missing = counting.filter(({ standing }) => standing.kind === 'missing');
  const latest = counting.at(-1);
  const percents = counting.map((cell) => (shareOf(cell) ?? 0) * 100);
  const last = percents.pop() ?? 0;
  const before = percents.reduce((sum, each) => sum + each, 0) / percents.length;

  const concerns: string[] = [];
  if (missing.length > 1 || latest?.standing.kind === 'missing') {
    concerns.push(
      `Handed in nothing for ${listed(missing.map(({ assignment }) => assignment.run.assignment))}.`,
    );
  } else if (before - last >= SHARP_FALL) {
    concerns.push(
      `Fell to ${Math.round(last)}% on ${latest?.assignment.run.assignment}, from ${Math.round(before)}% before.`,
    );
  }
  if (total !== undefined && total < behindBelow) concerns.push(`The total is under ${behindBelow}%.`);
  return concerns;
}
