import { partsOf } from '../../assignment/data';
import { spelledOut } from '../../assignment/questions';
import type { Question, WrittenStep } from '../../assignment/schemas/steps';
import type { ExpectedText, LooseText } from '../../assignment/schemas/text';
import { inputOf } from '../../judge/answers/record-program';
import { typedIn } from './changes';

// A case that measures work repeats a step thousands of times.
const MOST_TIMES = 20;

/** The same input with its answers left to the reference, so that it can be changed. It is compared as loosely. */
export function askingReference(question: Question): Question {
  if (question.kind === 'calls') return { ...question, steps: question.steps.map(askedStep) };
  const { stdout, writes = {}, reference, compare, ignoreCase, within } = spelledOut(question.expect);
  const options = { compare, ignoreCase, within, ...loosenessOf([stdout, ...Object.values(writes)]) };
  const input = inputOf(question);
  return { ...input, stdin: input.stdin && typedIn(question), expect: asking(reference, options) };
}

/** With an answer asked of each call that only had to finish. */
export function watching(steps: WrittenStep[]): WrittenStep[] {
  return steps.map((step, at) =>
    step.do === 'new' && at < steps.length - 1 ? step : { ...step, expect: step.expect ?? 'reference' },
  );
}

function askedStep(written: WrittenStep): WrittenStep {
  const times = written.times && Math.min(written.times, MOST_TIMES);
  const step = { ...written, times, credit: undefined, expect: undefined };
  const stated = spelledOut(written.expect);
  const {
    reference,
    equals,
    throws,
    prints,
    after,
    mayThrow,
    compare,
    ignoreCase,
    within,
    anyOrder,
    asText,
  } = stated;
  const isOpen =
    mayThrow === true ||
    [stated.oneOf, stated.notEquals, stated.contains].some((part) => part !== undefined) ||
    partsOf(equals ?? null, '').some(({ meaning }) => ['between', 'matches'].includes(meaning.kind));
  // The author allows several answers here, so the reference's own must not be demanded.
  if (isOpen) return { ...step, expect: { mayThrow } };
  if ([reference, equals, throws, prints, after].every((part) => part === undefined)) return step;
  const options = { compare, ignoreCase, within, anyOrder, asText, ...loosenessOf([prints]) };
  return { ...step, expect: asking(reference, options) };
}

function loosenessOf(texts: (ExpectedText | undefined)[]): LooseText {
  const loose = texts.find((text): text is LooseText => typeof text === 'object' && !Array.isArray(text));
  return loose ? { compare: loose.compare, ignoreCase: loose.ignoreCase, within: loose.within } : {};
}

function asking<Part, Options extends object>(
  reference: true | Part[] = true,
  options: Options,
): 'reference' | (Options & { reference: true | Part[] }) {
  const isBare = reference === true && Object.values(options).every((option) => option === undefined);
  return isBare ? 'reference' : { reference, ...options };
}
