// tests/public.test.ts calls this, and `init --update` does not replace that file: keep the path and signature.
import path from 'node:path';
import { casesInScope, unjudged } from '../../../judge/run-check';
import type { Failure } from '../../../model/check-result';
import { SLIP_MESSAGES } from '../../../model/slip';
import type { Location } from '../../../model/source';
import { openAssignment } from '../../../judge/open-assignment';
import { STUDENT_COMMANDS } from '../../../publish/commands';
import { findingLines } from '../../../publish/terminal/finding-lines';
import { printed } from '../../../publish/terminal/lines';
import type { Check } from '../../../assignment/assignment';
import { measuresWork } from '../../../assignment/questions';
import { currentRepository } from '../../../student/repository/current';
import { defineGivenTests } from './given-tests';
import type { JestApi } from './jest-api';
import { PublicCases } from './public-cases';

/** Makes a jest test of each public case and each zero rule of the repository that holds `folder`. */
export function definePublicTests(folder: string, api: JestApi): void {
  const { root, assignmentFolder } = currentRepository(folder);
  const assignment = openAssignment(assignmentFolder);
  const cases = new PublicCases(assignment, root, api.jest);

  for (const rule of assignment.rules) {
    api.test(`The rule "${rule.id}" is kept`, async () => {
      const broken = (await cases.violations()).find((violation) => violation.rule === rule.id);
      if (broken) throw failureAt(`${broken.message}\nThis sets the score to 0.`, root, broken.location);
    });
  }
  defineGivenTests(assignment, root, api);
  for (const check of assignment.checks) {
    api.describe(`${check.title} (${check.id})`, () => {
      for (const each of casesInScope(check, 'public')) {
        if (each.kind === 'test' || each.kind === 'student-tests') continue;
        const remark = measuresWork(each) ? ' (answers only: "npm run check" counts the steps)' : '';
        api.test(each.description + remark, async () => {
          const result = await cases.judge(check, each);
          if (result.kind === 'unjudged')
            throw failureAt(`This cannot be judged yet. ${result.reason}`, root);
          if (result.kind === 'passed') return;
          const text = explained(check, result.failure);
          if (check.advisory !== true) throw failureAt(text, root, result.failure.evidence?.location);
          process.stderr.write(`Remark, at no cost: ${check.title}\n${text}\n\n`);
        });
      }
    });
  }
}

function explained(check: Check, failure: Failure): string {
  const causes = failure.slip ? [SLIP_MESSAGES[failure.slip]] : [];
  const finding = { check: unjudged(check, failure.verdict, { failures: [failure] }), causes };
  return printed(findingLines(finding, STUDENT_COMMANDS), { colour: false, width: 100 }).trimEnd();
}

/** jest shows the code at the top of the stack, which should be the student's and never ours. */
function failureAt(message: string, root: string, location?: Location): Error {
  const frame = location ? `\n    at ${path.join(root, location.file)}:${location.line}:1` : '';
  return Object.assign(new Error(message), { stack: `Error: ${message}${frame}` });
}
