import type { Assignment, Check } from '../assignment/assignment';
import { sizesOf, stepsAt } from '../assignment/growth';
import { isDrawn, isQuestion, questionOf } from '../assignment/questions';
import type { Question } from '../assignment/schemas/steps';
import type { Case, CaseOf, RunnableCase } from '../assignment/schemas/suite';
import type { Language } from '../model/language';
import { hashOf } from '../support/hash';
import { deriveSeed, SeededRandom } from '../support/random';
import { invalidAt, suggest } from '../support/validate';
import { AnswerKey, type AnsweredInput, type ReferenceSource } from './answers/answer-key';
import { drawQuestion } from './answers/draw-question';
import { DeadEnd } from './answers/draws';
import { askedInput, drawnInputs } from './answers/like-reference';
import { originOf } from './answers/origin';
import { inputOf } from './answers/record-program';
import { textOfLines } from './compare/text';
import { keyOf, type Batch, type Origin, type Play, type Plays, type TestInput } from './play';

/** The seed of `check`, and of every public fixed case, so that a student sees what staff see. */
export const PUBLIC_SEED = 'public';

const USUAL_COUNT = 20;

type Played = { play: string; input?: unknown };

export function playNamed(plays: Plays, name: string, { file, pointer }: Origin): Play {
  const play = Object.hasOwn(plays, name) ? plays[name] : undefined;
  if (play !== undefined) return play;
  throw invalidAt(
    file,
    `${pointer}/play`,
    `names the unknown play "${name}"`,
    suggest(name, Object.keys(plays)),
  );
}

export function generateBatch(plays: Plays, each: CaseOf<'generated'>, seed: string, origin: Origin): Batch {
  const play = playNamed(plays, each.play, origin);
  if (play.generate === undefined) {
    throw invalidAt(origin.file, `${origin.pointer}/play`, 'cannot generate cases', 'Use "kind": "game".');
  }
  return play.generate(each.options, each.count, new SeededRandom(seed), {
    ...origin,
    pointer: `${origin.pointer}/options`,
  });
}

/** The inputs and seeds of an assignment's cases. They are the same for the whole class, so each is made once. */
export class Planner {
  private readonly testInputs = new WeakMap<Played, TestInput>();
  private readonly batches = new WeakMap<Case, Batch>();
  private readonly answered = new Map<string, AnsweredInput[]>();
  private readonly key: AnswerKey;
  private hiddenKeys: Set<string> | undefined;
  private readonly origin: Origin;

  constructor(
    readonly assignment: Assignment,
    private readonly plays: Plays,
    private readonly courseSeed: string,
    referenceFor?: ReferenceSource,
  ) {
    this.key = new AnswerKey(assignment, (input) => this.isHidden(input), referenceFor);
    this.origin = { file: assignment.folders.fixtures, pointer: '' };
  }

  /** Cases of a kind share their seed, so that what one learns of the program can serve the next. */
  seedOf(each: Case): string {
    const isFixedAndPublic = each.kind !== 'withheld' && !isDrawn(each) && each.visibility === 'public';
    return deriveSeed(isFixedAndPublic ? PUBLIC_SEED : this.courseSeed, 'session');
  }

  testInputOf(played: Played, origin = this.origin): TestInput {
    const testInput =
      this.testInputs.get(played) ??
      playNamed(this.plays, played.play, origin).testInput(played.input, origin);
    this.testInputs.set(played, testInput);
    return testInput;
  }

  batchOf(check: Check, each: CaseOf<'generated'>): Batch {
    const seed = deriveSeed(this.courseSeed, 'inputs', check.id, each.id);
    const batch = this.batches.get(each) ?? generateBatch(this.plays, each, seed, this.origin);
    this.batches.set(each, batch);
    return batch;
  }

  /** The inputs of a case that is made of calls or runs a program, each with its right answer. */
  async answeredInputsOf(
    check: Check,
    each: RunnableCase,
    language: Language,
  ): Promise<AnsweredInput[] | undefined> {
    const name = `${language} ${check.id} ${each.id}`;
    const known = this.answered.get(name);
    if (known) return known;
    const asked = this.askedInputsOf(check, each);
    if (asked[0]?.question === undefined) return undefined;
    const inputs = await this.key.answer(check, each, asked, language);
    this.answered.set(name, inputs);
    return inputs;
  }

  private askedInputsOf(check: Check, each: RunnableCase): TestInput[] {
    if (each.kind === 'generated') return this.batchOf(check, each).testInputs;
    if (each.kind === 'growth') {
      // On one seed, so that `check` and `grade` count the same work.
      return sizesOf(each).flatMap((size) => {
        const steps = stepsAt(each.steps, size);
        return this.drawn(
          each,
          { kind: 'calls', files: each.files, steps, measured: true },
          1,
          PUBLIC_SEED,
        ).map((input) => ({ ...input, simpler: () => [] }));
      });
    }
    if (!isQuestion(each)) return [];
    if (!isDrawn(each)) return [askedInput(questionOf(each))];
    const seed = deriveSeed(this.courseSeed, 'inputs', check.id, each.id);
    return this.drawn(each, questionOf(each), each.count ?? USUAL_COUNT, seed);
  }

  private drawn(each: Case, question: Question, count: number, seed: string): TestInput[] {
    try {
      return drawnInputs((draws) => drawQuestion(question, draws), count, new SeededRandom(seed));
    } catch (error) {
      if (!(error instanceof DeadEnd)) throw error;
      const { file, pointer } = originOf(each, this.assignment);
      throw invalidAt(
        file,
        pointer,
        `cannot be drawn: ${error.message}`,
        'Widen the range, or shorten the list.',
      );
    }
  }

  /** What the cases start as whole programs. */
  mainsIn(language: Language): string[] {
    const asked = this.assignment.checks.flatMap((check) =>
      check.cases.map((each) =>
        each.kind === 'generated' ? this.batchOf(check, each).testInputs[0]?.question : each,
      ),
    );
    return asked.flatMap((each) => {
      if (each?.kind !== 'program') return [];
      return typeof each.main === 'string' ? each.main : (each.main[language] ?? []);
    });
  }

  /** Whether showing this input would give away a hidden fixed case. */
  isHidden(testInput: TestInput): boolean {
    const hidden = (this.hiddenKeys ??= this.findHiddenKeys());
    return (testInput.question ? keysAskedBy(testInput.question) : [testInput.key]).some((key) =>
      hidden.has(key),
    );
  }

  private findHiddenKeys(): Set<string> {
    const cases = this.assignment.checks.flatMap((check) => check.cases);
    const keysOf = (visibility: 'public' | 'hidden'): string[] =>
      cases.flatMap((each) => {
        if (each.kind === 'withheld' || each.visibility !== visibility) return [];
        if (each.kind === 'game') return [this.testInputOf(each).key];
        if (!isQuestion(each) || isDrawn(each)) return [];
        const steps = each.kind === 'calls' ? each.steps : [];
        const args = steps.flatMap((step) => ('args' in step && step.args ? [step.args, ...step.args] : []));
        return [...keysAskedBy(each), ...args.map(keyOf)];
      });
    const shownAnyway = new Set(keysOf('public'));
    return new Set(keysOf('hidden').filter((key) => !shownAnyway.has(key)));
  }
}

/** A key for each answer that a question gives away. That of a call on an object covers all that was done before. */
function keysAskedBy(question: Question): string[] {
  if (question.kind === 'program') {
    const { main, args = [], stdin = '', files = {} } = inputOf(question);
    const texts = Object.entries(files).map(([name, lines]) => [name, textOfLines(lines)]);
    return [hashOf([keyOf([main, args, textOfLines(stdin).trimEnd(), texts])])];
  }
  let [before, hasInput] = ['', false];
  return question.steps.flatMap((step) => {
    const args = step.do === 'read' ? [] : (step.args ?? []);
    const own = keyOf([step.do, 'class' in step && step.class, 'method' in step && step.method, args]);
    [before, hasInput] = [hashOf([before, own]), hasInput || args.length > 0];
    if (step.expect === undefined || !hasInput) return [];
    return step.do === 'static' && args.length > 0 ? hashOf([own]) : before;
  });
}
