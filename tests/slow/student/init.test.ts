import fs from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';
import { handInName } from '../../../grader/student/submit/hand-in-name';
import { fairmark, ROOT, run } from '../../support/cli';
import { tempFolder, writeTree } from '../../support/folders';
import { readableIn, readRepository } from '../../support/student/given-out';
import { findOnPath } from '../../support/tools';
import {
  HIDDEN_AMOUNT,
  TALLY_MAIN,
  TALLY_SOLUTION,
  tallyAssignment,
} from '../../support/student/tally-assignment';

const MAIN = 'src/provided/main.ts';
const describeOnPosix = process.platform === 'win32' ? describe.skip : describe;

let assignment: string;
let pristine;

beforeAll(async () => {
  assignment = tallyAssignment();
  const folder = tempFolder();
  expect(await fairmark(['init', assignment, folder])).toMatchObject({ code: 0, stderr: '' });
  pristine = readRepository(folder);
});

/** A repository that borrows our packages, which are the versions that it pins. */
function installed(changes = {}) {
  const folder = tempFolder({ ...pristine, ...changes });
  fs.symlinkSync(path.join(ROOT, 'node_modules'), path.join(folder, 'node_modules'), 'junction');
  return folder;
}

const launch = (cwd: string, ...args: string[]) =>
  run(process.execPath, ['.fairmark/fairmark.js', ...args], { cwd });

const changedFiles = (before: Record<string, string>, after: Record<string, string>) =>
  Object.keys({ ...before, ...after })
    .filter((name) => before[name] !== after[name])
    .sort();

describe("an instructor's own assignment", () => {
  test('nothing hidden comes along, by way of an id, a group, a comment or a leftover', () => {
    const everything = readableIn(pristine).flat().join('\n');
    expect(everything).not.toContain(String(HIDDEN_AMOUNT));
    expect(everything).not.toContain('runningTotal');
  });

  test('the copy scores as the original does, switched-off rule and undecided points included', async () => {
    const folder = installed({ 'src/Tally.ts': TALLY_SOLUTION });
    const copy = JSON.parse((await launch(folder, 'check', '--format', 'json')).stdout);
    const original = JSON.parse(
      (await fairmark(['check', folder, '-a', assignment, '--format', 'json'])).stdout,
    );
    expect(copy.submissions).toEqual(original.submissions);
    expect(copy.submissions[0]).toMatchObject({ score: 10, maxScore: 10, undecidedPoints: 10 });
  });

  test('the grader is a handful of files, which hold no other language and name their licences', () => {
    const names = Object.keys(pristine).filter((name) => /^\.fairmark\/(?!assignment\/)/.test(name));
    expect(names.length).toBeLessThanOrEqual(10);
    const everything = readableIn(pristine).flat().join('\n');
    expect(['Rehearsal.java', 'RunServer', ROOT].filter((text) => everything.includes(text))).toEqual([]);
    expect(pristine['.fairmark/dist/licences.txt']).toMatch(/== @jitl\/quickjs[^]*== yargs\n[^=]*MIT/);
  });

  test('files that were lost from the cache are unpacked again', async () => {
    const [folder, home] = [installed({ 'src/Tally.ts': TALLY_SOLUTION }), tempFolder()];
    const env = { XDG_CACHE_HOME: home, LOCALAPPDATA: home };
    const check = () => run(process.execPath, ['.fairmark/fairmark.js', 'check'], { cwd: folder, env });
    const first = await check();
    const [cached] = fs.readdirSync(path.join(home, 'fairmark'));
    fs.rmSync(path.join(home, 'fairmark', cached, 'dist/languages'), { recursive: true });
    expect(await check()).toEqual({ ...first, code: 0 });
  });

  test('a language that it is not set in is refused', async () => {
    const result = await fairmark(['init', assignment, tempFolder(), '--language', 'java']);
    expect(result).toMatchObject({ code: 2, stderr: expect.stringContaining('is not set in java') });
  });
});

describe('init', () => {
  test('keeps the files that are there, and names them', async () => {
    const folder = tempFolder({ 'src/Tally.ts': '// my work', 'README.md': 'mine' });
    const { code, stdout } = await fairmark(['init', assignment, folder]);
    expect(code).toBe(0);
    expect(stdout).toMatch(/README\.md\n {2}src\/Tally\.ts/);
    expect(readRepository(folder)).toEqual({
      ...pristine,
      'src/Tally.ts': '// my work',
      'README.md': 'mine',
    });
  });

  test('leaves a repository alone, and points to --update', async () => {
    const tree = { ...pristine, 'src/Tally.ts': '// my work' };
    const folder = tempFolder(tree);
    const result = await fairmark(['init', assignment, folder]);
    expect(result).toMatchObject({ code: 2, stderr: expect.stringContaining('--update') });
    expect(readRepository(folder)).toEqual(tree);
  });
});

describe('init --update', () => {
  test('replaces the grader, the fixtures and the locked files, and nothing else', async () => {
    const fixed = tallyAssignment();
    const cases = fs.readFileSync(path.join(fixed, 'cases.json'), 'utf8');
    writeTree(fixed, {
      'cases.json': cases.replaceAll('Adding gives', 'A sum gives'),
      'student-template/HANDOUT.md': '# Tally, corrected\n',
      'student-template/typescript/src/Tally.ts': '// a new starter',
      [`student-template/typescript/${MAIN}`]: `// fixed\n${TALLY_MAIN}`,
    });
    const before = {
      ...pristine,
      'src/Tally.ts': '// my work',
      'README.md': 'mine',
      'package.json': pristine['package.json'].replace('"private"', '"author": "Me",\n  "private"'),
      [MAIN]: `${TALLY_MAIN}// my edit\n`,
      '.fairmark/dist/stale.js': '',
    };
    const folder = tempFolder(before);
    const { code, stdout } = await fairmark(['init', fixed, folder, '--update']);
    const after = readRepository(folder);

    expect(code).toBe(0);
    expect(stdout).toContain('HANDOUT.md stays as it is');
    expect(changedFiles(before, after).filter((name) => !name.startsWith('.fairmark/'))).toEqual([
      'locked-file-edits/main.ts.1.txt',
      MAIN,
    ]);
    expect(after[MAIN]).toBe(`// fixed\n${TALLY_MAIN}`);
    expect(after['locked-file-edits/main.ts.1.txt']).toBe(before[MAIN]);
    expect(after['.fairmark/assignment/suites/public.json']).toContain('A sum gives');
    expect(after['.fairmark/dist/stale.js']).toBeUndefined();
  });

  test("brings the packages up to date when the grader's have changed, and keeps the student's own", async () => {
    const older = (name: string) => pristine[name].replace(/"typescript": "[^"]+"/, '"typescript": "5.0.0"');
    const withOwn = (text: string) => text.replace('"typescript"', '"my-own": "1.0.0",\n    "typescript"');
    const folder = tempFolder({
      ...pristine,
      '.fairmark/package.json': older('.fairmark/package.json'),
      'package-lock.json': older('package-lock.json'),
      'package.json': withOwn(older('package.json')),
    });
    const { stdout } = await fairmark(['init', assignment, folder, '--update']);
    expect(stdout).toContain('npm install');
    expect(readRepository(folder)).toEqual({
      ...pristine,
      'package.json': withOwn(pristine['package.json']),
    });
  });

  test.each([
    ['a folder that is no repository', () => [assignment, tempFolder()], 'nothing to update'],
    ["another assignment's repository", () => ['memory', tempFolder(pristine)], 'is for tally, not memory'],
  ])('refuses %s', async (_name, args, message) => {
    const result = await fairmark(['init', ...args(), '--update']);
    expect(result).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
  });

  test('writes nothing through a link', async () => {
    const [folder, elsewhere] = [tempFolder(pristine), tempFolder({ 'main.ts': 'not ours' })];
    fs.rmSync(path.join(folder, 'src/provided'), { recursive: true });
    fs.symlinkSync(elsewhere, path.join(folder, 'src/provided'), 'junction');
    expect((await fairmark(['init', assignment, folder, '--update'])).code).toBe(2);
    expect(readRepository(elsewhere)).toEqual({ 'main.ts': 'not ours' });
  });
});

describe('restore', () => {
  test('puts a locked file back and keeps every edit', async () => {
    const folder = installed({
      [MAIN]: '// second edit',
      'locked-file-edits/main.ts.1.txt': '// first edit',
    });
    expect((await launch(folder, 'restore')).stdout).toContain('locked-file-edits/main.ts.2.txt');
    expect(readRepository(folder)).toEqual({
      ...pristine,
      'locked-file-edits/main.ts.1.txt': '// first edit',
      'locked-file-edits/main.ts.2.txt': '// second edit',
    });
  });

  test('takes Windows line endings and a byte-order mark for no edit', async () => {
    const folder = installed({ [MAIN]: `\ufeff${TALLY_MAIN.replaceAll('\n', '\r\n')}` });
    expect((await launch(folder, 'restore')).stdout).toContain('as it was given out');
  });
});

describe('before anything is installed', () => {
  test('a command says to run npm install', async () => {
    const result = await launch(tempFolder(pristine), 'check');
    expect(result).toMatchObject({ code: 2, stderr: expect.stringContaining('npm install') });
  });

  test('check.cmd has the line endings that Windows needs', () => {
    expect(pristine['check.cmd']).not.toMatch(/[^\r]\n/);
  });

  describeOnPosix('check.sh', () => {
    const withOnly = (bin: string, cwd: string) =>
      run(findOnPath('sh') ?? 'sh', ['check.sh'], { cwd, env: { PATH: bin, JAVA_HOME: bin } });

    test('names a missing Node.js and where to get it', async () => {
      const result = await withOnly(tempFolder(), tempFolder(pristine));
      expect(result).toMatchObject({ code: 2, stderr: expect.stringContaining('https://nodejs.org') });
    });

    test('names a missing JDK and where to get it', async () => {
      const [bin, folder] = [tempFolder(), tempFolder()];
      fs.symlinkSync(process.execPath, path.join(bin, 'node'));
      await fairmark(['init', 'memory', folder, '--language', 'java']);
      const result = await withOnly(bin, folder);
      expect(result).toMatchObject({ code: 2, stderr: expect.stringContaining('https://adoptium.net') });
    });
  });
});

test('any last name gives a plain file name', () => {
  expect(handInName('{lastname}_HW4.jar', "O'Brien Núñez")).toBe('OBrienNúñez_HW4.jar');
  fc.assert(
    fc.property(fc.string({ unit: 'binary' }), fc.string(), (a, b) => {
      expect(handInName('{lastname}_HW4.jar', a + b)).toMatch(/^[^\s/\\:*?"<>|.$]+_HW4\.jar$/);
    }),
    { seed: 1 },
  );
});
