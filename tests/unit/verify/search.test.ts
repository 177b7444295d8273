import type { Data, Question, WrittenStep } from '../../../grader/assignment/schemas/steps';
import { SeededRandom } from '../../../grader/support/random';
import { askingReference } from '../../../grader/verify/search/ask-reference';
import { typedIn, valuesIn } from '../../../grader/verify/search/changes';
import { troubleIn, unevennessIn } from '../../../grader/verify/search/doubts';
import { search, type Comparison } from '../../../grader/verify/search/search';
import type { Trial } from '../../../grader/verify/search/trials';
import { Values } from '../../../grader/verify/search/values';

const typing = (stdin: string): Question => ({ kind: 'program', main: 'Lab', stdin, expect: 'reference' });
const calling = (args: Data[], expect?: WrittenStep['expect']): Question => ({
  kind: 'calls',
  steps: [{ do: 'static', class: 'Lab', method: 'run', args, expect }],
});
const SOURCE = { 'Lab.ts': 'const MOST = 250;\n\n\n\nif (n > MOST) return "big";' };
const valuesFor = (...own: Question[]) =>
  new Values({ file: 'Lab.ts', line: 5 }, SOURCE, own, new SeededRandom('test'));

function variedFrom(...own: Question[]): Question[] {
  const values = valuesFor(...own);
  const varied = Array.from({ length: 300 }, () => values.varied(own[0]));
  return [...varied, ...values.aimed(own[0]), ...values.simpler(own[0])];
}

describe('a varied input', () => {
  test.each([
    ['lines', '3\r\n7\r\n8\r\n9\r\n', (lines: string[]) => lines.length - 1],
    ['words', '3\n7 8 9\n', (lines: string[]) => lines[1].split(' ').filter(Boolean).length],
  ])('keeps a count of %s true, while the list grows and empties', (_, stdin, lengthOf) => {
    const inputs = variedFrom(typing(stdin)).map(typedIn);
    expect(inputs.filter((lines) => Number(lines[0]) !== lengthOf(lines))).toEqual([]);
    expect(inputs.map(lengthOf)).toEqual(expect.arrayContaining([0, 1, 4]));
  });

  test('keeps the line on which all the cases end', () => {
    const inputs = variedFrom(typing('add 1\nadd 2\nquit\n'), typing('quit\n')).map(typedIn);
    expect(new Set(inputs.map((lines) => lines.at(-1)))).toEqual(new Set(['quit']));
  });

  test('keeps a sorted list sorted, and whole numbers whole', () => {
    const lists = variedFrom(calling([[1, 5, 9]]))
      .filter((each) => each.kind === 'calls' && each.steps.length === 1)
      .map((each) => valuesIn(each).numbers);
    expect(lists.length).toBeGreaterThan(100);
    expect(lists).toEqual(lists.map((list) => list.map(Math.round).sort((a, b) => a - b)));
  });

  test("has the mutated line's constant and its neighbours, in files and arguments too", () => {
    const question = { ...typing(''), args: ['in.csv', '4'], files: { 'in.csv': 'tea,3' } };
    const aimed = valuesFor(question)
      .aimed(question)
      .filter((each) => each.kind === 'program');
    expect(aimed.map(({ args, files }) => `${args} ${files?.['in.csv']}`)).toEqual(
      expect.arrayContaining(['in.csv,249 tea,3', 'in.csv,4 tea,251', 'in.csv,4 big,3']),
    );
  });
});

test('a suggestion is no stricter than the case that it grew from', () => {
  const loose = { ...typing('1'), expect: { stdout: { text: 'x', compare: 'words', within: 0.1 } } } as const;
  expect(askingReference(loose)).toMatchObject({
    expect: { reference: true, compare: 'words', within: 0.1 },
  });
  expect(askingReference(calling([1], { equals: [1], anyOrder: true }))).toEqual(
    calling([1], { reference: true, anyOrder: true }),
  );
  expect(askingReference(calling([1], { equals: { $between: [1, 6] } }))).toEqual(calling([1], {}));
});

describe('the search', () => {
  const trialOf = (n: number): Trial => ({
    body: calling([n]),
    simpler: () => (n > 0 ? [trialOf(n - 1)] : []),
  });
  function* counting(from: number) {
    for (let n = from; ; n += 10) yield trialOf(n);
  }
  const comparing = (verdict: (n: number) => Comparison) =>
    jest.fn(async (body) => verdict(body.steps[0].args[0]));
  const throwing = troubleIn({ kind: 'calls', steps: [{ do: 'new', class: 'Lab', expect: { throws: {} } }] });

  test('passes over an input on which the reference throws, and does not shrink back to one', async () => {
    const compare = comparing((n) => ({
      kind: 'differs',
      isDear: false,
      doubt: n < 25 ? throwing : undefined,
    }));
    expect(await search(counting(0), compare)).toEqual({ body: calling([25]) });
  });

  test('settles for such an input where there is no other, and says so', async () => {
    const compare = comparing((n) =>
      n === 20 ? { kind: 'differs', isDear: false, doubt: throwing } : { kind: 'same' },
    );
    expect(await search(counting(0), compare)).toMatchObject({
      body: calling([20]),
      doubt: { text: 'The reference throws on it' },
    });
  });

  test.each([
    ['same', 500],
    ['dear', 50],
  ] as const)('gives up on "%s" after %d tries', async (kind, tries) => {
    const compare = comparing(() => ({ kind }));
    expect(await search(counting(0), compare)).toBeUndefined();
    expect(compare).toHaveBeenCalledTimes(tries);
  });
});

test.each([
  [['1\n', '0\n'], undefined],
  [['1\n'], 'The reference leaves some of it unread'],
  [['1\n', '0\n', ''], 'The reference reads past the end of it'],
])('of two typed lines, reading %j raises the doubt %j', (read, text) => {
  const question: Question = { kind: 'program', main: 'Lab', stdin: ['1', '0'], expect: 'reference' };
  const dialogue = read.map((line) => ({ stream: 'in' as const, text: line }));
  expect(unevennessIn(question, dialogue)?.text).toBe(text);
});
