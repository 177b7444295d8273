import fs from 'node:fs';
// First, so that its stand-in is there before the record's code loads.
import { canvasRoster, earning, folders, SampleCourse } from '../../support/course/sample-course';
import { mergeCopies } from '../../../grader/marking/merge';
import { ADDRESS, Marker } from '../../support/course/marker';
import { under } from '../../support/folders';

async function opened() {
  const sample = new SampleCourse({
    ...under('class', folders({ ann: earning(10), bob: earning(8), cat: earning(6) })),
    'roster.csv': canvasRoster(['ann', 'bob', 'cat']).replace('cat,A', 'cat,B'),
  });
  await sample.grade('class', { roster: 'roster.csv' });
  return { sample, kim: await Marker.open(sample, 'Kim') };
}

async function copyFor(sample: SampleCourse, name: string) {
  const copy = new SampleCourse();
  fs.cpSync(sample.out, copy.out, { recursive: true });
  const merge = () => mergeCopies(sample.out, [copy.out], { ...sample.surroundings, unconfined: false });
  return { colleague: await Marker.open(copy, name), merge };
}

const LINE = { file: 0, first: 1, last: 1 };

test('an item counts once for each who has it, and editing it changes them all', async () => {
  const { sample, kim } = await opened();
  const item = await kim.newItem('Vague names', '2');
  for (const lines of [{}, LINE, LINE]) await kim.on('ann', 'give', { item, ...lines });
  await kim.on('bob', 'give', { item });
  await kim.on(undefined, 'edit', { item, text: 'Say what it holds', points: '-1.5' });
  await kim.on(undefined, 'publish');
  expect(sample.uploaded()).toEqual({ 101: '8.5', 102: '6.5', 103: '6' });
  const report = fs.readFileSync(sample.at('marks/students/ann.html'), 'utf8');
  expect(report.match(/class="annotation"/g)).toHaveLength(1);
  expect(report).toContain('Say what it holds');
  expect(report).not.toContain('Kim');

  await kim.undo();
  expect(await kim.standing('bob')).toEqual([6]);
  await kim.on(undefined, 'delete', { item });
  expect(await kim.standing('bob')).toEqual([8]);
});

test('a group gets one adjustment in one act, which one undo takes back', async () => {
  const { kim } = await opened();
  const page = await kim.read(/href="(group\?key=\w+)/.exec(await kim.read('groups'))![1]);
  const on = [...page.matchAll(/name="on" value="(.*?)"/g)].map((match) => match[1]);
  await kim.on(undefined, 'create', { on: on.slice(1), text: 'The handout misled you', points: '+1' });
  const scores = () => kim.desk.students.map(({ final }) => final.score);
  expect(scores()).toEqual([10, 9, 7]);
  await kim.undo();
  expect(scores()).toEqual([10, 8, 6]);
});

test('undoing the act that made an item takes it from nobody else', async () => {
  const { sample, kim } = await opened();
  await kim.on('ann', 'create', { text: 'Names', points: '1' });
  const [item] = kim.desk.course.scheme.items.keys();
  await (await Marker.open(sample, 'Sam')).on('bob', 'give', { item });
  await kim.undo();
  expect([await kim.standing('ann'), await kim.standing('bob')]).toEqual([[10], [7]]);
});

test('a split holds each grade until it is marked, and leads each marker through their own share', async () => {
  const { sample, kim } = await opened();
  const sam = await Marker.open(sample, 'sam');
  const next = async ({ app }: Marker) =>
    (await app.request(`${ADDRESS}next?list=mine&way=unmarked`)).headers.get('Location');
  await kim.on(undefined, 'split-by-section', { section: ['A', 'B'], marker: ['Sam', 'Kim'] });
  expect(await next(kim)).toContain(kim.handle('cat'));
  await kim.on(undefined, 'split-evenly', { markers: 'Kim, Sam' });
  expect([await next(kim), await next(sam)]).toEqual(
    ['ann', 'cat'].map((id) => expect.stringContaining(kim.handle(id))),
  );

  await sam.on('cat', 'create', { text: 'No comments', points: '1' });
  expect(await kim.standing('cat')).toEqual([5, 'manual']);
  await sam.on('cat', 'done');
  expect(await kim.standing('cat')).toEqual([5]);
  expect(await next(sam)).toBe('markers');
  expect((await kim.read('markers')).replace(/<.*?>/g, ' ')).toMatch(
    /Sam\s+This is me\s+1 of 1\s+1\s+5\s+-1\s/,
  );
});

test('a decision replaces one that its author saw, and is held against one that they did not', async () => {
  const { sample, kim } = await opened();
  const sam = await Marker.open(sample, 'Sam');
  const unaware = await sam.tab('ann');
  await kim.on('ann', 'total', { score: 4 });
  await unaware.send('total', { score: 5 });
  expect(await kim.standing('ann')).toEqual([5, 'disagreement']);
  expect((await kim.tab('ann')).html).toMatch(/Kim:<\/strong> A total of 4[^]*Sam:<\/strong> A total of 5/);
  await kim.on('ann', 'total', { score: 6 });
  expect(await sam.standing('ann')).toEqual([6]);
  await kim.undo();
  expect(await sam.standing('ann')).toEqual([5, 'disagreement']);
});

test('copies merge with their repairs, once, and differing marks are held until one is kept', async () => {
  const { sample, kim } = await opened();
  const [names, length] = [await kim.newItem('Names', '1'), await kim.newItem('Length', '2')];
  const { colleague: sam, merge } = await copyFor(sample, 'Sam');
  for (const [marker, id, item] of [
    [kim, 'ann', names],
    [sam, 'ann', length],
    [kim, 'bob', names],
    [sam, 'bob', names],
  ] as const) {
    await marker.on(id, 'give', { item });
    await marker.on(id, 'done');
  }
  await sam.on('cat', 'repair', { ...LINE, code: earning(9) });
  expect((await merge()).added).toHaveLength(5);
  expect((await merge()).added).toEqual([]);
  expect(sample.uploaded()).toMatchObject({ 102: '7', 103: '9' });
  expect(await kim.standing('ann')).toEqual([7, 'disagreement']);
  await kim.on('ann', 'keep', { mark: kim.markOf('ann', 'marked', 'Sam') });
  await merge();
  expect(sample.uploaded()[101]).toBe('8');
});

test('an item that two markers edited apart holds everybody who has it', async () => {
  const { sample, kim } = await opened();
  const item = await kim.newItem('Names', '1');
  await kim.on('ann', 'give', { item });
  const { colleague: sam, merge } = await copyFor(sample, 'Sam');
  await kim.on(undefined, 'edit', { item, text: 'Names', points: '2' });
  await sam.on(undefined, 'edit', { item, text: 'Names', points: '3' });
  await merge();
  expect([await kim.standing('ann'), await kim.standing('bob')]).toEqual([[7, 'disagreement'], [8]]);
  await kim.on(undefined, 'edit', { item, text: 'Names', points: '2' });
  expect(await kim.standing('ann')).toEqual([8]);
});

test("another class's folder is not merged", async () => {
  const [{ sample }, other] = [
    await opened(),
    new SampleCourse(under('class', folders({ ann: earning(1) }))),
  ];
  await other.grade('class');
  const options = { ...sample.surroundings, unconfined: false };
  await expect(mergeCopies(sample.out, [other.out], options)).rejects.toThrow('another class');
  await expect(mergeCopies(sample.out, [other.at('class')], options)).rejects.toThrow('not an output folder');
});

test('new work holds a marked grade until it is marked again, and a comment that fits no line is still shown', async () => {
  const { sample, kim } = await opened();
  await kim.on('ann', 'comment', { ...LINE, text: 'Too terse', points: '1' });
  await kim.on('ann', 'done');
  await sample.grade(sample.save('class', folders({ ann: earning(7) })));
  expect(await kim.standing('ann')).toEqual([6, 'stale']);
  expect(fs.readFileSync(sample.at('marks/students/ann.html'), 'utf8')).toMatch(
    /earns 10[^]*Too terse[^]*earns 7/,
  );
  await kim.on('ann', 'done');
  expect(await kim.standing('ann')).toEqual([6]);
});
