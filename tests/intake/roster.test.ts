import path from 'node:path';
import fc from 'fast-check';
import iconv from 'iconv-lite';
import Papa from 'papaparse';
import type { System } from '../../grader/intake/listing';
import { matchRoster, readRoster } from '../../grader/intake/roster';
import { readTable } from '../../grader/intake/table';
import { tempFolder } from '../support/folders';

const saved = (content: string | Buffer) => path.join(tempFolder({ 'r.csv': content }), 'r.csv');

function match(system: System, entries: [id: string, name?: string][], roster: string) {
  const listing = {
    system,
    warnings: [],
    entries: entries.map(([id, name]) => ({ id, name, attempts: [{ items: [] }] })),
  };
  const found = matchRoster(listing, readRoster(saved(roster)));
  return {
    lines: entries.map(([id]) => found.students.get(id)?.line),
    missing: found.missing.map(({ id }) => id),
    unmatched: found.unmatched.map(({ id }) => id),
    warnings: found.warnings.join(),
  };
}

test('a table reads the same however a spreadsheet saved it', () => {
  const cell = fc.stringMatching(/^[a-zé]([a-zé ,;"\t|\n]{0,8}[a-z])?$/);
  const saving = fc.record({
    delimiter: fc.constantFrom(',', ';', '\t', '|'),
    newline: fc.constantFrom('\n', '\r\n', '\r'),
    quotes: fc.boolean(),
    encoding: fc.constantFrom('utf-8', 'utf-16le', 'utf-16be', 'windows-1252'),
    addBOM: fc.boolean(),
    above: fc.constantFrom([], [['CS 1, spring'], ['', '']]),
    header: fc.constantFrom(['id', 'note'], [' Student_ID ', 'NOTE']),
  });
  const property = fc.property(fc.array(fc.tuple(cell, cell), { maxLength: 4 }), saving, (rows, how) => {
    const text = Papa.unparse([...how.above, how.header, ...rows.flatMap((row) => [row, ['', '']])], how);
    const file = saved(iconv.encode(text, how.encoding, how));
    const table = readTable(file, { id: { required: true, aliases: ['student id'] }, note: {} });
    expect(table.map((row) => [row.get('id'), row.get('note')])).toEqual(rows);
  });
  fc.assert(property, { seed: 3, numRuns: 150 });
});

test('line numbers count titles, empty rows and line breaks in a value', () => {
  const table = readTable(saved('sep=;\nTitle\nid;note\n\na; "x\ny"\n="007";\n'), {
    id: { required: true },
    note: {},
  });
  expect(table.map((row) => [row.line, row.get('id'), row.get('note')])).toEqual([
    [5, 'a', 'x\ny'],
    [7, '007', ''],
  ]);
});

test.each([
  ['id,name\ns1,"Ada\ns2,Bo\n', 'line 2: a quotation mark'],
  ['id,name\ns1,Roe, Ada\n', 'line 2 has 3 values'],
  ['id,name\ns1,Ada\nS1,Bo\n', 'lines 2 and 3'],
  ['id,name\n1.23457E+11,Ada\n', 'rounded an id'],
  ['s1,Ada\n', 'no row has a heading'],
  ['id,name\n', 'no students'],
  ['PK\x03\x04', 'save it as "CSV UTF-8"'],
])('a doubtful roster is refused: %j', (content, cause) => {
  expect(() => readRoster(saved(content))).toThrow(cause);
});

describe('matching', () => {
  test('ids match in any case, without lost zeros, or as an email or a whole name', () => {
    const roster =
      'Name:,CS 1,\nid,name,email\ns1,Ada Roe,\n42,Bo Roe,\ns3,Cy Roe,cy@example.edu\ns4,Zoë Poe,\ns5,Di Roe,\n';
    expect(
      match('folder', [['S1'], ['0042'], ['cy@example.edu'], ['Poe_Zoe'], ['Roe_HW4']], roster),
    ).toMatchObject({
      lines: [3, 4, 5, 6, undefined],
      missing: ['s5'],
      unmatched: ['Roe_HW4'],
    });
  });

  test('equal names are a tie until staff say whose is whose', () => {
    const entries: [string, string][] = [
      ['1', 'Ada Roe'],
      ['2', 'Ada Roe'],
    ];
    const header = 'Username,Last Name,First Name,End-of-Line Indicator';
    const tie = match('brightspace', entries, `${header}\n#a1,Roe,Ada,#\n#a2,Roe,Ada,#\n`);
    expect(tie).toMatchObject({ unmatched: ['1', '2'], warnings: expect.stringContaining('"fairmark id"') });
    expect(
      match('brightspace', entries.slice(1), `${header}\n#a1,Roe,Ada,#\n#a2,Roe,Ada,#\n`).unmatched,
    ).toEqual(['2']);
    const pinned = `${header},fairmark id\n#a1,Roe,Ada,#,2\n#a2,Roe,Ada,#,1\n`;
    expect(match('brightspace', entries, pinned).lines).toEqual([3, 2]);
  });

  test("an LMS's own number is not taken for somebody else's student number", () => {
    expect(match('moodle', [['7', 'Ada Roe']], 'id,name\n7,Bo Poe\n8,Ada Roe\n')).toMatchObject({
      lines: [3],
      missing: ['7-line-2'],
    });
  });

  test('where ids match, a namesake with another id is somebody else', () => {
    const found = match(
      'blackboard',
      [
        ['bo', 'Bo Poe'],
        ['ada2', 'Ada Roe'],
      ],
      'username,name\nbo,Bo Poe\nada1,Ada Roe\n',
    );
    expect(found).toMatchObject({ unmatched: ['ada2'], missing: ['ada1'] });
  });

  test("Canvas's run-together names match a class list", () => {
    expect(match('canvas', [['41001', 'delacruzjosé']], 'id,name\ns1,José de la Cruz\n').lines).toEqual([2]);
  });
});
