import fs from 'node:fs';
import { readTree, under } from '../../support/folders';
import { earning, folders, overrides, SampleCourse } from '../../support/course/sample-course';

describe('the output folder', () => {
  const CLASS = under('class', folders({ ann: earning(9) }));

  test.each([
    [{ 'marks/grades.csv': 'id\nann\n' }, { roster: 'marks/grades.csv' }, 'writes its own grades.csv'],
    [{ 'marks/index.html': 'My course' }, {}, 'fairmark did not write this'],
    [{ 'marks/students/list.txt': 'Mine' }, {}, 'fairmark did not write this'],
    [{}, { out: 'class' }, 'the folder of submissions'],
    [{ 'o.csv': overrides('nobody,total,,1,Why') }, { overrides: 'o.csv' }, 'no student "nobody"'],
  ])('is not touched when the run is refused: %j', async (tree, options, message) => {
    const course = new SampleCourse({ ...CLASS, ...tree });
    const listing = () => [
      fs.readdirSync(course.folder, { recursive: true }).sort(),
      readTree(course.folder),
    ];
    const before = listing();
    await expect(course.grade('class', options)).rejects.toThrow(message);
    expect(listing()).toEqual(before);
  });

  test('keeps a table that staff have edited', async () => {
    const course = new SampleCourse(CLASS);
    await course.grade('class');
    fs.appendFileSync(course.at('marks/grades.csv'), 'my notes');
    expect((await course.grade('class')).notices.join()).toContain('grades.csv was edited');
    expect(Object.values(readTree(course.at('marks/history')))).toEqual([
      expect.stringContaining('my notes'),
    ]);
  });

  test('takes two runs at once one after the other', async () => {
    const course = new SampleCourse({ ...CLASS, ...under('late', folders({ dee: earning(9) })) });
    const runs = await Promise.all([course.grade('class'), course.grade('late')]);
    expect(runs.map(({ results }) => results.submissions.length).sort()).toEqual([1, 2]);
    expect(new Set(runs.map(({ results }) => results.seed)).size).toBe(1);
  });
});
