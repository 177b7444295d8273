import path from 'node:path';
import { PNG } from 'pngjs';
import { imagePicture } from '../../../grader/author';
import { openAssignment, openUntrusted } from '../../../grader/judge/open-assignment';
import { playsOf } from '../../../grader/judge/load-plays';
import { keyOf } from '../../../grader/judge/play';
import { parseStored } from '../../../grader/model/earlier-pictures';
import { Picture } from '../../../grader/model/picture';
import { findLeaks } from '../../../grader/student/leaks';
import { publicAssignment } from '../../../grader/student/safe-copy/assignment';
import { conforms } from '../../../grader/support/validate';
import { tempFolder, writeTree, type Tree } from '../../support/folders';

const SOLUTION = `export class Lab {
  static twice(amounts: number[]): number[] {
    const doubled = amounts.map((amount) => amount * 2);
    return doubled.filter((amount) => amount > 0);
  }
}
`;

const play = (
  judge = 'return PASSED;',
  before = '',
) => `import { definePlay, PASSED, Type, wrong } from 'fairmark/author';
${before}
export const plays = { one: definePlay({ input: Type.Integer(), symptoms: ['too-big'], async judge(input: number) {
  ${judge}
} }) };
`;

function lab(files: Tree = {}, { line = {}, ...manifest }: Record<string, unknown> = {}, formatVersion = 2) {
  const json = (value: object) => JSON.stringify({ formatVersion, ...value });
  const cases = [
    { id: 'one', kind: 'game', play: 'one', input: 1, visibility: 'public', description: 'One' },
  ];
  return tempFolder({
    'assignment.json': json({
      id: 'lab',
      title: 'Lab',
      points: 1,
      plays: 'plays/index.ts',
      languages: { typescript: { files: ['src/Lab.ts'] } },
      interface: [{ name: 'Lab', members: [] }],
      requirements: [{ id: 'rule', text: 'The rule.' }],
      rubric: [{ id: 'check', title: 'Check', points: 1, requirement: 'rule', ...(line as object) }],
      suites: ['cases.json'],
      ...manifest,
    }),
    'cases.json': json({ checks: [{ id: 'check', cases }] }),
    'plays/index.ts': play(),
    'student-template/typescript/src/Lab.ts': 'export class Lab {}\n',
    'reference/typescript/src/Lab.ts': SOLUTION,
    ...files,
  });
}

const judge = (folder: string) =>
  playsOf(openAssignment(folder)).one.testInput(1, { file: '', pointer: '' }).judge(undefined);

test('an edit to a play changes the hash of the assignment, and its place does not', () => {
  const folder = lab();
  const { hash } = openAssignment(folder);
  expect(openAssignment(lab()).hash).toBe(hash);
  writeTree(folder, { 'plays/index.ts': play('return input ? PASSED : PASSED;') });
  expect(openAssignment(folder).hash).not.toBe(hash);
});

test.each([
  ['bad syntax', play('return (;'), /index\.ts:4: Unexpected ";"/],
  ['a missing file', play(undefined, "import './absent';"), /index\.ts:2: Could not resolve/],
  ['a package', play(undefined, "import 'pngjs';"), /index\.ts:2: a play cannot import "pngjs"/],
  [
    'the reference',
    play(undefined, "import '../reference/typescript/src/Lab';"),
    /index\.ts:2: a play cannot import/,
  ],
  ['an error on loading', play(undefined, 'null.size;'), /index\.ts:2: the play failed: Cannot read/],
  ['no export', 'export const games = {};', /does not export "plays"/],
  ['something else', 'export const plays = { one: {} };', /"one" is not a play/],
])('plays with %s are refused', (_name, text, message) => {
  expect(() => openAssignment(lab({ 'plays/index.ts': text }))).toThrow(message);
});

test.each([
  ["throw new Error('lost');", /index\.ts:4: lost/],
  ['return true;', /"one" returned no outcome/],
  ['return wrong({ steps: [], expected: 3, observed: "4" });', /expected must be string/],
])('a judge that does %s is an error, and never a verdict', async (body, message) => {
  await expect(judge(lab({ 'plays/index.ts': play(body) }))).rejects.toThrow(message);
});

test('a misspelt symptom is refused, except in format 1', () => {
  const probe = { id: 'big', message: 'Big.', checks: ['check'], all: [{ kind: 'symptom', name: 'to-big' }] };
  const diagnoses = (formatVersion: number) => ({
    'diagnoses.json': JSON.stringify({ formatVersion, diagnoses: [probe] }),
  });
  expect(() => openAssignment(lab(diagnoses(2)))).toThrow(/all\[0\]\.name .*"to-big".*\n.*"too-big"/);
  expect(() => openAssignment(lab({}, { line: { hintWhen: ['exeption'] } }))).toThrow(
    'Did you mean "exception"',
  );
  const copy = publicAssignment(openAssignment(lab(diagnoses(1))), ['typescript']);
  expect(openAssignment(tempFolder(Object.fromEntries(copy))).diagnoses).toHaveLength(1);
});

test("a student's copy runs the plays ready-built, without their comments or tests", async () => {
  const folder = lab({ 'plays/index.ts': play(undefined, '// A NOTE'), 'plays/index.test.ts': 'A NOTE' });
  const files = publicAssignment(openAssignment(folder), ['typescript']);
  expect([...files.keys()].filter((name) => name.startsWith('plays/'))).toEqual(['plays/built.cjs']);
  expect([...files.values()].join()).not.toContain('A NOTE');
  expect(await judge(tempFolder(Object.fromEntries(files)))).toEqual({ kind: 'passed' });
});

test("plays that came with somebody's work do not run", () => {
  const folder = lab({ 'plays/index.ts': "throw new Error('ran');" });
  expect(() => openUntrusted(folder)).toThrow('they were not run');
  const shipped = tempFolder(Object.fromEntries(publicAssignment(openAssignment('boggle'), ['java'])));
  expect(openUntrusted(shipped).maxScore).toBe(60);
});

test("the reference's code is found in what students get, however it is laid out", () => {
  const copied = SOLUTION.split('\n').slice(2, 4);
  const leaksOf = (files: Tree) => findLeaks(openAssignment(lab(files)));
  expect(leaksOf({})).toEqual([]);
  expect(leaksOf({ 'plays/model.ts': copied.join(' ') })).toEqual([
    expect.stringMatching(/plays\/model\.ts.*Lab\.ts:3/),
  ]);
  expect(
    leaksOf({ 'student-template/HANDOUT.md': copied.map((line) => `// ${line}\r\n`).join('') }),
  ).toHaveLength(1);
});

test('data files reach a student, and count in the hash', () => {
  const data = { data: [{ name: 'scores.csv' }] };
  const opened = (text: string | Buffer) => openAssignment(lab({ 'data/scores.csv': text }, data));
  const plain = opened('é,1\n');
  expect(plain.data).toEqual([{ name: 'scores.csv', text: 'é,1\n' }]);
  expect(opened(Buffer.from('\uFEFFé,1\r\n', 'utf16le')).hash).toBe(plain.hash);
  expect(opened('é,2\n').hash).not.toBe(plain.hash);
  expect(String(publicAssignment(plain, ['typescript']).get('data/scores.csv'))).toBe('é,1\n');
  expect(() => openAssignment(lab({}, data))).toThrow(
    `${path.join('data', 'scores.csv')}: there is no such file`,
  );
});

test("an input's key ignores the order of its fields, and keeps its structure", () => {
  expect(keyOf({ a: 1, b: { c: 2, d: 3 } })).toBe(keyOf({ b: { d: 3, c: 2 }, a: 1 }));
  expect(keyOf([[1], 2])).not.toBe(keyOf([1, [2]]));
});

test('an image holds each pixel in its place', () => {
  const { png } = imagePicture(
    { width: 3, height: 2, colourAt: (x, y) => 0x102030 * (x + 3 * y) },
    { description: '' },
  );
  const { width, data } = PNG.sync.read(Buffer.from(png, 'base64'));
  expect([width, data.readUIntBE(5 * 4, 3)]).toEqual([3, 0x102030 * 5]);
});

test.each([
  [
    { kind: 'board', letters: [['A']], path: [] },
    { kind: 'grid', cells: [['A']] },
  ],
  [
    { kind: 'canvas', png: 'AA==', clicks: [], description: 'Red' },
    { kind: 'image', png: 'AA==', width: 400 },
  ],
  [
    { kind: 'cards', cards: [1, 26, 27, 52] },
    { kind: 'drawing', description: 'A♠ K♥ A♦ K♣' },
  ],
])('a stored picture of the kind in %j still opens', (picture, current) => {
  const read = parseStored(JSON.stringify({ picture }))['picture'];
  expect(read).toMatchObject(current);
  expect(conforms(Picture, read)).toBe(true);
});
