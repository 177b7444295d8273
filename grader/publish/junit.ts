import type { CheckResult } from '../model/check-result';
import type { GradedSubmission, Results } from '../model/results';
import { STAFF_COMMANDS, type Commands } from './commands';
import { plainFindings, type PlainFinding } from './plain-findings';
import { visible } from '../support/safe-text';
import { onlyStudentView } from './student-view';
import { outOf, scoreCaveats, STATUS_WORDS, VERDICT_WORDS } from './wording';

interface TestCase {
  name: string;
  /** The element that says how it went. A plain pass has none. */
  outcome?: {
    element: 'failure' | 'error' | 'skipped' | 'system-out';
    type: string;
    message: string;
    text: string;
  };
}

/** One test case for each check, and one for each obstacle, such as a compile error, which belongs to no check. */
export function junitXml(results: Results, commands: Commands = STAFF_COMMANDS): string {
  const view = onlyStudentView(results);
  const [submission] = view.submissions;
  const isGraded = submission.status === 'graded';
  const cases: TestCase[] = isGraded
    ? testCases(submission, commands)
    : [
        {
          name: 'The submission can be graded',
          outcome: {
            element: 'error',
            type: submission.status,
            message: STATUS_WORDS[submission.status],
            text: submission.reason,
          },
        },
      ];
  const count = (element: string): number =>
    cases.filter(({ outcome }) => outcome?.element === element).length;
  const totals = `tests="${cases.length}" failures="${count('failure')}" errors="${count('error')}"`;
  const summary = isGraded ? [`Score: ${outOf(submission)}.`, ...scoreCaveats(view, submission)] : [];
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites name="fairmark" ${totals}>`,
    `  <testsuite name="${escaped(view.title)}" ${totals} skipped="${count('skipped')}" time="0">`,
    ...cases.map((testCase) => `    ${testCaseXml(view.assignment, testCase)}`),
    `    <system-out>${escaped(summary.join(' '))}</system-out>`,
    '  </testsuite>',
    '</testsuites>',
    '',
  ].join('\n');
}

function testCases(submission: GradedSubmission, commands: Commands): TestCase[] {
  const findings = plainFindings(submission, commands);
  const obstacles = findings
    .filter(({ kind, check }) => check === undefined && kind !== 'type')
    .map(({ kind, title, text }, index): TestCase => {
      return {
        name: `${title} (${index + 1})`,
        outcome: { element: 'failure', type: kind, message: title, text },
      };
    });
  const checks = submission.checks.map((check) => {
    const finding = findings.find((each) => each.check === check);
    return { name: check.title, outcome: finding && outcomeOf(check, finding) };
  });
  return [...obstacles, ...checks];
}

function outcomeOf({ verdict, ...check }: CheckResult, { kind, text }: PlainFinding): TestCase['outcome'] {
  const shown = { type: verdict, message: `${VERDICT_WORDS[verdict]} (${outOf(check)})`, text };
  if (kind === 'remark') return { element: 'system-out', ...shown };
  if (kind === 'not-run' || verdict === 'blocked') return { element: 'skipped', ...shown };
  return { element: verdict === 'grader-error' ? 'error' : 'failure', ...shown };
}

function testCaseXml(assignment: string, { name, outcome }: TestCase): string {
  const opening = `<testcase classname="${escaped(assignment)}" name="${escaped(name)}" time="0"`;
  if (outcome === undefined) return `${opening}/>`;
  const { element, type, message, text } = outcome;
  const attributes = {
    'system-out': '',
    skipped: ` message="${escaped(message)}"`,
    failure: ` type="${type}" message="${escaped(message)}"`,
    error: ` type="${type}" message="${escaped(message)}"`,
  }[element];
  return `${opening}><${element}${attributes}>${escaped(text)}</${element}></testcase>`;
}

function escaped(text: string): string {
  return visible(text).replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}
