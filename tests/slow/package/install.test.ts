import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { ROOT, run } from '../../support/cli';
import { reference, tempFolder, under } from '../../support/folders';

const NPM_OPTIONS = ['--prefer-offline', '--no-audit', '--no-fund'];

async function succeed(command: string, args: string[], cwd: string): Promise<string> {
  const finished = await run(command, args, { cwd });
  expect({ args, ...finished }).toMatchObject({ args, code: 0 });
  return finished.stdout;
}

/** The checkout as a repository of its own, so that packing it does not rebuild dist/ under the other tests. */
async function freshRepository(): Promise<string> {
  const copy = tempFolder();
  const names = (
    await succeed('git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard'], ROOT)
  ).split('\0');
  for (const name of names.filter((each) => each !== '' && fs.existsSync(path.join(ROOT, each)))) {
    fs.cpSync(path.join(ROOT, name), path.join(copy, name));
  }
  await succeed('git', ['init'], copy);
  await succeed('git', ['add', '.'], copy);
  await succeed(
    'git',
    ['-c', 'user.name=Sample', '-c', 'user.email=sample@example.org', 'commit', '-m', 'Copy'],
    copy,
  );
  return copy;
}

async function tarball(repository: string): Promise<string> {
  fs.symlinkSync(path.join(ROOT, 'node_modules'), path.join(repository, 'node_modules'), 'junction');
  return path.join(repository, (await succeed('npm', ['pack', '--silent'], repository)).trim());
}

test.each([
  ["npm pack's tarball", tarball],
  ['a git URL', async (repository: string) => `git+${pathToFileURL(repository)}`],
])('installed from %s, it grades, writes a repository and exports', async (_name, sourceOf) => {
  const project = tempFolder({ 'package.json': '{}', ...under('class/ann', reference('boggle')) });
  await succeed('npm', ['install', ...NPM_OPTIONS, await sourceOf(await freshRepository())], project);
  const fairmark = (...args: string[]) =>
    succeed(path.join(project, 'node_modules', '.bin', 'fairmark'), args, project);

  await fairmark('grade', 'class', '-a', 'boggle', '--out', 'marks');
  const { submissions } = JSON.parse(fs.readFileSync(path.join(project, 'marks', 'results.json'), 'utf8'));
  expect(submissions).toMatchObject([{ id: 'ann', score: 60 }]);

  await fairmark('init', 'boggle', 'starter');
  const copy = await run(process.execPath, ['.fairmark/dist/cli/main.js', 'check'], {
    cwd: path.join(project, 'starter'),
  });
  expect(copy).toMatchObject({ code: 1, stdout: expect.stringContaining('Score: 0') });
  expect(fs.readFileSync(path.join(project, 'starter/.fairmark/dist/licences.txt'), 'utf8')).toContain(
    '== yargs\n',
  );
  await fairmark('new', 'own');
  await fairmark('export', 'gradescope', '-a', 'boggle', '--out', 'gradescope.zip');
  await fairmark('export', 'classroom50', '-a', './own', '--out', 'classroom50.zip');
  const written = [
    'starter/.gitignore',
    'starter/dictionary.txt',
    'starter/package-lock.json',
    'gradescope.zip',
    'classroom50.zip',
  ];
  expect(written.filter((name) => fs.statSync(path.join(project, name)).size === 0)).toEqual([]);
});

test('the lockfile names no registry', () => {
  expect(fs.readFileSync(path.join(ROOT, 'package-lock.json'), 'utf8')).not.toContain('"resolved"');
});
