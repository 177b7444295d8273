// What autograder.py starts, in the student's checkout. It may load only what a student's copy of the grader holds.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { needsFixing } from '../../model/check-result';
import { sumPoints } from '../../model/points';
import type { GradedSubmission } from '../../model/results';
import { checkSubmission } from '../../workers/check-submission';
import { openAssignment } from '../../judge/open-assignment';
import { STUDENT_COMMANDS } from '../../publish/commands';
import { githubSummary } from '../../publish/github-actions';
import { checkReport } from '../../publish/terminal/check-report';
import { writeWhole } from '../../support/files';
import { PACKAGE_ROOT } from '../../support/package-root';
import { inWholePoints } from './whole-points';

interface Test {
  'test-name': string;
  passed: boolean;
  score: number;
  'max-score': number;
}

async function main(): Promise<void> {
  const results = await checkSubmission('.', openAssignment(path.join(PACKAGE_ROOT, 'assignment')));
  console.log(checkReport(results, { colour: false, commands: STUDENT_COMMANDS }));
  fs.rmSync('result.json', { force: true });
  const [submission] = results.submissions;
  if (submission?.status !== 'graded') {
    // The platform then shows an error, not a zero.
    process.exitCode = 1;
    return;
  }
  writeWhole('release-body.md', githubSummary(results, { commands: STUDENT_COMMANDS }));
  writeWhole('result.json', JSON.stringify(resultOf(testsOf(submission), process.env), null, 2));
}

function testsOf({ checks, violations }: GradedSubmission): Test[] {
  const run = checks.filter(({ verdict, advisory }) => verdict !== 'not-run' && advisory !== true);
  const points = inWholePoints(
    run.map(({ score, maxScore }) => ({ score: violations.length > 0 ? 0 : score, maxScore })),
  );
  return [
    ...violations.map(({ message }) => ({
      'test-name': `Zero rule: ${message}`,
      passed: false,
      score: 0,
      'max-score': 0,
    })),
    ...run.map((check, index) => ({
      'test-name': check.title,
      passed: !needsFixing(check),
      score: points[index]?.score ?? 0,
      'max-score': points[index]?.maxScore ?? 0,
    })),
  ];
}

function resultOf(tests: Test[], environment: NodeJS.ProcessEnv): object {
  const committed = spawnSync('git', ['log', '-1', '--format=%ct'], { encoding: 'utf8' });
  const utc = (date: Date): string => date.toISOString().replace(/\.\d+Z$/, 'Z');
  return {
    schema: 'classroom50/result/v1',
    classroom: environment.CLASSROOM,
    assignment: environment.ASSIGNMENT,
    owner: environment.OWNER ?? environment.USERNAME,
    assignment_type: environment.ASSIGNMENT_TYPE ?? 'individual',
    submission: environment.SUBMISSION_TAG,
    commit: environment.COMMIT_URL,
    release: environment.RELEASE_URL,
    review: environment.REVIEW_URL || environment.COMMIT_URL,
    datetime: utc(committed.status === 0 ? new Date(Number(committed.stdout) * 1000) : new Date()),
    graded_at: utc(new Date()),
    score: sumPoints(tests.map(({ score }) => score)),
    'max-score': sumPoints(tests.map((test) => test['max-score'])),
    tests,
  };
}

void main();
