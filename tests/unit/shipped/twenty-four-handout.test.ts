import fs from 'node:fs';
import path from 'node:path';
import { loadAssignment } from '../../../grader/assignment/load';
import { deal, usesEachCardOnce } from '../../../student-template/twenty-four/typescript/src/provided/cards';

test('the handout states the rubric as it is scored', () => {
  const { checks, folders } = loadAssignment('twenty-four');
  const handout = fs.readFileSync(path.join(folders.template, 'HANDOUT.md'), 'utf8');
  const rows = [...handout.matchAll(/^\| (.+?) +\| +(\d+) \|$/gm)].map(([, title, points]) => [
    title,
    Number(points),
  ]);
  expect(rows).toEqual(checks.map(({ title, points }) => [title, points]));
});

test.each([
  ['(10-2)*(1+2)', true],
  ['2*((2+1)+10', true],
  ['10*2+1', false],
  ['10*2+1+1', false],
  ['10*2+1+2+2', false],
  ['10 * 2+1+2', false],
  ['10*2+A+2', false],
  ['', false],
])('with 1, 2, 2 and 10 on the table, %j matches: %s', (text, matches) => {
  const hand = deal().map((card, index) => ({ ...card, value: [2, 10, 1, 2][index] }));
  expect(usesEachCardOnce(text, hand)).toBe(matches);
});
