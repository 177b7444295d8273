import { Type, type Static } from '@sinclair/typebox';
import { FAULT_VERDICTS } from '../../model/verdict';
import { closed, oneOf, tagged, textOr } from '../../support/schema';
import { byLanguage } from './forbidden';
import { ExpectedText, Lines } from './text';

/** Any JSON. data.ts says what an object with a `$` key means. */
export type Data = null | boolean | number | string | Data[] | { [key: string]: Data };
const Data = Type.Unsafe<Data>({});

/** One name, or one for each language. */
export const Name = textOr(Type.String({ minLength: 1 }), byLanguage(Type.String()));
export type Name = Static<typeof Name>;

export const Throws = closed(
  { type: Type.Optional(Name), message: Type.Optional(ExpectedText) },
  'It must throw. A subclass of the type counts.',
);
export type Throws = Static<typeof Throws>;

export const Expectation = closed(
  {
    equals: Type.Optional(Data),
    notEquals: Type.Optional(Data),
    oneOf: Type.Optional(Type.Array(Data, { minItems: 1 })),
    contains: Type.Optional(Type.String({ minLength: 1 })),
    after: Type.Optional(
      Type.Array(Data, { minItems: 1, description: 'The first arguments, after the call.' }),
    ),
    within: Type.Optional(Type.Number({ minimum: 0, description: 'How far a number may be off.' })),
    anyOrder: Type.Optional(
      Type.Unsafe<boolean | 'deep'>({
        enum: [true, false, 'deep'],
        description: 'The outermost list may be in any order; with "deep", every list.',
      }),
    ),
    asText: Type.Optional(Type.Boolean({ description: 'Compare numbers and objects by their text.' })),
    throws: Type.Optional(Throws),
    ends: Type.Optional(oneOf(FAULT_VERDICTS, 'The step must end this way, such as "early-exit".')),
    mayThrow: Type.Optional(Type.Boolean({ description: 'An exception also passes.' })),
    prints: Type.Optional(ExpectedText),
    maxSteps: Type.Optional(
      Type.Integer({
        minimum: 1,
        description: 'The most work that the step may take, all its `times` together.',
      }),
    ),
  },
  'Every part given must hold. Without any, the step only has to finish.',
);
export type Expectation = Static<typeof Expectation>;

const EVERY_STEP = {
  as: Type.Optional(
    Type.String({ description: 'A name for the result, for `on` and `$ref` in later steps.' }),
  ),
  times: Type.Optional(Type.Integer({ minimum: 1, maximum: 20_000, description: 'Repeats the step.' })),
  take: Type.Optional(Type.Integer({ minimum: 1, description: 'How many items of an iterator to read.' })),
  expect: Type.Optional(Expectation),
};
const args = Type.Optional(Type.Array(Data));
const on = Type.Optional(Type.String({ description: 'The newest object by default.' }));

export const Step = tagged('do', [
  closed({ do: Type.Literal('new'), class: Type.String(), args, ...EVERY_STEP }),
  closed({ do: Type.Literal('call'), on, method: Type.String(), args, ...EVERY_STEP }),
  closed({ do: Type.Literal('static'), class: Type.String(), method: Type.String(), args, ...EVERY_STEP }),
  closed({ do: Type.Literal('read'), on, field: Type.String(), ...EVERY_STEP }),
]);
export type Step = Static<typeof Step>;

const files = Type.Optional(
  Type.Record(Type.String(), Lines, { description: 'Files that the code can read: name and text.' }),
);

export const CALLS = { kind: Type.Literal('calls'), files, steps: Type.Array(Step, { minItems: 1 }) };

export const ProgramExpectation = closed(
  {
    stdout: Type.Optional(ExpectedText),
    stderr: Type.Optional(ExpectedText),
    exit: Type.Optional(Type.Integer({ minimum: 0, maximum: 255, description: '0 by default.' })),
    writes: Type.Optional(Type.Record(Type.String(), ExpectedText)),
    throws: Type.Optional(Throws),
  },
  'Every part given must hold.',
);
export type ProgramExpectation = Static<typeof ProgramExpectation>;

export const PROGRAM = {
  kind: Type.Literal('program'),
  main: Name,
  args: Type.Optional(Type.Array(Type.String())),
  stdin: Type.Optional(Lines),
  files,
  expect: ProgramExpectation,
};

export const TRANSCRIPT = {
  kind: Type.Literal('transcript'),
  files,
  class: Type.String({ description: 'The class or module of the provided controller.' }),
  method: Type.String({ description: 'Its function of a reader and a writer.' }),
  with: Type.Optional(Type.String({ description: 'A class to construct and pass first.' })),
  input: Type.Array(Type.String()),
  output: ExpectedText,
  absent: Type.Optional(
    Type.Array(Type.String({ minLength: 1 }), {
      description: 'Text that must not appear, in any letter case and spacing.',
    }),
  ),
};

export const GAME = { kind: Type.Literal('game'), play: Type.String(), input: Type.Unknown() };

/** What runs the student's code on a fixed input, as a case or as a diagnosis's probe. */
export const Script = tagged('kind', [closed(CALLS), closed(PROGRAM), closed(TRANSCRIPT), closed(GAME)]);
export type Script = Static<typeof Script>;
export type ScriptOf<Kind extends Script['kind']> = Extract<Script, { kind: Kind }>;
