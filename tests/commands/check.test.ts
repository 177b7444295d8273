import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { CLI, fairmark } from '../support/cli';
import { tempFolder, writeTree } from '../support/folders';
import { counter, COUNTER } from '../support/grading';

const KEEPS_LAST = counter(['+=', '=']);

test('passing work exits with 0, and is told how many points are still open', async () => {
  const { code, stdout } = await fairmark(['check', '-a', COUNTER], {
    cwd: tempFolder(counter()),
    env: { NO_COLOR: '', FORCE_COLOR: '1' },
  });
  expect(code).toBe(0);
  expect(stdout).toContain('4 of the 10 points');
  expect(stdout).toContain('\u001b[32m');
});

test('failing work exits with 1, in every format at once, and runs no hidden case', async () => {
  const cwd = tempFolder(counter(['return this.total;', 'throw new Error("::warning::x");']));
  const env = {
    GITHUB_ACTIONS: 'true',
    GITHUB_STEP_SUMMARY: path.join(cwd, 'summary.md'),
    GITHUB_WORKSPACE: cwd,
  };
  const { code, stdout, stderr } = await fairmark(
    ['check', '-a', COUNTER, '--format', 'json', '--html', '--junit', 'junit.xml'],
    { cwd, env },
  );
  expect(code).toBe(1);
  const [adding] = JSON.parse(stdout).submissions[0].checks;
  expect(adding).toMatchObject({ verdict: 'exception', cases: { failed: 2, notRun: 1 } });
  expect(stderr).toMatch(/^::error file=src\/Counter\.ts,line=12,/m);
  for (const name of ['summary.md', 'report.html', 'junit.xml']) {
    expect(fs.readFileSync(path.join(cwd, name), 'utf8')).toContain('The total is the sum of what was added');
  }
});

test('--only runs one check', async () => {
  const { code, stdout } = await fairmark([
    'check',
    tempFolder(KEEPS_LAST),
    '-a',
    COUNTER,
    '--only',
    'interface',
  ]);
  expect([code, stdout.includes('Names and types'), stdout.includes('expected 7')]).toEqual([0, true, false]);
});

test.each([
  [[], 'Name a command'],
  [['chek'], 'Did you mean check?'],
  [['check'], 'Add -a'],
  [['check', 'absent', '-a', 'boggle'], 'absent: there is no such file or folder'],
  [['check', '-a', 'bogle'], 'Did you mean "boggle"?'],
  [['check', '-a', COUNTER, '--only', 'ading'], 'Did you mean "adding"?'],
  [['check', '-a', COUNTER, '--replay', 'r1cut'], 'cut off or mistyped'],
  [['grade', '.', '-a', COUNTER], 'out'],
  [['grade', '.', '-a', COUNTER, '--out', 'o', '--jobs', '0'], 'whole number'],
  [['grade', '.', '-a', COUNTER, '--out', 'o', '--policy'], '--policy: it has no value'],
])('bad usage exits with 2 and says what to do: %j', async (args, message) => {
  const { code, stderr } = await fairmark(args, { cwd: tempFolder() });
  expect([code, stderr]).toEqual([2, expect.stringContaining(message)]);
});

test('--watch checks again when a file is saved', async () => {
  const cwd = tempFolder(KEEPS_LAST);
  const child = spawn(process.execPath, [CLI, 'check', '-a', COUNTER, '--watch'], { cwd });
  let output = '';
  child.stdout.on('data', (text) => (output += text));
  const exited = once(child, 'exit');
  const shows = async (text: string) => {
    while (!output.includes(text) && child.exitCode === null) await setTimeout(20);
    expect(output).toContain(text);
  };
  try {
    await shows('6 / 10');
    writeTree(cwd, counter());
    await shows('10 / 10');
  } finally {
    child.kill('SIGINT');
    await exited;
  }
});
