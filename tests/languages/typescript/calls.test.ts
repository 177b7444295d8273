import type { Request } from '../../../grader/languages/protocol';
import { call, make, run } from './support';

const Main = `export class Main {
  seen(...args: unknown[]) { return JSON.stringify(args); }
  size(set: Set<number>) { return set.size; }
  nothing() {}
  async later() { throw new Error('late'); }
  #own() { return 'private'; }
  static shared() { return 'static'; }
}`;

test('a call has the same answer whether or not its steps are counted', async () => {
  const cases: [Request, unknown][] = [
    [call('seen', 1, ['a']), '[1,["a"]]'],
    [call('seen'), '[]'],
    [call('size', [1, 1, 2]), 2],
    [call('nothing'), { tag: 'undefined' }],
    [call('later'), 'exception'],
    [call('own'), 'private'],
    [call('shared'), 'static'],
    [call('absent'), 'missing-member'],
  ];
  const requests = [make(), ...cases.map(([request]) => request)];
  const { results } = await run({ 'Main.ts': Main }, [{ requests }, { requests, countSteps: true }]);
  const answers = cases.map(([, answer]) => answer);
  expect(results.map((each) => each.slice(1))).toEqual([answers, answers]);
});
