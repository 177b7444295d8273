import fs from 'node:fs';
import path from 'node:path';
import { readPolicy } from '../../../grader/course/read-policy';
import { tempFolder, under } from '../../support/folders';
import { counter, COUNTER, grade, type Graded } from '../../support/grading';

const POLICY = {
  timezone: 'America/New_York',
  due: '2026-03-07 23:59',
  late: { percentPerDay: 10, maxDays: 3 },
  early: { by: '2026-03-04 23:59', bonusPercent: 10 },
  extensions: { EXTENDED: '2026-03-12 23:59', nobody: '2026-03-12 23:59' },
  excused: ['excused'],
};

// The clocks go forward on 8 March, so the first late day has 23 hours.
const HAND_INS: [id: string, time: string, score: number][] = [
  ['early', '2026-03-04 23:59:59', 11],
  ['just-not-early', '2026-03-05 00:00', 10],
  ['last-second', '2026-03-08T04:59:59Z', 10],
  ['one-second-late', '2026-03-08T05:00:00Z', 9],
  ['end-of-short-day', '2026-03-09T03:59:59Z', 9],
  ['after-short-day', '2026-03-09T04:00:00Z', 8],
  ['third-day', 'March 10, 2026 11:59 PM', 7],
  ['too-late', '2026-03-11 00:00', 0],
  ['extended', '2026-03-12 23:30', 10],
  ['excused', '2026-04-01 12:00', 10],
  ['unknown', '', 10],
];

function policyFile(content: object | string | Buffer): string {
  const text = typeof content === 'string' || Buffer.isBuffer(content) ? content : JSON.stringify(content);
  return path.join(tempFolder({ 'policy.json': text }), 'policy.json');
}

describe('a class under a policy, graded in another time zone', () => {
  let run: Graded;
  beforeAll(async () => {
    const times = ['student,time', ...HAND_INS.map(([id, time]) => `${id},"${time}"`)].join('\n');
    const timesFile = path.join(tempFolder({ 'times.csv': times }), 'times.csv');
    const submissions = Object.assign({}, ...HAND_INS.map(([id]) => under(id, counter())));
    const args = ['-a', COUNTER, '-j', '1', '--policy', policyFile(POLICY), '--times', timesFile];
    run = await grade(submissions, args, { env: { TZ: 'Asia/Tokyo' } });
  });

  test.each(HAND_INS)('%s (%s) scores %d', (id, _time, score) => expect(run.scores[id]).toBe(score));

  test('the report shows the adjustment', () => {
    expect(run.graded('after-short-day').adjustments).toEqual([
      { kind: 'late', points: -2, description: expect.stringContaining('2 days late') },
    ]);
    expect(fs.readFileSync(path.join(run.out, 'students', 'after-short-day.html'), 'utf8')).toContain(
      '2 days late',
    );
  });

  test('an unknown time and an unknown student are named, and an excuse is recorded', () => {
    expect(run.of('unknown').attention.map(({ kind }) => kind)).toEqual(['no-time']);
    expect(run.stdout).toContain('"nobody"');
    expect(run.of('excused').excused).toBe(true);
  });
});

describe('a policy as people type it', () => {
  const clean = () => readPolicy(policyFile(POLICY)).terms;

  test.each([
    ['UTF-16', Buffer.from(`\uFEFF${JSON.stringify(POLICY)}`, 'utf16le')],
    ['a comment and a trailing comma', `// Spring\n${JSON.stringify(POLICY).replace(/}$/, ',}')}`],
    ['a date in words', { ...POLICY, due: 'Sat, March 7th 2026 at 11:59pm' }],
    ['an offset', { ...POLICY, due: '2026-03-07T23:59-05:00' }],
    ['a day alone', { ...POLICY, due: '2026-03-07' }],
    ['keys in another case', { ...POLICY, late: { PercentPerDay: '10%', max_days: 3 } }],
  ])('%s', (_name, content) => expect(readPolicy(policyFile(content)).terms).toEqual(clean()));

  test.each([
    [{ ...POLICY, timezone: undefined }, 'has no "timezone"'],
    [{ ...POLICY, timezone: 'EST' }, 'not the name of a time zone'],
    [{ ...POLICY, timezone: 'America/NewYork' }, 'Did you mean "America/New_York"'],
    [{ ...POLICY, due: '3/7/2026 23:59' }, 'could have the day or the month first'],
    [{ ...POLICY, due: '2026-02-30 23:59' }, '$.due is unclear'],
    [{ ...POLICY, due: undefined }, 'has no "due"'],
    [{ ...POLICY, late: { percentPerDya: 10 } }, '$.late'],
    ['{"due": "2026-03-07", "due": "2026-03-08"}', 'appears twice'],
  ])('is refused when it is unclear (%#)', (content, message) => {
    expect(() => readPolicy(policyFile(content))).toThrow(message);
  });
});
