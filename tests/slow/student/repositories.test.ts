import fs from 'node:fs';
import path from 'node:path';
import { unzipSync } from 'fflate';
import { parse as parseYaml } from 'yaml';
import { fairmark, run } from '../../support/cli';
import { reference, tempFolder, writeTree } from '../../support/folders';
import { readableIn, readRepository } from '../../support/student/given-out';
import { describeWithJdk } from '../../support/tools';
import { essence, secretsOf, textsIn } from '../../support/student/secrets';

const ASSIGNMENTS = { 'twenty-four': 100, memory: 100, boggle: 60 };
const IDS = Object.keys(ASSIGNMENTS);
const LANGUAGES = ['typescript', 'java'];

// Node looks for packages in the folders above, so all six share the one install that lands here.
const home = tempFolder();
const folderOf = (id: string, language: string) => path.join(home, `my ${id} é ${language}`);
const givenOut = new Map();

function npm(cwd: string, args: string[], env = {}) {
  const [command, ...first] = process.platform === 'win32' ? ['cmd.exe', '/c', 'npm'] : ['npm'];
  return run(command, [...first, ...args], { cwd, env });
}

beforeAll(async () => {
  for (const id of IDS) {
    await Promise.all(
      LANGUAGES.map(async (language) => {
        const folder = folderOf(id, language);
        expect(await fairmark(['init', id, folder, '--language', language])).toMatchObject({ code: 0 });
        givenOut.set(folder, readRepository(folder));
      }),
    );
  }
  // This one needs every package that any other does.
  const folder = folderOf('boggle', 'typescript');
  expect(await npm(folder, ['ci', '--prefer-offline', '--no-audit', '--no-fund'])).toMatchObject({ code: 0 });
  fs.renameSync(path.join(folder, 'node_modules'), path.join(home, 'node_modules'));
}, 900_000);

describe.each(IDS)('what is given out for %s', (id) => {
  const trees = () => LANGUAGES.map((language) => givenOut.get(folderOf(id, language)));

  test('holds no solution, mistake or hidden case', () => {
    const { code, hiddenInputs, hiddenTexts } = secretsOf(id);
    const texts = trees().flatMap((tree) => readableIn(tree).filter(([name]) => name !== 'dictionary.txt'));
    const everything = essence([...new Set(texts.flat())].join('\n'));
    expect(code.length).toBeGreaterThan(100);
    expect(hiddenInputs.length).toBeGreaterThan(3);
    expect([...code, ...hiddenInputs].filter((secret) => everything.includes(secret))).toEqual([]);
    const fixtures = texts.filter(([name]) => /assignment\/.*\.json$/.test(name)).map(([, text]) => text);
    expect(fixtures.join()).not.toMatch(/"visibility": *"hidden"/);
    expect(
      textsIn(fixtures.map((text) => JSON.parse(text))).filter((text) => hiddenTexts.includes(text)),
    ).toEqual([]);
    expect(
      texts.map(([name]) => name).filter((name) => /reference\/|mistakes\/|alternatives\/|\.map$/.test(name)),
    ).toEqual([]);
  });

  test('the search would find a solution, even inside a source map', () => {
    const map = essence(JSON.stringify({ sourcesContent: Object.values(reference(id)) }));
    expect(secretsOf(id).code.some((secret) => map.includes(secret))).toBe(true);
  });

  test('pins every package, names no registry, and has a workflow that runs the checks', () => {
    for (const tree of trees()) {
      const { dependencies } = JSON.parse(tree['package.json']);
      expect(Object.values(dependencies).join(' ')).toMatch(/^[\d. ]*$/);
      expect(JSON.parse(tree['package-lock.json']).packages[''].dependencies).toEqual(dependencies);
      expect(tree['package-lock.json']).not.toContain('"resolved"');
      expect(parseYaml(tree['.github/workflows/check.yml']).jobs.check.steps.at(-1).run).toContain('check');
    }
  });
});

function journey(id: string, language: string) {
  const folder = folderOf(id, language);

  const isCheapest = id === 'memory';
  if (isCheapest)
    test('check fails helpfully on the starter', async () => {
      const { code, stdout } = await npm(folder, ['run', 'check']);
      expect(code).toBe(1);
      expect(stdout).toMatch(/expected[^]*got[^]*Repeat: npm run check -- --[^]*Score: 0 \/[^]*Start with/);
    });

  test('submit finds that the solution passes, and grade gives full marks to what it wrote', async () => {
    writeTree(folder, reference(id, language));
    const { code, stdout } = await npm(folder, ['run', 'submit', '--', '--name', 'Sample']);
    expect(code).toBe(0);
    expect(stdout).not.toContain('Not every check passes');
    const archive = /^Wrote (.+)$/m.exec(stdout)[1];
    const [classFolder, out] = [
      tempFolder({ [path.basename(archive)]: fs.readFileSync(archive) }),
      tempFolder(),
    ];
    await fairmark(['grade', classFolder, '-a', id, '--out', out, '--unconfined']);
    const { submissions } = JSON.parse(fs.readFileSync(path.join(out, 'results.json'), 'utf8'));
    expect(submissions).toMatchObject([{ status: 'graded', score: ASSIGNMENTS[id], language, notes: [] }]);
  });
}

describe('TypeScript', () => {
  describe.each(IDS)('%s', (id) => journey(id, 'typescript'));

  test("npm test runs the public cases on the student's own files, beside the student's tests", async () => {
    const folder = folderOf('twenty-four', 'typescript');
    const stack = reference('twenty-four')['src/GenericStack.ts'].replace(
      /getSize\(\): number \{/,
      "$&\n    if (this.isEmpty()) throw new RangeError('no size');",
    );
    writeTree(folder, { ...reference('twenty-four'), 'src/GenericStack.ts': stack });
    const line = stack.split('\n').findIndex((text) => text.includes('no size')) + 1;

    const { code, stderr } = await npm(folder, ['test', '--', '--runInBand']);
    expect(code).toBe(1);
    expect(stderr).toContain('PASS tests/my.test.ts');
    expect(stderr).toMatch(new RegExp(`RangeError: no size[^]*> +${line} \\|.*no size`));
    expect(stderr).toMatch(/Tests: +\d failed, \d\d passed/);
  });

  test('submit writes unfinished work, but not an empty folder', async () => {
    const folder = path.join(home, 'unfinished');
    writeTree(folder, givenOut.get(folderOf('memory', 'typescript')));
    const submit = () => run(process.execPath, ['.fairmark/fairmark.js', 'submit'], { cwd: folder });
    expect(await submit()).toMatchObject({
      code: 0,
      stdout: expect.stringContaining('Not every check passes'),
    });

    const earlier = fs.readFileSync(path.join(folder, 'memory.zip'));
    fs.rmSync(path.join(folder, 'src/Memory.ts'));
    expect((await submit()).code).toBe(2);
    expect(fs.readFileSync(path.join(folder, 'memory.zip'))).toEqual(earlier);
  });
});

describeWithJdk()('Java', () => {
  describe.each(IDS)('%s', (id) => journey(id, 'java'));

  test("Memory's jar holds a manifest, the source and its class file", () => {
    const jar = unzipSync(fs.readFileSync(path.join(folderOf('memory', 'java'), 'Sample_HW4.jar')));
    expect(Object.keys(jar)[0]).toBe('META-INF/MANIFEST.MF');
    expect(Buffer.from(jar['META-INF/MANIFEST.MF']).toString()).toContain('Main-Class: MemoryWindow\r\n');
    expect(Object.keys(jar)).toEqual(
      expect.arrayContaining(['Memory.java', 'Memory.class', 'MemoryWindow.class']),
    );
  });
});
