import type { SeededRandom } from '../../../support/random';
import { numbersOf, operationsOf, operatorsOf, resultOf, rewritten, valueOf } from './tree';
import type { Operator, Tree } from './tree';

export const TARGET = 24;
const MAX_DRAWS = 2000;
const CANDIDATES = 4;

export interface NumberRule {
  draw(random: SeededRandom): number;
  allows(tree: Tree): boolean;
}

/** No step gives a fraction, a negative number or zero, and a constant answer of 24 is wrong. */
export function isPlain(tree: Tree): boolean {
  const isPlainStep = ([left, operator, right]: [Tree, Operator, Tree]): boolean =>
    valueOf([left, operator, right]) > 0 && (operator !== '/' || valueOf(left) % valueOf(right) === 0);
  return operationsOf(tree).every(isPlainStep) && valueOf(tree) !== TARGET;
}

export const PLAIN_DIGITS: NumberRule = { draw: (random) => random.integer(1, 9), allows: isPlain };

/**
 * Chooses numbers for a shape, preferring those with which a wrong grouping gives a wrong value.
 * Gives no tree if the rule allows none of the draws.
 */
export function filled(shape: Tree, rule: NumberRule, random: SeededRandom): Tree[] {
  const candidates: Tree[] = [];
  for (let draws = 0; draws < MAX_DRAWS && candidates.length < CANDIDATES; draws++) {
    const tree = rewritten(shape, () => rule.draw(random));
    if (rule.allows(tree)) candidates.push(tree);
  }
  const ranked = candidates.map((tree) => ({ tree, lookalikes: lookalikes(tree) }));
  return ranked
    .sort((a, b) => a.lookalikes - b.lookalikes)
    .slice(0, 1)
    .map(({ tree }) => tree);
}

/** How many groupings of the same numbers and operators have the tree's value. */
function lookalikes(tree: Tree): number {
  const value = valueOf(tree);
  return valuesOfGroupings(numbersOf(tree), operatorsOf(tree)).filter((other) => other === value).length;
}

function valuesOfGroupings(numbers: number[], operators: Operator[]): number[] {
  if (operators.length === 0) return numbers;
  return operators.flatMap((operator, index) => {
    const lefts = valuesOfGroupings(numbers.slice(0, index + 1), operators.slice(0, index));
    const rights = valuesOfGroupings(numbers.slice(index + 1), operators.slice(index + 1));
    return lefts.flatMap((left) => rights.map((right) => resultOf(left, operator, right)));
  });
}
