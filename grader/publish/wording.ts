import { roundPoints } from '../model/points';
import type { GradedSubmission, Run, SubmissionResult } from '../model/results';
import type { Location } from '../model/source';
import type { Verdict } from '../model/verdict';

export const VERDICT_WORDS: Record<Verdict, string> = {
  passed: 'Passed',
  'wrong-answer': 'Wrong answer',
  exception: 'Threw an exception',
  'missing-member': 'A class or method is missing',
  'early-exit': 'Ended the program early',
  'compile-error': 'Needs code that does not compile',
  unsupported: 'Needs something that the grader lacks',
  'step-limit': 'Never finished',
  'memory-limit': 'Ran out of memory',
  'depth-limit': 'Recursed too deeply',
  'output-limit': 'Printed too much',
  'time-limit': 'Ran out of time',
  blocked: 'Blocked',
  'not-run': 'Not run',
  'grader-error': 'Grader error',
};

export const STATUS_WORDS: Record<SubmissionResult['status'], string> = {
  graded: 'Graded',
  'needs-review': 'Needs review',
  missing: 'Missing',
  'grader-error': 'Grader error',
};

const ADVISORY_SCORE = 'This score is advisory: your grade comes from the full set of cases.';

export function outOf({ score, maxScore }: { score: number; maxScore: number }): string {
  return `${roundPoints(score)} / ${roundPoints(maxScore)}`;
}

export function signed(points: number): string {
  const rounded = roundPoints(points);
  return rounded > 0 ? `+${rounded}` : String(rounded);
}

export function place({ file, line }: Location): string {
  return `${file}:${line}`;
}

/** "Ada Sample (s001)", or the id alone. */
export function who({ id, name }: Pick<SubmissionResult, 'id' | 'name'>): string {
  return name === undefined || name === '' || name === id ? id : `${name} (${id})`;
}

/** What a score leaves open, as sentences. */
export function scoreCaveats(run: Run, { undecidedPoints, maxScore }: GradedSubmission): string[] {
  const share = undecidedPoints === maxScore ? 'All' : `${undecidedPoints} of the`;
  const undecided = `${share} ${maxScore} points also depend on cases that did not run here.`;
  return [...(undecidedPoints > 0 ? [undecided] : []), ...(run.scope === 'public' ? [ADVISORY_SCORE] : [])];
}

/** An ISO time for people, in the zone in which it was recorded: converting would depend on the machine. */
export function readableTime(iso: string): string {
  return iso
    .replace(/(?<=\d)T(?=\d)/, ' ')
    .replace(/(?<=:\d\d)\.\d+/, '')
    .replace(/Z$/, ' UTC')
    .replace(/(?<=:\d\d)[+-]\d\d:\d\d$/, ' UTC$&');
}
