import fs from 'node:fs';
import path from 'node:path';
import { unzipSync } from 'fflate';
import Papa from 'papaparse';
import { discoverClass } from '../../../grader/intake/discover';
import { loadAttempt } from '../../../grader/intake/load';
import { parseRoster } from '../../../grader/intake/tables/parse-roster';
import { wholeClass } from '../../../grader/intake/whole-class';
import { openAssignment } from '../../../grader/judge/open-assignment';
import { writeUpload } from '../../../grader/publish/upload';
import { tempFolder, under, writeTree, type Tree } from '../../support/folders';
import { COUNTER } from '../../support/grading';

const assignment = openAssignment(COUNTER);

/** From downloads to the upload, where each piece of work is a file that holds its own score. */
async function upload(trees: Tree[], gradebook?: string[], changes: Record<string, object> = {}) {
  const downloads = await Promise.all(trees.map((tree) => discoverClass(tempFolder(tree), assignment)));
  const roster = gradebook && parseRoster(Buffer.from(gradebook.join('\n')), 'g.csv');
  const { members, warnings } = wholeClass(downloads, roster);
  const outFolder = tempFolder();
  const submissions = [];
  for (const { id, attempts, attention } of members) {
    const loaded = attempts.length > 0 ? await loadAttempt(attempts.at(-1)) : undefined;
    const score = loaded?.kind === 'loaded' ? Number(Buffer.from(loaded.files[0].bytes).toString()) : null;
    submissions.push({
      id,
      status: loaded ? 'graded' : 'missing',
      score,
      maxScore: 10,
      attention,
      ...changes[id],
    });
    writeTree(outFolder, { [`students/${id}.html`]: id });
  }
  const results = { assignment: 'counter', title: 'Counter', maxScore: 10, submissions };
  const advice = writeUpload({ outFolder, results, downloads, members, roster });

  const folder = path.join(outFolder, 'upload');
  const files: Record<string, string> = {};
  for (const name of fs.existsSync(folder) ? fs.readdirSync(folder) : []) {
    const bytes = fs.readFileSync(path.join(folder, name));
    for (const [inner, content] of Object.entries(
      name.endsWith('.zip') ? unzipSync(bytes) : { [name]: bytes },
    ))
      files[inner] = Buffer.from(content).toString();
  }
  const table = files[Object.keys(files).find((name) => name.endsWith('grades.csv'))];
  const column = (index: number, skipped = 1, delimiter = ',') =>
    Papa.parse<string[]>(table.trimEnd(), { delimiter })
      .data.slice(skipped)
      .map((row) => row[index]);
  return {
    members,
    files,
    table,
    column,
    said: [...warnings, ...advice.instructions, ...advice.warnings].join('\n'),
  };
}

describe('Moodle', () => {
  const header = (group: string, maximum = 'Maximum Grade') =>
    `Identifier,Full name,Status,${group}Grade,${maximum},Grade can be changed,Last modified (grade)`;

  test("a team's number is not a participant's", async () => {
    const rows = ['Ann Red', 'Bob Blue', 'Cat Red', 'Dan Blue', 'Eve Doe'].map(
      (name, at) =>
        `Participant ${11 + at},${name},Submitted,${at < 4 ? `Team ${name.slice(4)}` : 'Default group'},,10.00,Yes,-`,
    );
    const { column, files } = await upload(
      [
        {
          'Team Red_12_assignsubmission_file/Counter.ts': '10',
          'Team Blue_11_assignsubmission_file/Counter.ts': '2',
          'Default group_assignsubmission_file/Counter.ts': '5',
        },
      ],
      [header('Group,'), ...rows],
    );
    expect(column(4)).toEqual(['10', '2', '10', '2', '5']);
    expect(files['Team Red_12_assignsubmission_file/report.html']).toBe('11');
  });

  const two = {
    'Ann Red_11_assignsubmission_file/Counter.ts': '10',
    'Bob Blue_12_assignsubmission_file/Counter.ts': '2',
  };

  test('a locked row is named, and a draft is held', async () => {
    const rows = [
      'Participant 11,Ann Red,Submitted,,10.00,No,-',
      'Participant 12,Bob Blue,Draft (not submitted),,10.00,Yes,-',
    ];
    const { column, said } = await upload([two], [header(''), ...rows]);
    expect(column(3)).toEqual(['', '']);
    expect(said).toMatch(/0 grades[^]*while they are held: 12[^]*no grade for 11: it is locked/);
  });

  test('a scale gets no numbers', async () => {
    const { table, said } = await upload(
      [two],
      [header('', 'Scale'), 'Participant 11,Ann Red,Submitted,,"Fail\nPass",Yes,-'],
    );
    expect([table, said]).toEqual([undefined, expect.stringMatching(/on a scale.*Left out: 11/)]);
  });

  test('anonymous work goes back under its numbers', async () => {
    const worksheet = [
      'Identifier,Status,Grade,Maximum Grade,Last modified (grade)',
      'Participant 11,Submitted,,10,-',
    ];
    const { column, said } = await upload(
      [{ 'Participant_11_assignsubmission_file/Counter.ts': '7' }],
      worksheet,
    );
    expect([column(2), said]).toEqual([['7'], expect.stringContaining('anonymous')]);
  });
});

describe('Sakai', () => {
  const uuid = (letter: string) => `0b1c6e52-1111-4c1d-9a77-${letter.repeat(12)}`;
  const STUDENTS = ['Display ID', 'ID', 'Last Name', 'First Name', 'grade'];
  const sakai = (rows: string[][], work: Record<string, string>, delimiter = ',', more: Tree = {}) =>
    under('HW', {
      'grades.csv': Papa.unparse([['HW', 'SCORE_GRADE_TYPE'], [''], ...rows], { delimiter, quotes: true }),
      ...Object.fromEntries(
        Object.entries(work).map(([folder, score]) => [
          `${folder}/Submission attachment(s)/Counter.ts`,
          score,
        ]),
      ),
      ...more,
    });
  const groups = sakai(
    [
      ['Group', 'ID', 'Users', 'grade', 'Submission date'],
      ['Red', uuid('a'), 'Ann; Zoë', '', ''],
      ['Blue', uuid('b'), 'Bob', '', ''],
    ],
    { [`Red (${uuid('a')})`]: '10', [`Blue (${uuid('b')})`]: '2' },
    ',',
    { [`Red (${uuid('a')})/members.txt`]: 'Red, Ann(ann); Red, Zo&#235;(zoe)' },
  );

  test("a group's grade goes in the fourth column, and its members are known", async () => {
    const { column, members } = await upload([groups]);
    expect([column(3, 3), column(4, 3)]).toEqual([
      ['10', '2'],
      ['', ''],
    ]);
    expect(members.filter(({ group }) => group === 'Red').map(({ name }) => name)).toEqual([
      'Red, Ann',
      'Red, Zoë',
    ]);
  });

  test("one member's own total reaches neither the group's row nor its report", async () => {
    const { column, files, said } = await upload([groups], undefined, { zoe: { score: 3 } });
    expect(column(3, 3)).toEqual(['', '2']);
    expect(Object.keys(files).filter((name) => name.includes('Red'))).toEqual([]);
    expect(said).toContain('by hand: ann and zoe');
  });

  test('a late download adds its rows, and a server with semicolons gets a decimal comma', async () => {
    const one = (id: string, score: string) =>
      sakai([STUDENTS, [id, id, 'Roe', id, '']], { [`Roe, ${id}(${id})`]: score }, ';');
    const { column, files } = await upload([one('ana', '7.4'), one('eva', '5')]);
    expect([column(1, 3, ';'), column(4, 3, ';')]).toEqual([
      ['eva', 'ana'],
      ['5', '7,4'],
    ]);
    expect(files['HW/Roe, ana(ana)/Feedback Attachment(s)/report.html']).toBe('ana');
  });

  test('anonymous work goes back under its ids', async () => {
    const id = `${uuid('a')} anonymous`;
    const { column, files } = await upload([
      sakai([STUDENTS, [id, id, 'anonymous', 'anonymous', '']], { [id]: '7' }),
    ]);
    expect([column(4, 3), files[`HW/${id}/Feedback Attachment(s)/report.html`]]).toEqual([['7'], id]);
  });
});

describe('Canvas', () => {
  const gradebook = (extra = ['', '', '']) => [
    `Student,ID,SIS Login ID,Section,HW (9)${extra[0]}`,
    `"Red, Ann",101,ann,A,${extra[1]}`,
    `"Red, Cat",103,cat,A,${extra[2]}`,
  ];
  const team = { 'teamred_101_5000_Counter.ts': '10' };

  test('without a group column, staff are told of group work and nobody that they handed in nothing', async () => {
    const { column, said, members } = await upload([team], gradebook());
    expect([column(4), said]).toEqual([['10', ''], expect.stringContaining('This is group work')]);
    expect(members[1].whyMissing).toContain('groups');
  });

  test.each(['Team Red', 'Table 4'])(
    'with the group "%s", all get the grade and Canvas gets no new column',
    async (name) => {
      const { table } = await upload([team], gradebook([',Group', `,${name}`, `,${name}`]));
      expect(table.trimEnd().split('\n')).toEqual(gradebook(['', '10', '10']));
    },
  );

  test('anonymous work gets reports back, and no gradebook without grades', async () => {
    const { files, said } = await upload([{ 'anon_aB3xZ_5000_Counter.ts': '7' }], gradebook());
    expect(Object.keys(files)).toEqual(['anon_aB3xZ_5000_Counter.ts']);
    expect(said).toContain('imports no grades');
    expect(said).not.toMatch(/no row|No submission matches/);
  });
});

test("Blackboard: a group's attempt reaches its members, whose rows held no grade", async () => {
  const stem = 'HW_Red Team_attempt_2026-04-15-20-03-00';
  const { column, said } = await upload(
    [{ [`${stem}.txt`]: 'Name: Red Team\nAssignment: HW\n', [`${stem}_Counter.ts`]: '8' }],
    [
      'Last Name,First Name,Username,HW [Total Pts: 10 Score] |1,Team',
      'Red,Ann,ann,Needs Grading,Red Team',
      'Red,Cat,cat,,Red Team',
    ],
  );
  expect(column(3)).toEqual(['8', '8']);
  expect(said).not.toContain('changes');
});

describe('Brightspace', () => {
  const header =
    'OrgDefinedId,Last Name,First Name,Project,HW Points Grade <Numeric MaxPoints:10>,End-of-Line Indicator';

  test('a student number before the name tells namesakes apart', async () => {
    const { column, members } = await upload(
      [{ '11-22 - N02 - Ann Red- 15 April, 2026 803 PM - Counter.ts': '8' }],
      [header, '#N01,Red,Ann,,,#', '#N02,Red,Ann,,,#'],
    );
    expect([column(4), members[0].attempts[0].submittedAt]).toEqual([['', '8'], '2026-04-15T20:03:00']);
  });

  test("a group's members are found in the column of its category", async () => {
    const { column, members } = await upload(
      [{ '11-22 - Group 1 - Ann Red - Apr 15, 2026 803 PM/Counter.ts': '8' }],
      [header, '#N01,Red,Ann,Group 1,,#', '#N02,Red,Cat,Group 1,,#', '#N03,Blue,Bob,Group 2,,#'],
    );
    expect(column(4)).toEqual(['8', '8', '']);
    expect(members.map(({ group }) => group)).toEqual(['Group 1', 'Group 1', undefined]);
  });
});
