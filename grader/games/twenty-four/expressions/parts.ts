import { SeededRandom } from '../../../support/random';
import type { Focus } from './focus';
import { filled, PLAIN_DIGITS } from './numbers';
import { flatShape } from './shapes';
import { isBracketed, isOperation, operatorsOf, rankOf, rewritten, type Operator, type Tree } from './tree';

/** No other operator, and no other order of the operands, gives the same value. */
export const LONE_OPERATIONS: Record<Operator, Tree> = {
  '+': [3, '+', 4],
  '-': [9, '-', 2],
  '*': [6, '*', 7],
  '/': [6, '/', 2],
};

/**
 * The simpler expressions that this one builds on, which other checks score. A failure that one of them
 * shares is not charged again. A lone + or * is a part only when it is the `onlyBroken` operator, so every
 * check keeps expressions that nothing excuses, and code that does nothing right earns nothing.
 */
export function partsOf(tree: Tree, focus: Focus, onlyBroken?: Operator): Tree[] {
  const neverParts = ['', '+', '*'].filter((pattern) => pattern !== onlyBroken);
  const examples = patternsOf(tree, focus)
    .filter((pattern) => !neverParts.includes(pattern.join('')))
    .flatMap(exampleOf);
  if (operatorsOf(tree).length === 1) return examples;
  if (focus === 'arithmetic') return [withOperator(tree, '-', '+'), ...examples];
  return focus === 'division' ? [withOperator(tree, '/', '*'), ...examples] : examples;
}

function patternsOf(tree: Tree, focus: Focus): Operator[][] {
  const operators = operatorsOf(tree);
  const singles = operators.map((operator) => [operator]);
  switch (focus) {
    case 'division':
      return [
        ...singles.filter(([operator]) => operator !== '/'),
        ...levelsOf(tree).filter((level) => level.length > 1),
      ];
    case 'tokens':
      return singles;
    case 'precedence':
      // Popping for a lower rank takes the same loop as popping for an equal one, which chains score.
      return [
        ...singles,
        ...neighbours(operators)
          .filter(([first, second]) => rankOf(first) > rankOf(second))
          .map(([, second]) => [second, second]),
      ];
    case 'chains':
      return [...singles, ...neighbours(operators).flatMap(rankTests)];
    case 'brackets':
      return [...singles, ...levelsOf(tree)];
    default:
      return [];
  }
}

/** The pairs that show whether each of two neighbours has its right rank. */
function rankTests([first, second]: [Operator, Operator]): Operator[][] {
  if (rankOf(first) !== rankOf(second)) return [[first, second]];
  return first === second
    ? []
    : [first, second].map((each) => (rankOf(each) === 2 ? ['+', each] : [each, '*']));
}

function neighbours(operators: Operator[]): [Operator, Operator][] {
  return operators.flatMap((first, index): [Operator, Operator][] => {
    const second = operators[index + 1];
    return second === undefined ? [] : [[first, second]];
  });
}

/** The operators outside all brackets, then those directly inside each pair. */
function levelsOf(tree: Tree): Operator[][] {
  if (typeof tree === 'number') return [[]];
  if (tree.length === 1) return [[], ...levelsOf(tree[0])];
  const levels = (operand: Tree, side: 'left' | 'right'): Operator[][] =>
    levelsOf(isOperation(operand) && isBracketed(operand, tree[1], side) ? [operand] : operand);
  const [left = [], ...insideLeft] = levels(tree[0], 'left');
  const [right = [], ...insideRight] = levels(tree[2], 'right');
  return [[...left, tree[1], ...right], ...insideLeft, ...insideRight];
}

/** Always the same for one pattern, so that its verdict can be remembered. */
function exampleOf(pattern: Operator[]): Tree[] {
  const [first, second] = pattern;
  if (first !== undefined && second === undefined) return [LONE_OPERATIONS[first]];
  return filled(flatShape(pattern), PLAIN_DIGITS, new SeededRandom(pattern.join('')));
}

function withOperator(tree: Tree, old: Operator, replacement: Operator): Tree {
  return rewritten(
    tree,
    (number) => number,
    (operator) => (operator === old ? replacement : operator),
  );
}
