import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { CLI, fairmark } from '../../support/cli';
import { readTree, tempFolder, under, writeTree } from '../../support/folders';
import { counter, COUNTER, grade, type Graded } from '../../support/grading';

const KEEPS_LAST = counter(['+=', '=']);
const NO_NEGATIVES = counter(['+= amount', '+= Math.abs(amount)']);

describe('one output folder over several runs', () => {
  const assignment = tempFolder(readTree(COUNTER));
  const submissions = tempFolder({
    ...under('ann', counter()),
    ...under('bob', KEEPS_LAST),
    ...under('cy', NO_NEGATIVES),
  });
  const out = path.join(tempFolder(), 'out');
  const regrade = (...args: string[]) => grade(submissions, ['-a', assignment, '-j', '1', ...args], { out });
  const page = (id: string) => fs.readFileSync(path.join(out, 'students', `${id}.html`), 'utf8');
  let first: Graded;
  beforeAll(async () => void (first = await regrade()));

  test('an appeal repeats the grade, and shows the hidden case only on request', async () => {
    expect(page('cy')).not.toContain('add(-58)');
    const file = path.join(tempFolder(), 'appeal.html');
    const appeal = await fairmark(['rerun', out, 'cy', '--reveal', '--html', file]);
    expect(appeal).toMatchObject({ code: 0, stdout: expect.stringContaining('gives the recorded score') });
    expect(fs.readFileSync(file, 'utf8')).toContain('add(-58)');
    expect(page('cy')).not.toContain('add(-58)');
  });

  test('only changed work runs again, on the same seed, and the earlier results are kept', async () => {
    writeTree(submissions, under('bob', counter(['Keeps', 'Has'])));
    const second = await regrade('--reveal');
    expect(second.stdout).toContain('Ran 1 submission; 2 unchanged');
    expect(second.results.seed).toBe(first.results.seed);
    expect(second.results.changes).toEqual([
      { id: 'bob', before: 4, after: 10, checks: [{ id: 'adding', before: 2, after: 8 }] },
    ]);
    expect(Object.values(readTree(path.join(out, 'history'))).map((text) => JSON.parse(text))).toEqual([
      first.results,
    ]);
    expect(page('cy')).toContain('add(-58)');
  });

  test('a changed suite regrades everyone, and --keep-higher protects the released score', async () => {
    const suite = path.join(assignment, 'suites', 'cases.json');
    fs.writeFileSync(suite, fs.readFileSync(suite, 'utf8').replace('"weight": 2', '"weight": 6'));
    const appeal = await fairmark(['rerun', out, 'cy']);
    expect(appeal).toMatchObject({ code: 1, stdout: expect.stringContaining('the suite changed') });

    const third = await regrade('--keep-higher');
    expect(third.stdout).not.toContain('unchanged');
    expect(third.graded('cy')).toMatchObject({
      earned: 4,
      score: 6,
      adjustments: [{ kind: 'keep-higher', points: 2 }],
    });
    expect(page('cy')).not.toContain('add(-58)');
  });

  test('late work in a download of its own joins the class', async () => {
    const late = await grade(under('dee', counter()), ['-a', assignment, '-j', '1'], { out });
    expect(Object.keys(late.scores)).toEqual(['ann', 'bob', 'cy', 'dee']);
    expect(late.results.seed).toBe(first.results.seed);
  });

  test('a student leaves only when staff say so, and then leaves no page behind', async () => {
    fs.rmSync(path.join(submissions, 'ann'), { recursive: true });
    expect((await regrade()).scores.ann).toBe(10);
    const staff = tempFolder({ 'o.csv': 'student,action,reason\nann,drop,Left the course\n' });
    const dropped = await regrade('--overrides', path.join(staff, 'o.csv'));
    expect(Object.keys(dropped.scores)).toEqual(['bob', 'cy', 'dee']);
    expect(fs.readdirSync(path.join(out, 'students'))).toEqual(['bob.html', 'cy.html', 'dee.html']);
  });

  test("staff are told when one download replaces another's work", async () => {
    const other = await grade(under('dee', counter(['Keeps', 'Holds'])), ['-a', assignment], { out });
    expect(other.of('dee').attention).toMatchObject([
      { message: expect.stringContaining('replaces other work') },
    ]);
    expect(other.of('bob').attention).toEqual([]);
  });

  test("another assignment's grades are never overwritten", async () => {
    const refused = await fairmark(['grade', submissions, '-a', 'boggle', '--out', out]);
    expect(refused).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('holds the grades of counter'),
    });
  });
});

test('a killed run leaves whole files, and running again finishes the job', async () => {
  const ids = Array.from({ length: 30 }, (_, index) => `s${index}`);
  const submissions = tempFolder(Object.assign({}, ...ids.map((id) => under(id, counter(['Keeps', id])))));
  const out = path.join(tempFolder(), 'out');
  const records = path.join(out, '.fairmark', 'runs');
  const child = spawn(process.execPath, [CLI, 'grade', submissions, '-a', COUNTER, '--out', out, '-j', '1'], {
    stdio: 'ignore',
  });
  const exited = once(child, 'exit');
  while (child.exitCode === null && (!fs.existsSync(records) || fs.readdirSync(records).length < 3))
    await setTimeout(2);
  child.kill('SIGKILL');
  await exited;

  const left = Object.entries(readTree(out));
  for (const [name, text] of left) {
    if (name.endsWith('.json')) expect(() => JSON.parse(text)).not.toThrow();
    if (name.endsWith('.html')) expect(text).toContain('</html>');
  }
  const { seed } = JSON.parse(fs.readFileSync(path.join(out, 'record', 'course.json'), 'utf8')).run;
  const resumed = await grade(submissions, ['-a', COUNTER, '-j', '1'], { out });
  expect(resumed.results.seed).toBe(seed);
  expect(resumed.stdout).toMatch(/\d+ unchanged/);
  expect(Object.values(resumed.scores)).toEqual(ids.map(() => 10));
  expect(fs.readdirSync(path.join(out, 'students')).sort()).toEqual(ids.map((id) => `${id}.html`).sort());
});

test('a file that cannot be written leaves the earlier results whole', async () => {
  const submissions = tempFolder(under('ann', counter()));
  const { out } = await grade(submissions, ['-a', COUNTER]);
  const before = fs.readFileSync(path.join(out, 'results.json'), 'utf8');
  writeTree(submissions, under('bob', counter()));
  fs.mkdirSync(path.join(out, 'students', 'bob.html'));

  const failed = await fairmark(['grade', submissions, '-a', COUNTER, '--out', out]);
  expect(failed).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('bob.html: it could not be written'),
  });
  expect(fs.readFileSync(path.join(out, 'results.json'), 'utf8')).toBe(before);
});
