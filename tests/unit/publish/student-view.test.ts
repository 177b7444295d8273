import { Results } from '../../../grader/model/results';
import { checkJson, studentView } from '../../../grader/publish/student-view';
import { githubAnnotations, githubSummary } from '../../../grader/publish/github-actions';
import { junitXml } from '../../../grader/publish/junit';
import { studentPage } from '../../../grader/publish/pages';
import { checkReport } from '../../../grader/publish/terminal/check-report';
import { conforms } from '../../../grader/support/validate';
import { check, failure, graded, results, ungraded } from '../../support/publish/sample-results';

const FORMATS: [string, (run: Results) => string][] = [
  ['terminal', (run) => checkReport(run, { colour: false, everything: true })],
  ['JSON', checkJson],
  ['page', (run) => studentPage(run, run.submissions[0])],
  ['step summary', githubSummary],
  ['annotations', githubAnnotations],
  ['JUnit', junitXml],
];

const hidden = failure(
  {
    steps: ['SECRET step'],
    expected: 'SECRET expected',
    observed: 'SECRET thrown',
    output: 'SECRET printed',
    location: { file: 'SECRET.ts', line: 1, source: 'SECRET' },
    picture: { kind: 'grid', cells: [['SECRET']] },
  },
  { case: 'SECRET-id', hidden: true, description: 'Nested brackets', hint: 'Try two', replay: ['SECRET'] },
);
const staffMatter = {
  seed: 'SECRET-seed',
  warnings: ['SECRET warning'],
  changes: [{ id: 'SECRET classmate', before: 1, after: 2, checks: [] }],
};

describe.each(FORMATS)('the %s', (_, render) => {
  test('holds the description and hint of a hidden failure, and no secret', () => {
    const checks = [
      check('brackets', [hidden, hidden]),
      check('broken', [], { verdict: 'grader-error', remark: 'SECRET stack trace' }),
    ];
    const attention = [{ kind: 'other' as const, message: 'SECRET suspicion', holdsUpload: true }];
    const text = render(results([graded(checks, { attention })], staffMatter));
    expect(text).toContain('Nested brackets');
    expect(text).toContain('Try two');
    expect(text).not.toContain('SECRET');
  });

  test('shows a hidden case once staff reveal it, but never the seed', () => {
    const text = render(results([graded([check('brackets', [hidden])])], { ...staffMatter, revealed: true }));
    expect(text).toContain('SECRET thrown');
    expect(text).not.toMatch(/SECRET(-seed| warning| classmate)/);
  });

  test("keeps the grader's own error from the student, unless it happened on their machine", () => {
    const failed = [ungraded('s001', 'grader-error', 'SECRET path')];
    expect(render(results(failed))).not.toContain('SECRET');
    expect(render(results(failed, { scope: 'public' }))).toContain('SECRET path');
  });
});

test('a view is a results document with that student alone, and leaves the results as they were', () => {
  const run = results([graded([check('brackets', [hidden])]), ungraded('s002', 'missing', 'Nothing came.')]);
  const before = structuredClone(run);
  const view = studentView(run, run.submissions[0]);
  expect(conforms(Results, view)).toBe(true);
  expect(view.submissions.map(({ id }) => id)).toEqual(['s001']);
  expect(run).toEqual(before);
});
