import fc from 'fast-check';
import { loadAssignment } from '../../../grader/assignment/load';
import { likeReference } from '../../../grader/author';
import { drawQuestion } from '../../../grader/judge/answers/draw-question';
import { Draws } from '../../../grader/judge/answers/draws';
import { inputOf } from '../../../grader/judge/answers/record-program';
import { differingPiece } from '../../../grader/judge/cases/dialogue';
import { SeededRandom } from '../../../grader/support/random';
import { any, asks, DIGITS, labWith } from '../../support/answers/lab';

const drawn = (data: object, seed: string) =>
  Draws.of((draws) => drawQuestion(asks('f', [data]), draws).steps[0].args[0], new SeededRandom(seed));

function shrunk(start, fails) {
  const next = start.simpler().find(fails);
  return next ? shrunk(next, fails) : start;
}

describe('$any', () => {
  const isAscending = (list) => list.every((each, at) => at === 0 || list[at - 1] < each);
  test.each([
    [{ integer: [-50, -3] }, (n) => Number.isInteger(n) && n >= -50 && n <= -3],
    [{ number: [0.5, 2], decimals: 1 }, (n) => /^\d(\.\d)?$/.test(String(n)) && n >= 0.5 && n <= 2],
    [{ boolean: true }, (value) => typeof value === 'boolean'],
    [{ text: 'a😀', length: [2, 3] }, (text) => /^[a😀]{2,3}$/u.test(text)],
    [{ oneOf: ['x', any({ integer: [7, 8] })] }, (value) => ['x', 7, 8].includes(value)],
    [
      { list: { integer: [0, 5] }, length: 6, distinct: true, sorted: true },
      (list) => list.length === 6 && isAscending(list),
    ],
    [
      { list: { age: any({ integer: [1, 2] }) }, counted: true },
      ([n, ...rest]) => n === rest.length && rest.every(({ age }) => age > 0),
    ],
  ])('%j holds for what is drawn and for all that it shrinks to', (spec, holds) => {
    const property = fc.property(fc.string(), (seed) => {
      const first = drawn(any(spec), seed);
      return [first, ...first.simpler()].every(({ value }) => holds(value));
    });
    fc.assert(property, { seed: 1, numRuns: 20 });
  });

  test('a failure shrinks to the one item that matters, at its boundary', () => {
    const start = drawn(any({ list: { integer: [0, 999] }, length: [1, 40] }), 'a');
    expect(start.value.length).toBeGreaterThan(1);
    expect(shrunk(start, ({ value }) => value.some((each) => each > 41)).value).toEqual([42]);
  });

  test('typed input has a line for each drawn item, and spaces within a written list', () => {
    const seven = { integer: [7, 7] };
    const stdin = [any({ list: seven, length: 2, counted: true }), ['add', any(seven)], 'quit'];
    const question = { kind: 'program', main: 'Lab', stdin, expect: 'reference' };
    const { value } = Draws.of((draws) => drawQuestion(question, draws), new SeededRandom('a'));
    expect(inputOf(value).stdin).toEqual(['2', '7', '7', 'add 7', 'quit']);
  });

  test.each([
    [asks('f', [any({ integer: [9, 0] })]), /args\[0\]\.\$any\.integer runs backwards/],
    [
      asks('f', [any({ list: { intger: [0, 9] } })]),
      /\$any\.list has the unknown property "intger".*\n.*"integer"/,
    ],
    [asks('f', [any({ integer: [0, 9], length: 2 })]), /length can have no effect beside "integer"/],
    [asks('f', [1], { equals: DIGITS }), /expect\.equals holds \$any/],
    [asks('f', [1], 'refrence'), /expect cannot be "refrence".*\n.*"reference"/],
    [asks('f', [1], { reference: true, equals: 1 }), /equals can have no effect beside "reference"/],
    [asks('f', [1], 'reference', { count: 5 }), /count has nothing to draw/],
  ])('a bad fixture is refused with its path (%#)', (each, message) => {
    expect(() => loadAssignment(labWith({ one: each }, {}))).toThrow(message);
  });
});

test('likeReference leaves the answer to the reference, and shrinks generated text by its own rules', () => {
  const play = likeReference({
    inputs: (draws) => draws.list(1, 30, () => draws.integer(1, 99)),
    script: (numbers) => ({ main: 'Lab', stdin: [numbers.length, ...numbers].join('\n') }),
  });
  const [input] = play.generate(undefined, 1, new SeededRandom('a'), { file: '', pointer: '' }).testInputs;
  expect(shrunk(input, ({ question }) => /\n\d\d/.test(question.stdin)).question).toEqual({
    kind: 'program',
    main: 'Lab',
    stdin: '1\n10',
    expect: 'reference',
  });
});

test.each([
  [['Item: ', 'Item: ', 'total 3\n'], { piece: 2, expected: '"Total 3"', observed: '"total 3"' }],
  [['Name: ', 'Name: ', 'Total 3\n'], { piece: 0, expected: '"Item: "', observed: '"Name: "' }],
])('a difference among the prompts %j is shown as a terminal has it', (printed, difference) => {
  const turns = printed.flatMap((text) => [
    { stream: 'out', text },
    { stream: 'in', text: 'tea\n' },
  ]);
  expect(differingPiece(turns, 0, 'Item: Item: Total 3')).toEqual(difference);
});
