import fs from 'node:fs';
import path from 'node:path';
import { Results } from '../../../grader/model/results';
import { gradesCsv } from '../../../grader/publish/grades-csv';
import { ROOT } from '../../support/cli';
import { results } from '../../support/publish/sample-results';

function namesIn(schema: unknown): string[] {
  if (typeof schema !== 'object' || schema === null) return [];
  const { properties = {}, enum: choices = [] } = schema as { properties?: object; enum?: string[] };
  return [...Object.keys(properties), ...choices, ...Object.values(schema).flatMap(namesIn)];
}

test('the manual names every field and value of results.json and every column of grades.csv', () => {
  const manual = fs.readFileSync(path.join(ROOT, 'docs', 'reports.md'), 'utf8');
  const names = [...namesIn(Results), ...gradesCsv(results([])).trim().split(',')];
  expect(names).toEqual(expect.arrayContaining(['holdsUpload', 'step-limit', 'adjustment']));
  expect(names.filter((name) => !manual.includes(`\`${name}\``))).toEqual([]);
});
