import type { Answer, Fault, ObjectValue, Value } from '../languages/protocol';

const MAX_SHOWN = 2000;

export function isObject(value: Value): value is ObjectValue {
  return typeof value === 'object' && value !== null && 'handle' in value;
}

/** A value as a student would write it. Text is quoted, so that 1 and "1" never look alike. */
export function showValue(value: Value): string {
  const shown = show(value);
  return shown.length > MAX_SHOWN ? `${shown.slice(0, MAX_SHOWN)}… (${shown.length} characters)` : shown;
}

function show(value: Value): string {
  if (Array.isArray(value)) return `[${value.map(show).join(', ')}]`;
  if (value === null || typeof value !== 'object') return JSON.stringify(value);
  if (!isObject(value)) return value.tag;
  return `a ${value.className} object${value.text === null ? '' : ` (${JSON.stringify(value.text)})`}`;
}

/** Such as push("a") or new Expression("8-3"). */
export function showCall(callee: string, args: readonly Value[]): string {
  return `${callee}(${args.map(showValue).join(', ')})`;
}

/** The text that printing the value would give, or undefined if it has none. */
export function textOf(value: Value): string | undefined {
  if (value === null || Array.isArray(value)) return undefined;
  if (typeof value !== 'object') return String(value);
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
