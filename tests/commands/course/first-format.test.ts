import fs from 'node:fs';
import path from 'node:path';
import { unzipSync } from 'fflate';
import { openCourse } from '../../../grader/course/open-course';
import type { SubmissionResult } from '../../../grader/model/results';
import { tempFolder, writeTree } from '../../support/folders';
import { grade } from '../../support/grading';

/**
 * A sample course whose marks/ the first release wrote: it graded class/ with every table and one confirmation, and
 * then late/. Its absolute paths have been changed to /home/sample/course, so it has also been moved.
 */
function earlierCourse() {
  const files = Object.entries(
    unzipSync(fs.readFileSync(path.join(__dirname, '../../support/course/first-format.zip'))),
  );
  const folder = tempFolder(Object.fromEntries(files.filter(([name]) => !name.endsWith('/'))));
  const out = path.join(folder, 'marks');
  return { folder, out, earlier: JSON.parse(fs.readFileSync(path.join(out, 'results.json'), 'utf8')) };
}

// That release listed the students of the first download twice, once as missing.
const SCORES = {
  110: null,
  checked: 7,
  confirmed: 0,
  excused: 10,
  extended: 10,
  held: 0,
  late: 8,
  paper: 6,
  repaired: 8,
  total: 7,
};
const heldIn = (all: SubmissionResult[]) =>
  all.filter(({ attention }) => attention.some((each) => each.holdsUpload)).map(({ id }) => id);

test('it opens with every score, its seed, and each confirmation and override, and runs nothing', async () => {
  const { out, earlier } = earlierCourse();
  const course = await openCourse(out);
  const results = course.members.map(({ id }) => course.resultOf(id));
  expect(Object.fromEntries(results.map(({ id, score }) => [id, score]))).toEqual(SCORES);
  for (const { id, score } of results)
    expect(earlier.submissions).toContainEqual(expect.objectContaining({ id, score }));
  expect(course.run.seed).toBe(earlier.seed);
  expect(heldIn(results)).toEqual(['held']);
  expect(course.resultOf('checked').comments).toEqual(['Well named']);
  expect(course.resultOf('excused').excused).toBe(true);
});

test('it is graded on, without its first download and then with it, and no decision goes stale', async () => {
  const { folder, out, earlier } = earlierCourse();
  for (const download of ['late', 'class']) {
    const { scores, results } = await grade(path.join(folder, download), ['-j', '1'], { out });
    expect(scores).toEqual(SCORES);
    expect(results).toMatchObject({ seed: earlier.seed, changes: [] });
    expect(heldIn(results.submissions)).toEqual(['held']);
    expect(results.submissions.filter(({ attempt }) => attempt)).toEqual([]);
  }
  expect(fs.readdirSync(path.join(out, 'students'))).toHaveLength(10);
});

test('its total does not pass to other work, and its repair can be withdrawn', async () => {
  const { folder, out } = earlierCourse();
  const table = fs.readFileSync(path.join(folder, 'overrides.csv'), 'utf8').replace(/repaired,.*\n/, '');
  writeTree(folder, {
    'overrides.csv': table,
    'late/total/Counter.ts': fs.readFileSync(path.join(folder, 'fixes', 'Counter.ts')),
  });
  const { scores, results } = await grade(path.join(folder, 'late'), ['-j', '1'], { out });
  expect(scores.repaired).toBe(0);
  expect(heldIn(results.submissions)).toEqual(['held', 'repaired', 'total']);
});
