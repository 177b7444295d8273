import fc from 'fast-check';
import { standing, type Mark } from '../../../grader/course/record/marks';
import { classPage } from '../../../grader/publish/html/class-page';
import { studentPage } from '../../../grader/publish/pages';
import { finalScore, type Rulings } from '../../../grader/scoring/final-score';
import type { RubricItem } from '../../../grader/scoring/rubric-items';
import { totalled } from '../../../grader/scoring/totals';
import { check, failure, graded, results } from '../../support/publish/sample-results';

const STYLE = check('style', [], { manual: true, verdict: 'not-run', score: 0, maxScore: 5 });
const WORK = totalled(graded([check('adding', [], { score: 10, maxScore: 10 }), STYLE], { maxScore: 15 }));
const BROKEN = {
  rule: 'silent',
  message: 'No.',
  location: { file: 'A.ts', line: 1, source: '' },
  waived: false,
};
const marked = (items: RubricItem[], isFinished = true, work = WORK, overrides: Rulings['overrides'] = []) =>
  finalScore(work, { overrides, marking: { items, isFinished } });

describe('rubric items', () => {
  test('a manual line waits until the marking is finished, and then starts from full marks', () => {
    const items = [{ text: 'Names', points: -2, check: 'style' }];
    expect(marked(items, false)).toMatchObject({ score: 10, attention: [{ kind: 'manual' }] });
    expect(marked(items)).toMatchObject({ score: 13, attention: [] });
    expect(marked([]).score).toBe(15);
    expect(marked(items, true, WORK, [{ action: 'check', check: 'style', score: 1, reason: '' }]).score).toBe(
      11,
    );
  });

  test('in any order they give one score, keep a line in its range, and do not lift a zero rule', () => {
    const item = fc.record({
      text: fc.constant('Item'),
      points: fc.integer({ min: -40, max: 20 }).map((quarters) => quarters / 4),
      check: fc.constantFrom('style', undefined),
    });
    const property = fc.property(fc.array(item), (items) => {
      const sum = (line?: string) =>
        items.filter((each) => each.check === line).reduce((total, { points }) => total + points, 0);
      expect(marked(items).score).toBe(Math.max(0, 10 + Math.min(5, Math.max(0, 5 + sum('style'))) + sum()));
      expect(marked(items, true, { ...WORK, violations: [BROKEN] }).score).toBe(0);
    });
    fc.assert(property, { seed: 1 });
  });
});

test('each retraction in a chain reverses the one before', () => {
  const mark = (id: string, decision: Mark['decision']): Mark => ({
    id,
    by: '',
    at: '',
    student: '',
    work: '',
    decision,
  });
  const chain = [mark('0', { action: 'drop', reason: '' })];
  for (let length = 1; length < 6; length++) {
    expect(standing(chain.toReversed())).toHaveLength(length % 2);
    chain.push(mark(String(length), { action: 'retract', mark: String(length - 1), reason: '' }));
  }
});

describe('a page agrees with the decisions on it', () => {
  const pageOf = (work: typeof WORK, rulings: Rulings) =>
    studentPage(results([]), finalScore(totalled(work), rulings));
  const setTo = (id: string, score: number): Rulings => ({
    overrides: [{ action: 'check', check: id, score, reason: '' }],
  });
  const failing = graded([check('chains', [failure()], { score: 0, maxScore: 10 })], {
    diagnoses: [{ id: 'single-pop', message: 'One is popped.', checks: ['chains'] }],
  });

  test('a check that is raised to full has no likely cause, and counts as adjusted', () => {
    expect(pageOf(failing, setTo('chains', 9))).toContain('Likely cause');
    expect(pageOf(failing, setTo('chains', 10))).not.toContain('Likely cause');
    expect(classPage(results([finalScore(failing, setTo('chains', 10))]))).toContain(
      '+10 <small>check</small>',
    );
  });

  test('a check that never ran is no wrong answer', () => {
    expect(pageOf(WORK, setTo('style', 3))).not.toContain('Wrong answer');
  });

  test('a broken rule sets the score to 0 only where it does', () => {
    const work = { ...WORK, violations: [BROKEN] };
    expect(pageOf(work, { overrides: [] })).toContain('sets the score to 0');
    expect(pageOf(work, { overrides: [{ action: 'total', score: 4, reason: '' }] })).not.toContain(
      'sets the score to 0',
    );
  });

  test('a late zero is not called a pass', () => {
    const terms = {
      zone: 'utc',
      due: 0,
      graceMinutes: 0,
      late: { maxDays: 1 },
      excused: false,
      attempt: 'latest' as const,
    };
    const page = pageOf({ ...WORK, submittedAt: '2026-04-20T12:00:00' }, { overrides: [], terms });
    expect(page).toContain('The checks earn 10, but the score is 0');
  });
});
