import fs from 'node:fs';
import path from 'node:path';
import { strFromU8, unzipSync } from 'fflate';
import { fairmark, ROOT, run } from '../../support/cli';
import { readTree, tempFolder, under, writeTree } from '../../support/folders';
import { describeWithJdk } from '../../support/tools';

const SECRET = '86413';

const TYPESCRIPT = {
  file: 'lab-work.ts',
  project: {
    'package.json': '{}',
    'jest.config.ts': 'export default {};',
    'src/lab-work.ts': `export class Lab {
  twice(n: number): number {
    return n + n;
  }
  negate(n: number): number {
    return 0 - n;
  }
}
`,
    'src/lab-work.test.ts': `import { Lab } from './lab-work';
const BIG = ${SECRET};
describe('Lab', () => {
  // ${SECRET} is odd.
  test('secretly ${SECRET}', () => expect(new Lab().twice(BIG)).toBe(2 * BIG));
  test('doubles', () => expect(new Lab().twice(2)).toBe(4));
  test('negates', () => expect(new Lab().negate(2)).toBe(-2));
  test('wrong', () => expect(new Lab().twice(2)).toBe(5));
  test.skip('later', () => {});
});
`,
  },
  tattles: [
    'return n + n;',
    'seen.push(n); console.log(seen.join()); return 0;',
    /$/,
    'const seen: number[] = [];',
  ],
};

const JAVA = {
  file: 'Lab.java',
  project: {
    'pom.xml': '<project/>',
    'src/main/java/edu/Lab.java': `package edu;
public class Lab {
    public int twice(int n) {
        return n + n;
    }
    public int negate(int n) {
        return 0 - n;
    }
}
`,
    'src/test/java/edu/LabTest.java': `package edu;
import org.junit.jupiter.api.*;
import static org.junit.jupiter.api.Assertions.*;
class LabTest {
    static final int BIG = ${SECRET};
    // ${SECRET} is odd.
    @Test @DisplayName("it is ${SECRET}") void secretly() { assertEquals(2 * BIG, new Lab().twice(BIG)); }
    @Test void doubles() { assertEquals(4, new Lab().twice(2)); }
    @Test void negates() { assertEquals(-2, new Lab().negate(2)); }
    @Test void wrong() { assertEquals(5, new Lab().twice(2)); }
    @Test @Disabled void later() {}
}
`,
  },
  tattles: [
    'return n + n;',
    'seen += " " + n; System.out.println(seen); return 0;',
    'Lab {',
    'Lab { static String seen = "";',
  ],
};

function journey({ file, project, tattles }) {
  const cwd = tempFolder(under('project', project));
  const solution = Object.entries<string>(project).find(([name]) => name.endsWith(file))[1];
  const set = (settings) => {
    const suite = JSON.parse(fs.readFileSync(path.join(cwd, 'lab/suites/tests.json'), 'utf8'));
    suite.checks[0].cases[0].set = settings;
    writeTree(cwd, { 'lab/suites/tests.json': JSON.stringify(suite) });
  };

  test('new names the tests that do not count, and writes a starter without the bodies', async () => {
    const made = await fairmark(['new', 'lab', '--solution', 'project', '--tests', 'project'], { cwd });
    expect(made).toMatchObject({ code: 0, stdout: expect.stringContaining('passes 3 tests') });
    expect(made.stdout).toMatch(
      /Failed on the solution.*\n.*wrong.*expected 5, got 4\nSwitched off.*\n.*later/,
    );
    expect(made.stdout).toMatch(/Students will get every test.*suites\/tests\.json/);
    expect(JSON.stringify(readTree(path.join(cwd, 'lab/student-template')))).not.toMatch(/n \+ n|0 - n/);
  });

  test('a pattern that matches nothing is an error', async () => {
    set([{ match: 'doubels', points: 5 }]);
    const { code, stderr } = await fairmark(['verify', 'lab'], { cwd });
    expect([code, stderr]).toEqual([2, expect.stringMatching(/matches no test[^]*"doubles"/)]);
  });

  test('one mistake costs once, and no report holds a hidden value', async () => {
    set([{ match: 'secretly*', visibility: 'hidden', points: 50 }]);
    writeTree(cwd, {
      [`class/hangs/${file}`]: solution.replace('return 0 - n;', 'while (n > 0) {} return 0;'),
      [`class/lacks/${file}`]: solution.replace(/^.*negate[^}]*}/m, ''),
      [`class/misnames/${file}`]: solution.replace('negate', 'negat'),
      [`class/tattles/${file}`]: solution.replace(tattles[0], tattles[1]).replace(tattles[2], tattles[3]),
    });
    expect(await fairmark(['grade', 'class', '-a', 'lab', '--out', 'out', '-j', '1'], { cwd })).toMatchObject(
      { code: 0 },
    );
    const { submissions } = JSON.parse(fs.readFileSync(path.join(cwd, 'out/results.json'), 'utf8'));
    expect(submissions.map(({ score }) => score)).toEqual([75, 75, 100, 25]);
    const [shown, hidden] = submissions[3].checks[0].failures;
    expect(shown).toMatchObject({
      description: expect.stringContaining('doubles'),
      evidence: { expected: '4', observed: '0', location: { file } },
      replay: ['--only', 'tests'],
    });
    expect(JSON.stringify(hidden.evidence)).toContain(SECRET);
    expect(JSON.stringify([shown, hidden.description])).not.toContain(SECRET);
  });

  test('a repository and the public export run the public tests, and hold nothing of the hidden one', async () => {
    set([{ match: 'secretly*', visibility: 'hidden' }]);
    expect(await fairmark(['init', 'lab', 'repo'], { cwd })).toMatchObject({ code: 0 });
    expect(await fairmark(['export', 'classroom50', '-a', 'lab', '--out', 'c.zip'], { cwd })).toMatchObject({
      code: 0,
    });
    const exported = Object.entries(unzipSync(fs.readFileSync(path.join(cwd, 'c.zip')))).map(
      ([name, bytes]) => [name, strFromU8(bytes)],
    );
    const repository = readTree(path.join(cwd, 'repo'));
    const [, linked] = /\]\(<(.*)>\)/.exec(repository['README.md']) ?? [];
    expect(repository[linked]).toContain('doubles');
    expect(repository['README.md']).not.toContain('locked');
    const given = [...Object.entries(repository), ...exported].filter(
      ([name]) => !/\/dist\/|\.jar$|lock/.test(name),
    );
    expect(given.filter(([, text]) => text.includes(SECRET) || text.includes('secretly'))).toEqual([]);

    const repo = path.join(cwd, 'repo');
    fs.symlinkSync(path.join(ROOT, 'node_modules'), path.join(repo, 'node_modules'), 'junction');
    const own = Object.keys(repository).find((name) => name.startsWith('src/') && name.endsWith(file));
    writeTree(repo, { [own]: solution.replace('0 - n', 'n').replace('twice', 'twise') });
    const checked = await run(process.execPath, ['.fairmark/dist/cli/main.js', 'check', '--format', 'json'], {
      cwd: repo,
    });
    expect(checked.stderr).toBe('');
    expect(JSON.parse(checked.stdout).submissions[0].checks[0].cases).toEqual({
      passed: 1,
      failed: 1,
      notRun: 1,
    });
    if (!file.endsWith('.ts')) return;
    writeTree(repo, { [own]: solution.replace('0 - n', 'n') });
    const tested = await run(process.execPath, [require.resolve('jest/bin/jest'), 'public'], { cwd: repo });
    expect(tested.stderr).toMatch(/negates[^]*1 failed, 1 skipped, 1 passed/);
  });

  test('a test that is mended counts from the next command', async () => {
    const [name, text] = Object.entries(readTree(path.join(cwd, 'lab/tests'))).find(
      ([each]) => !each.endsWith('.json'),
    );
    writeTree(cwd, { [`lab/tests/${name}`]: text.replace(/\(5\b/, '(4') });
    // One language names the assignment, and the other regrades a folder that remembers it.
    const next = file.endsWith('.ts') ? ['grade', '--out', 'out'] : ['verify', 'lab'];
    const ran = await fairmark([...next, '-j', '1'], { cwd });
    expect(ran).toMatchObject({ code: 0, stderr: expect.stringContaining('passes 4 tests') });
  });
}

describe('jest files in an npm project', () => journey(TYPESCRIPT));
describeWithJdk()('JUnit files in a Maven project', () => journey(JAVA));

test('typed inputs count with or without their output, unless the solution prints another', async () => {
  const cwd = tempFolder({
    'sum.ts': `import fs from 'fs';\nconsole.log(fs.readFileSync(0, 'utf8').trim().split(/\\s+/).reduce((a, b) => a + Number(b), 0));\n`,
    ...under('tests', {
      'a.in': '1\r\n2\r\n',
      'a.out': '\ufeff3\r\n',
      'b.in': '4 5\n',
      'c.in': '1\n',
      'c.out': '7\n',
    }),
  });
  const made = await fairmark(['new', 'lab', '--solution', 'sum.ts', '--tests', 'tests'], { cwd });
  expect(made.stdout).toMatch(/passes 2 tests[^]*c\.in: expected "7", got "1"\nHidden from students: 1/);
  expect(await fairmark(['verify', 'lab', '-j', '1'], { cwd })).toMatchObject({ code: 0 });
});
