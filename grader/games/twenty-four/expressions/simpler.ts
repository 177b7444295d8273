import { infixOf, numbersOf, operatorsOf, rewritten, type Tree } from './tree';

const ROUND_NUMBERS = [10, 100];

/** Trees with fewer tokens, shortest first, then trees with one smaller number. Each keeps an operator. */
export function simplerTrees(tree: Tree): Tree[] {
  const tokens = (each: Tree): number => infixOf(each).replace(/\d+/g, 'n').length;
  const shorter = pruned(tree).filter((each) => operatorsOf(each).length > 0 && tokens(each) < tokens(tree));
  return [...shorter.sort((a, b) => tokens(a) - tokens(b)), ...withSmallerNumber(tree)];
}

/** Each way to put an operand in the place of its operation, or to drop a pair of brackets. */
function pruned(tree: Tree): Tree[] {
  if (typeof tree === 'number') return [];
  if (tree.length === 1) return [tree[0], ...pruned(tree[0]).map((inner): Tree => [inner])];
  const [left, operator, right] = tree;
  return [
    left,
    right,
    ...pruned(left).map((each): Tree => [each, operator, right]),
    ...pruned(right).map((each): Tree => [left, operator, each]),
  ];
}

/** No number is brought in twice: a reader can follow 1 2 3 * + but not 1 1 1 * +. */
function withSmallerNumber(tree: Tree): Tree[] {
  const numbers = numbersOf(tree);
  const unused = [1, 2, 3, 4, 5].filter((number) => !numbers.includes(number)).slice(0, 2);
  return numbers.flatMap((old, position) =>
    [...unused, ...ROUND_NUMBERS]
      .filter((number) => number < old)
      .map((number) => {
        let index = 0;
        return rewritten(tree, (each) => (index++ === position ? number : each));
      }),
  );
}
