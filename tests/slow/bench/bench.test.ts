import { ROOT, run } from '../../support/cli';

test('the benchmark grades a class and runs each jest baseline on it', async () => {
  const args = ['bench/main.mjs', 'typescript', '-a', 'memory', '--size', '0.01'];
  const { code, stdout, stderr } = await run(process.execPath, args, { cwd: ROOT });
  expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
  expect(stdout.match(/times as many a second +\d/g)).toHaveLength(3);
});
