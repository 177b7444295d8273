import type { GradedSubmission } from '../../../grader/model/results';
import { checkCommand, STUDENT_COMMANDS } from '../../../grader/publish/commands';
import { checkReport, type CheckReportOptions } from '../../../grader/publish/terminal/check-report';
import { run } from '../../support/cli';
import { check, failure, graded, results } from '../../support/publish/sample-results';

const report = (submission: GradedSubmission, options: Partial<CheckReportOptions> = {}) =>
  checkReport(results([submission], { scope: 'public' }), { colour: false, ...options });
const location = { file: 'src/Expression.ts', line: 12, source: 'stack.peek();' };
const failing = (count: number) => Array.from({ length: count }, (_, at) => check(`c${at}`, [failure()]));

test('a failure gives the call, both values, the line, the output, the cause and how to repeat it', () => {
  const checks = [check('chains', [failure({ location, output: 'top is -\n' })])];
  const diagnoses = [{ id: 'right-to-left', message: 'This ran as 8-(3-2).', checks: ['chains'] }];
  expect(report(graded(checks, { diagnoses }), { commands: STUDENT_COMMANDS })).toContain(
    [
      `✗ ${'Title of chains'.padEnd(71)}0 / 10`,
      '    Case: Two subtractions in a row',
      '    new Expression("8-3-2").evaluate()',
      '    expected 3, got 7',
      '    src/Expression.ts:12 │ stack.peek();',
      '    Your code printed:',
      '    │ top is -',
      '    Likely cause: This ran as 8-(3-2).',
      '    Requirement: Requirement of chains.',
      '    Repeat: npm run check -- --only chains',
    ].join('\n'),
  );
});

test('compile errors and zero rules come before the rubric, and what they block is one line', () => {
  const checks = [
    check('passes'),
    check('fails', [failure()]),
    check('stopped', [failure({ observed: 'REPEATED' }, { verdict: 'compile-error' })]),
    check('waits', [], { verdict: 'blocked', score: 0, blockedBy: ['fails'] }),
  ];
  const text = report(
    graded(checks, {
      problems: [{ kind: 'compile', message: "')' expected.", location }],
      violations: [{ rule: 'own-stack', message: 'Use your own stack.', location, waived: false }],
    }),
  );
  expect(text).toMatch(/'\)' expected[^]*Use your own stack[^]*✗ Title of fails/);
  expect(text).toContain('Start with the compile error in src/Expression.ts, line 12.');
  expect(text.split('\n').filter((line) => line.includes('Title of waits'))).toHaveLength(1);
  expect(text).not.toContain('REPEATED');
});

test('work that fails everything gets one example, other work three, and all on request', () => {
  const examples = (text: string) => text.match(/expected 3/g)?.length;
  expect(examples(report(graded(failing(12))))).toBe(1);
  expect(examples(report(graded([check('passes'), ...failing(12)])))).toBe(3);
  expect(examples(report(graded(failing(12)), { everything: true }))).toBe(12);
});

test('every diagnosis is given once, however far down its check lies', () => {
  const diagnoses = [
    { id: 'a', message: 'First mistake.', checks: ['c0', 'c1', 'c2'] },
    { id: 'b', message: 'Second mistake.', checks: ['c9'] },
    { id: 'c', message: 'Third mistake.', checks: [] },
  ];
  expect(report(graded(failing(10), { diagnoses })).match(/\w+ mistake/g)).toEqual([
    'First mistake',
    'Second mistake',
    'Third mistake',
  ]);
});

test('an advisory failure is a remark, and the undecided points are stated', () => {
  const checks = [check('passes'), check('ending', [failure()], { advisory: true, maxScore: 0 })];
  const text = report(graded(checks, { undecidedPoints: 85 }));
  expect(text).toContain('Remark, at no cost: Title of ending');
  expect(text).toContain(
    '1 of 1 public checks passed.\n85 of the 100 points also depend on cases that did not run',
  );
  expect(text).not.toMatch(/✗|NaN/);
});

test('an edited locked file shows the edit and how to undo it', () => {
  const lockedEdits = [{ file: 'src/provided/main.ts', diff: '--- a\n+++ b\n@@ -1 +1 @@\n-old\n+new\n' }];
  expect(report(graded([], { lockedEdits }), { commands: STUDENT_COMMANDS })).toMatch(
    /main\.ts is locked[^]*│ \+new\n.*run `npm run restore`/,
  );
});

test('a run that passes is a few lines', () => {
  const checks = Array.from({ length: 20 }, (_, at) => check(`c${at}`));
  expect(report(graded(checks)).trim().split('\n').length).toBeLessThan(8);
});

test('a type error comes first and once, with one example of what fails and no hint', () => {
  const typed = check('types', [failure({ observed: 'Must return a value.' }, { repeats: 'problems' })]);
  const hinted = failing(6).map((each) => ({ ...each, failures: [failure({}, { hint: 'Look it up.' })] }));
  const text = report(
    graded([check('passes'), ...hinted, typed], {
      problems: [{ kind: 'type', message: 'Must return a value.', location }],
    }),
  );
  expect(text).toMatch(/^.*\n\n✗ Type errors/);
  expect(text.match(/Must return|expected 3|Hint/g)).toEqual(['Must return', 'expected 3']);
});

test('a missing file comes first when code needs it, and is only a note otherwise', () => {
  const missingFiles = ['Tile.ts'];
  const problems = [{ kind: 'compile', message: 'Tile.ts is missing.', location }] as const;
  const stopped = check('a', [failure({}, { verdict: 'compile-error' })]);
  const text = report(graded([stopped], { missingFiles, problems: [...problems, ...problems] }));
  expect(text).toMatch(/^.*\n\n✗ A file is missing/);
  expect(text).not.toContain('does not compile');
  expect(report(graded(failing(1), { missingFiles }))).toMatch(/✗ Title of c0[^]*Note: Not found.*Tile.ts/);
});

test('an edit to a provided file comes first only when an error names what it added', () => {
  const lockedEdits = [
    { file: 'src/provided/Graphics.ts', diff: '--- a\n+++ b\n@@ -1 +1 @@\n fillOval\n+fillStar\n' },
  ];
  const leadsWith = (observed: string) =>
    report(graded([check('a', [failure({ observed }, { verdict: 'exception' })])], { lockedEdits })).split(
      '\n',
    )[2];
  expect(leadsWith('g.fillStar is not a function')).toContain('your edit to a provided file');
  expect(leadsWith('x is undefined')).toContain('Title of a');
});

test('a crash that several checks meet, and a hint that they share, are each shown once', () => {
  const crash = () => [failure({ location, observed: 'Boom' }, { verdict: 'exception' })];
  const hinted = () => [failure({}, { hint: 'Look it up.' })];
  const text = report(
    graded([
      check('passes'),
      check('a', hinted()),
      check('b', hinted()),
      check('c', crash()),
      check('d', crash()),
    ]),
  );
  expect(text.match(/Boom|Look it up|same cause/g)).toEqual(['Look it up', 'Boom', 'same cause']);
});

test('a narrow terminal wraps sentences but never a command', () => {
  const token = 'r1'.repeat(40);
  const checks = [
    check('a', [failure({}, { replay: ['--replay', token], hint: 'Think again. '.repeat(20) })]),
  ];
  const long = report(graded(checks), { width: 60 })
    .split('\n')
    .filter((line) => line.length >= 60);
  expect(long).toEqual([`    Repeat: fairmark check --replay ${token}`]);
});

(process.platform === 'win32' ? test.skip : test)(
  'a shell reads a command back as its arguments',
  async () => {
    const words = ['my folder', "it's", '$HOME `x` "y" \\', '8*(3-2)', '', 'é;!'];
    const { stdout } = await run('sh', ['-c', checkCommand({ check: "printf '%s\\n'" }, words)]);
    expect(stdout).toBe(`${words.join('\n')}\n`);
  },
);

test('a check that did not run shows what it is worth, and no score of 0', () => {
  const hidden = check('secret', [], { verdict: 'not-run', score: 0, remark: 'It runs later.' });
  expect(report(graded([check('open'), hidden]))).toMatch(/- Title of secret +10 points\n/);
});
