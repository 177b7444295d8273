import fs from 'node:fs';
import path from 'node:path';
import { unzipSync } from 'fflate';
import { parse as parseYaml } from 'yaml';
import { fairmark, ROOT, run } from '../../support/cli';
import { reference, tempFolder, under } from '../../support/folders';
import { grade } from '../../support/grading';
import { describeWithJdk } from '../../support/tools';

/** What `init` of 5b3fa67 wrote, without that grader's own code, and with the work done. */
function released(id: string, language: string) {
  const archive = path.join(ROOT, 'tests/support/released', `repository-${id}-${language}.zip`);
  return { ...unzipSync(fs.readFileSync(archive)), ...reference(id, language) };
}

const read = (folder: string, name: string) => fs.readFileSync(path.join(folder, name), 'utf8');

/** Runs the last step of the repository's own workflow, as GitHub would. */
async function expectWorkflowToPass(folder: string) {
  const [, ...args] = parseYaml(read(folder, '.github/workflows/check.yml'))
    .jobs.check.steps.at(-1)
    .run.split(' ');
  const [npm, ...first] = process.platform === 'win32' ? ['cmd.exe', '/c', 'npm'] : ['npm'];
  const env = { GITHUB_ACTIONS: 'true', GITHUB_STEP_SUMMARY: path.join(folder, 'summary.md') };
  expect(await run(npm, [...first, ...args], { cwd: folder, env })).toMatchObject({ code: 0 });
  expect(read(folder, 'summary.md')).toContain('advisory');
}

describe('a TypeScript repository of the first release', () => {
  const files = released('twenty-four', 'typescript');

  test('staff check it without naming the assignment, and grade it', async () => {
    const checked = await fairmark(['check', tempFolder(files), '--format', 'json']);
    expect(checked).toMatchObject({ code: 0, stderr: '' });
    expect(JSON.parse(checked.stdout).submissions).toMatchObject([{ score: 100, notes: [] }]);
    const { graded } = await grade(under('ann', files), ['-a', 'twenty-four', '--jobs', '1']);
    expect(graded('ann')).toMatchObject({ score: 100, notes: [], attention: [] });
  });

  test('after an update, its own workflow and jest tests pass', async () => {
    const folder = tempFolder(files);
    expect(await fairmark(['init', 'twenty-four', folder, '--update'])).toMatchObject({ code: 0 });
    expect(fs.existsSync(path.join(folder, 'locked-file-edits'))).toBe(false);
    // `npm ci` refuses a lockfile that differs from package.json.
    const { dependencies } = JSON.parse(read(folder, 'package.json'));
    expect(JSON.parse(read(folder, 'package-lock.json')).packages[''].dependencies).toEqual(dependencies);
    expect(dependencies).toMatchObject(JSON.parse(read(folder, '.fairmark/package.json')).dependencies);
    expect(dependencies).not.toHaveProperty('yargs');

    fs.symlinkSync(path.join(ROOT, 'node_modules'), path.join(folder, 'node_modules'), 'junction');
    await expectWorkflowToPass(folder);
    const args = ['node_modules/jest/bin/jest.js', '--runInBand', '-t', 'stack'];
    const { code, stderr } = await run(process.execPath, args, { cwd: folder });
    expect({ code, stderr }).toMatchObject({
      code: 0,
      stderr: expect.stringMatching(/PASS tests.public[^]*Tests:.* \d+ passed/),
    });
  });
});

describeWithJdk()('a Java repository of the first release', () => {
  test('after an update, its workflow passes with no package installed', async () => {
    const folder = tempFolder(released('memory', 'java'));
    expect(await fairmark(['init', 'memory', folder, '--update'])).toMatchObject({ code: 0 });
    await expectWorkflowToPass(folder);
  });
});
