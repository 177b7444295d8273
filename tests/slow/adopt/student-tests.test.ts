import fs from 'node:fs';
import path from 'node:path';
import { unzipSync } from 'fflate';
import { fairmark, ROOT } from '../../support/cli';
import { readTree, tempFolder, under } from '../../support/folders';
import { describeWithJdk } from '../../support/tools';

const TANK = path.join(ROOT, 'examples', 'tank');
const example = readTree(TANK);
const withoutMistakes = Object.fromEntries(
  Object.entries(example).filter(([name]) => !name.startsWith('mistakes/')),
);

const LANGUAGES = {
  typescript: {
    name: 'tests/own.test.ts',
    file: (body) =>
      `import { Tank } from '../src/Tank';\ntest('mine', () => {\nconst tank = new Tank(5);\n${body}\n});\n`,
    is: (litres) => `expect(tank.level()).toBe(${litres});`,
    leansOnFailure: `let n = 0;\ntest('a', () => expect(++n).toBe(9));\ntest('b', () => expect(n).toBe(1));`,
    spies: `console.log(String(Tank)); throw new Error(String(Tank));`,
  },
  java: {
    name: 'src/OwnTest.java',
    file: (body) =>
      `import org.junit.jupiter.api.*;\nclass OwnTest {\n@Test void mine() {\nTank tank = new Tank(5);\n${body}\n}\n}\n`,
    is: (litres) => `Assertions.assertEquals(${litres}, tank.level());`,
    leansOnFailure: `import org.junit.jupiter.api.*;\nclass OwnTest { static int n;\n@Test void a() { Assertions.assertEquals(9, ++n); }\n@Test void b() { Assertions.assertEquals(1, n); } }`,
    spies: `tank.draw(9);`,
  },
};

function gradesOwnTests(language) {
  const { name, file, is, spies, leansOnFailure } = LANGUAGES[language];
  const whole = readTree(path.join(TANK, 'reference', language));
  const code = Object.fromEntries(Object.entries(whole).filter(([each]) => each.startsWith('src/')));
  const students = {
    a: whole,
    b: { ...code, [name]: file(`tank.pour(9); ${is(5)}`) },
    c: { ...code, [name]: file('tank.pour(4); tank.draw(4); tank.level();') },
    d: { ...code, [name]: file(is(1)) },
    e: { ...code, [name]: file(spies) },
    f: code,
    g: { ...code, [name]: leansOnFailure },
  };
  const work = Object.assign(
    {},
    ...Object.entries(students).map(([id, files]) => under(`class/${id}`, files)),
  );

  async function graded(assignment) {
    const cwd = tempFolder({ ...work, ...under('tank', assignment) });
    expect(
      await fairmark(['grade', 'class', '-a', 'tank', '--out', 'out', '-j', '1'], { cwd }),
    ).toMatchObject({ code: 0 });
    const { submissions } = JSON.parse(fs.readFileSync(path.join(cwd, 'out/results.json'), 'utf8'));
    expect(submissions.map(({ checks }) => checks[0].score)).toEqual([6, 6, 6, 6, 6, 6, 6]);
    expect(JSON.stringify(submissions.map(({ checks, notes }) => [checks, notes]))).not.toMatch(
      /Math\.min|held [-+=]|much water/,
    );
    return submissions.map(({ checks, notes }) => ({ ...checks[1], notes }));
  }

  test('points follow the share of the named mistakes that are caught', async () => {
    const results = await graded(example);
    expect(results.map(({ score }) => score)).toEqual([4, 1, 0, 0, 0, 0, 0]);
    expect(results[1].failures[0].evidence.steps).toContain(
      'Not caught: Drawing exactly what is left is refused',
    );
    expect(results[3].notes).toMatchObject([
      { message: expect.stringMatching(/"mine" fails on a correct Tank/) },
    ]);
  });

  test('without named mistakes, mutants stand in', async () => {
    const [all, some, ...none] = await graded(withoutMistakes);
    expect([all.score, ...none.map(({ score }) => score)]).toEqual([4, 0, 0, 0, 0, 0]);
    expect(some.score).toBeGreaterThan(0);
    expect(some.failures[0].evidence.steps).toContain('Not caught: In draw, an exception is not thrown');
  });

  test("check runs them on the student's own code, and submit packs them", async () => {
    const cwd = tempFolder();
    expect(await fairmark(['init', TANK, 'repo', '--language', language], { cwd })).toMatchObject({
      code: 0,
    });
    const repo = path.join(cwd, 'repo');
    fs.cpSync(path.join(TANK, 'reference', language), repo, { recursive: true });
    const checked = await fairmark(['check'], { cwd: repo });
    expect(checked).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(/tests of yours passed on your own code/),
    });
    await fairmark(['submit'], { cwd: repo });
    expect(Object.keys(unzipSync(fs.readFileSync(path.join(repo, 'tank.zip'))))).toEqual(
      expect.arrayContaining(Object.keys(whole)),
    );
  });
}

describe('jest', () => gradesOwnTests('typescript'));
describeWithJdk()('JUnit', () => {
  gradesOwnTests('java');

  test('the example passes verify, and with Java alone it has mutants', async () => {
    expect(await fairmark(['verify', TANK])).toMatchObject({ code: 0 });
    const manifest = JSON.parse(example['assignment.json']);
    delete manifest.languages.typescript;
    const folder = tempFolder({ ...withoutMistakes, 'assignment.json': JSON.stringify(manifest) });
    expect(await fairmark(['verify', folder, '--mutate'])).toMatchObject({
      code: 0,
      stdout: expect.stringContaining('0 survived'),
    });
  });
});
