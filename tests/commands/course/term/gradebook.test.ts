import fs from 'node:fs';
import path from 'node:path';
import Papa from 'papaparse';
import { joinStudents } from '../../../../grader/course/term/join-students';
import { parseRoster } from '../../../../grader/intake/tables/parse-roster';
import { wholeClass } from '../../../../grader/intake/whole-class';
import { fairmark } from '../../../support/cli';
import { readTree, tempFolder, under, writeTree } from '../../../support/folders';
import { COUNTER, counter } from '../../../support/grading';

const good = counter()['src/Counter.ts'];
const GRADEBOOK = [
  'Student,ID,SIS Login ID,Section,Lab 1 (11),Lab 10 (12),Quiz (13)',
  'Points Possible,,,,10,20,5',
  '"Sample, Ann",101,ann,A,,,4',
  '"Sample, Bob",102,bob,A,,,3',
  '"Sample, Cat",103,cat,A,,7,',
  '"=Sample, <b>Dan",104,dan,A,,,',
].join('\n');

describe('fairmark gradebook', () => {
  const root = tempFolder({
    ...under('in1', { 'ann/Counter.ts': good, 'bob/Counter.ts': good, 'cat/Counter.ts': good }),
    ...under('in10', {
      'sampleann_LATE_101_1_Counter.ts': good,
      'samplebob_LATE_102_2_Counter.ts': good,
      'samplecat_103_3_Counter.ts': 'export class Counter { (',
    }),
    'times1.csv': 'student,time\nann,2026-04-02 12:00\nbob,2026-04-03 12:00\ncat,2026-04-01 12:00',
    'times10.csv': 'student,time\nann,2026-04-10 12:00\nbob,2026-04-10 12:00\ncat,2026-04-01 12:00',
    'gradebook.csv': GRADEBOOK,
    'term.json': JSON.stringify({ slipDays: 2, extraDays: { bob: 2 }, weights: { 'lab-1': 1, 'lab-10': 3 } }),
  });
  const run = (...args: string[]) => fairmark(args, { cwd: root });
  const term = (...args: string[]) => run('gradebook', 'out10', 'out1', '--out', 'term', ...args);

  beforeAll(async () => {
    for (const [lab, due] of [
      [1, '2026-04-01'],
      [10, '2026-04-08'],
    ]) {
      const files = readTree(COUNTER);
      const manifest = { ...JSON.parse(files['assignment.json']), id: `lab-${lab}` };
      writeTree(root, {
        ...under(`lab-${lab}`, { ...files, 'assignment.json': JSON.stringify(manifest) }),
        [`policy${lab}.json`]: JSON.stringify({ timezone: 'UTC', due, late: { percentPerDay: 10 } }),
      });
      const inputs = [
        '--roster',
        'gradebook.csv',
        '--policy',
        `policy${lab}.json`,
        '--times',
        `times${lab}.csv`,
      ];
      const graded = await run(
        'grade',
        `in${lab}`,
        '-a',
        `./lab-${lab}`,
        '--out',
        `out${lab}`,
        '--jobs',
        '1',
        ...inputs,
      );
      expect(graded).toMatchObject({ code: 0 });
    }
  });

  test('gives one table and one upload, with slip days and without held grades', async () => {
    expect(await term('--policy', 'term.json')).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(/lab-10: Sample, \w+ \(103\)/),
    });
    const files = readTree(path.join(root, 'term'));
    expect(Papa.parse(files['grades.csv'].trim(), { header: true }).data).toMatchObject([
      { id: '101', 'lab-1': '10', 'lab-10': '9', total: '92.5', slipDaysLeft: '0' },
      { id: '102', 'lab-1': '10', 'lab-10': '10', total: '100', slipDaysLeft: '2' },
      { id: '103', 'lab-1': '10', 'lab-10': '', total: '100', pending: 'lab-10' },
      { name: "'=Sample, <b>Dan", 'lab-1': '', total: '0', missing: 'lab-1 lab-10' },
    ]);
    const cells = Papa.parse<string[]>(files['upload/canvas-grades.csv'].trim()).data.map((row) =>
      row.slice(4).join(),
    );
    expect(cells.slice(2)).toEqual(['10,18,4', '10,20,3', '10,7,', ',,']);

    expect(files['students/101.html'].match(/1 slip day spent here/g)).toHaveLength(2);
    expect(files['students/103.html']).not.toMatch(/compile|Ann|staff\//);
    expect(files['index.html']).toMatch(/&lt;b&gt;Dan[^]*Handed in nothing for lab-1 and lab-10/);
  });

  test.each([
    [{ extraDays: { bobb: 1 } }, 'no student "bobb"'],
    [{ weights: { 'lab-1': 1 } }, 'has none for lab-10'],
  ])('refuses the policy %j', async (policy, cause) => {
    writeTree(root, { 'bad.json': JSON.stringify(policy) });
    expect(await term('--policy', 'bad.json')).toMatchObject({
      code: 2,
      stderr: expect.stringContaining(cause),
    });
  });

  test.each(['out1', 'mine'])('writes over nothing in %s', async (out) => {
    writeTree(root, { 'mine/grades.csv': 'mine' });
    const before = readTree(path.join(root, out));
    expect(await run('gradebook', 'out1', '--out', out)).toMatchObject({ code: 2 });
    expect(readTree(path.join(root, out))).toEqual(before);
    expect(fs.existsSync(path.join(root, 'mine', 'upload'))).toBe(false);
  });
});

describe('who is who across assignments', () => {
  function assignment(system: string, entries: object[], list?: string) {
    const downloads = [
      { system, warnings: [], entries: entries.map((entry) => ({ ...entry, attempts: [{}] })) },
    ] as never;
    const roster = list && parseRoster(Buffer.from(list), 'r.csv');
    return { folder: system, downloads, roster, members: wholeClass(downloads, roster).members } as never;
  }
  const idsOf = (...all: never[]) =>
    joinStudents(all, undefined).students.map(({ parts }) => [...parts.values()].map(({ id }) => id));

  test("Moodle's numbers change hands from one assignment to the next", () => {
    const moodle = (ann: string, bob: string) =>
      assignment('moodle', [
        { id: ann, name: 'Ann Roe' },
        { id: bob, name: 'Bob Roe' },
      ]);
    expect(idsOf(moodle('1', '2'), moodle('2', '1'))).toEqual([
      ['1', '2'],
      ['2', '1'],
    ]);
  });

  test('clones are known by their usernames', () => {
    const clones = (hw: string) => assignment('folder', [{ id: `cs1-${hw}-ann` }, { id: `cs1-${hw}-bo-gh` }]);
    expect(idsOf(clones('a'), clones('b'))).toEqual([
      ['cs1-a-ann', 'cs1-b-ann'],
      ['cs1-a-bo-gh', 'cs1-b-bo-gh'],
    ]);
  });

  test('namesakes stay apart', () => {
    const both = assignment('blackboard', [
      { id: 'ar1', name: 'Ada Roe' },
      { id: 'ar2', name: 'Ada Roe' },
    ]);
    expect(idsOf(both, assignment('blackboard', [{ id: 'ar2', name: 'Ada Roe' }]))).toEqual([
      ['ar1'],
      ['ar2', 'ar2'],
    ]);
  });
});
