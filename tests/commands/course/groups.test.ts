import fs from 'node:fs';
import { under } from '../../support/folders';
import { COUNTER, grade } from '../../support/grading';
import { earning, folders, overrides, policy, SampleCourse } from '../../support/course/sample-course';

describe('a group', () => {
  const tree = {
    ...under('class', folders({ ann: earning(10), cy: earning(6) })),
    'roster.csv': 'id,name,group\nann,Ann Sample,Red\nbob,Bob Sample,Red\ncy,Cy Sample,\n',
    'times.csv': 'student,time\nann,2026-04-17 12:00\ncy,2026-04-15 12:00\n',
  };
  const options = { roster: 'roster.csv', times: 'times.csv', policy: 'policy.json' };

  test.each(['bob', 'red'])(
    'has one run, and the extension given to %s; none is before the deadline',
    async (name) => {
      const course = new SampleCourse({
        ...tree,
        ...policy({ extensions: { [name]: '2026-04-16 23:59', cy: '2026-04-10 23:59' } }),
      });
      expect((await course.grade('class', options)).scores).toEqual({ ann: 9, bob: 9, cy: 6 });
      expect(course.runs).toBe(2);
    },
  );

  test("shares a member's total, unless another has their own", async () => {
    const course = new SampleCourse({
      ...tree,
      ...policy(),
      'o.csv': overrides('bob,total,,7,Seen', 'bob,comment,,Get well,Ill'),
    });
    expect((await course.grade('class', { ...options, overrides: 'o.csv' })).of('ann')).toMatchObject({
      score: 7,
      group: 'Red',
    });
    expect(fs.readFileSync(course.at('marks/students/ann.html'), 'utf8')).not.toContain('Get well');
    course.write({ 'o.csv': overrides('bob,total,,7,Seen', 'ann,total,,2,Did little') });
    const { scores, holds } = await course.grade('class');
    expect([scores, holds]).toEqual([{ ann: 2, bob: 7, cy: 6 }, {}]);
  });

  test('is no similar pair', async () => {
    const sums = Array.from(
      { length: 40 },
      (_, at) =>
        `function f${at}(a: number) { return a ${[...(at * 7919 + 5 ** 11).toString(5)].map((digit) => `${'+-*/%'[Number(digit)]} a`).join(' ')}; }`,
    );
    const long = earning(10) + sums.join('\n');
    const course = new SampleCourse({ ...tree, ...under('class', folders({ ann: long, bob: long })) });
    const hasPair = async (...args: string[]) => {
      await grade(course.at('class'), ['-a', COUNTER, '-j', '1', ...args], { out: course.out });
      return fs.readFileSync(course.at('marks/similarity.html'), 'utf8').includes('pair-1');
    };
    expect([await hasPair(), await hasPair('--roster', course.at('roster.csv'))]).toEqual([true, false]);
  });
});
