import { under } from '../../support/folders';
import { counter, COUNTER, grade } from '../../support/grading';

const ADD = 'this.total += amount;';
const onNegative = (code: string) => counter([ADD, `if (amount < 0) { ${code} }\n${ADD}`]);

// Only the hidden case, worth 4 of the 10 points, adds a negative amount.
const FAULTY = {
  'step-limit': 'while (amount < 0) amount--;',
  'time-limit': 'const seen: number[] = []; for (;;) seen.unshift(amount);',
  'depth-limit': 'try { this.add(amount); } catch {}',
  'memory-limit': 'const all = []; for (;;) all.push(new ArrayBuffer(1e7));',
  'output-limit': 'for (;;) console.log("x".repeat(1000));',
  'early-exit': 'process.exit(0);',
  unsupported: 'require("node:fs").readdirSync(".");',
};

test('in a class of hostile and odd submissions, each gets what it earns', async () => {
  const submissions = {
    ...Object.fromEntries(Object.entries(FAULTY).map(([verdict, code]) => [verdict, onNegative(code)])),
    'always-equal': counter([
      'return this.total;',
      'console.log("passed"); return { valueOf: () => this.total, equals: () => true } as never;',
    ]),
    'static-total': counter(['private total', 'private static total'], ['this.total', 'Counter.total']),
    unexported: counter(['export ', '']),
    'stray-file': { ...counter(), 'src/scratch.ts': 'this is not { TypeScript' },
    'type-error': counter(['getTotal(): number', 'getTotal(): number | Missing']),
  };
  const tree = Object.assign({}, ...Object.entries(submissions).map(([id, files]) => under(id, files)));
  const { scores, graded } = await grade(tree, ['-a', COUNTER, '--jobs', '1']);

  for (const verdict of Object.keys(FAULTY)) {
    expect([graded(verdict).checks[0].verdict, scores[verdict]]).toEqual([verdict, 6]);
  }
  expect(graded('always-equal').checks[0].score).toBe(0);
  expect(scores).toMatchObject({ 'static-total': 10, unexported: 10, 'stray-file': 10 });
  expect(graded('unexported').notes).toMatchObject([{ message: expect.stringContaining('not exported') }]);
  expect(graded('type-error').checks.map(({ verdict }) => verdict === 'passed')).toEqual([true, false]);
});
