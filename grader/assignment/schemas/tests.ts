import { Type, type Static } from '@sinclair/typebox';
import { LANGUAGES } from '../../model/language';
import { FAILURE_VERDICTS } from '../../model/verdict';
import { closed, FILE_HEADER, oneOf, Sentence, tagged } from '../../support/schema';

const Patterns = Type.Unsafe<string | string[]>({
  type: ['string', 'array'],
  items: { type: 'string' },
  description: 'The name of a test, a group or a file, or a list of them. A * stands for any text.',
});

export const TESTS = {
  kind: Type.Literal('tests'),
  match: Type.Optional(Patterns),
  set: Type.Optional(
    Type.Array(
      closed({
        match: Patterns,
        points: Type.Optional(
          Type.Number({
            minimum: 0,
            description: "For each of these tests. The others share the rest of the check's points.",
          }),
        ),
        visibility: Type.Optional(oneOf(['public', 'hidden'])),
        description: Type.Optional(
          Type.String({ minLength: 1, description: "What students read in place of the test's name." }),
        ),
        hint: Type.Optional(Sentence),
      }),
      { description: 'A later entry wins over an earlier one.' },
    ),
  ),
};

/** What loading makes of each test of a `tests` case, and what a student's copy holds. */
export const TEST = {
  kind: Type.Literal('test'),
  language: oneOf(LANGUAGES),
  test: Type.String(),
  name: Type.String(),
  referenceSteps: Type.Integer({ minimum: 0 }),
};

export const STUDENT_TESTS = {
  kind: Type.Literal('student-tests'),
  class: Type.String(),
  without: Type.Optional(
    Type.Array(Type.String(), {
      description: 'Mistakes or mutants that no test could fairly be asked to catch.',
    }),
  ),
};

const RANGE = { file: Type.String(), start: Type.Integer(), end: Type.Integer() };
const Places = Type.Array(Type.Integer(), { description: 'Positions in `tests`.' });

/** A stretch of a test file that can be cut out whole. */
const Part = tagged('kind', [
  closed({ kind: Type.Literal('tests'), ...RANGE, tests: Places }),
  closed({ kind: Type.Literal('group'), ...RANGE, tests: Places }),
  closed({ kind: Type.Literal('declaration'), ...RANGE, names: Type.Array(Type.String()) }),
  closed({ kind: Type.Literal('comment'), ...RANGE }),
]);
export type Part = Static<typeof Part>;

const ProvenTest = closed({
  id: Type.String(),
  names: Type.Array(Type.String()),
  file: Type.String(),
  onReference: oneOf(['passes', 'fails', 'switched-off']),
  steps: Type.Integer({ minimum: 0 }),
  verdict: Type.Optional(oneOf(FAILURE_VERDICTS)),
  failure: Type.Optional(Type.String()),
});
export type ProvenTest = Static<typeof ProvenTest>;

/** tests/<language>.json: what running the test files on the reference showed. fairmark writes it. */
export const Listing = closed({
  ...FILE_HEADER,
  hash: Type.String({ description: 'Of the test files, the libraries and the reference.' }),
  tests: Type.Array(ProvenTest),
  problems: Type.Array(Type.String(), { description: 'Parts of the files that do not compile or load.' }),
  parts: Type.Array(Part),
});
export type Listing = Static<typeof Listing>;
