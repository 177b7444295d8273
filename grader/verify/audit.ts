import { languageOf, LANGUAGES } from '../model/language';
import type { Assignment } from '../assignment/assignment';
import { readSolutions } from '../assignment/solutions';
import { applyVariant, readVariants } from '../assignment/variants';
import { withLockedFiles } from './self-tests';

/** What can be found wrong with an assignment without running anything. */
export function auditAssignment(assignment: Assignment): string[] {
  const { manifest, checks, rules, diagnoses } = assignment;
  const solutions = readSolutions(assignment);
  const variants = readVariants(assignment);
  const enforced = new Set([
    ...checks.flatMap((check) => [
      check.requirement,
      ...check.cases.map((each) => ('requirement' in each ? each.requirement : undefined)),
    ]),
    ...rules.map(({ requirement }) => requirement),
  ]);
  const diagnosed = new Set(variants.flatMap((variant) => variant.diagnoses ?? []));
  const standInAlternatives = (manifest.standIns ?? []).flatMap(({ alternatives }) => alternatives ?? []);
  return [
    ...manifest.requirements
      .filter(({ id, enabled }) => enabled !== false && !enforced.has(id))
      .map(({ id }) => `The requirement ${id} has no check.`),
    ...LANGUAGES.filter(
      (language) => manifest.languages[language] && !solutions.some(({ name }) => name === language),
    ).map(
      (language) => `There is no ${languageOf(language).name} reference in ${assignment.folders.reference}.`,
    ),
    ...diagnoses
      .filter(({ id }) => !diagnosed.has(id))
      .map(({ id }) => `No known mistake shows the diagnosis ${id}.`),
    ...variants
      .filter((variant) =>
        solutions.every(
          (solution) => !applyVariant(variant, variants, withLockedFiles(solution, assignment)),
        ),
      )
      .map(({ id, kind }) => `The ${kind} ${id} has edits for no solution.`),
    ...standInAlternatives
      .filter((id) => !variants.some((variant) => variant.id === id))
      .map((id) => `A stand-in names the unknown alternative ${id}.`),
  ];
}
