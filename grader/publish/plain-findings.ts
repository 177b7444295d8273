import type { CheckResult } from '../model/check-result';
import type { GradedSubmission } from '../model/results';
import type { Location } from '../model/source';
import type { Commands } from './commands';
import { feedbackOf, type Finding } from './feedback';
import { findingLines, locationLines } from './terminal/finding-lines';
import { printed, type Line } from './terminal/lines';

/** One thing to tell the student, as safe plain text, for CI systems and platforms to wrap in their own format. */
export interface PlainFinding {
  kind: 'compile' | 'zero-rule' | 'failed' | 'type' | 'blocked' | 'remark' | 'not-run';
  title: string;
  text: string;
  check?: CheckResult;
  location?: Location;
}

/** Everything but the passed checks, in the order in which to fix it. Pass a submission from studentView. */
export function plainFindings(submission: GradedSubmission, commands: Commands): PlainFinding[] {
  const feedback = feedbackOf(submission);
  const plain = (lines: Line[]): string => printed(lines, { colour: false }).trimEnd();
  const located =
    (kind: PlainFinding['kind'], title: string) =>
    ({ message, location }: { message: string; location: Location }): PlainFinding => ({
      kind,
      title,
      location,
      text: plain([{ text: message }, ...locationLines(location)]),
    });
  const explained =
    (kind: PlainFinding['kind']) =>
    (finding: Finding): PlainFinding => ({
      kind,
      title: finding.check.title,
      check: finding.check,
      location: finding.check.failures[0]?.evidence?.location,
      text: plain(findingLines(finding, commands)),
    });
  const aside =
    (kind: PlainFinding['kind']) =>
    ({ check, why }: { check: CheckResult; why: string }): PlainFinding => ({
      kind,
      title: check.title,
      check,
      text: plain([{ text: why }]),
    });
  return [
    ...feedback.compileProblems.map(located('compile', 'Your code does not compile')),
    ...feedback.zeroRules.map(located('zero-rule', 'A broken rule sets the score to 0')),
    ...feedback.failed.map(explained('failed')),
    ...feedback.typeProblems.map(located('type', 'Type error')),
    ...feedback.blocked.map(aside('blocked')),
    ...feedback.remarks.map(explained('remark')),
    ...feedback.notRun.map(aside('not-run')),
  ];
}
