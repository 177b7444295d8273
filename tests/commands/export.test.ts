import path from 'node:path';
import { fairmark } from '../support/cli';
import { tempFolder } from '../support/folders';
import { COUNTER } from '../support/grading';

test('a Gradescope package that is written again keeps its seed, and another package has its own', async () => {
  const folder = tempFolder();
  const seedOf = async (name: string) => {
    const { stdout } = await fairmark([
      'export',
      'gradescope',
      '-a',
      COUNTER,
      '--out',
      path.join(folder, name),
    ]);
    return /--seed (\S+)/.exec(stdout)![1];
  };
  const first = await seedOf('a.zip');
  expect(await seedOf('a.zip')).toBe(first);
  expect(await seedOf('b.zip')).not.toBe(first);
});
