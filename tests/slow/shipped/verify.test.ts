import { fairmark } from '../../support/cli';
import { describeWithJdk } from '../../support/tools';

const ASSIGNMENTS = ['twenty-four', 'memory', 'boggle'];

async function expectSound(assignment: string, ...solutions: string[]): Promise<void> {
  const { code, stdout } = await fairmark(['verify', assignment, '--solution', ...solutions]);
  expect(stdout).not.toContain('✗');
  expect(stdout).toMatch(/Known mistakes .*: (\d\d+) of \1\n/);
  expect(stdout).toMatch(/Valid alternatives .*: (\d+) of \1\n/);
  expect(code).toBe(0);
}

test.each(ASSIGNMENTS)('%s is sound in TypeScript', (assignment) =>
  expectSound(assignment, 'typescript', 'second-typescript'),
);

describeWithJdk()('Java', () => {
  test.each(ASSIGNMENTS)('%s is sound', (assignment) => expectSound(assignment, 'java'));
});
