import { meaningOf, partsOf } from '../../assignment/data';
import type { Data, Expectation, Name, Throws } from '../../assignment/schemas/steps';
import type { ExpectedText } from '../../assignment/schemas/text';
import type { Answer, Fault, Value } from '../../languages/protocol';
import type { Language } from '../../model/language';
import { listed } from '../../support/words';
import { differenceInText } from '../compare/text';
import { fieldOf, isSame, type Comparison } from '../compare/values';
import { isObject, showValue, textOf } from '../values';

/** How an answer falls short. Without `observed`, its fault says what happened. */
export interface Shortfall {
  expected: string;
  observed?: string;
  /** The two sides, where one thing was wanted and another came. */
  compared?:
    { kind: 'text'; wanted: ExpectedText; got: string } | { kind: 'value'; wanted: Data; got: Value };
}

export interface Context {
  language: Language;
  named: Comparison['named'];
}

type Answered = Exclude<Answer, { kind: 'snapshot' }>;

const NEGLIGIBLE = 0.001;

export function nameIn(name: Name, language: Language): string {
  return typeof name === 'string' ? name : (name[language] ?? '');
}

/** Holds an answer to every part of the expectation. */
export function shortfallOf(
  expectation: Expectation,
  answer: Answered,
  context: Context,
): Shortfall | undefined {
  const shortfall = inEnding(expectation, answer, context);
  if (shortfall !== undefined || expectation.prints === undefined) return shortfall;
  const [wanted, got] = [expectation.prints, answer.printed ?? ''];
  const difference = differenceInText(wanted, got);
  return (
    difference && {
      expected: `it to print ${difference.expected}`,
      observed: difference.observed,
      compared: { kind: 'text', wanted, got },
    }
  );
}

export function shortfallInThrow(
  { type, message }: Throws,
  answer: Answered,
  language: Language,
): Shortfall | undefined {
  const name = type === undefined ? undefined : nameIn(type, language).split('.').at(-1);
  const expected = `it to throw ${name ?? 'an exception'}`;
  if (answer.kind === 'value') return { expected, observed: showValue(answer.value, language) };
  const { thrown, verdict } = answer;
  if (verdict !== 'exception' || !thrown || (name !== undefined && !thrown.types.includes(name)))
    return { expected };
  if (message === undefined) return undefined;
  const difference = differenceInText(message, thrown.message);
  return (
    difference && {
      expected: `${expected} whose message is ${difference.expected}`,
      compared: { kind: 'text', wanted: message, got: thrown.message },
    }
  );
}

function inEnding(expectation: Expectation, answer: Answered, context: Context): Shortfall | undefined {
  const { throws, ends, mayThrow, after = [] } = expectation;
  const { language } = context;
  if (throws !== undefined) return shortfallInThrow(throws, answer, language);
  const value = answer.kind === 'value' ? answer.value : messageOf(answer);
  const options = { ...expectation, named: context.named };
  const isRight =
    answer.kind === 'fault'
      ? (ends === answer.verdict && isAccepted(value, expectation, options)) ||
        (mayThrow === true && answer.verdict === 'exception')
      : ends === undefined && isAccepted(value, expectation, options);
  if (!isRight) {
    const expected = described(expectation, value, context);
    if (answer.kind === 'fault') return { expected };
    const [wanted, got] = [expectation.equals, asCompared(value, expectation)];
    const isCompared = wanted !== undefined && ends === undefined;
    return {
      expected,
      observed: showValue(got, language),
      ...(isCompared && { compared: { kind: 'value', wanted, got } }),
    };
  }
  const { argsAfter = [] } = answer;
  const at =
    answer.kind === 'fault'
      ? -1
      : after.findIndex((wanted, index) => !isSame(argsAfter[index] ?? null, wanted, options));
  if (at < 0) return undefined;
  const left = argsAfter[at] ?? null;
  return {
    expected: `argument ${at + 1} to become ${showData(after[at] ?? null, context, left)}`,
    observed: showValue(left, language),
    compared: { kind: 'value', wanted: after[at] ?? null, got: left },
  };
}

/** An object that was compared by its text is shown by it. */
function asCompared(value: Value, { asText, contains }: Expectation): Value {
  return (asText === true || contains !== undefined) && isObject(value) ? (value.text ?? value) : value;
}

/** Where a step must end in a fault, what is said of its result is said of the fault's message. */
function messageOf({ thrown, message }: Fault): string {
  return thrown?.message ?? message;
}

function isAccepted(
  value: Value,
  { equals, notEquals, oneOf, contains }: Expectation,
  options: Comparison,
): boolean {
  const is = (wanted: Data): boolean => isSame(value, wanted, options);
  return (
    (equals === undefined || is(equals)) &&
    (notEquals === undefined || !is(notEquals)) &&
    (oneOf === undefined || oneOf.some(is)) &&
    (contains === undefined || (textOf(value) ?? '').includes(contains))
  );
}

function described(expectation: Expectation, observed: Value, context: Context): string {
  const { equals, notEquals, oneOf, contains, within, anyOrder, ends, mayThrow } = expectation;
  const shown = (data: Data): string => showData(data, context, observed);
  // Beside whole numbers, a tolerance this small only forgives binary fractions, and would puzzle a beginner.
  const isTold =
    within !== undefined &&
    (within >= NEGLIGIBLE ||
      partsOf([equals ?? null, oneOf ?? null], '').some(
        ({ meaning }) =>
          meaning.kind === 'plain' && typeof meaning.value === 'number' && !Number.isInteger(meaning.value),
      ));
  const leeway = `${isTold ? ` (give or take ${within})` : ''}${anyOrder ? ' in any order' : ''}`;
  const parts = [
    equals !== undefined && shown(equals) + leeway,
    notEquals !== undefined && `anything but ${shown(notEquals)}`,
    oneOf !== undefined && listed(oneOf.map(shown), 'or') + leeway,
    contains !== undefined && `text that contains ${shown(contains)}`,
  ].filter((part) => part !== false);
  if (ends !== undefined) {
    const ending = ends === 'exception' ? 'an exception' : `it to end with ${ends}`;
    return parts.length === 0 ? ending : `${ending} whose message is ${listed(parts)}`;
  }
  if (parts.length === 0) return 'it to finish';
  return listed(parts) + (mayThrow === true ? ' or an exception' : '');
}

/** A member of a nameless enum is shown as its bare name. */
function inWords(name: string): Value {
  return { tag: 'enum', className: '', name };
}

/** In the shape of `like`, so that a map is shown beside a map and the two sides differ only where they must. */
export function showData(data: Data, { language, named }: Context, like: Value = null): string {
  const valueOf = (part: Data, other: Value | undefined): Value => {
    const meaning = meaningOf(part);
    const shape = typeof other === 'object' && other !== null && !Array.isArray(other) ? other : undefined;
    switch (meaning.kind) {
      case 'plain':
        return shape?.tag === 'enum' && typeof meaning.value === 'string'
          ? { ...shape, name: meaning.value }
          : meaning.value;
      case 'integer':
        return { tag: 'integer', digits: meaning.digits };
      case 'between':
        return inWords(`a number from ${meaning.low} to ${meaning.high}`);
      case 'matches':
        return inWords(`text that matches /${meaning.pattern}/`);
      case 'special':
        return { tag: meaning.name };
      case 'list':
      case 'set': {
        const others = Array.isArray(other) ? other : shape && 'items' in shape ? shape.items : undefined;
        const items = meaning.items.map((item, at) => valueOf(item, others?.[at] ?? others?.[0]));
        return shape?.tag === 'set' || (meaning.kind === 'set' && !others) ? { tag: 'set', items } : items;
      }
      case 'map':
      case 'fields': {
        if (meaning.kind === 'fields' && shape?.tag !== 'map') {
          const object = shape?.tag === 'object' ? shape : undefined;
          const properties = meaning.entries.map(([name, held]): [string, Value] => [
            name,
            valueOf(held, object && fieldOf(object, name)),
          ]);
          return {
            tag: 'object',
            handle: -1,
            className: object?.className ?? 'Object',
            text: null,
            properties,
          };
        }
        const [someKey, someValue] = (shape?.tag === 'map' && shape.entries[0]) || [];
        const keyOf = (key: Data): Value =>
          valueOf(
            typeof someKey === 'number' && typeof key === 'string' && !isNaN(Number(key)) ? Number(key) : key,
            someKey,
          );
        return {
          tag: 'map',
          entries: meaning.entries.map(([key, held]) => [keyOf(key), valueOf(held, someValue)]),
        };
      }
      case 'ref':
        return named.get(meaning.name) ?? null;
      default:
        return null;
    }
  };
  const meaning = meaningOf(data);
  const shown = showValue(valueOf(data, like), language);
  return meaning.kind === 'ref' ? `${meaning.name}, which is ${shown}` : shown;
}
