import { Results } from '../../../grader/model/results';
import { gradesCsv } from '../../../grader/publish/grades-csv';
import { textOf } from '../../support/docs';
import { results } from '../../support/publish/sample-results';

function namesIn(schema: unknown): string[] {
  if (typeof schema !== 'object' || schema === null) return [];
  const { properties = {}, enum: choices = [] } = schema as { properties?: object; enum?: string[] };
  return [...Object.keys(properties), ...choices, ...Object.values(schema).flatMap(namesIn)];
}

test('the manual names every field and value of results.json and every column of grades.csv', () => {
  const manual = textOf('docs/results.md');
  const names = [...namesIn(Results), ...gradesCsv(results([])).trim().split(',')];
  expect(names).toEqual(expect.arrayContaining(['holdsUpload', 'step-limit', 'adjustment']));
  expect(names.filter((name) => !manual.includes(`\`${name}\``))).toEqual([]);
});
