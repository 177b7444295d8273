import { Type, type Static, type TSchema, type TUnsafe } from '@sinclair/typebox';
import type { TypeOutline } from '../../languages/outline';
import { FAULT_VERDICTS } from '../../model/verdict';
import { closed, oneOf, tagged, textOr } from '../../support/schema';
import { Data } from './any';
import { byLanguage } from './forbidden';
import { ExpectedText, Lines, LooseText } from './text';

export type { Data };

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

/** Leaves the answer to the reference: all that it does, or only the parts that are listed. */
function leftToReference<const Parts extends readonly string[]>(
  parts: Parts,
): TUnsafe<true | Parts[number][]> {
  return Type.Unsafe<true | Parts[number][]>({
    if: { type: 'array' },
    then: Type.Array(oneOf(parts), { minItems: 1 }),
    else: Type.Literal(true),
  });
}

const LOOSENESS = { compare: LooseText.properties.compare, ignoreCase: LooseText.properties.ignoreCase };

export const WrittenExpectation = closed(
  {
    ...Expectation.properties,
    ...LOOSENESS,
    reference: Type.Optional(leftToReference(['value', 'message', 'prints', 'after'])),
    maxSteps: Type.Optional(
      textOr(
        Type.Integer({ minimum: 1, description: 'The most work for the step, all its `times` together.' }),
        closed({ timesReference: Type.Number({ minimum: 1 }) }),
      ),
    ),
  },
  Expectation.description,
);
export type WrittenExpectation = Static<typeof WrittenExpectation>;

const EVERY_STEP = {
  as: Type.Optional(
    Type.String({ description: 'A name for the result, for `on` and `$ref` in later steps.' }),
  ),
  times: Type.Optional(Type.Integer({ minimum: 1, maximum: 20_000, description: 'Repeats the step.' })),
  take: Type.Optional(Type.Integer({ minimum: 1, description: 'How many items of an iterator to read.' })),
  credit: Type.Optional(
    Type.Number({
      minimum: 0,
      exclusiveMaximum: 1,
      description: 'What the case earns if it first fails here.',
    }),
  ),
};
const args = Type.Optional(Type.Array(Data));
const on = Type.Optional(Type.String({ description: 'The newest object by default.' }));

const NEW = { do: Type.Literal('new'), class: Type.String(), args, ...EVERY_STEP };
const CALL = { do: Type.Literal('call'), on, method: Type.String(), args, ...EVERY_STEP };
const STATIC = {
  do: Type.Literal('static'),
  class: Type.String(),
  method: Type.String(),
  args,
  ...EVERY_STEP,
};
const READ = { do: Type.Literal('read'), on, field: Type.String(), ...EVERY_STEP };

const PLAIN = {
  expect: Type.Optional(Expectation),
  signature: Type.Optional(Type.Array(Type.Unsafe<TypeOutline>({ type: 'object' }))),
};
/** Ready to be judged. The `signature` is the reference's. */
export const Step = tagged('do', [
  closed({ ...NEW, ...PLAIN }),
  closed({ ...CALL, ...PLAIN }),
  closed({ ...STATIC, ...PLAIN }),
  closed({ ...READ, ...PLAIN }),
]);
export type Step = Static<typeof Step>;

function orReference<Long extends TSchema>(long: Long): TUnsafe<'reference' | Static<Long>> {
  return textOr(oneOf(['reference']), long);
}

const WRITTEN = { expect: Type.Optional(orReference(WrittenExpectation)) };
/** As a suite has it, which may leave its arguments to the seed and its answer to the reference. */
export const WrittenStep = tagged('do', [
  closed({ ...NEW, ...WRITTEN }),
  closed({ ...CALL, ...WRITTEN }),
  closed({ ...STATIC, ...WRITTEN }),
  closed({ ...READ, ...WRITTEN }),
]);
export type WrittenStep = Static<typeof WrittenStep>;

const count = Type.Optional(
  Type.Integer({ minimum: 1, maximum: 10_000, description: 'How often to draw each `$any`; 20 by default.' }),
);
// What the reference showed that a right solution may need.
const limits = Type.Optional(
  closed({ steps: Type.Optional(Type.Integer()), outputCharacters: Type.Optional(Type.Integer()) }),
);

const files = Type.Optional(
  Type.Record(Type.String(), Lines, { description: 'Files that the code can read: name and text.' }),
);

export const PLAIN_CALLS = {
  kind: Type.Literal('calls'),
  files,
  limits,
  // The steps that the reference took for each of the last calls, where the question was `measured`.
  work: Type.Optional(closed({ calls: Type.Integer({ minimum: 1 }), steps: Type.Integer() })),
  steps: Type.Array(Step, { minItems: 1 }),
};
export const CALLS = {
  kind: Type.Literal('calls'),
  files,
  count,
  steps: Type.Array(WrittenStep, { minItems: 1 }),
};

export const GROWTH = {
  kind: Type.Literal('growth'),
  files,
  size: Type.Optional(
    Type.Integer({ minimum: 512, maximum: 20_000, description: 'The largest; 4096 by default.' }),
  ),
  steps: Type.Array(Type.Unsafe<Data>({ type: 'object' }), {
    minItems: 1,
    description: 'Steps with "$n", "$n/3", "$ascending", "$descending" or "$shuffled". The last is measured.',
  }),
};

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

export const WrittenProgramExpectation = closed(
  {
    ...ProgramExpectation.properties,
    ...LOOSENESS,
    within: LooseText.properties.within,
    reference: Type.Optional(leftToReference(['stdout', 'stderr', 'exit', 'writes'])),
  },
  ProgramExpectation.description,
);
export type WrittenProgramExpectation = Static<typeof WrittenProgramExpectation>;

const EVERY_PROGRAM = { kind: Type.Literal('program'), main: Name, files };
export const PLAIN_PROGRAM = {
  ...EVERY_PROGRAM,
  args: Type.Optional(Type.Array(Type.String())),
  stdin: Type.Optional(Lines),
  limits,
  expect: ProgramExpectation,
};

const Typed = Type.Unsafe<Data>({ type: ['string', 'number', 'object', 'array'] });
export const PROGRAM = {
  ...EVERY_PROGRAM,
  args: Type.Optional(Type.Array(Typed)),
  stdin: Type.Optional(Type.Unsafe<Data>({ ...Typed, items: Typed })),
  count,
  expect: orReference(WrittenProgramExpectation),
};

/** A case that the seed and the reference complete. */
export const Question = tagged('kind', [
  closed({ ...CALLS, measured: Type.Optional(Type.Literal(true)) }),
  closed(PROGRAM),
]);
export type Question = Static<typeof Question>;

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
export const Script = tagged('kind', [
  closed(PLAIN_CALLS),
  closed(PLAIN_PROGRAM),
  closed(TRANSCRIPT),
  closed(GAME),
]);
export type Script = Static<typeof Script>;
export type ScriptOf<Kind extends Script['kind']> = Extract<Script, { kind: Kind }>;
