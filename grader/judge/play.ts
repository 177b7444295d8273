import type { Static, TSchema } from '@sinclair/typebox';
import type { Question } from '../assignment/schemas/steps';
import type { Language } from '../model/language';
import type { ClassOutline, MemberOutline, Outline } from '../languages/outline';
import type { DataFile, Session, SessionOptions } from '../languages/runtime';
import type { SeededRandom } from '../support/random';
import { validated } from '../support/validate';
import { compareText } from '../support/words';
import type { Outcome } from './outcome';

/** What the student wrote for each name in the assignment's interface. */
export interface Subject {
  outline: Outline;
  classOf(className: string): ClassOutline | undefined;
  /** For a constructor, the one that takes as many parameters as the interface says. */
  memberOf(className: string, member: string): MemberOutline | undefined;
}

/** A file for the student's code to read. It takes the place of any other of its name. */
export interface CaseFile extends DataFile {
  /** Picks out files that the student handed in as their own version of this one, under another name. */
  replaces?: (own: DataFile) => boolean;
}

export interface PlayContext {
  /** The same whenever the case is repeated. */
  seed: string;
  subject: Subject;
  language: Language;
  /** The path of every file that was handed in. */
  handedIn: readonly string[];
  /**
   * Starts the student's code afresh, on `seed` by default, and closes the last session. Requests use the
   * interface's names, whatever the student called them; other names pass through. Watched calls come back
   * under the interface's names too.
   */
  open(options?: {
    seed?: string;
    files?: CaseFile[];
    /** Names of files that the code must make itself, whatever the student handed in. */
    without?: string[];
    watch?: string;
    countSteps?: boolean;
    limits?: SessionOptions['limits'];
  }): Promise<Session>;
  /** False when the instructor has switched the requirement off. */
  enforces(requirement: string): boolean;
  /** Computes something once for this program, such as a board learnt by playing. The key must name the seed. */
  remember<T>(memo: Memo<T>, key: string, compute: () => Promise<T>): Promise<T>;
}

/** A typed store for `remember`: `const BOARDS: Memo<Board> = new WeakMap()`. */
export type Memo<T> = WeakMap<Subject, Map<string, Promise<T>>>;

export interface PlayDefinition<Input extends TSchema, Options extends TSchema> {
  /** The schema of a case's `input`. A suite that does not fit it is refused on loading. */
  input: Input;
  /** Every symptom that `judge` can report. A hint or a diagnosis that names another is refused on loading. */
  symptoms?: readonly string[];
  /** Judges one input from a fresh start. */
  judge(input: Static<Input>, context: PlayContext): Promise<Outcome>;
  /** Lets a `generated` case draw inputs from the seed. */
  generator?: {
    options: Options;
    /** Up to `count` inputs. */
    generate(options: Static<Options>, count: number, random: SeededRandom): Static<Input>[];
  };
  /** A quick pass over many inputs in one session: the index of the first that fails, if any. */
  firstFailing?(inputs: Static<Input>[], context: PlayContext): Promise<number | undefined>;
  /** Strictly simpler inputs that test the same behaviour, simplest first. */
  shrink?(input: Static<Input>, options: Static<Options>): Static<Input>[];
  /** The part of an input that a reader sees; all of it by default. A failure with a hidden case's key is not shown. */
  key?(input: Static<Input>): unknown;
}

/** One input of a play, ready to be judged. */
export interface TestInput {
  input: unknown;
  key: string;
  judge: (context: PlayContext) => Promise<Outcome>;
  simpler: () => TestInput[];
  /** Where the reference says what should happen, the engine judges this in its place. */
  question?: Question;
}

/** What makes two inputs the same, in a case of any kind: a text is itself, and other data is its JSON in one order. */
export function keyOf(input: unknown): string {
  if (typeof input === 'string') return input;
  return JSON.stringify(input ?? null, (_, value: unknown) =>
    typeof value === 'object' && value !== null && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => compareText(a, b)))
      : value,
  );
}

export interface Batch {
  testInputs: TestInput[];
  firstFailing?: (context: PlayContext) => Promise<number | undefined>;
}

/** Where a value came from, for the error if it is invalid. */
export interface Origin {
  file: string;
  pointer: string;
}

/** A way to exercise a program that calls and transcripts cannot express. */
export interface Play {
  symptoms: readonly string[];
  /** Of its input and its options, for the build to compile. */
  schemas: TSchema[];
  testInput: (input: unknown, origin: Origin) => TestInput;
  generate?: (options: unknown, count: number, random: SeededRandom, origin: Origin) => Batch;
}

/** What the module that a manifest names must export as `plays`: each play, by the name that cases call it. */
export type Plays = Readonly<Record<string, Play>>;

/** Hides a play's own types behind validation, so that the engine needs to know none of them. */
export function definePlay<Input extends TSchema, Options extends TSchema>(
  definition: PlayDefinition<Input, Options>,
): Play {
  const testInputOf = (
    input: Static<Input>,
    shrink: (input: Static<Input>) => Static<Input>[],
  ): TestInput => ({
    input,
    key: keyOf(definition.key ? definition.key(input) : input),
    judge: async (context) => definition.judge(input, context),
    simpler: () => shrink(input).map((smaller) => testInputOf(smaller, shrink)),
  });
  const play: Play = {
    symptoms: definition.symptoms ?? [],
    schemas: [definition.input, ...(definition.generator ? [definition.generator.options] : [])],
    testInput: (input, { file, pointer }) =>
      testInputOf(validated(definition.input, input, file, pointer), () => []),
  };
  const { generator } = definition;
  if (generator === undefined) return play;

  return {
    ...play,
    generate: (rawOptions, count, random, { file, pointer }) => {
      const options = validated(generator.options, rawOptions ?? {}, file, pointer);
      const inputs = generator.generate(options, count, random);
      const screen = definition.firstFailing?.bind(definition, inputs);
      const testInputs = inputs.map((input) =>
        testInputOf(input, (each) => definition.shrink?.(each, options) ?? []),
      );
      return { testInputs, ...(screen && { firstFailing: screen }) };
    },
  };
}
