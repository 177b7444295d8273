import { needsFixing, type CheckResult } from '../model/check-result';
import { sumPoints } from '../model/points';
import type { GradedSubmission } from '../model/results';
import type { Assignment } from '../assignment/assignment';
import type { KnownVariant } from '../assignment/variants';
import { gradesOwnTests } from '../intake/own-tests';
import { listed } from '../support/words';

/** Each function here returns what is wrong with a result: nothing, if it is as it should be. */
export type Expectation = (result: GradedSubmission) => string[];

export const fullMarks: Expectation = (result) => [
  ...result.checks
    .filter(({ failures, verdict }) => failures.length > 0 || verdict === 'blocked')
    .map(describeLoss),
  ...result.violations.map(({ rule }) => `breaks the rule ${rule}`),
  ...result.diagnoses.map(({ id }) => `is diagnosed with ${id}`),
];

export function noMarks({ checks }: Assignment): Expectation {
  const mayEarn = (id: string): boolean => checks.some((check) => check.id === id && check.starterMayEarn);
  return (result) => [
    ...result.checks
      .filter(({ id, score }) => score > 0 && !mayEarn(id))
      .map(({ id, score }) => `earns ${score} on ${id}`),
    ...result.diagnoses.map(({ id }) => `is diagnosed with ${id}`),
  ];
}

export function asDeclared(variant: KnownVariant, assignment: Assignment): Expectation {
  const enabled = (ids: readonly string[] = [], among: readonly { id: string }[]): string[] =>
    ids.filter((id) => among.some((each) => each.id === id));
  const loses = enabled(variant.loses, assignment.checks);
  const breaks = enabled(variant.breaks, assignment.rules);
  const allowed = [...loses, ...(variant.mayLose ?? [])];

  return (result) => {
    const failed = result.checks.filter(({ verdict }) => verdict !== 'passed' && verdict !== 'not-run');
    return [
      ...outsideBand(variant, result, assignment),
      ...wrongAttention(variant, result),
      ...loses
        .filter((id) => !failed.some((check) => check.id === id))
        .map((id) => `passes ${id}, which should catch it`),
      ...failed.filter((check) => needsFixing(check) && !allowed.includes(check.id)).map(describeLoss),
      ...(variant.kind === 'mistake' && failed.length + result.violations.length === 0
        ? ['is caught by nothing']
        : []),
      ...difference(
        'the rule',
        breaks,
        result.violations.map(({ rule }) => rule),
      ),
      ...difference(
        'the diagnosis',
        variant.diagnoses ?? [],
        result.diagnoses.map(({ id }) => id),
      ),
    ];
  };
}

/** Whether all that would catch it is switched off. */
export function isSwitchedOff(variant: KnownVariant, { checks, rules }: Assignment): boolean {
  const isOff = (id: string): boolean => ![...checks, ...rules].some((each) => each.id === id);
  const catchers = [...(variant.loses ?? []), ...(variant.breaks ?? [])];
  return variant.kind === 'mistake' && catchers.length > 0 && catchers.every(isOff);
}

function outsideBand({ band }: KnownVariant, result: GradedSubmission, { checks }: Assignment): string[] {
  const [lowest = 0, highest = Infinity] = band ?? [];
  // Staff have not scored the manual lines, so a band takes them as earned.
  const manual = result.checks.filter((check) => check.manual === true).map(({ maxScore }) => maxScore);
  // A mistake is in the code, so its band leaves out what the solution's own tests earn.
  const forTests = result.checks
    .filter(({ id }) => gradesOwnTests({ checks: checks.filter((check) => check.id === id) }))
    .map((check) => -check.score);
  const score =
    result.violations.length > 0 ? result.score : sumPoints([result.score, ...manual, ...forTests]);
  return score >= lowest && score <= highest
    ? []
    : [`scores ${score}, outside its band of ${lowest} to ${highest}`];
}

function wrongAttention({ attention: wanted }: KnownVariant, { attention }: GradedSubmission): string[] {
  const reasons = attention.filter(({ kind }) => kind !== 'manual');
  const found = reasons.some(({ holdsUpload }) => holdsUpload)
    ? 'held'
    : reasons.length > 0
      ? 'listed'
      : 'none';
  if (wanted === undefined || wanted === found) return [];
  return [
    `gets the attention "${found}", not "${wanted}". ${reasons.map(({ message }) => message).join(' ')}`.trim(),
  ];
}

function difference(what: string, wanted: readonly string[], found: readonly string[]): string[] {
  return [
    ...wanted.filter((id) => !found.includes(id)).map((id) => `does not get ${what} ${id}`),
    ...found.filter((id) => !wanted.includes(id)).map((id) => `wrongly gets ${what} ${id}`),
  ];
}

function describeLoss({ id, failures: [failure], blockedBy, remark }: CheckResult): string {
  if (failure === undefined) return `is blocked on ${id} (${blockedBy ? `by ${listed(blockedBy)}` : remark})`;
  const { steps = [], expected = '', observed = '' } = failure.evidence ?? {};
  return `fails ${id}/${failure.case}: ${steps.at(-1) ?? ''} expected ${expected}, got ${observed}`;
}
