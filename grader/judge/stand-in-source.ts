import path from 'node:path';
import type { Language } from '../model/language';
import type { Assignment } from '../assignment/assignment';
import type { StandIn } from '../assignment/schemas/manifest';
import { readSolutions } from '../assignment/solutions';
import { applyVariant, readVariants } from '../assignment/variants';

/** The source of the reference's version of a class, and of each alternative that the stand-in lists. */
export function standInTexts(assignment: Assignment, standIn: StandIn, language: Language): string[] {
  const reference = readSolutions(assignment).find(({ name }) => name === language);
  if (reference === undefined) return [];
  const variants = standIn.alternatives ? readVariants(assignment) : [];
  const alternatives = variants
    .filter(({ id }) => standIn.alternatives?.includes(id))
    .map((variant) => applyVariant(variant, variants, reference) ?? {});
  return [reference.files, ...alternatives].flatMap(
    (files) => Object.entries(files).find(([name]) => path.parse(name).name === standIn.class)?.[1] ?? [],
  );
}
