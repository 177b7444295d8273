import type { Notation } from '../languages/notation';
import { DEFAULT_LANGUAGE, languageOf, type Language } from '../model/language';
import type { Answer, Argument, Fault, ObjectValue, Value } from '../languages/protocol';
import { inQuotes } from '../support/safe-text';

const MAX_SHOWN = 2000;

export function isObject(value: Value): value is ObjectValue {
  return typeof value === 'object' && value !== null && 'handle' in value;
}

/** A value as a student of the language would write it. Text is quoted, so that 1 and "1" never look alike. */
export function showValue(value: Value | Argument, language?: Language): string {
  // Numbers, text and lists look the same in all.
  const shown = show(value, languageOf(language ?? DEFAULT_LANGUAGE).notation);
  return shown.length > MAX_SHOWN ? `${shown.slice(0, MAX_SHOWN)}… (${shown.length} characters)` : shown;
}

function show(value: Value | Argument, notation: Notation): string {
  if (typeof value === 'string') return inQuotes(value);
  if (value === null || typeof value !== 'object') return JSON.stringify(value);
  const one = (part: Value | Argument): string => show(part, notation);
  const fields = (all: [string, Value | Argument][]): [string, string][] =>
    all.map(([name, held]) => [name, one(held)]);
  if (Array.isArray(value)) return `[${value.map(one).join(', ')}]`;
  switch (value.tag) {
    case 'undefined':
      return notation.nothing;
    case 'integer':
      return notation.integer(value.digits);
    case 'enum':
      return value.className === '' ? value.name : `${value.className}.${value.name}`;
    case 'set':
      return notation.set(value.items.map(one));
    case 'map':
      return notation.map(value.entries.map(([key, held]) => [one(key), one(held)]));
    case 'record':
      return notation.object(undefined, fields(value.entries));
    case 'target':
      return String(value.target);
    case 'object': {
      const { className, text, items, properties } = value;
      if (items) return `a ${className} that gives ${one(items)}`;
      if (properties)
        return notation.object(className === 'Object' ? undefined : className, fields(properties));
      return `a ${className} object${text === null ? '' : ` (${inQuotes(text)})`}`;
    }
    default:
      return value.tag;
  }
}

/** Such as push("a") or new Fraction(1, 2). */
export function showCall(callee: string, args: readonly (Value | Argument)[], language?: Language): string {
  return `${callee}(${args.map((arg) => showValue(arg, language)).join(', ')})`;
}

/** The text that printing the value would give, or undefined if it has none. */
export function textOf(value: Value): string | undefined {
  if (value === null || Array.isArray(value)) return undefined;
  if (typeof value !== 'object') return String(value);
  if (value.tag === 'integer') return value.digits;
  if (value.tag === 'enum') return value.name;
  return isObject(value) ? (value.text ?? undefined) : undefined;
}

/** The answer to a request that gives a value. Its absence is the grader's error, never the student's. */
export function valueAnswer(
  answers: readonly Answer[],
  index: number,
): Extract<Answer, { kind: 'value' }> | Fault {
  const answer = answers.at(index);
  if (answer === undefined || answer.kind === 'snapshot') throw new Error(`Request ${index} has no answer.`);
  return answer;
}
