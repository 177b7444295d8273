import { fairmark } from '../../support/cli';
import { readTree, tempFolder } from '../../support/folders';
import { COUNTER } from '../../support/grading';

const files = readTree(COUNTER);

function verify(edits: Record<string, [string | RegExp, string]>, ...args: string[]) {
  const changed = Object.entries(edits).map(([file, [find, replace]]) => [
    file,
    files[file].replace(find, replace),
  ]);
  return fairmark([
    'verify',
    tempFolder({ ...files, ...Object.fromEntries(changed) }),
    '--solution',
    'typescript',
    '-j',
    '1',
    ...args,
  ]);
}

test('a suite that no longer catches a known mistake fails, and shows a surviving mutant', async () => {
  const { code, stdout } = await verify(
    { 'suites/cases.json': [/"expect": { "equals": (7|-17|3) }/g, '"expect": {}'] },
    '--mutate',
  );
  expect(code).toBe(1);
  expect(stdout).toContain('keeps-last (typescript) passes adding, which should catch it');
  expect(stdout).toContain('outside its band of 3 to 5');
  expect(stdout).toContain('survived (src/Counter.ts:7) Counter.add: drop this.total += amount;');
});

test('a starter that earns points, a wrong diagnosis and an unchecked requirement each fail', async () => {
  const { code, stdout } = await verify({
    'student-template/typescript/src/Counter.ts': [/throw new Error\('add.*([^]*)throw.*/, '$1return 3;'],
    'diagnoses.json': ['"equals": 2', '"equals": 5'],
    'assignment.json': ['"requirements": [', '"requirements": [{ "id": "speed", "text": "It is quick." },'],
  });
  expect(code).toBe(1);
  expect(stdout).toContain('starter (typescript) earns 2 on adding');
  expect(stdout).toContain('does not get the diagnosis keeps-last');
  expect(stdout).toContain('The requirement speed has no check.');
});

test('a case that the reference fails is found', async () => {
  const { code, stdout } = await verify(
    { 'suites/cases.json': ['"equals": -17', '"equals": 17'] },
    '--only',
    'reference',
  );
  expect([code, stdout]).toEqual([1, expect.stringContaining('fails adding/negative')]);
});

test('an edit that no longer fits the reference is refused', async () => {
  const { code, stderr } = await verify({ 'mistakes/adding.json': ['+= amount', '+= sum'] });
  expect([code, stderr]).toEqual([
    2,
    expect.stringContaining('$.variants[0].edits.typescript[0] matches src/Counter.ts in 0 places'),
  ]);
});
