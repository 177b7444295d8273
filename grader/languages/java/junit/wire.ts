import { Type, type Static } from '@sinclair/typebox';
import { FAULT_VERDICTS } from '../../../model/verdict';
import { closed, oneOf, tagged } from '../../../support/schema';
import { Place } from '../wire';

const [Text, Flag, Count] = [Type.String(), Type.Boolean(), Type.Integer({ minimum: 0 })];
const Texts = Type.Array(Text);

const Classes = Type.Array(
  closed({ name: Text, file: Count, provided: Flag, hasStaticState: Flag, bytes: Text }),
);
export type Classes = Static<typeof Classes>;

/** A place where a test file names a class or member of the reference. They come in the order of evaluation. */
const Use = closed({
  end: Count,
  name: Text,
  className: Text,
  what: Text,
  isClass: Flag,
  isPlain: Flag,
  isImported: Flag,
  /** Where its statement starts. */
  line: Count,
  memberLine: Count,
  memberEndLine: Count,
});

/** What the compiler learnt from building the tests against the reference. */
const Suite = closed({
  sources: Type.Array(closed({ file: Count, text: Text })),
  words: Texts,
  taken: Texts,
  names: Texts,
  facts: Type.Array(closed({ file: Count, uses: Type.Array(Use), otherNames: Texts })),
});
export type Suite = Static<typeof Suite>;

/** A part of the tests that was cut out, since it does not compile with a program. */
const Gap = closed({
  message: Text,
  className: Type.Optional(Text),
  member: Type.Optional(Text),
  at: Place,
  /** In javac's words. */
  error: Type.Optional(Text),
  /** The methods, fields and classes that went with it. */
  removed: Texts,
  isImport: Type.Optional(Flag),
});
export type Gap = Static<typeof Gap>;

/** `key` is the same for programs that look alike to the tests. `program` is there if a class had to be renamed. */
const LINKED = { key: Text, program: Type.Optional(Classes) };

export const BuildReply = tagged('kind', [
  closed({
    kind: Type.Literal('built'),
    ...LINKED,
    classes: Classes,
    gaps: Type.Array(Gap),
    suite: Type.Optional(Suite),
    refusal: Type.Optional(closed({ danger: Text, what: Text, location: Place })),
  }),
  closed({ kind: Type.Literal('known'), ...LINKED }),
  closed({ kind: Type.Literal('too-complex') }),
]);

const FAILURE = { message: Text, location: Type.Optional(Place), testLines: Type.Array(Place) };

const Result = closed({
  key: Text,
  verdict: tagged('kind', [
    closed({ kind: Type.Literal('passed') }),
    closed({ kind: Type.Literal('skipped') }),
    closed({ kind: Type.Literal('absent') }),
    closed({
      kind: Type.Literal('failed'),
      ...FAILURE,
      expected: Type.Optional(Text),
      observed: Type.Optional(Text),
    }),
    closed({
      kind: Type.Literal('fault'),
      ...FAILURE,
      verdict: oneOf(FAULT_VERDICTS),
      thrown: Type.Optional(closed({ types: Texts, message: Text })),
    }),
  ]),
  steps: Count,
  output: Text,
  /** These two are in a listing. */
  names: Type.Optional(Texts),
  method: Type.Optional(Text),
});
export type Result = Static<typeof Result>;

export const TestsReply = closed({ results: Type.Array(Result), sharedFiles: Texts, spent: Flag });
