import path from 'node:path';
import fc from 'fast-check';
import { DateTime } from 'luxon';
import { discoverClass } from '../../../grader/intake/discover';
import { isoTime, sakaiTime, timeInWords } from '../../../grader/intake/lms/times';
import { loadAttempt } from '../../../grader/intake/load';
import { loadAssignment } from '../../../grader/assignment/load';
import { tempFolder, type Tree } from '../../support/folders';
import { zip } from '../../support/intake/archives';

const assignment = loadAssignment('twenty-four');

async function read(tree: Tree) {
  const listing = await discoverClass(path.join(tempFolder({ 'd.zip': zip(tree, 0) }), 'd.zip'), assignment);
  const students = {};
  for (const { id, name, attempts } of listing.entries) {
    const loaded = await Promise.all(attempts.map(loadAttempt));
    const files = loaded.map((each) => (each.kind === 'loaded' ? each.files.map((file) => file.path) : []));
    students[id] = {
      name,
      files,
      times: attempts.map((each) => each.submittedAt),
      late: attempts.at(-1)?.markedLate,
    };
  }
  return { ...listing, students };
}

const word = fc.stringMatching(/^[A-ZÉ][a-zéñ']{1,6}(-[A-Z][a-z]{1,4})?$/);
const student = fc.record({
  first: word,
  last: word,
  number: fc.integer({ min: 10_000, max: 99_999 }),
  file: fc.constantFrom('Expression.ts', 'my_work (2).java', '24_7_points.ts', 'a - b.ts'),
});
type Sample = typeof student extends fc.Arbitrary<infer T> ? T : never;

const LAYOUTS: [string, (sample: Sample) => string][] = [
  ['sakai', (s) => `HW 4/${s.last}, ${s.first} (Jo)(${s.number})/Submission attachment(s)/${s.file}`],
  ['sakai', (s) => `HW 4/${s.last}, ${s.first}(${s.number})_Submission attachment(s)_${s.file}`],
  ['canvas', (s) => `${(s.last + s.first).toLowerCase()}_${s.number}_${s.number}99_${s.file}`],
  ['canvas', (s) => `${s.last.toLowerCase()}_2_LATE_${s.number}_${s.number}99_${s.file}`],
  ['canvas', (s) => `LATE_anon_${s.number}_${s.number}99_${s.file}`],
  ['moodle', (s) => `${s.first} ${s.last}_${s.number}_assignsubmission_file/${s.file}`],
  ['moodle', (s) => `${s.first} ${s.last}_${s.number}_assignsubmission_file_/${s.file}`],
  ['moodle', (s) => `${s.first}_${s.last}_7_${s.number}_assignsubmission_file_${s.file}`],
  ['blackboard', (s) => `HW_4 (a)_${s.number}_attempt_2026-04-15-20-03-00_${s.file}`],
  ['brightspace', (s) => `${s.number}-77 - ${s.first} ${s.last} - Apr 15, 2026 803 PM/${s.file}`],
  ['brightspace', (s) => `${s.number}-77 - ${s.first} ${s.last} - Apr 15, 2026 11_55 AM - ${s.file}`],
];

test.each(LAYOUTS)('%s gives back every id and real file name (layout %#)', async (system, nameOf) => {
  const classes = fc.uniqueArray(student, { selector: (each) => each.number, minLength: 1, maxLength: 4 });
  const property = fc.asyncProperty(classes, async (samples) => {
    const found = await read(Object.fromEntries(samples.map((each) => [nameOf(each), 'code'])));
    expect(found.system).toBe(system);
    expect(found.entries).toHaveLength(samples.length);
    for (const { number, file } of samples) expect(found.students[number].files).toEqual([[file]]);
  });
  await fc.assert(property, { seed: 6, numRuns: 15 });
});

test('every spelling of a time gives the same time', () => {
  const property = fc.property(fc.integer({ min: 17e6, max: 40e6 }), (minutes) => {
    const time = DateTime.fromMillis(minutes * 60_000, { zone: 'utc', locale: 'en-US' });
    const local = time.toFormat("yyyy-MM-dd'T'HH:mm:ss");
    for (const format of [
      'LLL d, yyyy hmm a',
      'LLL d, yyyy h:mm a',
      'LLL d, yyyy h_mm a',
      'cccc, d LLLL yyyy, HH:mm',
    ]) {
      expect(timeInWords(time.toFormat(format))).toBe(local);
    }
    for (const text of [time.toISO(), String(time.toMillis()), time.toFormat('yyyyMMddHHmmssSSS')]) {
      expect(sakaiTime(`${text}\r\n`)).toBe(`${local}Z`);
    }
    expect(isoTime(time.toFormat("yyyy-MM-dd HH:mm:ss'.000000000 -0700'"))).toBe(`${local}-07:00`);
  });
  fc.assert(property, { seed: 6 });
});

test.each(['Feb 30, 2026 803 PM', 'Apr 15, 2026 1303 PM', '15 avr. 2026 2003', '04/05/2026 20:03', '-'])(
  '"%s" is no known time',
  (text) => {
    expect(timeInWords(text)).toBeUndefined();
  },
);

test('Canvas: resubmission suffixes go, digits in a name stay, and namesakes are kept apart', async () => {
  const { students } = await read({
    'doe_41001_900001_Expression-2.java': '',
    'doe_41001_900002_GenericStack-0f8fad5b-d9cb-469f-a165-70867728950e.java': '',
    'student_2_41002_900003_Expression.java': 'a',
    'student_2_41002_900004_Expression-1.java': 'b',
    'roe_LATE_41003_link.html': '',
  });
  expect(students).toMatchObject({
    41001: { files: [['Expression.java', 'GenericStack.java']], late: false },
    41002: { name: 'student_2', files: [['900003/Expression.java', '900004/Expression.java']] },
    41003: { files: [['link.html']], late: true },
  });
});

test("Sakai: translated folders, files returned by staff, and work added to an empty student's place", async () => {
  const { students, sakai } = await read({
    'T/Díaz, Ana(ana)/timestamp.txt': '1776283380000',
    'T/Díaz, Ana(ana)/Adjuntos del envío/Expression.ts': '',
    'T/Díaz, Ana(ana)/Adjuntos devueltos/report.html': '',
    'T/Roe, Bo(bo)/comments.txt': '',
    'T/Poe, Cy(cy)/comments.txt': '',
    'T/cy.zip': zip({ 'Expression.ts': '' }),
  });
  expect(sakai.feedbackFolder).toBe('Adjuntos devueltos');
  expect(students).toMatchObject({
    ana: { files: [['Expression.ts']], times: ['2026-04-15T20:03:00Z'] },
    bo: { files: [] },
    cy: { files: [['Expression.ts']] },
  });
});

test('Brightspace: attempts that cannot be ordered are not, and split work is pointed out', async () => {
  const { students, warnings } = await read({
    '1-9 - Ada Roe - 15 avr. 2026 2003/Expression.ts': '',
    '1-9 - Ada Roe - 2 mai 2026 0900/Expression.ts': '',
    '2-9 - Bo Roe - Apr 9, 2026 900 AM/GenericStack.ts': '',
    '2-9 - Bo Roe - Apr 10, 2026 900 AM/Expression.ts': '',
  });
  expect(students[1].files).toEqual([['15 avr. 2026 2003/Expression.ts', '2 mai 2026 0900/Expression.ts']]);
  expect(students[2].files).toEqual([['GenericStack.ts'], ['Expression.ts']]);
  expect(warnings).toEqual([
    expect.stringContaining('not understood'),
    expect.stringContaining('GenericStack.ts only in an earlier'),
  ]);
});
