import fs from 'node:fs';
// First, so that its stand-in is there before the record's code loads.
import {
  canvasRoster,
  earning,
  folders,
  overrides,
  policy,
  SampleCourse,
} from '../../support/course/sample-course';
import { openCourse } from '../../../grader/course/open-course';
import { publishClass } from '../../../grader/course/publish-class';
import { readTree, under } from '../../support/folders';

const total = (score: number) => ({ action: 'total' as const, score, reason: 'Seen' });

/** A graded class, of which nothing is left but the output folder. */
async function outputAlone() {
  const sample = new SampleCourse({
    ...under('class', folders({ ann: earning(10), bob: earning(5) })),
    'roster.csv': canvasRoster(['ann', 'bob']),
    ...policy(),
    'times.csv': 'student,time\nann,2026-04-16 12:00\n',
    'o.csv': overrides('bob,total,,6,Seen'),
  });
  await sample.grade('class', {
    roster: 'roster.csv',
    policy: 'policy.json',
    times: 'times.csv',
    overrides: 'o.csv',
  });
  for (const name of fs.readdirSync(sample.folder))
    if (name !== 'marks') fs.rmSync(sample.at(name), { recursive: true });
  return sample;
}

test('an output folder opens alone, derives a student under other terms, and publishes a mark', async () => {
  const sample = await outputAlone();
  const course = await openCourse(sample.out);
  expect(course.members.map(({ id }) => course.resultOf(id).score)).toEqual([9, 6]);
  expect(course.resultOf('ann', { ...course.members[0].terms!, due: Date.UTC(2026, 3, 17) }).score).toBe(10);
  expect(course.sourcesOf('ann')).toMatchObject([{ text: earning(10) }]);

  const mark = course.addMark('Sam', 'ann', total(2));
  expect(mark).toMatchObject({ by: 'Sam', work: course.resultOf('ann').hash });
  await publishClass(await openCourse(sample.out));
  expect(sample.uploaded()).toEqual({ 101: '2', 102: '6' });
});

test("two markers' copies merge, and where they disagree the grade is held until one withdraws", async () => {
  const [mine, theirs] = [await outputAlone(), new SampleCourse()];
  fs.cpSync(mine.out, theirs.out, { recursive: true });
  const own = await openCourse(mine.out);
  own.addMark('Sam', 'ann', total(1));
  own.addMark('Sam', 'ann', total(2));
  expect(own.resultOf('ann')).toMatchObject({ score: 2, attention: [] });
  const other = (await openCourse(theirs.out)).addMark('Kim', 'ann', total(8));

  mine.write(under('marks/record/marks', readTree(theirs.at('marks/record/marks'))));
  own.refresh();
  own.addMark('Sam', 'ann', { action: 'confirm', reasons: ['disagreement'], reason: '' });
  expect(own.resultOf('ann').attention).toMatchObject([
    { kind: 'disagreement', holdsUpload: true, message: expect.stringMatching(/2 \(Sam.*8 \(Kim/) },
  ]);
  own.retract('Kim', other);
  expect((await openCourse(mine.out)).resultOf('ann')).toMatchObject({ score: 2, attention: [] });
  expect(readTree(mine.at('marks/record/marks'))['Kim.jsonl']).toContain('"score":8');
});

test('a mark that was cut off is named, and spoils none before or after it', async () => {
  const sample = await outputAlone();
  const course = await openCourse(sample.out);
  course.addMark('Sam', 'ann', total(2));
  fs.appendFileSync(sample.at('marks/record/marks/Sam.jsonl'), '\n{"id":"cut');
  course.addMark('Sam', 'ann', { action: 'comment', text: 'Good', reason: '' });
  const again = await openCourse(sample.out);
  expect(again.resultOf('ann')).toMatchObject({ score: 2, comments: ['Good'] });
  expect(again.warnings).toEqual([expect.stringContaining('Sam.jsonl is cut off')]);
});

test('a row of a table is withdrawn only in that table', async () => {
  const course = await openCourse((await outputAlone()).out);
  expect(() => course.retract('Sam', course.marksOf('bob')[0])).toThrow('Delete the row');
});
