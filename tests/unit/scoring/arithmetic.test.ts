import fc from 'fast-check';
import { DateTime } from 'luxon';
import { scoreOf } from '../../../grader/judge/credit';
import { decodeReplay, encodeReplay } from '../../../grader/judge/replay';
import { chooseAttempts } from '../../../grader/course/choose-attempts';
import { readNumber } from '../../../grader/course/read-overrides';
import { readTime } from '../../../grader/course/read-time';
import { sumPoints } from '../../../grader/model/points';
import type { GradedSubmission } from '../../../grader/model/results';
import { finalScore } from '../../../grader/scoring/final-score';
import { daysLate, type Terms } from '../../../grader/scoring/policy';
import type { Check } from '../../../grader/assignment/assignment';

fc.configureGlobal({ seed: 24, numRuns: 300 });

const cents = fc.integer({ min: 0, max: 10_000 }).map((n) => n / 100);
const zones = fc.constantFrom(
  'America/New_York',
  'Europe/Berlin',
  'Australia/Lord_Howe',
  'Asia/Kolkata',
  'utc',
);
const moments = fc
  .integer({ min: 1_700_000_000, max: 1_900_000_000 })
  .map((s) => DateTime.fromSeconds(s, { zone: 'utc', locale: 'en-US' }));
const TERMS: Terms = { zone: 'utc', graceMinutes: 0, excused: false, attempt: 'latest' };

function score(points: number, credits: number[]): number {
  const cases = credits.map((_, index) => ({ id: `c${index}`, kind: 'withheld' as const }));
  const check: Check = {
    id: 'c',
    title: '',
    requirement: '',
    requirementText: '',
    points,
    scoring: 'proportional',
    cases,
  };
  return scoreOf(check, new Map(cases.map((each, index) => [each, credits[index]])));
}

function submission(earned: number, submittedAt: string): GradedSubmission {
  const check = {
    id: 'c',
    title: '',
    requirement: '',
    verdict: 'passed' as const,
    score: earned,
    maxScore: 100,
    cases: { passed: 1, failed: 0, notRun: 0 },
    failures: [],
  };
  const lists = {
    files: [],
    diagnoses: [],
    notes: [],
    attention: [],
    problems: [],
    lockedEdits: [],
    violations: [],
    adjustments: [],
  };
  return {
    id: 's',
    status: 'graded',
    score: earned,
    earned,
    maxScore: 100,
    undecidedPoints: 0,
    checks: [check],
    submittedAt,
    ...lists,
  };
}

describe('points', () => {
  test('60 over seven cases is 60, 50 plus 10% is 55, and a check worth 0 scores 0', () => {
    expect(score(60, Array(7).fill(1))).toBe(60);
    expect(score(0, [0, 1])).toBe(0);
    const terms = { ...TERMS, early: { by: Date.UTC(2027, 0), bonusPercent: 10 } };
    expect(finalScore(submission(50, '2026-01-01T00:00:00Z'), { overrides: [], terms }).score).toBe(55);
  });

  test('a check gives full marks exactly when every case passes', () => {
    fc.assert(
      fc.property(
        cents.filter((n) => n > 0),
        fc.array(fc.constantFrom(0, 0.999, 1, 1), { minLength: 1 }),
        (points, credits) => {
          const earned = score(points, credits);
          expect(earned === points).toBe(credits.every((credit) => credit === 1));
          expect(String(earned)).toMatch(/^\d+(\.\d\d?)?$/);
        },
      ),
    );
  });

  test('the score is what was earned plus the adjustments, and never negative', () => {
    fc.assert(
      fc.property(cents, cents, cents, moments, (earned, percentPerDay, deduction, handedIn) => {
        const terms = { ...TERMS, due: handedIn.toMillis() - 2e8, late: { percentPerDay } };
        const overrides = [{ action: 'repair' as const, path: '', files: '', deduction, reason: '' }];
        const final = finalScore(submission(earned, handedIn.toISO()!), {
          overrides,
          terms,
        }) as GradedSubmission;
        expect(final.score).toBe(sumPoints([earned, ...final.adjustments.map(({ points }) => points)]));
        expect(String(final.score)).toMatch(/^\d+(\.\d\d?)?$/);
      }),
    );
  });

  test('a typed score reads back with either decimal mark', () => {
    fc.assert(
      fc.property(
        cents,
        fc.constantFrom('.', ','),
        (n, mark) => readNumber(` ${n.toFixed(2).replace('.', mark)} `) === n,
      ),
    );
  });
});

describe('dates', () => {
  test("work due at the end of a day is as many days late as the course's calendar shows", () => {
    fc.assert(
      fc.property(moments, zones, fc.integer({ min: -9e5, max: 9e6 }), (moment, zone, seconds) => {
        const due = moment.setZone(zone).endOf('day');
        const handedIn = due.plus({ seconds });
        const calendarDays = (Date.parse(handedIn.toISODate()!) - Date.parse(due.toISODate()!)) / 86_400_000;
        expect(daysLate(handedIn.toMillis(), { ...TERMS, zone, due: due.toMillis() })).toBe(
          Math.max(0, calendarDays),
        );
      }),
    );
  });

  test('grace moves the deadline', () => {
    const terms = { ...TERMS, due: 0, graceMinutes: 15 };
    expect([900_000, 900_001].map((instant) => daysLate(instant, terms))).toEqual([0, 1]);
  });

  test('every spelling of a moment reads as that moment', () => {
    const formats = [
      "yyyy-MM-dd'T'HH:mm",
      'yyyy/M/d H:mm',
      'd.M.yyyy HH:mm',
      'EEEE, MMMM d, yyyy h:mm a',
      "d MMM yyyy 'at' h:mma",
      'dd-MMM-yy HH:mm',
    ];
    fc.assert(
      fc.property(moments, fc.constantFrom(...formats), (moment, format) => {
        expect(readTime(moment.toFormat(format))).toMatchObject({
          iso: moment.toFormat("yyyy-MM-dd'T'HH:mm:00"),
        });
      }),
    );
  });

  test('a date with slashes is read rightly or refused, and another date in the file settles it', () => {
    fc.assert(
      fc.property(moments, fc.constantFrom('M/d/yyyy H:mm', 'd/M/yyyy H:mm'), (moment, format) => {
        const right = { iso: moment.toFormat("yyyy-MM-dd'T'HH:mm:00") };
        const isAmbiguous = moment.day <= 12 && moment.day !== moment.month;
        expect(readTime(moment.toFormat(format))).toMatchObject(isAmbiguous ? { kind: 'unreadable' } : right);
        expect(readTime(moment.toFormat(format), [moment.set({ day: 25 }).toFormat(format)])).toMatchObject(
          right,
        );
      }),
    );
  });

  test.each([
    ['latest', [3]],
    ['first', [1]],
    ['latest-on-time', [2]],
    ['best', [1, 2, 3]],
  ] as const)('the attempt rule %s', (attempt, numbers) => {
    const attempts = ['01', '02', '09'].map((day) => ({ items: [], submittedAt: `2026-04-${day}T12:00:00` }));
    const chosen = chooseAttempts(attempts, { ...TERMS, attempt, due: Date.UTC(2026, 3, 5) });
    expect(chosen.map((each) => attempts.indexOf(each) + 1)).toEqual(numbers);
  });
});

test('a replay code carries its input, and a cut one is refused', () => {
  fc.assert(
    fc.property(fc.jsonValue(), (value) => {
      const replay = { check: 'c', play: 'p', seed: 's', input: JSON.parse(JSON.stringify(value)) };
      const token = encodeReplay(replay);
      expect(token).toMatch(/^\w[\w-]+$/);
      expect(decodeReplay(token)).toEqual(replay);
      expect(() => decodeReplay(token.slice(0, -4))).toThrow('cut off');
    }),
  );
});

test('staff are told of a deduction for a repair that changed no file', () => {
  const overrides = [{ action: 'repair' as const, path: '', files: '', deduction: 5, reason: '' }];
  const attentionWith = (repairs?: GradedSubmission['repairs']) =>
    finalScore({ ...submission(50, '2026-04-15T12:00:00Z'), repairs }, { overrides }).attention.filter(
      ({ kind }) => kind === 'other',
    );
  expect(attentionWith([{ file: 'Game.ts', diff: '' }])).toEqual([]);
  expect(attentionWith()).toMatchObject([{ message: expect.stringContaining('no file was changed') }]);
});
