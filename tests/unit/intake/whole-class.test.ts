import fc from 'fast-check';
import type { EntryFacts, System } from '../../../grader/intake/listing';
import { parseRoster } from '../../../grader/intake/tables/parse-roster';
import { wholeClass } from '../../../grader/intake/whole-class';

type Entry = EntryFacts & { work?: string };

const download = (system: System, ...entries: Entry[]) => ({
  system,
  warnings: [],
  entries: entries.map(({ work, ...entry }) => ({ ...entry, attempts: [{ work: work ?? entry.id }] })),
});

function classOf(roster: string | undefined, ...downloads: ReturnType<typeof download>[]) {
  const { members, warnings } = wholeClass(downloads, roster && parseRoster(Buffer.from(roster), 'r.csv'));
  const works = members.map(({ id, row, attempts }) => [
    row ? `line ${row.line}` : id,
    attempts.map(({ work }) => work).join(),
  ]);
  return {
    members,
    /** Each row's work, and that of strangers under their ids. */
    works: Object.fromEntries(works),
    held: members.filter(({ attention }) => attention.some((each) => each.holdsUpload)).map(({ id }) => id),
    warnings: warnings.join(),
  };
}

const folders = (...ids: string[]) => download('folder', ...ids.map((id) => ({ id })));
const CANVAS = 'Student,ID,SIS Login ID,Section,HW (9)';

describe('matching', () => {
  test('ids match in any case, without lost zeros, or as an email or a whole name', () => {
    const roster =
      'id,name,email\ns1,Ada Roe,\n42,Bo Roe,\ns3,Cy Roe,cy@example.edu\ns4,Zoë Poe,\ns5,Di Roe,\n';
    expect(classOf(roster, folders('S1', '0042', 'cy@example.edu', 'Poe_Zoe', 'Roe_HW4')).works).toEqual({
      'line 2': 'S1',
      'line 3': '0042',
      'line 4': 'cy@example.edu',
      'line 5': 'Poe_Zoe',
      'line 6': '',
      Roe_HW4: 'Roe_HW4',
    });
  });

  test('equal names are a tie until staff say whose is whose', () => {
    const both = download('brightspace', { id: '1', name: 'Ada Roe' }, { id: '2', name: 'Ada Roe' });
    const header = 'Username,Last Name,First Name,End-of-Line Indicator';
    expect(classOf(`${header}\n#a1,Roe,Ada,#\n#a2,Roe,Ada,#\n`, both)).toMatchObject({
      works: { 'line 2': '', 'line 3': '' },
      warnings: expect.stringContaining('"fairmark id"'),
    });
    const pinned = `${header},fairmark id\n#a1,Roe,Ada,#,2\n#a2,Roe,Ada,#,1\n`;
    expect(classOf(pinned, both).works).toEqual({ 'line 2': '2', 'line 3': '1' });
  });

  test.each(['moodle', 'canvas', 'brightspace', 'gradescope'] as const)(
    "a number from %s is not taken for somebody else's, even with a surname in common",
    (system) => {
      const { works, members } = classOf(
        'id,name\n7,Bo Roe\n8,Ada Roe\n',
        download(system, { id: '7', name: 'Ada Roe' }),
      );
      expect(works).toEqual({ 'line 2': '', 'line 3': '7' });
      expect(members.map(({ id }) => id)).toEqual(['7', '7-line-2']);
    },
  );

  test("the worksheet of another Moodle assignment takes nobody's grade", () => {
    const worksheet = 'Identifier,Full name,Grade,Last modified (grade)\nParticipant 7,Bo Poe,,-\n';
    expect(classOf(worksheet, download('moodle', { id: '7', name: 'Ada Roe' }))).toMatchObject({
      works: { 'line 2': '' },
      warnings: expect.stringContaining('7 (Ada Roe, not Bo Poe)'),
    });
  });

  test('in Canvas a strange name holds the grade, and a name without its accents does not', () => {
    const entries = [
      { id: '1', name: 'nezjos' },
      { id: '2', name: 'rockers' },
    ];
    const roster = `${CANVAS}\n"Núñez, José",1,jn,A,\n"Poe, Bo",2,bp,A,\n`;
    expect(classOf(roster, download('canvas', ...entries)).held).toEqual(['2']);
  });

  test('where ids match, a namesake with another id is somebody else', () => {
    const listing = download('blackboard', { id: 'bo', name: 'Bo Poe' }, { id: 'ada2', name: 'Ada Roe' });
    expect(classOf('username,name\nbo,Bo Poe\nada1,Ada Roe\n', listing).works).toMatchObject({
      'line 3': '',
      ada2: 'ada2',
    });
  });

  test("Canvas's run-together names match a class list", () => {
    const listing = download('canvas', { id: '41001', name: 'delacruzjosé' });
    expect(classOf('id,name\ns1,José de la Cruz\n', listing).works).toEqual({ 'line 2': '41001' });
  });

  test('clones match after their shared prefix, and a double name has none', () => {
    const roster = 'username\nann\nbo-gh\ngh\n';
    expect(classOf(roster, folders('cs1-hw3-ann', 'cs1-hw3-bo-gh')).works).toEqual({
      'line 2': 'cs1-hw3-ann',
      'line 3': 'cs1-hw3-bo-gh',
      'line 4': '',
    });
    expect(classOf(roster, folders('mary-ann')).works['line 2']).toBe('');
  });
});

describe('several downloads', () => {
  test('a student is one member under every id', () => {
    const { members } = classOf(
      `${CANVAS}\n"Roe, Ada",101,ada,A,\n`,
      folders('ada'),
      download('canvas', { id: '101', name: 'roeada' }),
    );
    expect(members).toMatchObject([{ ids: ['ada', '101'], attempts: [{ download: 0 }, { download: 1 }] }]);
  });

  test("Brightspace's number for the assignment joins nobody", () => {
    const alone = (name: string) => download('brightspace', { id: '5', name, work: name });
    expect(Object.values(classOf(undefined, alone('Ada Roe'), alone('Bo Roe')).works)).toEqual([
      'Ada Roe',
      'Bo Roe',
    ]);
  });

  test("a folder with a student's number is not the work of the team that has it too", () => {
    const worksheet =
      'Identifier,Full name,Group,Last modified (grade)\nParticipant 11,Ann Roe,Red,-\nParticipant 12,Bo Poe,Blue,-';
    const { works } = classOf(
      worksheet,
      download('moodle', { id: '12', name: 'Red', work: 'red' }),
      folders('12'),
    );
    expect(works).toEqual({ 'line 2': 'red', 'line 3': '12' });
  });

  test('anonymous work is not counted again once it has a name', () => {
    const masked = download('canvas', { id: 'aB3x', anonymous: true, work: 'w' });
    const { members } = classOf(
      undefined,
      masked,
      download('canvas', { id: '101', name: 'roeada', work: 'w' }),
    );
    expect(members.map(({ ids }) => ids)).toEqual([['101', 'aB3x']]);
  });

  test('any split, in any order, gives everybody the same work', () => {
    const names = ['Ada Roe', 'Bo Roe', 'Cy Poe', 'Di Poe', 'Ed Doe', 'Flo Doe'];
    const roster = [
      'id,name,team',
      ...names.map((name, at) => `${at + 1},${name},${at > 3 ? 'Red' : ''}`),
    ].join('\n');
    const entries = [...names.slice(0, 4), 'Team Red'].map((name, at) => ({
      id: String(5 - at),
      name,
      work: name,
    }));
    const system = fc.constantFrom<System>('moodle', 'canvas', 'brightspace');
    const property = fc.property(
      system,
      fc.array(fc.nat(2), { minLength: 5, maxLength: 5 }),
      (from, split) => {
        const parts = [0, 1, 2].map((part) =>
          download(from, ...entries.filter((_, at) => split[at] === part)),
        );
        expect(names.map((_, at) => classOf(roster, ...parts).works[`line ${at + 2}`])).toEqual([
          ...names.slice(0, 4),
          'Team Red',
          'Team Red',
        ]);
      },
    );
    fc.assert(property, { seed: 12, numRuns: 40 });
  });
});

describe("a roster's group column", () => {
  const roster = (...groups: string[]) =>
    ['id,group', ...groups.map((group, at) => `s${at},${group}`)].join('\n');

  test("shares one member's work, or a folder named for the group", () => {
    const { members, works } = classOf(roster('1', '1', '2', '2', ''), folders('s1', 'team-02'));
    expect(members.map(({ id }) => id)).toEqual(['s0', 's1', 's2', 's3', 's4']);
    expect(Object.values(works)).toEqual(['s1', 's1', 'team-02', 'team-02', '']);
    expect(members.map(({ group }) => group)).toEqual(['1', '1', '2', '2', undefined]);
  });

  test('holds a group whose members hand in different work, but not the same', () => {
    const listing = download(
      'folder',
      { id: 's0' },
      { id: 's1' },
      { id: 's2', work: 'w' },
      { id: 's3', work: 'w' },
    );
    expect(classOf(roster('A', 'A', 'B', 'B'), listing).held).toEqual(['s0', 's1']);
  });

  test.each([
    ['its members work alone', roster(...'AAAA'), folders('s0', 's1', 's2')],
    ['it is large', roster(...'AAAAAAAAA'), folders('s0')],
  ])('is a section if %s', (_, list, listing) => {
    expect(classOf(list, listing)).toMatchObject({
      works: { 'line 2': 's0', 'line 5': '' },
      held: [],
      warnings: expect.stringContaining('look like sections'),
    });
  });
});
