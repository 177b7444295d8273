import fs from 'node:fs';
import path from 'node:path';
import type { Assignment, Check } from '../../assignment/assignment';
import { isDrawn, isPlain, type PlainQuestion } from '../../assignment/questions';
import { RecordedAnswers, type RecordedCase } from '../../assignment/schemas/answers';
import type { Question } from '../../assignment/schemas/steps';
import type { RunnableCase } from '../../assignment/schemas/suite';
import { languageOf, type Language } from '../../model/language';
import { InputError } from '../../support/input-error';
import { readJson } from '../../support/read-json';
import { invalidAt, validated } from '../../support/validate';
import { skipped } from '../outcome';
import { keyOf, type TestInput } from '../play';
import { originOf } from './origin';
import { askedInput } from './like-reference';
import { inputOf } from './record-program';
import { TooSlow, Unanswerable } from './recording';
import { judgeQuestion, type Reference } from './reference';

/** Beside the manifest of a student's copy. */
export const ANSWERS_FILE = 'answers.json';
const MAX_SHOWN_INPUT = 300;

/** The reference to ask about work in a language, if there is one. */
export type ReferenceSource = (language: Language) => Promise<Reference | undefined>;

/** An input whose right answer is known, or can be. */
export interface AnsweredInput extends TestInput {
  question: Question;
  script: () => Promise<PlainQuestion>;
  simpler: () => AnsweredInput[];
}

/** Turns questions into plain cases, by asking the reference or, in a student's copy, from what it once answered. */
export class AnswerKey {
  private recorded: RecordedAnswers['languages'] | undefined;

  constructor(
    private readonly assignment: Assignment,
    private readonly isHidden: (input: TestInput) => boolean,
    private readonly referenceFor: ReferenceSource = () => Promise.resolve(undefined),
  ) {}

  /** All of a case's inputs are answered at once, so that a flaw in it stops the grading whoever is first. */
  async answer(
    check: Check,
    each: RunnableCase,
    asked: readonly TestInput[],
    language: Language,
  ): Promise<AnsweredInput[]> {
    const reference = await this.referenceFor(language);
    const recorded = reference ? undefined : this.recordedIn(language)[`${check.id}/${each.id}`];
    if (recorded) return fromRecord(recorded);

    const scriptOf = async (question: Question): Promise<PlainQuestion> => {
      const written = isPlain(question) ? asWritten(question) : undefined;
      if (reference === undefined) return written ?? this.refuseWithout(each, language);
      try {
        const answered = await reference.answer(question);
        return reference.language === language ? answered : borrowed(answered, reference);
      } catch (error) {
        // A case that states its own answers stands without the reference, and `verify` tells of the clash.
        const isClash = error instanceof Unanswerable && !(error instanceof TooSlow);
        if (isClash && written && !isDrawn(each)) return written;
        throw error;
      }
    };
    const inputs = asked
      .flatMap((input) => answeredBy(scriptOf, input))
      .map((input) => this.avoidingHidden(input));
    for (const { script, question } of inputs) {
      await script().catch((error: unknown) => {
        throw error instanceof Unanswerable ? this.blame(each, question, error, language) : error;
      });
    }
    return inputs;
  }

  /** Shrinking must go round a hidden case, and not end on the step before it. */
  private avoidingHidden(input: AnsweredInput): AnsweredInput {
    const simpler = (): AnsweredInput[] =>
      input.simpler().map((each) => ({
        ...this.avoidingHidden(each),
        judge: async (context) =>
          this.isHidden(each) ? skipped('It is a hidden case.') : each.judge(context),
      }));
    return { ...input, simpler };
  }

  private recordedIn(language: Language): Partial<Record<string, RecordedCase>> {
    const file = path.join(this.assignment.folders.fixtures, ANSWERS_FILE);
    this.recorded ??= fs.existsSync(file) ? validated(RecordedAnswers, readJson(file), file).languages : {};
    return this.recorded[language] ?? {};
  }

  private refuseWithout(each: RunnableCase, language: Language): never {
    const { file, pointer } = originOf(each, this.assignment);
    const folder = path.join(this.assignment.folders.reference, language, 'src');
    const cause = `leaves its answer to the reference, but there is none in ${languageOf(language).name}`;
    throw invalidAt(file, pointer, cause, `Put one in ${folder}.`);
  }

  private blame(each: RunnableCase, question: Question, flaw: Unanswerable, language: Language): InputError {
    const { file, pointer } = originOf(each, this.assignment);
    const input =
      question.kind === 'program'
        ? { args: question.args, stdin: question.stdin }
        : question.steps.flatMap((step) => (step.do !== 'read' && step.args ? [step.args] : []));
    const given = isDrawn(each) ? `, given ${keyOf(input).slice(0, MAX_SHOWN_INPUT)},` : '';
    const cause = `has no answer: the ${languageOf(language).name} reference${given} ${flaw.message}`;
    return invalidAt(file, pointer, cause.replace(/\.$/, ''), flaw.fix);
  }
}

function asWritten(question: PlainQuestion): PlainQuestion {
  return question.kind === 'calls' ? question : { ...inputOf(question), expect: question.expect };
}

/** What one language's reference did, as far as it holds in another. */
function borrowed(script: PlainQuestion, { assignment }: Reference): PlainQuestion {
  if (script.kind === 'program') return script;
  const steps = script.steps.map(({ expect, ...step }) => {
    const type = expect?.throws?.type;
    const isLibrarys =
      typeof type === 'string' && !assignment.manifest.interface.some(({ name }) => name === type);
    const throws = isLibrarys ? { ...expect?.throws, type: undefined } : expect?.throws;
    return { ...step, signature: undefined, expect: { ...expect, throws } };
  });
  return { ...script, steps };
}

function answeredBy(
  scriptOf: (question: Question) => Promise<PlainQuestion>,
  input: TestInput,
): AnsweredInput[] {
  const { question } = input;
  if (question === undefined) return [];
  let answered: Promise<PlainQuestion> | undefined;
  const script = (): Promise<PlainQuestion> => (answered ??= scriptOf(question));
  const judge: TestInput['judge'] = async (context) => {
    try {
      return await judgeQuestion(await script(), context);
    } catch (error) {
      // Only shrinking gets here, and it can do without this input.
      if (error instanceof Unanswerable) return skipped(error.message);
      throw error;
    }
  };
  const simpler = (): AnsweredInput[] => input.simpler().flatMap((each) => answeredBy(scriptOf, each));
  return [{ ...input, question, script, judge, simpler }];
}

export function plainInput(script: PlainQuestion): AnsweredInput {
  return {
    ...askedInput(script),
    question: script,
    script: () => Promise.resolve(script),
    judge: (context) => judgeQuestion(script, context),
    simpler: () => [],
  };
}

/** Orders keys by length, and then so that small numbers come first. */
export function bySize(a: string, b: string): number {
  return a.length - b.length || Number(a > b) - Number(a < b);
}

function fromRecord({ inputs, simpler }: RecordedCase): AnsweredInput[] {
  return inputs.map(plainInput).map((input) => ({
    ...input,
    // The first of these to fail is the smallest.
    simpler: () => simpler.map(plainInput).filter(({ key }) => bySize(key, input.key) < 0),
  }));
}
