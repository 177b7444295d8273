import path from 'node:path';
import fc from 'fast-check';
import iconv from 'iconv-lite';
import Papa from 'papaparse';
import { readTime } from '../../../grader/course/read-time';
import { readRoster } from '../../../grader/intake/roster';
import { readTable } from '../../../grader/intake/table';
import { tempFolder } from '../../support/folders';
import { patched, withSize, workbook, zip } from '../../support/intake/archives';

const saved = (content: string | Buffer) => path.join(tempFolder({ 'r.csv': content }), 'r.csv');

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
    const file = saved(
      iconv.encode(text, how.encoding, { addBOM: how.addBOM || how.encoding.startsWith('utf-16') }),
    );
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
  ['PK\x03\x04', 'another format than .xlsx'],
  ['i\0d\0', 'not text'],
])('a doubtful roster is refused: %j', (content, cause) => {
  expect(() => readRoster(saved(content))).toThrow(cause);
});

describe('a workbook', () => {
  test('a time that has lost its format is still that time', () => {
    expect(readTime('46127.9993055556')).toMatchObject({ iso: '2026-04-15T23:59:00', hasOffset: false });
  });

  test('gives numbers and dates as they are shown, with the rows that the spreadsheet counts', () => {
    const rows = [
      [202612345678, { days: 46127.99930555555 }],
      [],
      ['007', 7.1000000000000005],
      [7, { days: 46127 }],
    ];
    const file = saved(
      workbook({
        Notes: [['Read me']],
        Times: [[], ['CS 1'], [null, 'Student ID', 'note'], ...rows.map((row) => [null, ...row])],
      }),
    );
    const table = readTable(file, { id: { required: true, aliases: ['student id'] }, note: {} });
    expect(table.map((row) => [row.line, row.get('id'), row.get('note')])).toEqual([
      [4, '202612345678', '2026-04-15 23:59:00'],
      [6, '007', '7.1'],
      [7, '7', '2026-04-15'],
    ]);
  });

  test.each([
    ['"A" and "B" could each be the table', workbook({ A: [['id'], ['s1']], B: [['id'], ['s2']] })],
    ['limit of 64 MB', patched(zip({ 'a.xml': 'x'.repeat(2 ** 17) }, 0), 'a.xml', withSize(2 ** 30))],
  ])('is refused: %s', (cause, bytes) => {
    expect(() => readRoster(saved(bytes))).toThrow(cause);
  });
});
