import fs from 'node:fs';
import { readTree, under } from '../../support/folders';
import { counter, COUNTER } from '../../support/grading';
import {
  blackboard,
  canvasRoster,
  earning,
  folders,
  overrides,
  policy,
  SampleCourse,
  ZERO_RULE,
} from '../../support/course/sample-course';

const LATE = under('late', folders({ dee: earning(9) }));

describe('a late download', () => {
  test('leaves extensions, totals and excuses that name students by another id', async () => {
    const course = new SampleCourse({
      ...under('class', folders({ ann: earning(10), bob: earning(10), cy: earning(10) })),
      ...LATE,
      ...policy({ extensions: { 101: '2026-04-20 23:59' }, excused: ['103'] }),
      'roster.csv': canvasRoster(['ann', 'bob', 'cy', 'dee']),
      'times.csv': 'student,time\n101,2026-04-19 12:00\ndee,2026-04-16 12:00\n',
      'o.csv': overrides('102,total,,4,Seen'),
    });
    await course.grade('class', {
      roster: 'roster.csv',
      policy: 'policy.json',
      times: 'times.csv',
      overrides: 'o.csv',
    });
    const { scores } = await course.grade('late');
    expect(Object.keys(scores)).toEqual(['ann', 'bob', 'cy', 'dee']);
    expect(course.uploaded()).toEqual({ 101: '10', 102: '4', 103: 'EX', 104: '8.1' });
  });

  test('says that an earlier repair is graded in place of work that came in since', async () => {
    const course = new SampleCourse({
      ...under('a', folders({ ann: earning(1) })),
      ...under('b', folders({ ann: earning(9) })),
      'fixes/Counter.ts': earning(5),
      'o.csv': overrides('ann,repair,fixes/Counter.ts,0,Typo'),
    });
    await course.grade('a', { overrides: 'o.csv' });
    expect((await course.grade('b')).of('ann').attention).toContainEqual({
      kind: 'stale',
      message: expect.stringContaining('old, repaired code'),
      holdsUpload: true,
    });
  });

  test('follows a corrected time, and a repair that is added or withdrawn, for the earlier students', async () => {
    const course = new SampleCourse({
      ...under('class', folders({ ann: earning(10), bob: earning(2) })),
      ...LATE,
      ...policy(),
      'times.csv': 'student,time\nann,2026-04-19 12:00\n',
      'fixes/Counter.ts': earning(9),
    });
    await course.grade('class', { policy: 'policy.json', times: 'times.csv' });
    fs.rmSync(course.at('class'), { recursive: true });
    course.write({
      'times.csv': 'student,time\nann,2026-04-14 12:00\n',
      'o.csv': overrides('bob,repair,fixes/Counter.ts,1,Typo'),
    });
    expect(await course.grade('late', { overrides: 'o.csv' })).toMatchObject({ scores: { ann: 10, bob: 8 } });
    expect((await course.grade('late', { overrides: false })).scores.bob).toBe(2);
  });

  test("saved under the first one's name takes nobody's place", async () => {
    const course = new SampleCourse();
    await course.grade(course.save('class', folders({ ann: earning(7) })));
    expect((await course.grade(course.save('class', folders({ dee: earning(9) })))).scores).toEqual({
      ann: 7,
      dee: 9,
    });
    expect(fs.readdirSync(course.at('marks/students'))).toEqual(['ann.html', 'dee.html']);
  });
});

describe('a resubmission', () => {
  test.each([
    ['best', ['a', 'b'], 10],
    ['best', ['b', 'a'], 10],
    ['latest', ['a', 'b'], 4],
    ['latest', ['b', 'a'], 4],
  ])('under the rule %s, graded in the order %s', async (attempt, order, score) => {
    const course = new SampleCourse({
      ...under('a', blackboard('ann', 11, earning(10))),
      ...under('b', blackboard('ann', 12, earning(4))),
      ...policy({ attempt }),
    });
    await course.grade(order[0], { policy: 'policy.json' });
    expect((await course.grade(order[1])).of('ann')).toMatchObject({
      score,
      attempt: { of: 2 },
      attention: [],
    });
  });

  test('without a time is listed until staff deal with it, and an old download does not undo it', async () => {
    const course = new SampleCourse({
      ...under('a', folders({ ann: earning(3) })),
      ...under('b', folders({ ann: earning(8) })),
    });
    await course.grade('a');
    await course.grade('b');
    expect((await course.grade('a')).of('ann')).toMatchObject({
      score: 8,
      attention: [{ kind: 'replaced' }],
    });
    course.write({ 'o.csv': overrides('ann,attempt,,1,The second is a namesake') });
    expect((await course.grade('a', { overrides: 'o.csv' })).of('ann')).toMatchObject({
      score: 3,
      attention: [],
    });
    expect((await course.grade('a', { overrides: false, confirm: ['ann'] })).of('ann')).toMatchObject({
      score: 8,
      attention: [],
    });
  });

  test("is not made by staff's correction of a file in the download", async () => {
    const course = new SampleCourse(policy({ attempt: 'first' }));
    await course.grade(course.save('class', blackboard('ann', 11, earning(2))), { policy: 'policy.json' });
    expect((await course.grade(course.save('class', blackboard('ann', 11, earning(9))))).scores.ann).toBe(9);
  });

  test('that is undone in place counts as undone', async () => {
    const course = new SampleCourse();
    for (const points of [3, 8, 3])
      expect((await course.grade(course.save('class', folders({ ann: earning(points) })))).scores.ann).toBe(
        points,
      );
    expect(course.runs).toBe(2);
  });

  test.each([
    ['2026-04-14 12:00', ''],
    ['2026-04-16 12:00', 'LATE_'],
  ])("marked late is held while its time is the first attempt's, %s", async (time, flag) => {
    const course = new SampleCourse({
      [`a/sampleann_${flag}101_5001_Counter.ts`]: earning(5),
      'b/sampleann_LATE_101_5002_Counter.ts': earning(10),
      'times.csv': `student,time\n101,${time}\n`,
      ...policy(),
    });
    expect((await course.grade('a', { policy: 'policy.json', times: 'times.csv' })).holds).toEqual({});
    await course.grade('b');
    expect((await course.grade('b')).holds).toEqual({ 101: ['no-time'] });
    course.write({ 'times.csv': 'student,time\n101,2026-04-17 12:00\n' });
    const { scores, holds } = await course.grade('b');
    expect([scores, holds]).toEqual([{ 101: 8 }, {}]);
  });

  test.each(['ann,total,,3,Seen', 'ann,check,adding,3,Seen'])(
    'holds the decision %s until staff confirm or change it',
    async (row) => {
      const course = new SampleCourse({ 'o.csv': overrides(row) });
      await course.grade(course.save('class', folders({ ann: earning(5) })), { overrides: 'o.csv' });
      await course.grade(course.save('class', folders({ ann: earning(10) })));
      expect((await course.grade('class')).holds).toEqual({ ann: ['stale'] });
      expect((await course.grade('class', { confirm: [] })).holds).toEqual({});
      expect((await course.grade(course.save('class', folders({ ann: earning(9) })))).holds).toEqual({
        ann: ['stale'],
      });
      course.write({ 'o.csv': overrides(row.replace('3', '7')) });
      const { scores, holds } = await course.grade('class');
      expect([scores, holds]).toEqual([{ ann: 7 }, {}]);
    },
  );

  test.each([
    ['times', 'student,time\n11,TIME\n'],
    [
      'roster',
      'Identifier,Full name,Grade,Last modified (submission),Last modified (grade)\nParticipant 11,Ann Sample,,TIME,-\n',
    ],
  ])('with no time of its own is held while --%s still has the first time', async (option, table) => {
    const moodle = (points: number) => ({
      'Ann Sample_11_assignsubmission_file/Counter.ts': earning(points),
    });
    const course = new SampleCourse({
      ...policy(),
      'table.csv': table.replace('TIME', '2026-04-14T12:00:00Z'),
    });
    expect(
      (await course.grade(course.save('a', moodle(5)), { policy: 'policy.json', [option]: 'table.csv' }))
        .holds,
    ).toEqual({});
    expect((await course.grade(course.save('b', moodle(10)))).holds).toEqual({ 11: ['no-time'] });
    course.write({ 'table.csv': table.replace('TIME', '2026-04-17T12:00:00Z') });
    const { scores, holds } = await course.grade('b');
    expect([scores, holds]).toEqual([{ 11: 8 }, {}]);
  });

  test('holds the zero that was given for handing in nothing', async () => {
    const course = new SampleCourse({
      ...under('class', folders({ ann: earning(5) })),
      ...LATE,
      'roster.csv': canvasRoster(['ann', 'dee']),
      'o.csv': overrides('dee,total,,0,Nothing came'),
    });
    expect((await course.grade('class', { roster: 'roster.csv', overrides: 'o.csv' })).scores[102]).toBe(0);
    expect((await course.grade('late')).holds).toEqual({ dee: ['stale'] });
  });
});

test('a score that the rubric has outgrown holds one grade, run after run, and stops no other', async () => {
  const course = new SampleCourse({
    ...under('class', folders({ ann: earning(5), bob: earning(5) })),
    ...under('lab', readTree(COUNTER)),
    'o.csv': overrides('ann,check,adding,8,Seen'),
  });
  const assignment = course.at('lab');
  await course.grade('class', { assignment, overrides: 'o.csv' });
  const manifest = JSON.parse(fs.readFileSync(course.at('lab/assignment.json'), 'utf8'));
  for (const line of manifest.rubric) line.points /= 2;
  course.write({ 'lab/assignment.json': JSON.stringify({ ...manifest, points: 5 }) });
  await course.grade('class', { assignment });
  const { scores, holds } = await course.grade('class', { assignment });
  expect([scores.ann, holds]).toEqual([5, { ann: ['stale'] }]);
  course.write({ 'o.csv': overrides('bob,check,adding,8,Seen') });
  await expect(course.grade('class', { assignment })).rejects.toThrow('from 0 to 4');
});

describe('--keep-higher', () => {
  test('is remembered, and outlives worse work, damaged work and a late download', async () => {
    const course = new SampleCourse(LATE);
    await course.grade(course.save('class', folders({ ann: earning(10), bob: earning(10) })));
    await course.grade(course.save('class', { ...folders({ ann: earning(8) }), 'bob.zip': 'PK damaged' }), {
      keepHigher: true,
    });
    expect((await course.grade('late')).scores).toEqual({ ann: 10, bob: 10, dee: 9 });
    expect((await course.grade('late', { keepHigher: false })).scores).toEqual({ ann: 8, bob: null, dee: 9 });
  });

  test('does not keep a score that was held', async () => {
    const course = new SampleCourse({ 'class/sampleann_LATE_101_5002_Counter.ts': earning(10), ...policy() });
    expect((await course.grade('class', { policy: 'policy.json', keepHigher: true })).holds).toEqual({
      101: ['no-time'],
    });
    course.write({ 'times.csv': 'student,time\n101,2026-04-17 12:00\n' });
    expect((await course.grade('class', { times: 'times.csv' })).scores).toEqual({ 101: 8 });
  });
});

describe('--confirm', () => {
  test('alone releases only what an earlier run showed', async () => {
    const course = new SampleCourse({
      ...under('class', folders({ ann: earning(9, ZERO_RULE), bob: earning(8, ZERO_RULE) })),
      ...under('late', folders({ bob: earning(7, ZERO_RULE), dee: earning(6, ZERO_RULE) })),
    });
    expect(Object.keys((await course.grade('class', { confirm: [] })).holds)).toEqual(['ann', 'bob']);
    expect(Object.keys((await course.grade('late', { confirm: [] })).holds)).toEqual(['bob', 'dee']);
  });

  test('does not cover a reason that comes later', async () => {
    const course = new SampleCourse({
      'class/sampleann_LATE_101_5002_Counter.ts': earning(10, ZERO_RULE),
      ...policy(),
    });
    expect((await course.grade('class', { confirm: ['101'] })).holds).toEqual({});
    expect((await course.grade('class', { policy: 'policy.json' })).holds).toEqual({ 101: ['no-time'] });
  });
});

describe('what is remembered', () => {
  const tree = { ...under('class', folders({ ann: earning(9) })), 'o.csv': overrides('ann,total,,3,Seen') };

  test('the column and the earlier terms', async () => {
    const course = new SampleCourse({
      ...tree,
      ...under('2025', folders({ old: earning(1) })),
      'roster.csv': canvasRoster(['ann'], ['Lab 1 (7)', 'Lab 2 (8)']),
    });
    await course.grade('class', { roster: 'roster.csv', column: 'Lab 2', compare: [course.at('2025')] });
    const { notices } = await course.grade(undefined, { assignment: undefined });
    expect(course.uploaded()).toEqual({ 101: '9' });
    expect(notices.join()).toContain(`--compare ${course.at('2025')}`);
    expect((await course.grade('class', { compare: false })).notices.join()).not.toContain('--compare');
  });

  test("a copy of the course's folder reads its own files, and runs nothing again", async () => {
    const original = new SampleCourse(tree);
    await original.grade('class', { overrides: 'o.csv' });
    const copy = new SampleCourse();
    fs.cpSync(original.folder, copy.folder, { recursive: true });
    copy.write({ 'o.csv': overrides('ann,total,,5,Seen') });
    expect([(await copy.grade('class')).scores.ann, copy.runs]).toEqual([5, 0]);
    expect((await original.grade('class')).scores.ann).toBe(3);
  });

  test('an output folder that is moved alone still finds them', async () => {
    const course = new SampleCourse(tree);
    await course.grade('class', { overrides: 'o.csv' });
    const elsewhere = new SampleCourse();
    fs.renameSync(course.out, elsewhere.out);
    expect((await elsewhere.grade(undefined)).scores.ann).toBe(3);
  });

  test('nothing is lost with the cache', async () => {
    const course = new SampleCourse(under('class', folders({ ann: earning(9, ZERO_RULE) })));
    const { results } = await course.grade('class', { confirm: ['ann'] });
    for (const name of ['class', 'marks/.fairmark']) fs.rmSync(course.at(name), { recursive: true });
    expect((await course.grade(undefined)).results).toMatchObject({
      seed: results.seed,
      submissions: results.submissions,
    });
  });

  test.each([
    ['reference/typescript/src/Counter.ts', counter(['Keeps', 'Holds'])['src/Counter.ts'], 2],
    ['plays/index.ts', 'export {};\n', 2],
    ['notes.md', 'For next year', 1],
  ])('a run, unless the assignment changes: %s', async (file, text, runs) => {
    const course = new SampleCourse({ ...tree, ...under('lab', readTree(COUNTER)) });
    await course.grade('class', { assignment: course.at('lab') });
    course.write({ [`lab/${file}`]: text });
    await course.grade('class', { assignment: undefined });
    expect(course.runs).toBe(runs);
  });
});
