import { isObject, textOf } from '../../../judge/values';
import type { Value, WatchedCall } from '../../../languages/protocol';
import { numbersOf, OPERATORS, operatorsOf, postfixOf, valueOf, type Tree } from '../expressions/tree';
import { numberOf } from './replies';

/** What went on to the student's stacks during one call, and what came off. */
export interface StackTrace {
  pushed: Value[];
  /** Includes what was peeked at, since code may read the top and then drop it. */
  taken: Value[];
  pops: number;
  greatestDepth: number;
}

export function traceOf(calls: WatchedCall[]): StackTrace {
  const trace: StackTrace = { pushed: [], taken: [], pops: 0, greatestDepth: 0 };
  for (const { method, args, result } of calls) {
    if (method === 'push') trace.pushed.push(...args);
    if (method === 'pop' || method === 'peek') trace.taken.push(result);
    if (method === 'pop') trace.pops++;
    trace.greatestDepth = Math.max(trace.greatestDepth, trace.pushed.length - trace.pops);
  }
  return trace;
}

/**
 * Whether the operators waited on the stack: they went on in infix order and came off in the order of the
 * postfix, which is the student's own if that can be read. A push for show cannot do both.
 */
export function provesConversion(trace: StackTrace, tree: Tree, ownPostfix: string): boolean {
  const operators = operatorsOf(tree);
  if (trace.greatestDepth < 2 || trace.pops < operators.length) return false;
  const pushed = trace.pushed.flatMap(operatorIn);
  if (pushed.length === 0) return isInOwnCode(trace.pushed, operators.length);

  const own = [...ownPostfix].flatMap(operatorIn);
  const order = own.length === operators.length ? own : postfixOf(tree).flatMap(operatorIn);
  return isSubsequence(operators, pushed) && isSubsequence(order, trace.taken.flatMap(operatorIn));
}

/** Whether every operand, and a result on the way to the value, went on to the stack and came off again. */
export function provesEvaluation(trace: StackTrace, tree: Tree, conversion: StackTrace): boolean {
  const operands = numbersOf(tree);
  if (trace.pops < operands.length) return false;
  const [pushed, taken] = [trace.pushed.map(numberOf), trace.taken.map(numberOf)];
  const passedThrough = (number: number): boolean => pushed.includes(number) && taken.includes(number);
  if (operands.every(passedThrough)) {
    const results = operands.flatMap((a, index) => operands.slice(index + 1).flatMap((b) => [a + b, a * b]));
    return results.some((result) => result !== valueOf(tree) && passedThrough(result));
  }
  // Objects that show no number are counted instead: one for each operand and each operator's result.
  const opaque = ({ pushed: values }: StackTrace): number =>
    values.filter((value) => isObject(value) && numberOf(value) === undefined).length;
  return opaque(trace) - opaque(conversion) >= 2 * operands.length - 2;
}

function operatorIn(value: Value): string[] {
  const text = typeof value === 'number' ? String.fromCharCode(value) : textOf(value)?.trim();
  return OPERATORS.filter((operator) => operator === text);
}

/** Operators may wait as objects, or as codes of the student's own: then only their variety shows. */
function isInOwnCode(pushed: Value[], operators: number): boolean {
  return pushed.filter(isObject).length >= operators || new Set(pushed.map(textOf)).size >= operators;
}

function isSubsequence(wanted: readonly string[], seen: readonly string[]): boolean {
  return seen.reduce((found, item) => (item === wanted[found] ? found + 1 : found), 0) === wanted.length;
}
