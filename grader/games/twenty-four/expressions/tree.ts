import { Type, type TUnsafe } from '@sinclair/typebox';

export const OPERATORS = ['+', '-', '*', '/'] as const;
export type Operator = (typeof OPERATORS)[number];

export type Operation = [Tree, Operator, Tree];

/** A number, an operation, or `[tree]` for brackets that are written even where none are needed. */
export type Tree = number | Operation | [Tree];

/** The schema of a tree held by this property of a play's input, through which it refers to itself. */
export function treeSchema(property: string): TUnsafe<Tree> {
  const tree = { $ref: `#/properties/${property}` };
  return Type.Unsafe<Tree>({
    type: ['integer', 'array'],
    minimum: 0,
    maximum: 2 ** 31 - 1,
    minItems: 1,
    maxItems: 3,
    items: [tree, { enum: OPERATORS }, tree],
    if: { type: 'array', minItems: 2 },
    then: { minItems: 3 },
  });
}

export function rankOf(operator: Operator): number {
  return operator === '*' || operator === '/' ? 2 : 1;
}

/** Whether an operand is written in brackets, by choice or by need. */
export function isBracketed(operand: Tree, parent: Operator, side: 'left' | 'right'): boolean {
  if (typeof operand === 'number') return false;
  if (operand.length === 1) return true;
  return rankOf(operand[1]) < rankOf(parent) + (side === 'right' ? 1 : 0);
}

export function infixOf(tree: Tree): string {
  if (typeof tree === 'number') return String(tree);
  if (tree.length === 1) return `(${infixOf(tree[0])})`;
  const [left, operator, right] = tree;
  const written = (operand: Tree, side: 'left' | 'right'): string =>
    infixOf(isOperation(operand) && isBracketed(operand, operator, side) ? [operand] : operand);
  return written(left, 'left') + operator + written(right, 'right');
}

export function postfixOf(tree: Tree): string[] {
  if (typeof tree === 'number') return [String(tree)];
  return tree.length === 1 ? postfixOf(tree[0]) : [...postfixOf(tree[0]), ...postfixOf(tree[2]), tree[1]];
}

/** NaN if it divides by zero anywhere. */
export function valueOf(tree: Tree): number {
  if (typeof tree === 'number') return tree;
  return tree.length === 1 ? valueOf(tree[0]) : resultOf(valueOf(tree[0]), tree[1], valueOf(tree[2]));
}

export function resultOf(left: number, operator: Operator, right: number): number {
  if (operator === '+') return left + right;
  if (operator === '-') return left - right;
  // Adding zero turns negative zero into zero.
  return (operator === '*' ? left * right : (left - (left % right)) / right) + 0;
}

export function isOperation(tree: Tree): tree is Operation {
  return typeof tree !== 'number' && tree.length === 3;
}

/** From left to right, as are the next two. */
export function operationsOf(tree: Tree): Operation[] {
  if (typeof tree === 'number') return [];
  return tree.length === 1
    ? operationsOf(tree[0])
    : [...operationsOf(tree[0]), tree, ...operationsOf(tree[2])];
}

export function operatorsOf(tree: Tree): Operator[] {
  return operationsOf(tree).map(([, operator]) => operator);
}

export function numbersOf(tree: Tree): number[] {
  if (typeof tree === 'number') return [tree];
  return tree.length === 1 ? numbersOf(tree[0]) : [...numbersOf(tree[0]), ...numbersOf(tree[2])];
}

export function dropsFraction(tree: Tree): boolean {
  return operationsOf(tree).some(
    ([left, operator, right]) => operator === '/' && valueOf(left) % valueOf(right) !== 0,
  );
}

/** A copy with its numbers and operators replaced, from left to right. */
export function rewritten(
  tree: Tree,
  number: (old: number) => number,
  operator: (old: Operator) => Operator = (old) => old,
): Tree {
  if (typeof tree === 'number') return number(tree);
  const first = rewritten(tree[0], number, operator);
  return tree.length === 1 ? [first] : [first, operator(tree[1]), rewritten(tree[2], number, operator)];
}
