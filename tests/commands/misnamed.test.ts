import { under } from '../support/folders';
import { counter, COUNTER, grade, type Graded } from '../support/grading';

const HELPERS = 'private total: number = 0; half(): number { return 1; } double(): number { return 2; }';
const CLASS: Record<string, [score: number, files: Record<string, string>]> = {
  'other-case': [8, counter(['getTotal', 'gettotal'])],
  misspelt: [8, counter(['getTotal', 'getTotl'])],
  longer: [8, counter(['add(', 'addAmount('])],
  'only-of-its-shape': [8, counter(['getTotal', 'sum'])],
  'misnamed-class': [8, { ...counter(['Counter', 'Tally']), 'src/scratch.ts': 'not code at all (' }],
  'static-members': [
    10,
    counter(
      ['private total', 'private static total'],
      ['  add(', '  static add('],
      ['  getTotal(', '  static getTotal('],
    ),
  ],
  'two-could-be-meant': [0, counter(['getTotal', 'sum'], ['private total: number = 0;', HELPERS])],
  'wrong-assignment': [0, { 'src/Greeter.ts': 'export class Greeter { greet(): string { return "hi"; } }' }],
};

let run: Graded;
beforeAll(async () => {
  run = await grade(Object.assign({}, ...Object.entries(CLASS).map(([id, [, files]]) => under(id, files))), [
    '-a',
    COUNTER,
    '-j',
    '1',
  ]);
});

test.each(Object.entries(CLASS))('%s', (id, [score]) => expect(run.scores[id]).toBe(score));

test('a stray file does not count against a misnamed class', () =>
  expect(run.graded('misnamed-class').problems).toEqual([]));

test('work for another assignment is held rather than given a silent zero', () => {
  expect(run.of('wrong-assignment').attention).toMatchObject([{ holdsUpload: true }]);
});
