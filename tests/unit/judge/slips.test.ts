import fc from 'fast-check';
import { slipFinder } from '../../../grader/judge/slips/miss';
import { missOfAssertion } from '../../../grader/judge/slips/tests';
import { fitsOfText, inputsInText } from '../../../grader/judge/slips/text';
import { differenceInText } from '../../../grader/judge/compare/text';
import { expects, fakeRuntime, judged, resultOf } from './fake-runtime';

/** The slip of the first of one program's wrong outputs, each given as expected, got and typed. */
function slipIn(...outputs) {
  const misses = outputs.map(([wanted, got, typed = '']) => ({
    source: 'main',
    fits: fitsOfText(wanted, got, inputsInText(typed)),
  }));
  return slipFinder(misses)(misses[0]);
}

describe('in text', () => {
  test.each([
    ['case', [['Total: 5\nBye', 'total: 5\nBYE\n']]],
    ['case', [[{ text: ['Total'], compare: 'contains' }, 'The total is 5']]],
    ['spacing', [['a, b\nc', 'a,b c']]],
    ['case-and-spacing', [['Total: 5', 'total:5']]],
    ['rounding', [['tea $2.50', 'tea $2.5']]],
    ['rounding', [['Sum: 5', 'Sum: 5.0']]],
    ['rounding', [['0.3', '0.30000000000000004']]],
    ['rounding', [['Mean: 3.33', 'Mean: 3.3333333']]],
    ['off-by-one', [['1. a\n2. b', '0. a\n1. b']]],
    [
      'off-by-one',
      [
        ['4 days', '3 days'],
        ['7 days', '6 days'],
      ],
    ],
    ['integer-division', [['Half: 3.5', 'Half: 3.0', '7']]],
    [
      'integer-division',
      [
        [{ text: 'is 1.5', compare: 'contains' }, 'It is 1', '1 2'],
        ['3.5', '3', '3 4'],
      ],
    ],
    ['last-item', [['1\n2\n3\nDone', '1\n2\nDone']]],
    ['last-item', [['Primes: 2 3 5', 'Primes: 2 3']]],
    [
      'last-item',
      [
        ['Sum: 12', 'Sum: 7', '3\n3 4 5'],
        ['Sum: 10', 'Sum: 1', '2\n1 9'],
      ],
    ],
    [
      'last-item',
      [
        ['hello', 'hell'],
        ['cat', 'ca'],
      ],
    ],
  ])('%s is named in %j', (slip, outputs) => {
    expect(slipIn(...outputs)).toBe(slip);
  });

  test.each([
    ['a later line is wrong too', [['Total: 5\nBye', 'total: 5\nOops']]],
    ['one small number', [['4', '3']]],
    [
      'the same miss twice',
      [
        ['4', '3'],
        ['4', '3'],
      ],
    ],
    [
      'both directions',
      [
        ['4', '3'],
        ['7', '8'],
      ],
    ],
    [
      'another answer disagrees',
      [
        ['4', '3'],
        ['7', '6'],
        ['20', '2'],
      ],
    ],
    [
      'a constant 0',
      [
        ['0.5', '0', '1 2'],
        ['0.25', '0', '1 4'],
      ],
    ],
    ['an input handed back', [['3.5', '3', '3 4']]],
    [
      'no output',
      [
        ['a', ''],
        ['b', ''],
      ],
    ],
    [
      'a closing line',
      [
        ['1\n2\nSum: 3', '1\n2'],
        ['4\n5\nSum: 9', '4\n5'],
      ],
    ],
    [
      'a last statistic',
      [
        ['Min: 1\nMax: 2\nSum: 3', 'Min: 1\nMax: 2'],
        ['Min: 4\nMax: 5\nSum: 9', 'Min: 4\nMax: 5'],
      ],
    ],
    [
      'a unit',
      [
        ['You have 3 red apples', 'You have 3 red'],
        ['You have 4 red apples', 'You have 4 red'],
      ],
    ],
    ['a middle item', [['1\n2\n3\n4', '1\n2\n4']]],
    ['padding', [['10:05', '10:5']]],
    ['lost padding in cents', [['$1.05', '$1.5']]],
    ['a sign', [['-5.00', '5.00']]],
  ])('nothing is named for %s', (_, outputs) => {
    expect(slipIn(...outputs)).toBeUndefined();
  });

  test('case or spacing is named only when nothing else differs', () => {
    const text = fc.string({ unit: fc.constantFrom(...'aAb1. \n'), maxLength: 4 });
    const bare = (each: string) => each.toLowerCase().replace(/\s/g, '');
    const property = fc.property(text, text, (wanted, got) => {
      if (differenceInText(wanted, got) === undefined) return;
      expect(/case|spacing/.test(slipIn([wanted, got]) ?? '')).toBe(bare(wanted) === bare(got));
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
  });
});

describe('in assertions', () => {
  test.each([
    ['case', [{ expected: '"Hi\\nyou"', observed: '"hi\\nyou"' }]],
    ['last-item', [{ expected: '[1, 2, 3]', observed: '[1, 2]' }]],
    [
      'integer-division',
      [
        { expected: '3.5', observed: '3.0' },
        { expected: 'close to 1.5, 2', observed: '1' },
      ],
    ],
    ['printed', ['3', '8'].map((expected) => ({ expected, observed: 'undefined', output: `${expected}\n` }))],
    [undefined, [{ expected: '"3"', observed: '3' }]],
    [undefined, [{ expected: 'not "a"', observed: '"a"' }]],
    [undefined, [{ expected: 'a', observed: 'A', message: 'array contents differ at index [0]' }]],
  ])('%s is named in %j', (slip, failures) => {
    const misses = failures.map((each) =>
      missOfAssertion({ kind: 'failed', message: '', output: '', ...each }),
    );
    expect(slipFinder(misses)(misses[0])).toBe(slip);
  });
});

describe('in calls', () => {
  const slipsOf = ({ checks }) => checks.map(({ failures }) => failures.map(({ slip }) => slip));
  const lab = {
    members: { count: 1, copy: 1 },
    checks: {
      short: { points: 1, cases: [expects('count', [[5, 5]], { equals: 2 })] },
      long: { points: 1, cases: [expects('count', [[5, 5, 5]], { equals: 3 })] },
      copy: { points: 1, cases: [expects('copy', [[1, 2, 3]], { equals: [1, 2, 3] })] },
    },
  };
  class Short {
    static count(items) {
      return items.length - 1;
    }
    static copy(items) {
      return items.slice(0, -1);
    }
  }

  test("a method's answers are weighed across checks, and apart from another's", async () => {
    expect(slipsOf(await judged(lab, Short))).toEqual([['off-by-one'], ['off-by-one'], ['last-item']]);
    const alone = await judged(lab, Short, { selection: { kind: 'only', ids: ['short'] } });
    expect(slipsOf(alone)).toEqual([[undefined]]);
  });

  test("the assignment's own diagnosis wins, wherever that method fails", async () => {
    const probe = { kind: 'calls', steps: expects('count', [[1]], { equals: 0 }).steps };
    const diagnoses = [{ id: 'own', message: 'Own.', checks: ['short'], all: [probe] }];
    const result = await judged({ ...lab, diagnoses }, Short);
    expect(result.diagnoses.map(({ id }) => id)).toEqual(['own']);
    expect(slipsOf(result)).toEqual([[undefined], [undefined], ['last-item']]);
  });

  test.each([
    ['printed', 'count'],
    [undefined, 'copy'],
  ])('%s is named when %s prints the answer', async (slip, printer) => {
    const steps = [
      { do: 'static', class: 'Lab', method: 'copy', args: [[]] },
      ...expects('count', [[5, 5]], { equals: 2 }).steps,
    ];
    const runtime = fakeRuntime({
      Lab: class {
        static count(_) {}
        static copy(_) {}
      },
    });
    const { program } = await runtime.compile();
    const { start } = program;
    program.start = async (options) => {
      const session = await start(options);
      const run = async (requests) =>
        (await session.run(requests)).map((answer, at) =>
          requests[at].printed && requests[at].method === printer ? { ...answer, printed: '2\n' } : answer,
        );
      return { ...session, run, output: () => '2\n' };
    };
    const checks = { one: { points: 1, cases: [expects('', [], {}, { steps })] } };
    expect(slipsOf(await resultOf({ ...lab, checks }, runtime))).toEqual([[slip]]);
  });
});
