import { itemOf, meaningOf } from '../../assignment/data';
import { holdsAny } from '../../assignment/questions';
import { AnySpec } from '../../assignment/schemas/any';
import type { Data, Question, WrittenStep } from '../../assignment/schemas/steps';
import { validated } from '../../support/validate';
import { compareText } from '../../support/words';
import { keyOf } from '../play';
import { DeadEnd, type Draws } from './draws';

const USUAL_LENGTH = [0, 8];
const USUAL_DECIMALS = 2;
const TRIES_AT_DISTINCT = 2000;

/** The question with a value in the place of each `$any`. */
export function drawQuestion(question: Question, draws: Draws): Question {
  if (question.kind === 'calls')
    return { ...question, steps: question.steps.map((step) => drawStep(step, draws)) };
  const { args, stdin } = question;
  return {
    ...question,
    args: args && linesOf(args, draws),
    stdin: stdin === undefined || typeof stdin === 'string' ? stdin : linesOf([stdin].flat(), draws),
  };
}

function drawStep(step: WrittenStep, draws: Draws): WrittenStep {
  if (step.do === 'read' || step.args === undefined) return step;
  const { times = 1 } = step;
  const inEachTurn = (data: Data): Data =>
    times > 1 && holdsAny(data)
      ? { $each: Array.from({ length: times }, () => drawData(data, draws)) }
      : drawData(data, draws);
  return { ...step, args: step.args.map(inEachTurn) };
}

/** A drawn list gives a line for each item. A list that is written out stays one line. */
function linesOf(written: readonly Data[], draws: Draws): Data[] {
  return written.flatMap((line) => {
    const drawn = drawData(line, draws);
    return Array.isArray(drawn) && !Array.isArray(line) ? drawn : [drawn];
  });
}

function drawData(data: Data, draws: Draws): Data {
  if (data === null || typeof data !== 'object') return data;
  if (Array.isArray(data)) return data.map((item) => drawData(item, draws));
  const meaning = meaningOf(data);
  if (meaning.kind === 'any') return drawAny(validated(AnySpec, meaning.spec, '$any'), draws);
  return Object.fromEntries(Object.entries(data).map(([key, part]) => [key, drawData(part, draws)]));
}

function drawAny(spec: AnySpec, draws: Draws): Data {
  const { integer, number, decimals = USUAL_DECIMALS, text, oneOf, list } = spec;
  const range = integer ?? number;
  if (range !== undefined) {
    const scale = integer ? 1 : 10 ** decimals;
    const [low = 0, high = 0] = range.map((end) => Math.round(end * scale));
    return draws.integer(low, high) / scale;
  }
  if (oneOf !== undefined) return drawData(draws.pick(oneOf), draws);
  if (text !== undefined) return drawItems(spec, draws, () => draws.pick(Array.from(text))).join('');
  if (list === undefined) return draws.chance(0.5);
  const items = drawItems(spec, draws, () => drawData(itemOf(list), draws));
  return spec.counted === true ? [items.length, ...items] : items;
}

function drawItems<T extends Data>(spec: AnySpec, draws: Draws, item: () => T): T[] {
  const [least = 0, most = least] = [spec.length ?? USUAL_LENGTH].flat();
  const seen = new Set<string>();
  const fresh = (): T => {
    for (let tries = 0; tries < TRIES_AT_DISTINCT; tries++) {
      const value = item();
      if (seen.size < seen.add(keyOf(value)).size) return value;
    }
    throw new DeadEnd('it has too few different values for a "distinct" list of that length');
  };
  const items = draws.list(least, most, spec.distinct === true ? fresh : item);
  return spec.sorted === true ? items.toSorted(ascending) : items;
}

function ascending(a: Data, b: Data): number {
  return typeof a === 'number' && typeof b === 'number' ? a - b : compareText(keyOf(a), keyOf(b));
}
