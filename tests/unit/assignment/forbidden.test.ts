import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import shipped from '../../../fixtures/twenty-four/assignment.json';
import { readMigrated } from '../../../grader/assignment/migrations';
import { readManifest } from '../../../grader/assignment/read-manifest';
import { Suite } from '../../../grader/assignment/schemas/suite';

const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'forbidden-'));
afterAll(() => fs.rmSync(folder, { recursive: true }));

function saved(data: object) {
  const file = path.join(folder, 'file.json');
  fs.writeFileSync(file, JSON.stringify(data));
  return file;
}
const [rule] = shipped.rules;
const read = (forbids: unknown, formatVersion = 2) =>
  readManifest(saved({ ...shipped, plays: undefined, formatVersion, rules: [{ ...rule, forbids }] })).rules[0]
    .forbids;

test("format 1's library-stack and list-backed are spelt out on reading", () => {
  expect(read('Library Stack', 1)).toEqual(rule.forbids);

  const common = { description: 'A case', visibility: 'public' };
  const cases = [
    { ...common, id: 'own', kind: 'forbid', classes: ['Pile'], uses: ['console-output', 'library-stack'] },
    { ...common, id: 'list', kind: 'design', class: 'Pile', trait: 'list-backed' },
  ];
  const suite = readMigrated('suite', Suite, saved({ formatVersion: 1, checks: [{ id: 'pile', cases }] }));
  expect(suite.content.checks[0].cases).toMatchObject([
    { uses: ['console-output', rule.forbids] },
    { trait: 'has-field', holds: 'list' },
  ]);
});

test('keys and choices are read in any letter case', () => {
  expect(read('Console_Output')).toBe('console-output');
  expect(read({ Java: [{ Name: 'HashMap' }] })).toEqual({ java: [{ name: 'HashMap' }] });
});

test.each([
  ['console-ouput', 'Did you mean "console-output"?'],
  [{}, 'forbids is empty'],
  [{ jva: ['HashMap'] }, 'Did you mean "java"?'],
  [{ java: ['Collections.sort()'] }, 'forbids.java[0] must match'],
  [{ java: [{ when: [['push']] }] }, 'needs either "name" or "matches"'],
  [{ calls: 'size', java: ['Map'] }, 'has more than "calls"'],
  ['recursoin', 'Did you mean "recursion"?'],
  [{ java: [{ matches: '(' }] }, 'java[0].matches is no regular expression'],
])('the rule %j is refused', (forbids, message) => {
  expect(() => read(forbids)).toThrow(message);
});
