import { Type, type Static } from '@sinclair/typebox';
import { closed, ASSIGNMENT_HEADER, oneOf, Sentence, Slug, tagged } from '../../support/schema';
import { RuleUse } from './forbidden';
import { CALLS, GAME, GROWTH, PROGRAM, TRANSCRIPT } from './steps';
import { STUDENT_TESTS, TEST, TESTS } from './tests';

const SCORED = {
  id: Slug,
  group: Type.Optional(
    Type.String({ description: 'In a proportional check, the cases of one group pass or fail together.' }),
  ),
  weight: Type.Optional(
    Type.Number({ exclusiveMinimum: 0, description: "1 by default. A group has its cases' largest." }),
  ),
};

const EVERY_CASE = {
  ...SCORED,
  description: Type.String({
    minLength: 1,
    description: 'The behaviour. Students see it, even for a hidden case.',
  }),
  visibility: oneOf(['public', 'hidden']),
  requirement: Type.Optional(Type.String({ description: "The check's by default." })),
  hint: Type.Optional(Sentence),
  hintWhen: Type.Optional(
    Type.Array(Slug, {
      description: 'Verdicts or symptoms with which the hint is shown; "wrong-answer" by default.',
    }),
  ),
};

const Classes = Type.Array(Type.String(), { minItems: 1 });

const RULE = {
  classes: Classes,
  methods: Type.Optional(
    Type.Array(Type.String(), { minItems: 1, description: 'Only these, with the helpers that they reach.' }),
  ),
  except: Type.Optional(
    Type.Array(Type.String(), {
      minItems: 1,
      description: 'Methods of the assignment that are not looked into.',
    }),
  ),
  uses: Type.Array(RuleUse, { minItems: 1 }),
};

export const Case = tagged('kind', [
  closed({ ...EVERY_CASE, ...CALLS }),
  closed({ ...EVERY_CASE, ...GROWTH }, "The work grows with the input no faster than the reference's."),
  closed({ ...EVERY_CASE, ...PROGRAM }),
  closed({ ...EVERY_CASE, ...TRANSCRIPT }),
  closed({ ...EVERY_CASE, ...GAME }),
  closed({
    ...EVERY_CASE,
    kind: Type.Literal('generated'),
    play: Type.String(),
    count: Type.Integer({ minimum: 1, maximum: 10_000 }),
    options: Type.Optional(Type.Unknown()),
  }),
  closed({
    ...EVERY_CASE,
    kind: Type.Literal('members'),
    class: Type.String(),
    members: Type.Optional(Classes),
  }),
  closed({ ...EVERY_CASE, ...TESTS }, 'Runs the jest or JUnit files in tests/<language>/.'),
  closed({ ...EVERY_CASE, ...TEST }, "One test of those files, in a student's copy."),
  closed(
    { ...EVERY_CASE, ...STUDENT_TESTS },
    "Grades the student's own tests by the wrong versions that they catch.",
  ),
  closed({ ...EVERY_CASE, kind: Type.Literal('types') }),
  closed({ ...EVERY_CASE, kind: Type.Literal('locked-files') }),
  closed({
    ...EVERY_CASE,
    kind: Type.Literal('design'),
    class: Type.String(),
    trait: oneOf(['generic', 'has-field', 'private-fields', 'implements']),
    interface: Type.Optional(Type.String({ description: 'For "implements".' })),
    holds: Type.Optional(
      oneOf(['number', 'string', 'boolean', 'list', 'type-parameter', 'class'], 'For "has-field".'),
    ),
    types: Type.Optional(
      Type.Array(Type.String(), {
        minItems: 1,
        description: 'For "has-field": the field is declared as one of these, such as Map.',
      }),
    ),
  }),
  closed({ ...EVERY_CASE, kind: Type.Literal('header'), class: Type.String() }),
  closed({ ...EVERY_CASE, kind: Type.Literal('doc-comments') }),
  closed({ ...EVERY_CASE, kind: Type.Literal('forbid'), ...RULE }, 'The code makes none of the uses.'),
  closed(
    { ...EVERY_CASE, kind: Type.Literal('require'), ...RULE },
    'Each class or method makes all the uses.',
  ),
  closed({ ...SCORED, kind: Type.Literal('withheld') }, "Holds a hidden case's place in a student's copy."),
]);
export type Case = Static<typeof Case>;
export type CaseOf<Kind extends Case['kind']> = Extract<Case, { kind: Kind }>;
export type RunnableCase = Exclude<Case, { kind: 'withheld' }>;

export const Suite = closed({
  ...ASSIGNMENT_HEADER,
  checks: Type.Array(closed({ id: Slug, cases: Type.Array(Case, { minItems: 1 }) }), { minItems: 1 }),
});
export type Suite = Static<typeof Suite>;
