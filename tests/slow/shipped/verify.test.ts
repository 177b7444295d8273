import fs from 'node:fs';
import path from 'node:path';
import { shippedAssignments } from '../../../grader/assignment/locate';
import { fairmark } from '../../support/cli';
import { describeWithJdk } from '../../support/tools';

describeWithJdk()('verify', () => {
  // When scores are meant to move, save them again with UPDATE_SCORES=1, and read the difference.
  test.each(shippedAssignments())('finds %s sound, with the saved scores and diagnoses', async (id) => {
    const { code, stdout } = await fairmark(['verify', id, '--show']);
    const lines = stdout.split('\n').map((line) => line.trim());
    const scores = lines.filter((line) => /^[\w-]+ \(.*\) scores [\d.]+(;|$)/.test(line));
    expect(lines.filter((line) => !scores.includes(line) && !line.startsWith('✓'))).toEqual([
      expect.stringContaining(`(${id})`),
      '',
    ]);
    expect(code).toBe(0);

    const saved = path.join(__dirname, 'scores', `${id}.txt`);
    if (process.env.UPDATE_SCORES) fs.writeFileSync(saved, `${scores.join('\n')}\n`);
    expect(scores).toEqual(fs.readFileSync(saved, 'utf8').trimEnd().split('\n'));
  });
});
