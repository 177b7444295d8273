import path from 'node:path';
import { casesInScope } from '../../../grader/judge/run-check';
import { isLimit } from '../../../grader/model/verdict';
import { readSolutions } from '../../../grader/assignment/solutions';
import { applyVariant, readVariants } from '../../../grader/assignment/variants';
import { withLockedFiles } from '../../../grader/verify/self-tests';
import { ROOT } from '../../support/cli';
import { reference, tempFolder, template } from '../../support/folders';

// The native runtime reads the sandbox's driver from the built files.
const built = (file: string) => jest.requireActual(path.join(ROOT, 'dist', file));
const { PublicCases } = built('languages/typescript/jest/public-cases');
const { openAssignment } = built('judge/open-assignment');
const { Checker } = built('workers/check-submission');
const { recordedAssignment } = built('student/safe-copy/assignment');

const checkers = new Map();
const studentCopies = new Map();
afterAll(() => Promise.all([...checkers.values()].map((checker) => checker.close())));

/** The failing cases, with their verdicts and lines, as `check` finds them and as jest does in a student's copy. */
async function bothViews(assignment, files, ids?: string[]) {
  const { id } = assignment.manifest;
  const root = tempFolder(files);
  if (!checkers.has(id)) checkers.set(id, new Checker({ ...assignment, diagnoses: [] }));
  if (!studentCopies.has(id)) {
    const copy = await recordedAssignment(assignment, ['typescript']);
    studentCopies.set(id, openAssignment(tempFolder(Object.fromEntries(copy))));
  }
  const copy = studentCopies.get(id);
  const [submission] = (await checkers.get(id).check(root, ids && { kind: 'only', ids })).submissions;
  const summary = ({ case: name, verdict, evidence }) =>
    `${name}: ${verdict} ${evidence.location?.line ?? ''}`;

  const cases = new PublicCases(copy, root, jest);
  const byCheck = { rules: submission.violations };
  const byJest = { rules: await cases.violations() };
  // `check` does not run a blocked check's cases, and only it can end an endless loop.
  const comparable = submission.checks.filter(
    ({ verdict, failures }) => verdict !== 'blocked' && !failures.some((each) => isLimit(each.verdict)),
  );
  for (const result of comparable) {
    const check = copy.checks.find((each) => each.id === result.id);
    const failures = [];
    for (const each of casesInScope(check, 'public')) {
      const judged = await cases.judge(check, each);
      if (judged.kind !== 'passed') failures.push(judged.reason ?? summary(judged.failure));
    }
    byCheck[result.id] = { count: result.cases.failed, first: result.failures.map(summary) };
    byJest[result.id] = { count: failures.length, first: failures.slice(0, result.failures.length) };
  }
  return { byCheck, byJest };
}

describe.each(['twenty-four', 'memory', 'boggle'])('%s: jest agrees with check', (id) => {
  const assignment = openAssignment(id);
  const variants = readVariants(assignment);
  const solution = withLockedFiles(readSolutions(assignment)[0], assignment);
  // `verify` judges every mistake. Here one for each check shows that the bridge reaches the same verdicts.
  const mistakes = assignment.checks.flatMap(({ id: check }) => {
    const first = variants.find(
      ({ loses, hangs, edits }) => loses?.[0] === check && !hangs && edits?.typescript,
    );
    return first ? [[first.id, applyVariant(first, variants, solution), [check]]] : [];
  });

  test('there are mistakes to compare', () => expect(mistakes.length).toBeGreaterThan(5));

  test.each([['the reference', solution.files, undefined], ...mistakes])(
    'on %s',
    async (_name, files, lost) => {
      const { byCheck, byJest } = await bothViews(assignment, files, lost);
      expect(byJest).toEqual(byCheck);
    },
  );
});

test("a session leaves jest's own clock, chance and console as they were", async () => {
  const globals = () => [Math.random, Date, Date.now, setTimeout, console, process.exit, [].sort];
  const before = globals();
  await bothViews(openAssignment('memory'), { ...template('memory'), ...reference('memory') });
  globals().forEach((each, index) => expect(each).toBe(before[index]));
});

test('they agree on a game that awaits two timers before it hides a miss', async () => {
  const waiting = `this.compareGuesses(g);
    const miss = this.guesses;
    const sleep = () => new Promise((wake) => setTimeout(wake, 300));
    this.guesses = [];
    await sleep();
    await sleep();
    for (const cell of miss) g.clearRect(cell.column * 100, cell.row * 100, 100, 100);`;
  const original = reference('memory')['src/Memory.ts'];
  const game = original
    .replace('displayHit(g: Graphics): void', 'async displayHit(g: Graphics)')
    .replace('this.compareGuesses(g);', waiting);
  expect(game).toMatch(/async displayHit[^]*await sleep/);
  const { byCheck, byJest } = await bothViews(openAssignment('memory'), {
    ...template('memory'),
    'src/Memory.ts': game,
  });
  expect(byJest).toEqual(byCheck);
  expect(Object.values(byCheck).filter(({ count }) => count > 0)).toEqual([]);
});

test.each([
  ['as it is written', 'export class'],
  ['without its export', 'class'],
])('they agree on code that uses Node, %s', async (_name, start) => {
  const original = reference('twenty-four')['src/Expression.ts'];
  const uses = `import EventEmitter from 'node:events';
    import fs from 'node:fs';
    import settings from './settings.json';
    fs.writeFileSync('note.txt', Buffer.from('é'));
    const facts = [settings.cards, fs.readFileSync('note.txt').length, new EventEmitter().emit('x'), new Date(0).getHours(),
      new Date('1/2/1970').toLocaleDateString('de'), (1e3).toLocaleString(), new Intl.DateTimeFormat().resolvedOptions().timeZone];
    if (facts.join() !== '4,2,false,0,2.1.1970,1,000,UTC') throw new Error(facts.join());\n`;
  const files = {
    ...template('twenty-four'),
    ...reference('twenty-four'),
    'src/Expression.ts': uses + original.replace('export class Expression', `${start} Expression`),
    'src/settings.json': '{ "cards": 4 }',
  };
  const { byCheck, byJest } = await bothViews(openAssignment('twenty-four'), files, ['precedence']);
  expect(byJest).toEqual(byCheck);
  expect(byCheck).toMatchObject({ precedence: { count: 0 } });
});
