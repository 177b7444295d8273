import fs from 'node:fs';
import path from 'node:path';
import { readRoster } from '../../../grader/intake/roster';
import { wholeClass } from '../../../grader/intake/whole-class';
import { writeUpload } from '../../../grader/publish/upload';
import { readTree, tempFolder } from '../../support/folders';

const graded = (id: string, score: number, more = {}) => ({
  id,
  status: 'graded',
  score,
  maxScore: 60,
  attention: [],
  ...more,
});

function upload(gradebook: string, submissions, { column = undefined, outFolder = tempFolder() } = {}) {
  const roster = readRoster(path.join(tempFolder({ 'g.csv': gradebook }), 'g.csv'));
  const entries = submissions
    .filter(({ status }) => status !== 'missing')
    .map(({ id }) => ({ id, attempts: [{}] }));
  const downloads = [{ system: 'folder' as const, entries, warnings: [] }];
  const results = { assignment: 'boggle', title: 'Boggle', maxScore: 60, submissions };
  const { members } = wholeClass(downloads, roster);
  const advice = writeUpload({ outFolder, results, roster, column, downloads, members });
  const lines = Object.values(readTree(outFolder))[0]?.trimEnd().split('\n');
  return { lines, warnings: advice.warnings.join('\n'), instructions: advice.instructions.join('\n') };
}

const canvas = (columns: string, points: string, cells: string, ids = ['1']) =>
  [
    `Student,ID,Section,${columns}`,
    `Points Possible,,,${points}`,
    ...ids.map((id) => `Ada,${id},A,${cells}`),
  ].join('\n');

test('only a released grade replaces what a row had', () => {
  const submissions = [
    graded('1', 0),
    graded('2', 0, { attention: [{ holdsUpload: true }] }),
    graded('3', 50, { excused: true }),
    ...['needs-review', 'grader-error', 'missing'].map((status, index) => ({
      id: `${index + 4}`,
      status,
      attention: [],
    })),
    { id: '7', status: 'missing', attention: [], excused: true },
    graded('stranger', 60),
  ];
  const { lines, instructions, warnings } = upload(canvas('HW (5)', '60', '9', [...'1234567']), submissions);
  expect(lines.slice(2).map((line) => line.split(',')[3])).toEqual(['0', '9', 'EX', '9', '9', '9', 'EX']);
  expect(instructions).toContain('while they are held: 2.');
  expect(warnings).toContain('no row for stranger');
  expect(warnings).toContain('changes 3 grades already in "HW (5)"');
});

test('a translated Moodle worksheet gets its own decimal mark, and no grade that Moodle would skip', () => {
  const header =
    'ID;Vollständiger Name;Status;Bewertung;Bestwertung;Änderbar;Zuletzt geändert (Abgabe);Zuletzt geändert (Bewertung)';
  const row = (id: number, grade = '') => `Teilnehmer/in${id};Ada;Abgegeben;${grade};60,00;Ja;-;-`;
  const submissions = [graded('1', 66), graded('2', 52.5), graded('3', 1, { excused: true })];
  const { lines, warnings } = upload(
    ['Kurs 1', '', header, row(1), ';;', row(2), row(3)].join('\n'),
    submissions,
  );
  expect(lines).toEqual([header, row(1, '60'), row(2, '52,5'), row(3)]);
  expect(warnings).toMatch(/Over the maximum of 60: 1\. Moodle[^]*Excuse these by hand.*3/);
});

test("Brightspace gets the full bonus with a warning, and not staff's own column", () => {
  const header = 'Username,Boggle Points Grade <Numeric MaxPoints:60>,End-of-Line Indicator';
  const { lines, warnings } = upload(`${header},fairmark id\n#ada,,#,11\n`, [graded('11', 66)]);
  expect(lines).toEqual([header, '#ada,66,#']);
  expect(warnings).toContain('Can Exceed');
});

test('an unclear column is never guessed, and leaves no earlier upload behind', () => {
  const [gradebook, outFolder] = [canvas('HW 1 (5),HW 10 (6)', '60,60', ','), tempFolder()];
  expect(upload(gradebook, [graded('1', 55)], { column: 'hw 1', outFolder }).lines[2]).toBe('Ada,1,A,55,');
  fs.writeFileSync(path.join(outFolder, 'upload', 'notes.txt'), 'mine');
  expect(upload(gradebook, [graded('1', 55)], { outFolder }).warnings).toContain(
    '--column with "HW 1 (5)" or "HW 10 (6)"',
  );
  expect(readTree(outFolder)).toEqual({ 'upload/notes.txt': 'mine' });
});

test.each([
  ['10', '9.17'],
  ['200', '183.33'],
  ['1 200', '1100'],
  ['0', '55'],
])('55 of 60 goes into a column worth %s as %s', (points, written) => {
  const { lines, instructions } = upload(canvas('Boggle (5)', points, ''), [graded('1', 55)]);
  expect(lines[2]).toBe(`Ada,1,A,${written}`);
  expect(instructions.includes('scaled from 60 to')).toBe(points !== '0');
});

test('a column whose worth cannot be read gets no grades', () => {
  const { lines, warnings } = upload(canvas('Boggle (5)', '#REF!', ''), [graded('1', 55)]);
  expect([lines, warnings]).toEqual([undefined, expect.stringContaining('cannot be read')]);
});
