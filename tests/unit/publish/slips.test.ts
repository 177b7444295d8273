import { SLIP_MESSAGES } from '../../../grader/model/slip';
import { clustersOf } from '../../../grader/publish/clusters';
import { feedbackOf } from '../../../grader/publish/feedback';
import { classPage } from '../../../grader/publish/html/class-page';
import { studentView } from '../../../grader/publish/student-view';
import { attentionFor } from '../../../grader/scoring/attention';
import { check, failure, graded, results } from '../../support/publish/sample-results';

const slipped = (slip, rest = {}) => failure({}, { slip, ...rest });

test('a slip is told once, beside the failure that shows it and with the hint', () => {
  const later = slipped('rounding');
  const { failed } = feedbackOf(
    graded([
      check('a', [slipped('case', { hint: 'Look.' }), later, slipped('rounding')]),
      check('b', [slipped('case')]),
    ]),
  );
  expect(failed[0]).toMatchObject({ causes: [SLIP_MESSAGES.case], hint: 'Look.' });
  expect([...failed[0].laterCauses]).toEqual([[later, SLIP_MESSAGES.rounding]]);
  expect(failed[1]).toMatchObject({ causes: [], sameCauseAs: failed[0].check.title });
});

test("a hidden case's slip reaches the student without its values", () => {
  const secret = failure({ expected: '4711', observed: '4710' }, { slip: 'off-by-one', hidden: true });
  const submission = graded([check('a', [secret])]);
  const view = JSON.stringify(studentView(results([submission]), submission));
  expect(view).toContain('off-by-one');
  expect(view).not.toMatch(/471[01]/);
});

test.each([
  [['off-by-one'], []],
  [['off-by-one', undefined], ['unexplained']],
  [['case', 'spacing'], ['other']],
])('a large loss to %j is listed as %j', (slips, kinds) => {
  const attention = attentionFor(
    graded(
      [
        check(
          'a',
          slips.map((slip) => slipped(slip)),
        ),
        check('b'),
      ],
      { maxScore: 20 },
    ),
  );
  expect(attention.map(({ kind }) => kind)).toEqual(kinds);
  expect(attention.some(({ holdsUpload }) => holdsUpload)).toBe(false);
});

test('the class is grouped by slip and by the same wrong answers', () => {
  const answering = (id, observed, slip?) =>
    graded([check('a', [failure({ steps: ['f()'], expected: '4', observed }, { slip })])], { id });
  const students = [
    answering('ann', '<b>9'),
    answering('bob', '<b>9'),
    answering('cat', '3', 'off-by-one'),
    answering('dan', '8'),
  ];
  expect(
    clustersOf(students, (each) => each).map(({ kind, students }) => [kind, students.map(({ id }) => id)]),
  ).toEqual([
    ['answers', ['ann', 'bob']],
    ['slip', ['cat']],
  ]);
  const page = classPage(results(students));
  expect(page).toContain('f(): expected 4, got &lt;b&gt;9');
  expect(page).toContain('data-mistakes="slip:off-by-one"');
});
