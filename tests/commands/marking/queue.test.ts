import fs from 'node:fs';
// First, so that its stand-in is there before the record's code loads.
import {
  blackboard,
  canvasRoster,
  earning,
  folders,
  overrides,
  policy,
  SampleCourse,
  ZERO_RULE,
} from '../../support/course/sample-course';
import { ADDRESS, Marker } from '../../support/course/marker';
import { under, type Tree } from '../../support/folders';

async function opened(works: Tree, files: Tree = {}) {
  const sample = new SampleCourse({
    ...under('class', works),
    'roster.csv': canvasRoster(['ann', 'bob']),
    ...files,
  });
  const named = Object.keys(files).map((name) => [name.split('.')[0], name]);
  await sample.grade('class', { roster: 'roster.csv', ...Object.fromEntries(named) });
  return { sample, kim: await Marker.open(sample, 'Kim') };
}

test('a held grade stays out of the upload until it is confirmed or its rule is waived', async () => {
  const { sample, kim } = await opened(folders({ ann: earning(9, ZERO_RULE), bob: earning(8, ZERO_RULE) }));
  expect(await kim.read('')).toContain('2 grades to decide');
  expect(await kim.on('ann', 'waive', { rule: 'silent' })).toBe('Saved. The score was 0, and is now 9.');
  await kim.on(undefined, 'publish');
  expect(sample.uploaded()[101]).toBe('9');
  expect(sample.uploaded()[102] ?? '').toBe('');
  expect(await kim.read('finish')).toMatch(/Left out of the upload[^]*bob/);

  await kim.on('bob', 'confirm');
  expect(await kim.read('finish')).toContain('There are newer marks');
  await kim.on(undefined, 'publish');
  expect(sample.uploaded()).toEqual({ 101: '9', 102: '0' });
});

test('two versions are shown with their difference, and the chosen one is graded', async () => {
  const { kim } = await opened({ 'ann/a/Counter.ts': earning(4), 'ann/b/Counter.ts': earning(7) });
  expect((await kim.tab('ann')).html).toMatch(/earns 4[^]*earns 7/);
  expect(await kim.read(`versions?id=${kim.handle('ann')}`)).toMatch(/<mark>4<\/mark>.*<mark>7<\/mark>/);
  await kim.on('ann', 'choose', { file: 1, rival: 0 });
  expect(await kim.standing('ann')).toEqual([7]);
  await kim.on('ann', 'choose', { file: 0, rival: 1 });
  expect(await kim.standing('ann')).toEqual([4]);
});

test('repairs add up, carry comments along, survive a regrade and can be undone', async () => {
  const { sample, kim } = await opened(folders({ ann: `${earning(2)}first();\nsecond();\n` }));
  await kim.on('ann', 'comment', { file: 0, first: 3, last: 3, text: 'Why?' });
  await kim.on('ann', 'repair', { file: 0, first: 1, last: 1, code: earning(9), points: '1' });
  await kim.on('ann', 'repair', { file: 0, first: 3, last: 3, code: 'mended();', points: '0,5' });
  const { of } = await sample.grade('class');
  expect(of('ann')).toMatchObject({
    score: 7.5,
    repairs: [{ diff: expect.stringMatching(/earns 9[^]*\+mended/) }],
  });
  expect(fs.readFileSync(sample.at('marks/students/ann.html'), 'utf8')).toMatch(
    /second<\/span>\(\);<div class="annotation">[^/]*Why\?/,
  );
  await kim.undo();
  expect(await kim.standing('ann')).toEqual([8]);
});

test('an extension lifts the late penalty, and an earlier attempt can be made to count', async () => {
  const works = { ...blackboard('ann', 14, earning(6)), ...blackboard('ann', 17, earning(10)) };
  const { kim } = await opened(works, policy());
  expect(await kim.standing('ann')).toEqual([8]);
  await expect(kim.on('ann', 'extend', { time: '2026-04-01T10:00' })).rejects.toThrow(
    'not after the deadline',
  );
  await kim.on('ann', 'extend', { time: '2026-04-17T12:00' });
  expect(await kim.standing('ann')).toEqual([10]);
  await kim.on('ann', 'attempt', { attempt: 1 });
  expect(await kim.standing('ann')).toEqual([6]);
});

test('work under an unknown name goes to the row that it is matched to, until that is undone', async () => {
  const { sample, kim } = await opened(folders({ ann: earning(9), homework: earning(5) }));
  const { html, send } = await kim.tab('homework');
  await send('match', { row: /<option value="(\d+)">Sample, bob/.exec(html)![1] });
  await sample.grade('class');
  expect(sample.uploaded()).toEqual({ 101: '9', 102: '5' });
  await kim.undo();
  expect(await kim.read('')).toContain('No student on the roster matches it');
});

test('a page that shows other work, or an earlier grading, decides nothing', async () => {
  const { sample, kim } = await opened(folders({ ann: earning(9, ZERO_RULE), bob: earning(3, ZERO_RULE) }));
  const [ann, bob] = [await kim.tab('ann'), await kim.tab('bob')];
  await sample.grade(
    sample.save('class', folders({ ann: earning(1, ZERO_RULE), bob: earning(3, ZERO_RULE) })),
  );
  await expect(ann.send('total', { score: 9 })).rejects.toThrow('has changed since this page was drawn');
  await expect(bob.send('confirm')).rejects.toThrow('may have changed');
  expect(kim.desk.course.history).toEqual([]);
});

test('a row of the overrides counts, and holds the grade against a mark that differs', async () => {
  const { kim } = await opened(folders({ ann: earning(9) }), {
    'overrides.csv': overrides('ann,total,,6,Seen'),
  });
  expect(await kim.standing('ann')).toEqual([6]);
  await kim.on('ann', 'total', { score: 7 });
  expect(await kim.standing('ann')).toEqual([7, 'disagreement']);
  await expect(kim.on('ann', 'keep', { mark: kim.markOf('ann', 'total', 'Kim') })).rejects.toThrow(
    'Delete the row',
  );
  await kim.on('ann', 'keep', { mark: kim.markOf('ann', 'total', 'overrides') });
  expect(await kim.standing('ann')).toEqual([6]);
});

describe('on one class', () => {
  const MARKUP = '</ol><img src=x>{{x}}';
  let kim: Marker;
  beforeAll(async () => {
    const code = `/* By Annabel Sample\n${MARKUP} */\n${earning(9, ZERO_RULE)}`;
    const roster = `id,name\nann,Annabel Sample\nbob,${MARKUP}\n`;
    ({ kim } = await opened(folders({ ann: code, bob: earning(3) }), { 'roster.csv': roster }));
  });

  test.each([
    ['total', { score: '90' }, 'not a number from 0 to 20'],
    ['check', { check: 'adding', score: '11' }, 'not a number from 0 to 10'],
    ['create', { text: 'Names', points: 'two' }, 'not a number up to 10'],
    ['comment', { text: 'Here', file: 0, first: 2, last: 99 }, 'not in that file'],
    ['comment', { text: ' ' }, 'it is empty'],
    ['extend', { time: '2026-05-01 12:00' }, 'no deadline'],
    ['unheard-of', {}, 'no known action'],
  ])('%s with %j is refused, and nothing is saved', async (action, fields, cause) => {
    await expect(kim.on('ann', action, fields)).rejects.toThrow(new RegExp(`^422 .*${cause}`));
    expect(kim.desk.course.history).toEqual([]);
  });

  test.each([
    ['no key', 'http://127.0.0.1:4000/', {}],
    ['a wrong key', 'http://127.0.0.1:4000/the-kex/', {}],
    ['another host', 'http://grades.example:4000/the-key/', {}],
    ['another origin', ADDRESS, { Origin: 'http://grades.example' }],
    ['another port as its origin', ADDRESS, { Origin: 'http://127.0.0.1:8024' }],
  ])('a request with %s is refused', async (_, address, headers) => {
    const own = { Origin: new URL(address).origin, ...headers };
    expect((await kim.app.request(address, { headers })).status).toBe(403);
    expect(
      (await kim.app.request(`${address}act`, { method: 'POST', body: 'do=names', headers: own })).status,
    ).toBe(403);
    expect(kim.desk.hidesNames).toBe(false);
  });

  test('a form that names no origin is refused', async () => {
    expect((await kim.app.request(`${ADDRESS}act`, { method: 'POST', body: 'do=names' })).status).toBe(403);
  });

  const everyPage = async () => {
    const [ann, bob] = [kim.handle('ann'), kim.handle('bob')];
    const group = /href="(group\?key=\w+)/.exec(await kim.read('groups'))![1];
    const ofStudents = ['student', 'report', 'versions'].flatMap((page) =>
      [ann, bob].map((id) => `${page}?id=${id}`),
    );
    const pages = [
      '',
      'students',
      group,
      'rubric',
      'pairs',
      `pair?left=${ann}&right=${bob}`,
      'markers',
      'history',
      'finish',
    ];
    return (await Promise.all([...pages, ...ofStudents].map((page) => kim.read(page)))).join();
  };

  test('what students and markers wrote stays text on every page', async () => {
    await kim.on('ann', 'comment', { text: MARKUP, points: '1', file: 0, first: 2, last: 2 });
    const html = await everyPage();
    expect(html).toContain('&lt;/ol&gt;&lt;img src');
    expect(html).not.toMatch(/<img|That cannot be shown/);
  });

  test('hidden names are on no page, even in the code', async () => {
    expect(await everyPage()).toContain('By Annabel');
    await kim.on(undefined, 'names');
    expect(await everyPage()).not.toMatch(/Annabel|\b(ann|bob)\b/);
  });

  test('any pair can be noted, and the note reaches no student', async () => {
    await kim.on(undefined, 'pair', {
      left: kim.handle('ann'),
      right: kim.handle('bob'),
      verdict: 'note',
      reason: 'Same typo',
    });
    for (const id of ['ann', 'bob']) expect((await kim.tab(id)).html).toContain('Noted by Kim: Same typo');
    expect(await kim.read(`report?id=${kim.handle('ann')}`)).not.toContain('Same typo');
  });
});

test('the reason that holds a grade is told apart from those that do not', async () => {
  const { kim } = await opened(folders({ ann: earning(9, ZERO_RULE) }), {
    ...policy(),
  });
  expect((await kim.tab('ann')).html).toMatch(
    /"text"><strong>Zero rule[^]*holding nothing: <strong>No submission time/,
  );
});
