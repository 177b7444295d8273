import fs from 'node:fs';
import fc from 'fast-check';
import { readTree, type Tree } from '../../support/folders';
import {
  blackboard,
  earning,
  overrides,
  POLICY,
  SampleCourse,
  ZERO_RULE,
} from '../../support/course/sample-course';

const LOGINS = ['ann', 'bob', 'cy', 'dee'];
const ROSTER = `"Last Name","First Name","Username","Counter [Total Pts: 10 Score] |7"\n${LOGINS.map((login) => `"${login}","Sample","${login}",""\n`).join('')}`;
const OPTIONS = { roster: 'roster.csv', policy: 'policy.json', overrides: 'o.csv', seed: 'sample' };

afterEach(() => jest.restoreAllMocks());

/** Lets so many writes through, and fails every later one, as if the process had died there. */
async function crashAfter(writes: number, action: () => Promise<unknown>): Promise<boolean> {
  let left = writes;
  for (const name of ['renameSync', 'appendFileSync'] as const) {
    const real: (...args: any[]) => void = fs[name]; // eslint-disable-line @typescript-eslint/no-explicit-any
    jest.spyOn(fs, name).mockImplementation((...args: unknown[]) => {
      if (left-- <= 0) throw new Error('The power went.');
      real(...args);
    });
  }
  await action().catch((error) => expect(error.message).toContain('The power went.'));
  jest.restoreAllMocks();
  return left < 0;
}

/** All that goes to students and to the LMS. */
function outputsOf(course: SampleCourse) {
  const pages = Object.entries(readTree(course.at('marks/students'))).filter(([name]) =>
    name.endsWith('.html'),
  );
  return {
    grades: fs.readFileSync(course.at('marks/grades.csv'), 'utf8'),
    upload: readTree(course.at('marks/upload')),
    pages: pages.map(([name, text]) => [name, text.replace(/Graded .* by fairmark/, '')]),
  };
}

const inputs = (attempt: string): Tree => ({
  'roster.csv': ROSTER,
  'policy.json': JSON.stringify({
    ...POLICY,
    attempt,
    extensions: { bob: '2026-04-17 23:59' },
    excused: ['dee'],
  }),
  'o.csv': overrides('ann,comment,,Well done,Praise'),
});

test('any split of a class into downloads, in any order and with crashes, ends as one run does', async () => {
  const attempts = fc.uniqueArray(
    fc.record({
      login: fc.constantFrom(...LOGINS),
      day: fc.integer({ min: 13, max: 19 }),
      text: fc.constantFrom(earning(10), earning(7), earning(4), earning(9, ZERO_RULE)),
      downloads: fc.subarray([0, 1, 2], { minLength: 1 }),
    }),
    { minLength: 2, maxLength: 9, size: 'max', selector: ({ login, day }) => login + day },
  );
  const steps = fc.array(fc.record({ download: fc.nat(2), crash: fc.nat(30) }), { maxLength: 3 });
  const order = fc.shuffledSubarray([0, 1, 2], { minLength: 3 });
  const rule = fc.constantFrom('latest', 'first', 'best', 'latest-on-time');

  await fc.assert(
    fc.asyncProperty(
      attempts,
      steps,
      order,
      rule,
      fc.boolean(),
      async (all, crashes, finished, attempt, hasOneName) => {
        const treeOf = (some: typeof all) =>
          Object.assign({}, ...some.map(({ login, day, text }) => blackboard(login, day, text)));
        const whole = new SampleCourse(inputs(attempt));
        await whole.grade(whole.save('class', treeOf(all)), OPTIONS);

        const split = new SampleCourse(inputs(attempt));
        const grade = async (download: number) => {
          const some = all.filter(({ downloads }) => downloads.includes(download));
          if (some.length > 0)
            await split.grade(split.save(hasOneName ? 'class' : `part-${download}`, treeOf(some)), OPTIONS);
        };
        for (const [at, download] of finished.entries()) {
          const step = crashes[at];
          if (step) await crashAfter(step.crash, () => grade(step.download));
          await grade(download);
        }
        await split.grade(undefined, OPTIONS);
        expect(outputsOf(split)).toEqual(outputsOf(whole));
      },
    ),
    { seed: 12, numRuns: 25 },
  );
});

test('a crash between any two writes of a second run loses no grade and no decision', async () => {
  const first = new SampleCourse(inputs('best'));
  first.save('late', { ...blackboard('bob', 18, earning(10)), ...blackboard('cy', 16, earning(7)) });
  await first.grade(
    first.save('class', {
      ...blackboard('ann', 14, earning(9, ZERO_RULE)),
      ...blackboard('bob', 14, earning(4)),
    }),
    OPTIONS,
  );
  first.write({ 'o.csv': overrides('ann,confirm,,,Seen', 'cy,check,adding,8,Close') });
  const copy = () => {
    const course = new SampleCourse();
    fs.cpSync(first.folder, course.folder, { recursive: true });
    return course;
  };
  const undisturbed = copy();
  expect((await undisturbed.grade('late')).scores).toEqual({ ann: 0, bob: 9, cy: 7.2, dee: null });

  let writes = 0;
  for (let course = copy(); await crashAfter(writes, () => course.grade('late')); course = copy(), writes++) {
    await course.grade('late');
    expect(outputsOf(course)).toEqual(outputsOf(undisturbed));
  }
  expect(writes).toBeGreaterThan(15);
});
