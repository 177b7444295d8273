import type { Request } from '../../../grader/languages/protocol';
import { call, make, run } from './support';

const Main = `export class Main {
  seen(...args: unknown[]) { return JSON.stringify(args); }
  grow(list: number[]) { return list.push(0); }
  add(set: Set<number>) { return set.add(set.size + 10).size; }
  #own() { return 'private'; }
  static shared() { return 'static'; }
  static talk(...args: unknown[]) { (args.at(-1) as (text: unknown) => void)(args.length); }
}`;
const talk: Request = { op: 'converse', className: 'Main', method: 'talk', args: [], input: [] };

test('a request that repeats another of its batch gets its own, untouched arguments', async () => {
  const cases: [Request, unknown][] = [
    [call('seen', 1, 'a'), '[1,"a"]'],
    [call('seen'), '[]'],
    [call('seen', [2]), '[[2]]'],
    [call('grow', [1]), 2],
    [call('add', [1]), 2],
    [call('own'), 'private'],
    [call('shared'), 'static'],
    [call('absent'), 'missing-member'],
    [talk, '2'],
  ];
  const twice = [...cases, ...cases];
  const { results } = await run({ 'Main.ts': Main }, [
    { requests: [make(), ...twice.map(([request]) => request)] },
  ]);
  expect(results[0].slice(1)).toEqual(twice.map(([, answer]) => answer));
});
