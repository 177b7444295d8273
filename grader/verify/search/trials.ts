import type { Check } from '../../assignment/assignment';
import { isDrawn, isQuestion, questionOf, stepsOf } from '../../assignment/questions';
import type { Question, ScriptOf, WrittenStep } from '../../assignment/schemas/steps';
import type { RunnableCase } from '../../assignment/schemas/suite';
import type { SourceTree } from '../../assignment/solutions';
import { drawQuestion } from '../../judge/answers/draw-question';
import { drawnInputs } from '../../judge/answers/like-reference';
import type { Reference } from '../../judge/answers/reference';
import { generateBatch } from '../../judge/planner';
import { keyOf, type Plays, type TestInput } from '../../judge/play';
import type { Mutant } from '../../languages/mutants';
import { withLeast } from '../../support/preferring';
import { deriveSeed, SeededRandom } from '../../support/random';
import { askingReference, watching } from './ask-reference';
import { departuresFrom, type Doubt } from './doubts';
import { ExtraCalls } from './extra-calls';
import { Values } from './values';

/** A case without its name, and the check whose case it grew from. */
export interface Candidate {
  body: Question | ScriptOf<'game'>;
  check?: string;
  requirement?: string;
}

export interface Trial extends Candidate {
  doubt?: Doubt;
  simpler(): Iterable<Trial>;
}

export interface SearchJob {
  mutant: Mutant;
  /** What was found for other mutants. These come first, so that the author has few cases to add, and are varied too. */
  earlier: Omit<Trial, 'simpler'>[];
  /** All else was tried before those were found. */
  isSecondLook: boolean;
}

type Home = Omit<Candidate, 'body'>;
type Start = Home & { body: Question };

const SEED = 'survivors';
const DRAWN = 150;
const AIMED = 200;
const VARIED = 1500;
const STARTS_OF_A_DRAWN_CASE = 3;
const LONG_INPUT = 5000;

/** Inputs to try on one mutant, the likeliest to be fair first. They are the same on every run. */
export function* trialsFor(
  { mutant, earlier, isSecondLook }: SearchJob,
  source: SourceTree,
  reference: Pick<Reference, 'assignment' | 'program'>,
  plays: Plays,
): Generator<Trial> {
  yield* earlier.map((found) => ({ ...found, simpler: () => [] }));
  const { checks } = reference.assignment;
  const cases = checks.flatMap((check) =>
    check.cases.flatMap((each) =>
      each.kind === 'withheld' ? [] : { each, home: { check: check.id, requirement: each.requirement } },
    ),
  );
  const count = Math.ceil(DRAWN / cases.filter(({ each }) => isDrawn(each)).length);
  const drawn = cases.map(({ each, home }) => furtherDraws(each, home, count, plays));
  if (!isSecondLook) yield* inTurns(drawn, DRAWN);

  const written = shortestOf([
    ...cases.flatMap(({ each, home }) =>
      isQuestion(each) && !isDrawn(each) ? { ...home, body: questionOf(each) } : [],
    ),
    ...drawn.flatMap((trials) => trials.slice(0, STARTS_OF_A_DRAWN_CASE)),
  ]);
  const starts = [...(isSecondLook ? [] : written), ...shortestOf(earlier.filter(({ doubt }) => !doubt))];
  const own = written.map(({ body }) => body);
  const random = new SeededRandom(deriveSeed(SEED, mutant.name));
  const values = new Values(mutant, source, own, random);
  const calls = new ExtraCalls(reference, mutant.member, values, random);
  const doubtIn = departuresFrom(own);
  const trialOf = ({ check, requirement }: Home, body: Question): Trial => ({
    check,
    requirement,
    body,
    doubt: doubtIn(body),
    *simpler() {
      for (const each of values.simpler(body)) yield trialOf({ check, requirement }, each);
    },
  });
  const watched = (body: Question): Question =>
    body.kind === 'calls' ? { ...body, steps: watching(calls.observed(body.steps)) } : body;

  if (!isSecondLook) yield* written.map((start) => trialOf(start, watched(start.body)));
  const aimed = starts.map((start) => values.aimed(start.body).map((body) => trialOf(start, body)));
  yield* inTurns(aimed, AIMED);
  if (isSecondLook) return;

  // Where only whole programs are run, their methods are the student's own business.
  const mayCall = cases.some(({ each }) => each.kind === 'calls' || each.kind === 'test');
  for (let tries = 0; tries < VARIED && (mayCall || starts.length > 0); tries++) {
    const isFresh = mayCall && (starts.length === 0 || random.chance(0.2));
    const start = isFresh ? homed(calls.fresh(), checks) : random.pick(starts);
    let { body } = start;
    for (let left = random.integer(isFresh ? 0 : 1, 4); left > 0; left--) {
      body =
        body.kind === 'calls' && random.chance(0.3)
          ? { ...body, steps: calls.added(body.steps) }
          : values.varied(body);
    }
    // A step that throws, or whose result cannot be compared, spoils what follows it.
    if (body.kind === 'calls' && random.chance(0.2))
      body = { ...body, steps: watching(body.steps.slice(0, random.integer(1, body.steps.length + 1))) };
    else if (random.chance(0.8)) body = watched(body);
    yield trialOf(start, body);
  }
}

/** These keep the author's own rules for an input, and so does their shrinking. */
function furtherDraws(each: RunnableCase, home: Home, count: number, plays: Plays): Trial[] {
  const seed = deriveSeed(SEED, home.check ?? '', each.id);
  const trialOf = ({ question, input, simpler }: TestInput): Trial => ({
    ...home,
    body: question ?? { kind: 'game', play: 'play' in each ? each.play : '', input },
    simpler: () => simpler().map(trialOf),
  });
  if (each.kind === 'generated')
    return generateBatch(plays, { ...each, count }, seed, { file: '', pointer: '' }).testInputs.map(trialOf);
  if (!isQuestion(each) || !isDrawn(each)) return [];
  return drawnInputs((draws) => drawQuestion(questionOf(each), draws), count, new SeededRandom(seed)).map(
    trialOf,
  );
}

function shortestOf(candidates: Candidate[]): Start[] {
  const sized = candidates
    .flatMap(({ body, check, requirement }) =>
      body.kind === 'game' ? [] : { check, requirement, body: askingReference(body) },
    )
    .map((start) => ({ start, size: keyOf(start.body).length }))
    .sort((a, b) => a.size - b.size);
  return sized.filter(({ size }, at) => at === 0 || size <= LONG_INPUT).map(({ start }) => start);
}

/** Made-up calls go to the check that names most of the same things. */
function homed(steps: WrittenStep[], checks: readonly Check[]): Start {
  const nameOf = (step: WrittenStep): string =>
    step.do === 'new' ? step.class : step.do === 'read' ? step.field : step.method;
  const [check] = withLeast(
    checks.filter(({ cases }) => stepsOf(cases).length > 0),
    ({ cases }) => steps.filter((step) => !stepsOf(cases).map(nameOf).includes(nameOf(step))).length,
  );
  return { check: check?.id, body: { kind: 'calls', steps } };
}

function inTurns<T>(lists: readonly T[][], most: number): T[] {
  const turns = Array.from({ length: most }, (_, at) => lists.flatMap((list) => list.slice(at, at + 1)));
  return turns.flat().slice(0, most);
}
