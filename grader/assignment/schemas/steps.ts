import { Type, type Static } from '@sinclair/typebox';
import { closed, oneOf, tagged } from '../../support/schema';
import { FAULT_VERDICTS } from '../../model/verdict';

export type Data = null | boolean | number | string | Data[];

const SCALARS = ['null', 'boolean', 'number', 'string'];
const nested = (depth: number): object =>
  depth === 0 ? { type: SCALARS } : { type: [...SCALARS, 'array'], items: nested(depth - 1) };
const Data = Type.Unsafe<Data>(nested(4));

export const Expectation = closed(
  {
    equals: Type.Optional(Data),
    notEquals: Type.Optional(Data),
    oneOf: Type.Optional(Type.Array(Data, { minItems: 1 })),
    within: Type.Optional(Type.Number({ minimum: 0, description: 'How far a number may be from `equals`.' })),
    contains: Type.Optional(Type.String({ minLength: 1 })),
    asText: Type.Optional(Type.Boolean({ description: 'Compare numbers and objects by their text.' })),
    ends: Type.Optional(oneOf(FAULT_VERDICTS, 'The step must end this way, such as "exception".')),
    mayThrow: Type.Optional(Type.Boolean({ description: 'An exception also passes.' })),
  },
  'Every part given must hold. Without any, the step only has to finish.',
);
export type Expectation = Static<typeof Expectation>;

const Args = Type.Optional(Type.Array(Data));
const As = Type.Optional(Type.String({ description: 'A name for the result, for `on` in later steps.' }));
const On = Type.Optional(Type.String({ description: 'The newest object by default.' }));
const Expect = Type.Optional(Expectation);

export const Step = tagged('do', [
  closed({ do: Type.Literal('new'), class: Type.String(), args: Args, as: As, expect: Expect }),
  closed({ do: Type.Literal('call'), on: On, method: Type.String(), args: Args, as: As, expect: Expect }),
  closed({
    do: Type.Literal('static'),
    class: Type.String(),
    method: Type.String(),
    args: Args,
    as: As,
    expect: Expect,
  }),
  closed({ do: Type.Literal('read'), on: On, field: Type.String(), as: As, expect: Expect }),
]);
export type Step = Static<typeof Step>;

const Files = Type.Optional(
  Type.Record(Type.String(), Type.String(), { description: 'Files that the code can read: name and text.' }),
);

export const CALLS = { kind: Type.Literal('calls'), files: Files, steps: Type.Array(Step, { minItems: 1 }) };

export const TRANSCRIPT = {
  kind: Type.Literal('transcript'),
  files: Files,
  class: Type.String({ description: 'The class or module of the provided controller.' }),
  method: Type.String({ description: 'Its function of a reader and a writer.' }),
  with: Type.Optional(Type.String({ description: 'A class to construct and pass first.' })),
  input: Type.Array(Type.String()),
  output: Type.Array(Type.String({ minLength: 1 }), {
    minItems: 1,
    description: 'Text that must appear in this order, in any letter case and spacing.',
  }),
  absent: Type.Optional(
    Type.Array(Type.String({ minLength: 1 }), { description: 'Text that must not appear.' }),
  ),
};

export const GAME = { kind: Type.Literal('game'), play: Type.String(), input: Type.Unknown() };
