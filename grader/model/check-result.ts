import { Type, type Static } from '@sinclair/typebox';
import { closed, oneOf } from '../support/schema';
import { Evidence } from './evidence';
import { SLIPS } from './slip';
import { FAILURE_VERDICTS, VERDICTS } from './verdict';

export const Failure = closed({
  case: Type.String(),
  description: Type.String(),
  hint: Type.Optional(
    Type.String({ description: "The case's or the check's, if the evidence agrees with it." }),
  ),
  hidden: Type.Boolean({ description: 'If true, a student sees only the description, hint and slip.' }),
  verdict: oneOf(FAILURE_VERDICTS),
  slip: Type.Optional(oneOf(SLIPS, 'The common mistake that explains it, where no diagnosis does.')),
  evidence: Type.Optional(Evidence),
  repeats: Type.Optional(
    oneOf(['problems', 'lockedEdits'], 'The field of the submission that says the same.'),
  ),
  replay: Type.Optional(
    Type.Array(Type.String(), { description: 'Arguments of `fairmark check` that repeat it.' }),
  ),
});
export type Failure = Static<typeof Failure>;

export const CheckResult = closed({
  id: Type.String(),
  title: Type.String(),
  requirement: Type.String({ description: "The handout's rule that the check enforces." }),
  hint: Type.Optional(Type.String()),
  verdict: oneOf(VERDICTS),
  score: Type.Number(),
  maxScore: Type.Number(),
  scoreBeforeStaff: Type.Optional(Type.Number({ description: 'Only where staff have set the score.' })),
  blockedBy: Type.Optional(Type.Array(Type.String(), { description: 'Ids of the checks to fix first.' })),
  remark: Type.Optional(
    Type.String({ description: 'Why the check was blocked, not run, retried or overridden.' }),
  ),
  advisory: Type.Optional(Type.Boolean({ description: 'Reported, but costs nothing and fails nothing.' })),
  manual: Type.Optional(Type.Boolean({ description: 'Scored by staff.' })),
  cases: closed({ passed: Type.Integer(), failed: Type.Integer(), notRun: Type.Integer() }),
  failures: Type.Array(Failure, { description: 'Those that a student may see come first.' }),
});
export type CheckResult = Static<typeof CheckResult>;

export const Diagnosis = closed({
  id: Type.String(),
  message: Type.String(),
  checks: Type.Array(Type.String(), { description: 'The failed checks that it explains.' }),
  attention: Type.Optional(oneOf(['list', 'hold'], 'What it asks of staff.')),
});
export type Diagnosis = Static<typeof Diagnosis>;

/** Whether the check gives the student something to fix for points. */
export function needsFixing(check: CheckResult): boolean {
  return check.advisory !== true && check.verdict !== 'passed' && check.verdict !== 'not-run';
}
