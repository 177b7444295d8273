import fs from 'node:fs';
import path from 'node:path';
import { fairmark, ROOT, run } from '../../support/cli';
import { reference, tempFolder, writeTree } from '../../support/folders';
import { describeWith, describeWithJdk, findOnPath } from '../../support/tools';

const input = 'e\n';
const solution = reference('boggle');
const javac = findOnPath('javac');
const JAVA_HOME = process.env.JAVA_HOME ?? (javac && path.resolve(fs.realpathSync(javac), '..', '..'));
const env = { PATH: '', JAVA_HOME };

async function repository(language: string) {
  const folder = tempFolder();
  await fairmark(['init', 'boggle', folder, '--language', language]);
  writeTree(folder, reference('boggle', language));
  fs.symlinkSync(path.join(ROOT, 'node_modules'), path.join(folder, 'node_modules'), 'junction');
  const own = (...args: string[]) =>
    run(process.execPath, ['.fairmark/fairmark.js', ...args], { cwd: folder, env, input });
  return { own, staff: (...args: string[]) => fairmark(args, { cwd: folder, env, input }) };
}

const refusal = (stream: string) => ({ code: 2, [stream]: expect.stringContaining('--unconfined') });

describe('without bubblewrap', () => {
  test('a console game runs for its student, and for staff only with the flag', async () => {
    const { own, staff } = await repository('typescript');
    expect(await own('play')).toMatchObject({ code: 0 });
    expect(await own('play', tempFolder(solution))).toMatchObject(refusal('stderr'));
    expect(await staff('play')).toMatchObject({ ...refusal('stderr'), stdout: '' });
    expect(await staff('play', '--unconfined')).toMatchObject({ code: 0 });
  });

  test('the reference needs no flag', async () => {
    expect(await fairmark(['play', '-a', 'boggle'], { cwd: tempFolder(), env, input })).toMatchObject({
      code: 0,
    });
  });
});

describeWithJdk()('Java without bubblewrap', () => {
  test('is checked for its student, and refused to staff in a clone', async () => {
    const { own, staff } = await repository('java');
    expect(await staff('check')).toMatchObject(refusal('stdout'));
    expect(await staff('submit')).toMatchObject(refusal('stdout'));
    expect(await staff('play')).toMatchObject(refusal('stderr'));
    expect(await own('check')).toMatchObject({ code: 0 });
  });

  test('in a window needs the flag', async () => {
    const work = tempFolder(reference('memory', 'java'));
    expect(await fairmark(['play', work, '-a', 'memory'])).toMatchObject(refusal('stderr'));
  });
});

(process.platform === 'linux' ? describeWith('bubblewrap', findOnPath('bwrap')) : describe.skip)(
  'with bubblewrap',
  () => {
    test("a console game sees none of the player's files or environment, and cannot command the terminal", async () => {
      const secret = path.join(tempFolder({ 'secret.txt': 'private' }), 'secret.txt');
      const look = `console.log(require('fs').existsSync(${JSON.stringify(secret)}), process.env.SECRET, '\\x1b]0;x');`;
      const work = tempFolder({ ...solution, 'src/Game.ts': `${solution['src/Game.ts']}\n${look}` });
      const result = await fairmark(['play', work, '-a', 'boggle'], { input, env: { SECRET: 'private' } });
      expect(result).toMatchObject({
        code: 0,
        stderr: '',
        stdout: expect.stringContaining('false undefined \\u001b]0;x'),
      });
    });

    test('that cannot start, the whole remedy is printed', async () => {
      const tools = tempFolder({
        bwrap: '#!/bin/sh\necho "bwrap: setting up uid map: Permission denied" >&2\nexit 1\n',
      });
      fs.chmodSync(path.join(tools, 'bwrap'), 0o755);
      const { stderr } = await fairmark(['play', tempFolder(solution), '-a', 'boggle'], {
        env: { PATH: tools },
      });
      for (const part of ['uid map', 'apparmor_parser -r', 'seccomp=unconfined', '--unconfined'])
        expect(stderr).toContain(part);
    });
  },
);
