import fc from 'fast-check';
import { spendSlipDays, withExtraTime } from '../../../../grader/course/term/slip-days';
import { weightedTotal } from '../../../../grader/course/term/weighted-total';
import { underPolicy, type LateRule, type Terms } from '../../../../grader/scoring/policy';

const SEEDED = { seed: 12, numRuns: 200 };
const HOUR = 3_600_000;
const DUE = Date.parse('2026-03-07T23:59:59.999-05:00');

const termsWith = (late: LateRule, due = DUE, zone = 'utc'): Terms => ({
  ...{ zone, due, classDue: due, late },
  ...{ graceMinutes: 0, excused: false, attempt: 'latest' },
});

function scored(hoursLate: number, terms: Terms, from = terms.classDue) {
  const submittedAt = new Date(from + hoursLate * HOUR).toISOString();
  const submission = { status: 'graded', score: 80, submittedAt, adjustments: [], attention: [] };
  return underPolicy(submission as never, terms, false);
}

describe('penalties', () => {
  test.each([
    [{ percentPerHour: 2 }, 2.5, 75.2, '3 hours late'],
    [{ pointsPerHour: 1.5 }, 0.01, 78.5, '1.5 points off'],
    [{ pointsPerDay: 5 }, 25, 70, '2 days late'],
    [{ percentPerDay: 10, pointsPerHour: 1 }, 2, 70, '10% and 2 points off'],
    [{ pointsPerHour: 1, maxDays: 1 }, 25, 0, 'past the limit'],
    [{ pointsPerDay: 50 }, 48, 0, '100 points off'],
  ])('%j, %d hours late, leaves %d of 80', (late, hours, score, words) => {
    expect(scored(hours, termsWith(late))).toMatchObject({
      score,
      adjustments: [{ description: expect.stringContaining(words) }],
    });
  });

  test('the hours start when the grace ends', () => {
    const terms = { ...termsWith({ pointsPerHour: 1 }), graceMinutes: 30 };
    expect([0.5, 1.5, 1.6].map((hours) => scored(hours, terms).score)).toEqual([80, 79, 78]);
  });

  test('later work never scores more, nor less than 0', () => {
    const rate = fc.option(
      fc.nat(200).map((each) => each / 8),
      { nil: undefined },
    );
    const rule = fc.record({
      percentPerDay: rate,
      percentPerHour: rate,
      pointsPerDay: rate,
      pointsPerHour: rate,
    });
    const property = fc.property(rule, fc.integer({ min: -50, max: 400 }), fc.nat(99), (late, at, more) => {
      const [sooner, later] = [at, at + more].map((quarters) => scored(quarters / 4, termsWith(late)).score);
      expect([later >= 0, later <= sooner, sooner <= 80, at > 0 || sooner === 80]).not.toContain(false);
    });
    fc.assert(property, SEEDED);
  });
});

describe('slip days', () => {
  function deadline(week: number, daysLate: number, late: LateRule = { percentPerDay: 10 }) {
    const terms = termsWith(late, DUE + week * 168 * HOUR);
    return {
      week,
      daysLate,
      terms,
      times: [],
      resultUnder: (under: Terms) => scored(daysLate * 24 - 1, under),
    };
  }

  test('go to the earliest deadlines, in whatever order those are given, and each saves a day', () => {
    const term = fc.uniqueArray(fc.tuple(fc.nat(12), fc.nat(5)), {
      selector: ([week]) => week,
      maxLength: 6,
    });
    const property = fc.property(term, fc.nat(8), (weeks, allowed) => {
      const deadlines = weeks.map(([week, days]) => deadline(week, days));
      const spent = spendSlipDays(deadlines, allowed);
      for (const each of deadlines) {
        const before = deadlines.reduce(
          (sum, { week, daysLate }) => sum + (week < each.week ? daysLate : 0),
          0,
        );
        const slipDays = Math.min(each.daysLate, Math.max(0, allowed - before));
        expect(spent.get(each)).toMatchObject({
          slipDays,
          result: { score: 80 - 8 * (each.daysLate - slipDays) },
        });
      }
    });
    fc.assert(property, { ...SEEDED, numRuns: 100 });
  });

  test('are not spent where they buy nothing', () => {
    const deadlines = [deadline(0, 9, { percentPerDay: 10, maxDays: 3 }), deadline(1, 1, {}), deadline(2, 2)];
    expect([...spendSlipDays(deadlines, 2).values()].map(({ slipDays }) => slipDays)).toEqual([0, 0, 2]);
  });
});

test("extra time follows the course's calendar, and is not added to a longer extension", () => {
  const terms = termsWith({}, DUE, 'America/New_York');
  const hoursGiven = (own: Terms, days: number, hours: number) =>
    (withExtraTime(own, [{ days, hours }]).due - DUE) / HOUR;
  expect([hoursGiven(terms, 1, 0), hoursGiven(terms, 0, 24)]).toEqual([23, 24]);
  expect(hoursGiven({ ...terms, due: DUE + 100 * HOUR }, 2, 0)).toBe(100);
});

describe('the total', () => {
  const part = fc.record({
    share: fc.nat(110).map((each) => each / 100),
    weight: fc.nat(20),
    mayDrop: fc.boolean(),
  });
  const parts = fc.array(part, { maxLength: 7 });

  test('is the best of every allowed choice of drops', () => {
    const property = fc.property(parts, fc.nat(4), (given, drops) => {
      const all = given.filter(({ weight }) => weight > 0);
      const means = Array.from({ length: 2 ** all.length }, (_, bits) =>
        all.filter((_, at) => bits & (1 << at)),
      )
        .filter((kept) => kept.length > 0 && kept.length >= all.length - drops)
        .filter((kept) => all.every((each) => each.mayDrop || kept.includes(each)))
        .map(
          (kept) =>
            kept.reduce((sum, each) => sum + each.share * each.weight, 0) /
            kept.reduce((sum, each) => sum + each.weight, 0),
        );
      const { total, dropped } = weightedTotal(given, drops);
      if (all.length === 0) expect(total).toBeUndefined();
      else expect(Math.abs(total - Math.max(...means) * 100)).toBeLessThan(0.00501);
      expect(dropped.length <= drops && dropped.every(({ mayDrop }) => mayDrop)).toBe(true);
    });
    fc.assert(property, SEEDED);
  });

  test('never falls when a score rises', () => {
    const property = fc.property(part, parts, fc.nat(4), fc.nat(50), (first, rest, drops, rise) => {
      const totalWith = (share: number) => weightedTotal([{ ...first, share }, ...rest], drops).total ?? 0;
      expect(totalWith(first.share + rise / 100)).toBeGreaterThanOrEqual(totalWith(first.share));
    });
    fc.assert(property, SEEDED);
  });
});
