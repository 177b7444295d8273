import { inTurn, meaningOf, partsOf } from '../../assignment/data';
import { spelledOut } from '../../assignment/questions';
import type {
  Data,
  Expectation,
  Step,
  WrittenExpectation,
  WrittenStep,
} from '../../assignment/schemas/steps';
import type { ExpectedText } from '../../assignment/schemas/text';
import type { MemberOutline } from '../../languages/outline';
import type { Value } from '../../languages/protocol';
import { takes } from '../binding/match-members';
import { runCalls, type Performed } from '../cases/calls';
import { dataOf, isSame } from '../compare/values';
import type { PlayContext } from '../play';
import { isObject } from '../values';
import {
  expectedText,
  failureOf,
  Unanswerable,
  type Recorder,
  type Recording,
  type Written,
} from './recording';

// Thrown by a line that does not mean to throw, these are slips in the reference and no part of its behaviour.
const ACCIDENTS = ['NullPointerException', 'ClassCastException', 'TypeError', 'ReferenceError'];
const SIGNIFICANT_DIGITS = 9;
const DIGITS_OF_WHOLE = 12;
// For each call. Beside a reference of two steps, a helper or a constructor would otherwise be too much.
const LEAST_MAX_STEPS = 100;

/** Makes the calls, in which nothing is left to draw, on the reference, and writes down what it did. */
export async function recordCalls(
  { steps, files }: Written<'calls'>,
  recorder: Recorder,
): Promise<Recording> {
  const { context, limits, shownBy } = recorder;
  const written = new Map(steps.map((step) => [watched(step), step]));
  const performed = await runCalls({ steps: [...written.keys()], files, limits }, context, {
    countSteps: true,
    shownBy: (step) => (spelledOut(written.get(step)?.expect).reference ? shownBy : undefined),
  });

  for (const { answer } of performed)
    if (answer.kind === 'fault' && answer.verdict === 'time-limit') throw failureOf(answer);

  const objects = new Map<string | number, Value>();
  const recorded = [...written].flatMap(([step, { expect }]) => {
    const turns = performed.filter((each) => each.step === step);
    const member = turns[0] && memberCalled(turns[0], objects, context);
    const signature = member?.parameters.length ? { signature: member.parameters } : {};
    const { reference, compare, ignoreCase, maxSteps, ...stated } = spelledOut(expect);
    const work = turns.reduce((sum, { answer }) => sum + (answer.steps ?? 0), 0);
    const allowed =
      typeof maxSteps === 'object'
        ? Math.max(LEAST_MAX_STEPS * turns.length, Math.ceil(work * maxSteps.timesReference))
        : maxSteps;
    const plain = { ...step, ...signature, expect: { ...stated, maxSteps: allowed } };

    const all = turns.map((each): Step => {
      const { request, answer, turn } = each;
      const args = step.do === 'read' ? [] : (step.args ?? []).map((data) => inTurn(data, turn));
      const options = { reference, compare, ignoreCase, ...plain.expect };
      const answered = reference && expectationOf(each, { args, member, options, objects }, recorder);
      if ('as' in request && request.as !== undefined && answer.kind === 'value')
        objects.set(request.as, answer.value);
      return {
        ...plain,
        ...(args.length > 0 && { args }),
        times: undefined,
        expect: {
          ...answered,
          ...plain.expect,
          within: stated.within ?? (answered ? answered.within : undefined),
        },
      };
    });
    return reference ? all : [plain];
  });
  const most = (measure: (each: Performed) => number | undefined): number =>
    performed.reduce((top, each) => Math.max(top, measure(each) ?? 0), 0);
  return {
    script: { kind: 'calls', files, steps: recorded },
    needs: {
      steps: most(({ answer }) => answer.steps),
      outputCharacters: most(({ answer }) => answer.printed?.length),
    },
  };
}

/** The step with an expectation that makes its answer tell all that may be wanted. It is never judged. */
function watched(step: WrittenStep): Step {
  const { reference, ...stated } = spelledOut(step.expect);
  const told = reference && { equals: null, after: [] };
  return { ...step, expect: { ...stated, ...told, prints: '', maxSteps: undefined } };
}

/** The reference's own method or constructor, unless the arguments leave a choice between overloads. */
function memberCalled(
  { request }: Performed,
  objects: ReadonlyMap<string | number, Value>,
  { subject }: PlayContext,
): MemberOutline | undefined {
  if (request.op !== 'construct' && request.op !== 'call' && request.op !== 'call-static') return undefined;
  const target = request.op === 'call' ? (objects.get(request.target) ?? null) : null;
  const className = request.op === 'call' ? isObject(target) && target.className : request.className;
  const name = request.op === 'construct' ? 'constructor' : request.method;
  const candidates = subject.outline.classes
    .flatMap((each) => (each.name === className ? each.members : []))
    .filter((each) => each.name === name && each.kind !== 'field' && takes(each, request.args.length));
  const fitting = candidates.filter(({ parameters }) =>
    request.args.every((arg, at) => parameters[at]?.kind === (Array.isArray(arg) ? 'list' : typeof arg)),
  );
  return [candidates, fitting].find(({ length }) => length === 1)?.[0];
}

interface Call {
  args: Data[];
  member: MemberOutline | undefined;
  options: WrittenExpectation;
  objects: ReadonlyMap<string | number, Value>;
}

function expectationOf({ step, answer }: Performed, call: Call, { isKnown }: Recorder): Expectation {
  const { args, member, options, objects } = call;
  const { reference, compare, ignoreCase, within } = options;
  const wants = (part: 'value' | 'message' | 'prints' | 'after', byDefault: boolean): boolean =>
    reference === true ? byDefault : (reference?.includes(part) ?? false);
  const loosely = (text = ''): ExpectedText => expectedText(text, { compare, ignoreCase, within });

  if (answer.kind === 'fault') {
    const { thrown, location } = answer;
    const isAccident =
      ACCIDENTS.includes(thrown?.types[0] ?? '') && !/\bthrow\b|require/.test(location?.source ?? '');
    if (answer.verdict !== 'exception' || thrown === undefined || isAccident) throw failureOf(answer);
    const message = wants('message', false) ? loosely(thrown.message) : undefined;
    return { throws: { type: thrown.types.find(isKnown), message } };
  }

  const { value, argsAfter = [] } = answer;
  const isVoid = dataOf(value) === null && value !== null && /\bvoid\b/.test(member?.type.text ?? 'void');
  const isOpaque =
    isObject(value) && !value.items && value.properties?.length === 0 && value.className !== 'Object';
  const expectation: Expectation = {};
  if (wants('value', true) && !isVoid) {
    if (!isOpaque) expectation.equals = options.asText && isObject(value) ? value.text : dataOf(value);
    else if (
      step.do === 'new' ||
      step.as !== undefined ||
      [...objects.values()].some((each) => isObject(each) && each.handle === value.handle)
    )
      expectation.notEquals = null;
    else
      throw new Unanswerable(
        `gives a ${value.className}, which has no public field, getter or toString to compare`,
        'Name the result with "as", and call its methods in later steps.',
      );
  }
  if (wants('prints', isVoid && step.do !== 'read')) expectation.prints = loosely(answer.printed);

  const named = new Map([...objects].map(([name, held]) => [String(name), held]));
  const left = args.map((given, at) => {
    const held = argsAfter[at] ?? null;
    const isKept = meaningOf(given).kind === 'plain' || (meaningOf(given).kind === 'ref' && isObject(held));
    return isKept || isSame(held, given, { named }) ? given : dataOf(held);
  });
  const isChangeable = (data: Data): boolean => meaningOf(data).kind !== 'plain';
  const isChanged = left.some((data, at) => data !== args[at]);
  if (wants('after', isChanged || isVoid) && left.some(isChangeable))
    expectation.after = left.slice(0, left.findLastIndex(isChangeable) + 1);
  return {
    ...expectation,
    within: roundingError([expectation.equals ?? null, expectation.after ?? null], args),
  };
}

/** Right solutions add fractions up in different orders. */
function roundingError(expected: Data, args: Data): number | undefined {
  const numbersIn = (data: Data): number[] =>
    partsOf(data, '').flatMap(({ meaning }) =>
      meaning.kind === 'plain' && typeof meaning.value === 'number' ? Math.abs(meaning.value) : [],
    );
  const numbers = numbersIn(expected);
  if (numbers.length === 0) return undefined;
  const order = Math.floor(Math.log10(numbers.reduce((top, each) => Math.max(top, each), 1)));
  if (![...numbers, ...numbersIn(args)].every(Number.isInteger))
    return Number(`1e${order - SIGNIFICANT_DIGITS}`);
  // A mean may be whole by chance. No other whole number may come within reach, and a large integer stays exact.
  const isExact =
    order >= SIGNIFICANT_DIGITS || partsOf(expected, '').some(({ meaning }) => meaning.kind === 'integer');
  return isExact ? undefined : Number(`1e${order - DIGITS_OF_WHOLE}`);
}
