import { Type, type Static } from '@sinclair/typebox';
import { closed, oneOf, tagged } from '../support/schema';
import { CheckResult, Diagnosis } from './check-result';
import { LANGUAGES } from './language';
import { Location } from './source';

/** Something that the student should know and that costs nothing by itself. */
export const Note = closed({ message: Type.String(), location: Type.Optional(Location) });
export type Note = Static<typeof Note>;

/** A syntax or type error, or valid code that needs what the grading machine lacks. */
export const Problem = closed({
  kind: oneOf(['compile', 'type', 'unsupported']),
  message: Type.String(),
  location: Location,
});
export type Problem = Static<typeof Problem>;

export const LockedEdit = closed({
  file: Type.String(),
  diff: Type.String({ description: 'A unified diff.' }),
});
export type LockedEdit = Static<typeof LockedEdit>;

/** A broken rule that sets the score to zero. */
export const Violation = closed({
  rule: Type.String(),
  message: Type.String(),
  location: Location,
  waived: Type.Boolean(),
});
export type Violation = Static<typeof Violation>;

export const Adjustment = closed({
  kind: oneOf(['rule', 'late', 'early', 'override', 'marking', 'repair', 'keep-higher']),
  description: Type.String(),
  points: Type.Number({ description: 'Added to the score; negative for a deduction.' }),
});
export type Adjustment = Static<typeof Adjustment>;

/** Lines of a student's code, from `location` to `lastLine`. */
export const CommentedLines = closed({ location: Location, lastLine: Type.Integer() });
export type CommentedLines = Static<typeof CommentedLines>;

/** What a marker says of some lines. `points` are those of a rubric item, which counts once. */
export const Annotation = closed({
  text: Type.String(),
  points: Type.Optional(Type.Number()),
  ...CommentedLines.properties,
});
export type Annotation = Static<typeof Annotation>;

/** For staff only. */
export const Attention = closed({
  kind: oneOf([
    'zero-rule',
    'compile-error',
    'one-cause',
    'unsupported',
    'hard-coded',
    'unexplained',
    'time-limit',
    'no-time',
    'no-student',
    'manual',
    'stale',
    'disagreement',
    'replaced',
    'other',
  ]),
  message: Type.String(),
  holdsUpload: Type.Boolean({ description: 'The grade stays out of the upload until staff confirm it.' }),
});
export type Attention = Static<typeof Attention>;

const EVERY_SUBMISSION = {
  id: Type.String(),
  name: Type.Optional(Type.String()),
  email: Type.Optional(Type.String()),
  ids: Type.Optional(Type.Array(Type.String(), { description: 'Every id of a student who has several.' })),
  group: Type.Optional(Type.String({ description: 'The same for all who share the work.' })),
  language: Type.Optional(oneOf(LANGUAGES)),
  submittedAt: Type.Optional(
    Type.String({ description: 'ISO 8601; without an offset where the source gave none.' }),
  ),
  attempt: Type.Optional(closed({ number: Type.Integer(), of: Type.Integer() })),
  hash: Type.Optional(Type.String({ description: 'Of the files handed in.' })),
  files: Type.Array(Type.String()),
  maxScore: Type.Number(),
  checks: Type.Array(CheckResult),
  diagnoses: Type.Array(Diagnosis),
  notes: Type.Array(Note),
  attention: Type.Array(Attention),
  comments: Type.Optional(Type.Array(Type.String(), { description: 'From staff, for the student.' })),
  annotations: Type.Optional(Type.Array(Annotation)),
  excused: Type.Optional(Type.Boolean()),
};

export const GradedSubmission = closed({
  status: Type.Literal('graded'),
  score: Type.Number({ description: 'earned plus every adjustment.' }),
  earned: Type.Number({ description: 'The sum of the checks.' }),
  undecidedPoints: Type.Number({ description: 'Points that also depend on cases that did not run.' }),
  ...EVERY_SUBMISSION,
  problems: Type.Array(Problem),
  missingFiles: Type.Optional(
    Type.Array(Type.String(), { description: 'Required files that were not handed in.' }),
  ),
  lockedEdits: Type.Array(LockedEdit),
  violations: Type.Array(Violation),
  adjustments: Type.Array(Adjustment),
  repairs: Type.Optional(Type.Array(LockedEdit, { description: 'What staff changed before grading.' })),
});
export type GradedSubmission = Static<typeof GradedSubmission>;

const UNGRADED = { score: Type.Null(), reason: Type.String(), ...EVERY_SUBMISSION };

export const SubmissionResult = tagged('status', [
  GradedSubmission,
  closed({ status: Type.Literal('needs-review'), ...UNGRADED }),
  closed({ status: Type.Literal('missing'), ...UNGRADED }),
  closed({ status: Type.Literal('grader-error'), ...UNGRADED }),
]);
export type SubmissionResult = Static<typeof SubmissionResult>;
export type UngradedSubmission = Exclude<SubmissionResult, GradedSubmission>;

/** How one student's score differs from the previous run into the same folder. */
export const ScoreChange = closed({
  id: Type.String(),
  before: Type.Union([Type.Number(), Type.Null()]),
  after: Type.Union([Type.Number(), Type.Null()]),
  checks: Type.Array(closed({ id: Type.String(), before: Type.Number(), after: Type.Number() })),
});
export type ScoreChange = Static<typeof ScoreChange>;

const RUN = {
  formatVersion: Type.Literal(1),
  assignment: Type.String(),
  title: Type.String(),
  shortTitle: Type.Optional(Type.String({ description: 'What a gradebook may call it.' })),
  scope: oneOf(['all', 'public'], 'Which cases ran: `grade` runs all, `check` the public ones.'),
  maxScore: Type.Number(),
  seed: Type.String({ description: 'The course seed. For staff only.' }),
  suiteHash: Type.String(),
  graderVersion: Type.String(),
  gradedAt: Type.String(),
  revealed: Type.Boolean({ description: "Whether students' reports show hidden cases." }),
};

/** What is true of a run before any submission is graded. */
export const Run = closed(RUN);
export type Run = Static<typeof Run>;

export const Results = closed({
  ...RUN,
  warnings: Type.Array(Type.String(), { description: 'For staff, about the class as a whole.' }),
  changes: Type.Optional(Type.Array(ScoreChange)),
  submissions: Type.Array(SubmissionResult),
});
export type Results = Static<typeof Results>;
