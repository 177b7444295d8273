import { Question, type WrittenProgramExpectation, type WrittenStep } from '../../assignment/schemas/steps';
import type { SeededRandom } from '../../support/random';
import { invalidAt, validated } from '../../support/validate';
import { type Play, type TestInput } from '../play';
import { Draws, type Drawn } from './draws';

/** A `program` case, without what every case has. */
export type ProgramScript = Omit<Extract<Question, { kind: 'program' }>, 'kind' | 'count' | 'expect'> & {
  expect?: 'reference' | WrittenProgramExpectation;
};

export interface LikeReference<Input> {
  /** Draws one input. It shrinks by itself, so all its chance must come from `draws`. */
  inputs(draws: Draws): Input;
  /** What to do with it: the steps of a `calls` case, or a program to run. `expect` is "reference" by default. */
  script(input: Input): WrittenStep[] | ProgramScript;
}

/** A play for `generated` cases that says what to do. The reference says what should happen. */
export function likeReference<Input>(play: LikeReference<Input>): Play {
  const questionFrom = (draws: Draws): Question => {
    const script = play.script(play.inputs(draws));
    return Array.isArray(script)
      ? {
          kind: 'calls',
          steps: script.map((step) => (step.do === 'new' ? step : { expect: 'reference', ...step })),
        }
      : { kind: 'program', expect: 'reference', ...script };
  };
  return {
    symptoms: [],
    schemas: [],
    testInput: (_, { file, pointer }) => {
      throw invalidAt(file, pointer, 'is for a play that draws its own', 'Use "kind": "generated".');
    },
    generate: (options, count, random, origin) => {
      if (options !== undefined)
        throw invalidAt(origin.file, origin.pointer, 'has no effect on this play', 'Remove it.');
      const testInputs = drawnInputs(questionFrom, count, random);
      const pointer = origin.pointer.replace(/options$/, 'play/script');
      for (const { question } of testInputs) validated(Question, question, origin.file, pointer);
      return { testInputs };
    },
  };
}

/** Up to `count` different questions. */
export function drawnInputs(
  make: (draws: Draws) => Question,
  count: number,
  random: SeededRandom,
): TestInput[] {
  const inputOf = (drawn: Drawn<Question>): TestInput => ({
    ...askedInput(drawn.value),
    simpler: () => drawn.simpler().map(inputOf),
  });
  const inputs = new Map<string, TestInput>();
  for (let tries = 0; tries < 3 * count && inputs.size < count; tries++) {
    const input = inputOf(Draws.of(make, random));
    inputs.set(input.key, input);
  }
  return [...inputs.values()];
}

export function askedInput(question: Question): TestInput {
  return {
    input: question,
    question,
    key: JSON.stringify(question),
    judge: () => Promise.reject(new Error('The reference was not asked for this input.')),
    simpler: () => [],
  };
}
