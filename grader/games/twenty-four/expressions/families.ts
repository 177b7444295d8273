import type { SeededRandom } from '../../../support/random';
import type { Focus } from './focus';
import { filled, isPlain, PLAIN_DIGITS, TARGET, type NumberRule } from './numbers';
import { BLANK, bracketings, flatShape, hasBrackets, sequences } from './shapes';
import { dropsFraction, numbersOf, operatorsOf, rankOf, valueOf, type Operator, type Tree } from './tree';

/** The expressions that test one behaviour and as little else as possible. */
interface Family extends NumberRule {
  shapes(operators: readonly Operator[], size: number): Tree[];
}

const singles = (operators: readonly Operator[]): Tree[] => operators.map((each) => flatShape([each]));
const ranksOf = (tree: Tree): number[] => operatorsOf(tree).map(rankOf);
const digit = (random: SeededRandom): number => PLAIN_DIGITS.draw(random);

/** At most one operator of the lower rank, and no two of the higher side by side. */
function needsOnlyPrecedence(tree: Tree): boolean {
  return ['12', '21', '212'].includes(ranksOf(tree).join(''));
}

export const FAMILIES: Record<Focus, Family> = {
  arithmetic: { shapes: singles, draw: digit, allows: (tree) => ![0, TARGET, NaN].includes(valueOf(tree)) },
  division: {
    shapes: () => [
      [BLANK, '/', BLANK],
      [[BLANK, '-', BLANK], '/', BLANK],
      [BLANK, '/', [BLANK, '-', BLANK]],
      [[[BLANK, '/', BLANK]], '*', BLANK],
    ],
    draw: digit,
    allows: (tree) => Math.abs(valueOf(tree)) > 0 && dropsFraction(tree),
  },
  tokens: {
    shapes: singles,
    draw: (random) => random.integer(1, random.pick([9, 13, 99, 999, 9999])),
    allows: (tree) => isPlain(tree) && numbersOf(tree).some((number) => number > 9),
  },
  precedence: {
    shapes: (operators, size) => sequences(operators, size).map(flatShape).filter(needsOnlyPrecedence),
    draw: digit,
    allows: (tree) => isPlain(tree) && needsOnlyPrecedence(tree),
  },
  chains: {
    shapes: (operators, size) =>
      sequences(operators, size)
        .map(flatShape)
        .filter((shape) => !needsOnlyPrecedence(shape)),
    draw: digit,
    allows: (tree) => isPlain(tree) && ranksOf(tree).length > 1 && !needsOnlyPrecedence(tree),
  },
  brackets: {
    shapes: (operators, size) => sequences(operators, size).flatMap(bracketings).filter(hasBrackets),
    draw: digit,
    allows: (tree) => isPlain(tree) && hasBrackets(tree),
  },
  game: {
    shapes: (operators, size) => sequences(operators, size).flatMap(bracketings),
    draw: (random) => random.integer(1, 13),
    allows: (tree) => !Number.isNaN(valueOf(tree)),
  },
};

/** Takes the shapes in a random order, each once before any is taken again. Shorter expressions come first. */
export function drawExpressions(family: Family, shapes: Tree[], count: number, random: SeededRandom): Tree[] {
  if (shapes.length === 0) return [];
  const rounds = Array.from({ length: Math.ceil(count / shapes.length) }, () => random.shuffled(shapes));
  return rounds
    .flat()
    .slice(0, count)
    .flatMap((shape) => filled(shape, family, random))
    .sort((a, b) => numbersOf(a).length - numbersOf(b).length);
}
