import { infixOf, isOperation, type Operator, type Tree } from './tree';

// A shape is a tree whose numbers are yet to be chosen.
export const BLANK = 1;

/** Every list of `length` operators from `choices`. */
export function sequences(choices: readonly Operator[], length: number): Operator[][] {
  if (length === 0) return [[]];
  return sequences(choices, length - 1).flatMap((start) => choices.map((last) => [...start, last]));
}

/** Every way to group these operators in this order. */
export function groupings(operators: readonly Operator[]): Tree[] {
  if (operators.length === 0) return [BLANK];
  return operators.flatMap((operator, index) =>
    groupings(operators.slice(0, index)).flatMap((left) =>
      groupings(operators.slice(index + 1)).map((right): Tree => [left, operator, right]),
    ),
  );
}

export function hasBrackets(tree: Tree): boolean {
  return infixOf(tree).includes('(');
}

/** The one grouping that is written without brackets. */
export function flatShape(operators: readonly Operator[]): Tree {
  return groupings(operators).find((shape) => !hasBrackets(shape)) ?? BLANK;
}

/** Every way to bracket the inner operations, or to leave them bare: eleven for three operators. */
export function bracketings(operators: readonly Operator[]): Tree[] {
  const shapes = groupings(operators).flatMap(withOptionalBrackets);
  return [...new Map(shapes.map((shape) => [infixOf(shape), shape])).values()];
}

function withOptionalBrackets(shape: Tree): Tree[] {
  if (!isOperation(shape)) return [shape];
  const ways = (operand: Tree): Tree[] =>
    withOptionalBrackets(operand).flatMap((way): Tree[] => (isOperation(way) ? [way, [way]] : [way]));
  return ways(shape[0]).flatMap((left) => ways(shape[2]).map((right): Tree => [left, shape[1], right]));
}
