import path from 'node:path';
import type { Assignment } from '../assignment/assignment';
import type { StandIn } from '../assignment/schemas/manifest';
import { readSolutions } from '../assignment/solutions';
import { applyVariant, readVariants } from '../assignment/variants';
import type { Language } from '../model/language';
import { boundMember } from './binding/binding';
import type { CaseRunner } from './case-runner';
import type { CheckRun } from './run-check';

/** Compiles the student's code around each known-good version of a class. */
export type StandInSource = (standIn: StandIn, own: CaseRunner) => Promise<CaseRunner[]>;

/** A reference class under the student's names, so that their other code can call it. */
export function underStudentNames(text: string, className: string, { binding }: CaseRunner): string {
  const owner = binding.boundClass(className);
  const renamed = text.replace(new RegExp(`\\b${className}\\b`, 'g'), owner?.found.name ?? className);
  // After a dot, only `this.` marks the class's own member: items.push is the library's.
  return renamed.replace(
    /(?<=(?:^|[^.\w]|\bthis\.))\w+(?=\()/g,
    (name) => boundMember(owner, name)?.found.name ?? name,
  );
}

/** The run as a student may see it: no line of the stand-in, which is part of the solution. */
export function creditedToStandIn(run: CheckRun, standIn: StandIn, own: CaseRunner): CheckRun {
  const file = own.binding.classOf(standIn.class)?.location.file;
  const failures = run.result.failures.map((failure) =>
    failure.evidence && (file === undefined || failure.evidence.location?.file === file)
      ? { ...failure, evidence: { ...failure.evidence, location: undefined } }
      : failure,
  );
  const remark = `Graded with a working ${standIn.class} in place of yours, so that its fault costs only once.`;
  return { ...run, result: { ...run.result, failures, remark } };
}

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
