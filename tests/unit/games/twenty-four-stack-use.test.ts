import type { Tree } from '../../../grader/games/twenty-four/expressions/tree';
import {
  provesConversion,
  provesEvaluation,
  traceOf,
} from '../../../grader/games/twenty-four/program/stack-trace';
import type { Value, WatchedCall } from '../../../grader/languages/protocol';

const TREE: Tree = [[7, '+', 5], '*', [9, '-', 6]];
const POSTFIX = '7 5 + 9 6 - *';

/** Each word is pushed, but for "^", which pops. */
function trace(script: string, encode: (word: string) => Value = (word) => word) {
  const items: Value[] = [];
  const calls = script.split(' ').map((word): WatchedCall => {
    if (word === '^') return { method: 'pop', args: [], result: items.pop() ?? null };
    items.push(encode(word));
    return { method: 'push', args: items.slice(-1), result: null };
  });
  return traceOf(calls);
}

const opaque = (): Value => ({ tag: 'object', handle: 1, className: 'Token', text: null });

describe('converting (7+5)*(9-6)', () => {
  const REAL = '( + ^ ^ * ( - ^ ^ ^';

  test.each<[string, (word: string) => Value]>([
    ['text', (word) => word],
    ['character codes', (word) => word.charCodeAt(0)],
    ['codes of its own', (word) => '(+-*'.indexOf(word)],
    ['objects', opaque],
  ])('is proved with operators as %s', (_, encode) => {
    expect(provesConversion(trace(REAL, encode), TREE, POSTFIX)).toBe(true);
  });

  test.each([
    ['never pops', '( + * ( -'],
    ['pops each operator at once', '+ ^ * ^ - ^'],
    ['pops them all at the end', '+ * - ^ ^ ^'],
    ['replays the finished postfix', '* - + ^ ^ ^'],
    ['only matches brackets', '( ( ( ^ ^ ^'],
  ])('is not proved by a decoy that %s', (_, script) => {
    expect(provesConversion(trace(script), TREE, POSTFIX)).toBe(false);
  });
});

describe('evaluating (7+5)*(9-6)', () => {
  const REAL = '7 5 ^ ^ 12 9 6 ^ ^ 3 ^ ^ 36 ^';

  test.each<[string, (word: string) => Value]>([
    ['numbers', Number],
    ['decimal text', (word) => `${word}.0`],
    ['objects', opaque],
  ])('is proved with %s', (_, encode) => {
    expect(provesEvaluation(trace(REAL, encode), TREE, traceOf([]))).toBe(true);
  });

  test.each([
    ['passes only the operands through', '7 ^ 5 ^ 9 ^ 6 ^'],
    ['adds the answer', '7 5 9 6 36 ^ ^ ^ ^ ^'],
    ['never pops', '7 5 12 9 6 3 36'],
  ])('is not proved by a decoy that %s', (_, script) => {
    expect(provesEvaluation(trace(script), TREE, traceOf([]))).toBe(false);
  });
});
