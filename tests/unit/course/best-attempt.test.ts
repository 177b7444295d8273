import { bestAttempt } from '../../../grader/course/derive';
import type { SubmissionResult } from '../../../grader/model/results';
import { graded, ungraded } from '../../support/publish/sample-results';

const best = (...results: SubmissionResult[]) =>
  bestAttempt(
    results.map((result, index) => ({
      final: { ...result, attempt: { number: index + 1, of: results.length } },
    })),
  )?.final;
const scoring = (score: number) => graded([], { score });

test('the highest score counts, and of equals the latest', () => {
  expect(best(scoring(7), scoring(7), scoring(3))).toMatchObject({ attempt: { number: 2 }, attention: [] });
});

test('a grader error on one attempt does not leave the student with the score of another', () => {
  expect(best(scoring(0), ungraded('s001', 'grader-error', 'It broke.'))?.status).toBe('grader-error');
});

test('staff are told of an attempt that could not be read', () => {
  expect(best(scoring(3), ungraded('s001', 'needs-review', 'It is a RAR archive.'))).toMatchObject({
    score: 3,
    attention: [{ message: expect.stringMatching(/Attempt 2 .* RAR/) }],
  });
});
