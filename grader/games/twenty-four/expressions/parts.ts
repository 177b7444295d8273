import { SeededRandom } from '../../../support/random';
import type { Focus, Way } from './focus';
import { filled, PLAIN_DIGITS } from './numbers';
import { flatShape } from './shapes';
import { isBracketed, isOperation, operatorsOf, rankOf, rewritten, type Operator, type Tree } from './tree';

/**
 * The simpler expressions that this one builds on, which other checks score. A failure that one of them
 * shares is not charged again. A lone + or * is never a part, so every check keeps expressions that nothing
 * excuses, and code that does nothing right earns nothing.
 */
export function partsOf(tree: Tree, focus: Focus, way: Way): Tree[] {
  const examples = patternsOf(tree, focus, way)
    .filter((pattern) => !['', '+', '*'].includes(pattern.join('')))
    .flatMap(exampleOf);
  return focus === 'division' && !isLoneOperation(tree) ? [withoutDivision(tree), ...examples] : examples;
}

function patternsOf(tree: Tree, focus: Focus, way: Way): Operator[][] {
  const operators = operatorsOf(tree);
  const singles = operators.map((operator) => [operator]);
  switch (focus) {
    case 'division':
      return levelsOf(tree).filter((level) => level.length > 1);
    case 'tokens':
      return singles;
    case 'precedence':
      // Popping for a lower rank takes the same loop as popping for an equal one, which chains score.
      return neighbours(operators).some(([first, second]) => rankOf(first) > rankOf(second))
        ? [...singles, ['+', '+']]
        : singles;
    case 'chains': {
      // Left to right is a claim about values too, so a wrong 8-3 does not excuse the value of 8-3-2.
      const mixed = neighbours(operators).flatMap(rankTests);
      return way === 'value' ? mixed : [...singles, ...mixed];
    }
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
  return filled(flatShape(pattern), PLAIN_DIGITS, new SeededRandom(pattern.join('')));
}

function isLoneOperation(tree: Tree): boolean {
  return operatorsOf(tree).length === 1;
}

function withoutDivision(tree: Tree): Tree {
  return rewritten(
    tree,
    (number) => number,
    (operator) => (operator === '/' ? '*' : operator),
  );
}
