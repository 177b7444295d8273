import fc from 'fast-check';
import type { Data } from '../../../grader/assignment/schemas/steps';
import type { ExpectedText } from '../../../grader/assignment/schemas/text';
import { shownDialogue } from '../../../grader/judge/cases/dialogue';
import { differenceInText } from '../../../grader/judge/compare/text';
import { dataOf, isSame, type Comparison } from '../../../grader/judge/compare/values';
import { showValue } from '../../../grader/judge/values';
import type { Value } from '../../../grader/languages/protocol';

fc.configureGlobal({ seed: 13, numRuns: 200 });

describe('text', () => {
  const fits = (expected: ExpectedText, text: string) => differenceInText(expected, text) === undefined;
  const loosely = (text: string | string[]): ExpectedText => ({
    text,
    compare: 'contains',
    ignoreCase: true,
  });

  test.each<[ExpectedText, string, boolean]>([
    ['Sum: 7\n', 'Sum: 7  \r\n\r\n', true],
    [['a', '', 'b'], 'a\n\nb', true],
    ['  #\n ##', '#\n##', false],
    ['a\n\nb', 'a\nb', false],
    ['Sum: 7', 'sum: 7', false],
    ['Sum: 7', 'Sum: 7\nBye', false],
    ['', 'debug', false],
    [{ text: 'Sum: 7', ignoreCase: true }, 'SUM: 7', true],
    [{ text: 'Mean: 1.1', within: 0.1 }, 'Mean: 1.0', true],
    [{ text: 'Mean: 1.1', within: 0.1 }, 'Mean:  1.1', false],
    [{ text: 'Mean: 1.1', within: 0.1 }, 'Mean: 0.99', false],
    [{ text: 'a b: 5', compare: 'words' }, ' a\n b :5.0', true],
    [{ text: 'a b', compare: 'words' }, 'a b c', false],
    [{ text: 'a b', compare: 'words' }, 'ab', false],
    [{ text: '1 2', compare: 'words' }, '12', false],
    [{ text: '3 - 2', compare: 'words' }, '3-2', true],
    [{ text: '$5.00', compare: 'words', within: 0.5 }, '-$5.00', false],
    [loosely('$5.00'), 'You owe $5.00.', true],
    [loosely('$5.00'), '-$5.00', false],
    [loosely('$5.00'), '$-5.00', false],
    [loosely('250'), '1,250', false],
    [loosely('Total: 1'), 'Total: 1,250', false],
    [loosely('2'), '1,2,3', true],
    [loosely('5'), '0.5 or .5', false],
    [loosely('0.3'), '0.3E7', false],
    [loosely('#\n##\n###'), '####################', false],
    [loosely('prime'), 'primes', false],
    [loosely(['one', 'two']), 'one, and two', true],
    [loosely(['one', 'two']), 'two, and one', false],
    [{ matches: '^Sum: \\d+$' }, 'Sum: 12\r\n', true],
    [{ matches: '^Sum: \\d+$' }, 'Sum: 12\nBye\n', false],
  ])('%j against %j is %s', (expected, text, isRight) => expect(fits(expected, text)).toBe(isRight));

  test('any text is itself under every comparison, and a number is no other number', () => {
    fc.assert(
      fc.property(
        fc.string({ unit: 'binary' }),
        fc.constantFrom('lines', 'words', 'contains'),
        (text, compare) => fits({ text, compare, within: 0.1 }, text),
      ),
    );
    const number = fc.integer({ min: -2000, max: 2000 });
    fc.assert(
      fc.property(number, number, (wanted, shown) => {
        expect(fits(loosely(`Total: ${wanted}`), `TOTAL :${shown}.`)).toBe(wanted === shown);
        expect(fits(loosely(`${wanted}`), `is ${shown.toLocaleString('en')}.5`)).toBe(false);
      }),
    );
  });

  test('the first difference is given with its line', () => {
    expect(differenceInText('a\nb\nc', 'a\nB\nC')).toEqual({ expected: '"b"', observed: '"B"', line: 1 });
    expect(differenceInText('a\nb', 'a')).toEqual({ expected: '"b"', observed: 'nothing more', line: 1 });
  });

  test('a dialogue marks the row in which a line that typing broke is answered', () => {
    const turns = [
      { stream: 'out', text: 'Hello\nNumber: ' },
      { stream: 'in', text: '3\n' },
      { stream: 'out', text: 'Double: 7\nBye\n' },
    ] as const;
    const rowsFor = (line: number) =>
      shownDialogue(turns, { stream: 'out', line }).map(
        ({ parts, differs }) => (differs ? '>' : '') + parts.map(({ text }) => text).join(''),
      );
    expect(rowsFor(1)).toEqual(['Hello', 'Number: 3', '>Double: 7', 'Bye']);
    expect(rowsFor(3)).toEqual(['Hello', 'Number: 3', 'Double: 7', 'Bye', '>']);
  });
});

describe('values', () => {
  const object = (
    className: string,
    fields?: Record<string, Value>,
    text: string | null = null,
    handle = 1,
  ): Value => ({
    tag: 'object',
    handle,
    className,
    text,
    ...(fields && { properties: Object.entries(fields) }),
  });
  const set = (...items: Value[]): Value => ({ tag: 'set', items });
  const map = (...entries: [Value, Value][]): Value => ({ tag: 'map', entries });
  const big: Value = { tag: 'integer', digits: '9007199254740993' };
  const same = (value: Value, wanted: Data, options: Partial<Comparison> = {}) =>
    isSame(value, wanted, { named: new Map([['b', object('Box', { n: 1 }, null, 7)]]), ...options });

  test.each<[Value, Data, Partial<Comparison>, boolean]>([
    [1.1, 1, { within: 0.1 }, true],
    [1.1001, 1, { within: 0.1 }, false],
    [{ tag: 'NaN' }, { $number: 'NaN' }, {}, true],
    [{ tag: 'NaN' }, 1, { within: 1e308 }, false],
    [big, { $integer: '9007199254740993' }, {}, true],
    [9007199254740992, { $integer: '9007199254740993' }, {}, false],
    [big, '9007199254740993', { asText: true }, true],
    [5, { $integer: '5' }, {}, true],
    ['1', 1, {}, false],
    [[3, 18], [{ $between: [3, 18] }, { $between: [3, 18] }], {}, true],
    [19, { $between: [3, 18] }, {}, false],
    ['aB', { $matches: '^[a-z]+$' }, {}, false],
    [set('b', 'a'), ['a', 'b'], {}, true],
    [['b', 'a'], ['a', 'b'], {}, false],
    [['a', 'a', 'b'], ['a', 'b', 'b'], { anyOrder: true }, false],
    [
      [
        [2, 1],
        [3, 4],
      ],
      [
        [3, 4],
        [1, 2],
      ],
      { anyOrder: true },
      false,
    ],
    [
      [
        [2, 1],
        [3, 4],
      ],
      [
        [3, 4],
        [1, 2],
      ],
      { anyOrder: 'deep' },
      true,
    ],
    [[1.5, 1], [1, 2], { anyOrder: true, within: 0.5 }, true],
    [map([2, 'b'], [1, 'a']), { 1: 'a', 2: 'b' }, {}, true],
    [map([1, 'a'], [2, 'b']), { 1: 'a' }, {}, false],
    [object('Object', { a: 1, b: 2 }), { a: 1 }, {}, false],
    [object('Point', { _x: 1, cache: null }), { x: 1 }, {}, true],
    [object('Point', { x: 1 }), { x: 1, y: null }, {}, false],
    [object('Point', { x: 1 }), {}, {}, false],
    [object('Iterator'), {}, {}, false],
    [{ tag: 'enum', className: 'Suit', name: 'CLUBS' }, 'CLUBS', {}, true],
    [object('Date', undefined, '2020-01-02T00:00:00.000Z'), '2020-01-02', {}, true],
    [object('LocalDateTime', undefined, '2020-01-02T10:30'), '2020-01-02T10:30:01', {}, false],
    [object('Box', { n: 2 }, null, 7), { $ref: 'b' }, {}, true],
    [object('Box', { n: 1 }), { $ref: 'b' }, {}, true],
    [object('Box', { n: 2 }), { $ref: 'b' }, {}, false],
  ])('%j against %j with %j is %s', (value, wanted, options, isRight) =>
    expect(same(value, wanted, options)).toBe(isRight),
  );

  test('any value is the same as its own data, and a list that has lost an item is not', () => {
    const { value } = fc.letrec<{ value: Value }>((tie) => ({
      value: fc.oneof(
        { maxDepth: 3 },
        fc.oneof(
          fc.constant(null),
          fc.integer(),
          fc.string(),
          fc.constant(big),
          fc.constant<Value>({ tag: 'NaN' }),
        ),
        fc.array(tie('value'), { maxLength: 3 }),
        fc.array(tie('value'), { maxLength: 3 }).map((items) => set(...items)),
        fc.array(fc.tuple(fc.integer(), tie('value')), { maxLength: 3 }).map((entries) => map(...entries)),
        tie('value').map((held) => object('Box', { held })),
      ),
    }));
    fc.assert(fc.property(value, (each) => same(each, dataOf(each)) && !same([each], dataOf([each, each]))));
  });

  test('they are written as in the language', () => {
    const value = [map(['a', big]), set(1), object('Point', { x: 1 })];
    expect(showValue(value, 'java')).toBe('[Map.of("a", 9007199254740993L), Set.of(1), Point[x=1]]');
    expect(showValue(value, 'typescript')).toBe(
      '[new Map([["a", 9007199254740993n]]), new Set([1]), Point { x: 1 }]',
    );
  });
});
