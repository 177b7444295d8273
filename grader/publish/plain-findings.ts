import type { CheckResult } from '../model/check-result';
import type { GradedSubmission } from '../model/results';
import type { Location } from '../model/source';
import { lockedAdvice, type Commands } from './commands';
import { feedbackOf, type Finding } from './feedback';
import type { Obstacle } from './obstacles';
import { findingLines, locationLines } from './terminal/finding-lines';
import { printed, type Line } from './terminal/lines';

/** One thing to tell the student, as safe plain text, for CI systems and platforms to wrap in their own format. */
export interface PlainFinding {
  kind: Obstacle['kind'] | 'failed' | 'blocked' | 'remark' | 'not-run';
  title: string;
  text: string;
  check?: CheckResult;
  location?: Location;
}

/** Everything but the passed checks, in the order in which to fix it. Pass a submission from studentView. */
export function plainFindings(submission: GradedSubmission, commands: Commands): PlainFinding[] {
  const feedback = feedbackOf(submission);
  const plain = (lines: Line[]): string => printed(lines, { colour: false }).trimEnd();
  const obstructing = ({ kind, title, items, edits }: Obstacle): PlainFinding[] => [
    ...items.map(({ message, location }) => ({
      kind,
      title,
      location,
      text: plain([{ text: message }, ...(location ? locationLines(location) : [])]),
    })),
    ...edits.map(({ file }) => ({ kind, title, text: plain([{ text: lockedAdvice(file, commands) }]) })),
  ];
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
    ...feedback.obstacles.flatMap(obstructing),
    ...feedback.failed.map(explained('failed')),
    ...feedback.blocked.map(aside('blocked')),
    ...feedback.remarks.map(explained('remark')),
    ...feedback.notRun.map(aside('not-run')),
  ];
}
