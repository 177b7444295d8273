import fc from 'fast-check';
import { SeededRandom } from 'fairmark/author';
import { plays as twentyFour } from '../../../fixtures/twenty-four/plays';
import { cardsIn, isHand, realRounds } from '../../../fixtures/twenty-four/plays/expressions/cards';
import { drawExpressions, FAMILIES } from '../../../fixtures/twenty-four/plays/expressions/families';
import { FOCUSES } from '../../../fixtures/twenty-four/plays/expressions/focus';
import { partsOf } from '../../../fixtures/twenty-four/plays/expressions/parts';
import { simplerTrees } from '../../../fixtures/twenty-four/plays/expressions/simpler';
import {
  infixOf,
  numbersOf,
  OPERATORS,
  operatorsOf,
  postfixOf,
  valueOf,
  type Tree,
} from '../../../fixtures/twenty-four/plays/expressions/tree';
import { Expression } from '../../../reference/twenty-four/typescript/src/Expression';
import { Expression as SecondExpression } from '../../../reference/twenty-four/second-typescript/src/Expression';

const SEEDED = { seed: 24, numRuns: 300 };
const ORIGIN = { file: 'suite.json', pointer: '/input' };

const trees = fc.letrec<{ tree: Tree }>((tie) => ({
  tree: fc.oneof(
    { maxDepth: 3 },
    fc.integer({ min: 0, max: 13 }),
    fc.tuple(tie('tree'), fc.constantFrom(...OPERATORS), tie('tree')),
    fc.tuple(tie('tree'), fc.constantFrom(...OPERATORS), tie('tree')),
    fc.tuple(tie('tree')),
  ),
})).tree;

const shapeOf = (tree: Tree) => infixOf(tree).replace(/\d+/g, 'n');

describe('expression trees', () => {
  test('are written with the brackets that JavaScript needs to get their value', () => {
    fc.assert(
      fc.property(trees, (tree) => {
        // BigInt division truncates toward zero, and throws on a zero divisor.
        const exact = () => Number(new Function(`return ${infixOf(tree).replace(/\d+/g, '$&n')}`)());
        if (Number.isNaN(valueOf(tree))) expect(exact).toThrow('Division by zero');
        else expect(valueOf(tree)).toBe(exact());
      }),
      SEEDED,
    );
  });

  test('have the postfix that the reference gets by parsing', () => {
    fc.assert(
      fc.property(trees, (tree) => {
        expect(postfixOf(tree)).toEqual(new Expression(infixOf(tree)).infixToPostfix());
      }),
      SEEDED,
    );
  });

  test('shrink to fewer tokens or smaller numbers, so shrinking ends', () => {
    const size = (tree: Tree) => shapeOf(tree).length * 1e6 + numbersOf(tree).reduce((a, b) => a + b);
    fc.assert(
      fc.property(trees, (tree) => simplerTrees(tree).every((each) => size(each) < size(tree))),
      SEEDED,
    );
  });

  test.each([[[1, '+']], [[1, '%', 2]], [[]], [-1], [[1, '+', [2, '*', 1.5]]], ['1+2']])(
    '%j is refused, with its place in the file',
    (expression) => {
      expect(() => twentyFour.expression.testInput({ focus: 'game', expression }, ORIGIN)).toThrow(
        '$.input.expression',
      );
    },
  );
});

describe('generated expressions', () => {
  test('the sweep has each of eleven bracketings of each operator triple once', () => {
    const { testInputs } = twentyFour.expression.generate!(
      { focus: 'game' },
      704,
      new SeededRandom('s'),
      ORIGIN,
    );
    const shapes = new Set(testInputs.map(({ key }) => key.replace(/\d+/g, 'n')));
    expect(shapes.size).toBe(11 * 4 ** 3);
    expect([...shapes].filter((shape) => shape.replace(/[()]/g, '') === 'n-n*n+n').sort()).toEqual(
      [
        'n-n*n+n',
        '(n-n)*n+n',
        'n-(n*n)+n',
        'n-n*(n+n)',
        '(n-n)*(n+n)',
        '(n-n*n)+n',
        'n-(n*n+n)',
        '((n-n)*n)+n',
        '(n-(n*n))+n',
        'n-((n*n)+n)',
        'n-(n*(n+n))',
      ].sort(),
    );
  });

  test.each(FOCUSES)('those for %s are as many as asked for, and the reference gets their value', (focus) => {
    const family = FAMILIES[focus];
    const shapes = [2, 3].flatMap((size) => family.shapes(OPERATORS, size));
    fc.assert(
      fc.property(fc.string(), (seed) => {
        const drawn = drawExpressions(family, shapes, 30, new SeededRandom(seed));
        expect(drawn).toHaveLength(30);
        expect(drawn.map((tree) => new Expression(infixOf(tree)).evaluate() + 0)).toEqual(drawn.map(valueOf));
      }),
      { ...SEEDED, numRuns: 5 },
    );
  });

  test('no flat shape tests both precedence and chains, and none is left out', () => {
    const of = (focus: 'precedence' | 'chains') =>
      [2, 3].flatMap((size) => FAMILIES[focus].shapes(OPERATORS, size).map(shapeOf));
    const all = [...of('precedence'), ...of('chains')];
    expect([all.length, new Set(all).size]).toEqual([16 + 64, 16 + 64]);
  });

  test('malformed text is a mistake away from an expression with a value', () => {
    for (const flaw of ['brackets', 'operands', 'order', 'zero']) {
      const { testInputs } = twentyFour.malformed.generate!({ flaw }, 20, new SeededRandom(flaw), ORIGIN);
      expect(testInputs).toHaveLength(20);
      for (const { text, mended } of testInputs.map(({ input }) => input as { text: string; mended: Tree })) {
        expect(new Expression(text).evaluate()).toBe(0);
        expect(valueOf(mended)).toBeGreaterThanOrEqual(24);
      }
    }
  });
});

describe('the parts that can excuse a failure', () => {
  const patterns = (...args: Parameters<typeof partsOf>) => [
    ...new Set(partsOf(...args).map((part) => operatorsOf(part).join(''))),
  ];

  test('are each level of brackets without the brackets', () => {
    expect(patterns([2, '*', [[3, '-', [4, '*', 5]], '+', 6]], 'brackets')).toEqual(['-', '-*+']);
  });

  test('include a lone + only when no other operator is broken', () => {
    expect(patterns([2, '*', [3, '+', 4]], 'brackets', '+')).toEqual(['+']);
  });

  test('are none for the simplest expression of each check', () => {
    expect(patterns([12, '+', 3], 'tokens')).toEqual([]);
    expect(patterns([2, '+', [3, '*', 4]], 'precedence')).toEqual([]);
    expect(patterns([[2, '+', 3], '+', 4], 'chains')).toEqual([]);
    expect(patterns([2, '*', [3, '+', 4]], 'brackets')).toEqual([]);
    expect(patterns([7, '/', 2], 'division')).toEqual([]);
  });
});

test('real play is hands that win, each beside one that does not', () => {
  const rounds = realRounds(60);
  for (const { winner, loser } of rounds) {
    expect([winner, loser].map((tree) => isHand(numbersOf(tree)))).toEqual([true, true]);
    expect([winner, loser].map((tree) => new Expression(infixOf(tree)).evaluate() === 24)).toEqual([
      true,
      false,
    ]);
  }
  expect(new Set(rounds.flatMap(({ winner }) => operatorsOf(winner)))).toEqual(new Set(OPERATORS));
});

test.each([
  ['first', Expression, 0],
  ['second', SecondExpression, -1],
])(
  'the %s reference gives a value to no malformed text of up to seven characters',
  (_, Reference, noValue) => {
    const texts = (length: number): string[] =>
      length === 0
        ? ['']
        : ['', ...texts(length - 1).flatMap((rest) => [...'2*()'].map((first) => first + rest))];
    const isWellFormed = (text: string): boolean => {
      const reduced = text.replace(/2+|n\*n|\(n\)/, 'n');
      return reduced === text ? text === 'n' : isWellFormed(reduced);
    };
    expect(
      texts(7).filter((text) => (new Reference(text).evaluate() !== noValue) !== isWellFormed(text)),
    ).toEqual([]);
  },
);

test('only numbers that could be a hand get a picture, and no card is in it twice', () => {
  expect(cardsIn('13*(1+1)-2').picture).toMatchObject({ text: ['[K♠] [A♥] [A♦] [2♣]'] });
  expect(['14+1', '5/0', '1+2+3+4+5', '()'].map(cardsIn)).toEqual([{}, {}, {}, {}]);
});
