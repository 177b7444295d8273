import fs from 'node:fs';
import path from 'node:path';
import { unzipSync } from 'fflate';
import iconv from 'iconv-lite';
import Papa from 'papaparse';
import { zip } from '../../support/intake/archives';
import { tempFolder, under, type Tree } from '../../support/folders';
import { COUNTER, counter, grade as gradeClass } from '../../support/grading';

const good = counter()['src/Counter.ts'];
const nothing = 'export class Counter { add(amount: number) {} getTotal() { return -1; } }';
const broken = 'export class Counter { (';
const archive = zip({ 'hw/inner.zip': zip({ 'src/Counter.ts': good }) });

async function grade(download: Tree, roster?: string | Buffer) {
  const folder = tempFolder({ 'download.zip': zip(download), 'roster.csv': roster ?? '' });
  const options = roster === undefined ? [] : ['--roster', path.join(folder, 'roster.csv')];
  const run = await gradeClass(path.join(folder, 'download.zip'), ['-a', COUNTER, '--jobs', '1', ...options]);
  const file = (name: string) => fs.readFileSync(path.join(run.out, 'upload', name));
  const page = (id: string) => fs.readFileSync(path.join(run.out, 'students', `${id}.html`), 'utf8');
  return { ...run, file, page };
}

const unzip = (bytes: Buffer) =>
  Object.fromEntries(Object.entries(unzipSync(bytes)).map(([name, content]) => [name, Buffer.from(content)]));
const table = (text: string, delimiter = ',') =>
  Papa.parse<string[]>(text.replace(/\r?\n$/, ''), { delimiter }).data;
const column = (rows: string[][], key: number, value: number) =>
  Object.fromEntries(rows.map((row) => [row[key], row[value]]));

test('Sakai', async () => {
  const grades = [
    '\ufeff"HW4 comments";"SCORE_GRADE_TYPE"',
    '""',
    '"Display ID";"ID";"Last Name";"First Name";"grade"',
    ...['jn1', 'jn2', 'held', 'none'].map(
      (id) => `"${id}";"${id}";"Núñez";"José";"${id.startsWith('jn') ? '' : '7'}"`,
    ),
  ];
  const run = await grade(
    under('HW4 comments', {
      'grades.csv': grades.join('\n'),
      'Núñez, José(jn1)/timestamp.txt': '2026-04-16T03:59:00.123Z',
      'Núñez, José(jn1)/Submission attachment(s)/Nunez_HW4.jar': archive,
      'Núñez, José(jn1)/Feedback Attachment(s)/Counter.ts': nothing,
      'Núñez, José(jn2)/Submission attachment(s)/Counter.ts': nothing,
      'Núñez, José(held)/Submission attachment(s)/Counter.ts': broken,
    }),
  );
  expect(run.of('jn1')).toMatchObject({
    name: 'Núñez, José',
    score: 10,
    submittedAt: '2026-04-16T03:59:00Z',
  });
  expect(run.of('none').status).toBe('missing');

  // Upload All: one top folder, three lines skipped, id and grade by position, files known by a part of their path.
  const files = unzip(run.file('sakai.zip'));
  const top = Object.keys(files)[0].split('/')[0];
  const perStudent = ['jn1', 'jn2'].flatMap((id) =>
    ['comments.txt', 'Feedback Attachment(s)/report.html'].map((name) => `${top}/Núñez, José(${id})/${name}`),
  );
  expect(Object.keys(files)).toEqual([`${top}/grades.csv`, ...perStudent]);
  expect(Object.keys(files).filter((name) => name.includes('comments'))).toEqual([
    perStudent[0],
    perStudent[2],
  ]);
  const text = files[`${top}/grades.csv`].toString();
  expect(text.split('\n').slice(0, 3)).toEqual(grades.slice(0, 3));
  expect(column(table(text, ';').slice(3), 1, 4)).toEqual({ jn1: '10', jn2: '0', held: '7', none: '7' });
  expect(files[perStudent[1]].toString()).toBe(run.page('jn1'));
  expect(run.stdout.replace(/\s+/g, ' ')).toContain('Upload All');
});

test('Sakai, without folders or a grade file', async () => {
  const run = await grade({ 'HW4/Roe, Ada(ada)_Submission attachment(s)_Counter.ts': good });
  const rows = table(unzip(run.file('sakai.zip'))['HW4/grades.csv'].toString());
  expect(rows.slice(3)).toEqual([['ada', 'ada', 'Roe', 'Ada', '10']]);
});

test('Canvas', async () => {
  const gradebook = [
    'Student,ID,SIS Login ID,Section,Quiz (11),HW4: Counter (12),Current Score',
    '    Points Possible,,,,10.00,10.00,(read only)',
    ...['101', '102', '103', '104'].map((id) => `"Núñez, José",${id},jn${id},A,9.50,,95`),
  ];
  const run = await grade(
    {
      'núñezjosé_LATE_101_9001_hw-1.zip': archive,
      'núñezjosé_102_9002_Counter-2.ts': nothing,
      'núñezjosé_103_text.html': 'See my email',
      'visitor_105_9005_Counter.ts': nothing,
    },
    gradebook.join('\r\n'),
  );
  expect(run.results.submissions.map(({ status }) => status)).toEqual([
    'graded',
    'graded',
    'needs-review',
    'missing',
    'graded',
  ]);
  expect(run.of('105').attention).toContainEqual(expect.objectContaining({ kind: 'no-student' }));
  const expected = gradebook.map((line) =>
    line.replace('jn101,A,9.50,', '$&10').replace('jn102,A,9.50,', '$&0'),
  );
  expect(table(run.file('canvas-grades.csv').toString())).toEqual(table(expected.join('\n')));
  const feedback = unzip(run.file('canvas-feedback.zip'));
  expect(unzip(feedback['núñezjosé_LATE_101_9001_hw-1.zip'])['report.html'].toString()).toBe(run.page('101'));
  expect(feedback['núñezjosé_102_9002_Counter-2.ts'].toString()).toContain(run.page('102'));
});

test('Moodle', async () => {
  const worksheet = [
    '\ufeffIdentifier,"Full name",Status,Grade,"Maximum Grade","Grade can be changed","Last modified (submission)","Last modified (grade)"',
    ...[7, 8, 9].map(
      (id) =>
        `"Participant ${id}","José Núñez",Submitted,,10.00,Yes,"Wednesday, 15 April 2026, 11:0${id} PM",-`,
    ),
  ];
  const run = await grade(
    {
      'José Núñez_7_assignsubmission_file/hw.zip': archive,
      'José Núñez_7_assignsubmission_onlinetext/onlinetext.html': 'Sorry!',
      'José Núñez_8_assignsubmission_file/Counter.ts': nothing,
    },
    worksheet.join('\n'),
  );
  expect(run.of('7').submittedAt).toBe('2026-04-15T23:07:00');
  const [header, ...rows] = table(run.file('moodle-grades.csv').toString());
  expect(header).toContain('Last modified (grade)');
  expect(column(rows, header.indexOf('Identifier'), header.indexOf('Grade'))).toEqual({
    'Participant 7': '10',
    'Participant 8': '0',
    'Participant 9': '',
  });
  const feedback = Object.entries(unzip(run.file('moodle-feedback.zip')));
  expect(feedback.map(([name, page]) => [name.split('_')[1], page.toString()])).toEqual(
    ['7', '8'].map((id) => [id, run.page(id)]),
  );
});

test('Blackboard', async () => {
  const attempt = (user: string, day: number, original: string, content: string | Buffer) => {
    const stem = `HW_4_${user}_attempt_2026-04-${day}-20-03-00`;
    const stored = `${stem}_${original.replace('Counter', 'Coun_ter')}`;
    const receipt = `Name: José Núñez (${user})\nFiles:\n\tOriginal filename: ${original}\n\tFilename: ${stored}\n`;
    return { [`${stem}.txt`]: receipt, [stored]: content };
  };
  const gradebook = [
    '"Last Name"\t"First Name"\t"Username"\t"Total [Total Pts: up to 10 Score] |1"\t"HW 4 [Total Pts: 10 Score] |77"',
    ...['j_n', 'j_n_2', 'j_n_3'].map((user) => `"Núñez"\t"José"\t"${user}"\t""\t"Needs Grading"`),
  ];
  const run = await grade(
    {
      ...attempt('j_n', 16, 'hw.zip', archive),
      ...attempt('j_n', 14, 'Counter.ts', nothing),
      ...attempt('j_n_2', 15, 'Counter.ts', nothing),
    },
    iconv.encode(gradebook.join('\r\n'), 'utf-16le', { addBOM: true }),
  );
  expect(run.of('j_n')).toMatchObject({ attempt: { number: 2, of: 2 }, submittedAt: '2026-04-16T20:03:00' });
  expect(run.of('j_n_2').files).toEqual(['Counter.ts']);
  const bytes = run.file('blackboard-grades.xls');
  expect(bytes.toString('hex', 0, 2)).toBe('fffe');
  const [header, ...rows] = table(iconv.decode(bytes, 'utf-16le'), '\t');
  expect(
    column(
      rows,
      2,
      header.findIndex((heading) => heading.endsWith('|77')),
    ),
  ).toEqual({ j_n: '10', j_n_2: '0', j_n_3: 'Needs Grading' });
});

test('Brightspace', async () => {
  const gradebook = [
    'Username,Last Name,First Name,HW4 Points Grade <Numeric MaxPoints:10>,End-of-Line Indicator',
    '#jn,Núñez,José,,#',
    '#ar1,Roe,Ada,,#',
    '#ar2,Roe,Ada,,#',
  ];
  const run = await grade(
    {
      'index.html': '',
      '11-5 - José Núñez - Apr 9, 2026 1155 PM/Counter.ts': nothing,
      '11-5 - José Núñez - Apr 10, 2026 1203 AM/hw.zip': archive,
      '12-5 - Ada Roe - Apr 9, 2026 803 PM/Counter.ts': nothing,
    },
    iconv.encode(gradebook.join('\n'), 'windows-1252'),
  );
  expect(run.of('11')).toMatchObject({ score: 10, submittedAt: '2026-04-10T00:03:00' });
  expect(iconv.decode(run.file('brightspace-grades.csv'), 'windows-1252')).toBe(
    `${gradebook.join('\n').replace('José,', '$&10')}\n`,
  );
  expect(run.results.warnings.join()).toContain('Submission 12 could belong to');
  expect(Object.keys(unzip(run.file('brightspace-feedback.zip')))).toContain(
    '11-5 - José Núñez - Apr 10, 2026 1203 AM/report.html',
  );
});

test("Gradescope, into another system's gradebook", async () => {
  const metadata = `---
submission_1:
  :submitters:
  - :name: José Núñez
    :sid: '007'
    :email: jn@example.edu
  - :name: José Núñez
    :sid:
    :email: jn2@example.edu
  :created_at: 2026-04-15 20:03:00.123456000 -07:00
  :results:
    score: 1.0
submission_2:
  :submitters:
  :created_at: 2026-04-15 20:03:00.000000000 Z
`;
  const run = await grade(
    under('assignment_9_export', {
      'submission_metadata.yml': metadata,
      'submission_1/hw.zip': archive,
      'submission_2/Counter.ts': nothing,
    }),
    'Student,ID,SIS User ID,SIS Login ID,Section,HW4 (12)\n"Núñez, José",1,007,x,A,\n"Núñez, José",2,008,jn2@example.edu,A,\n',
  );
  expect(run.results.submissions.map(({ id }) => id)).toEqual(['007', 'jn2@example.edu', 'submission_2']);
  expect(run.of('007')).toMatchObject({ group: '007 + jn2@example.edu', score: 10 });
  expect(run.of('007').submittedAt).toBe('2026-04-15T20:03:00-07:00');
  expect(column(table(run.file('canvas-grades.csv').toString()).slice(1), 1, 5)).toEqual({
    1: '10',
    2: '10',
  });
});
