import { posix } from 'node:path';
import { partsOf } from './data';
import { sizesOf, stepsAt } from './growth';
import type { Manifest } from './schemas/manifest';
import type { Data, Question, ScriptOf, WrittenStep } from './schemas/steps';
import type { Case, CaseOf } from './schemas/suite';

export type PlainQuestion = ScriptOf<'calls' | 'program'>;

export function isQuestion(each: Case): each is CaseOf<'calls' | 'program'> {
  return each.kind === 'calls' || each.kind === 'program';
}

/** An `expect` in its long form. */
export function spelledOut<Long extends object>(
  expect: 'reference' | Long | undefined,
): Partial<Long> | (Partial<Long> & { reference: true });
export function spelledOut(expect: 'reference' | object | undefined): object {
  return expect === 'reference' ? { reference: true } : (expect ?? {});
}

export function holdsAny(data: Data | undefined): boolean {
  return partsOf(data ?? null, '').some(({ meaning }) => meaning.kind === 'any');
}

/** Whether its inputs depend on the seed. */
export function isDrawn(each: Case | Question): boolean {
  if (each.kind === 'program') return holdsAny(each.args) || holdsAny(each.stdin);
  if (each.kind === 'calls') return each.steps.some((step) => step.do !== 'read' && holdsAny(step.args));
  return each.kind === 'generated';
}

/** Whether it can be judged as it is written, with nothing drawn and no reference. */
export function isPlain(question: Question): question is PlainQuestion {
  if (isDrawn(question)) return false;
  if (question.kind === 'program') return spelledOut(question.expect).reference === undefined;
  if (question.measured) return false;
  return question.steps.every(({ expect }) => {
    const { reference, maxSteps } = spelledOut(expect);
    return reference === undefined && typeof maxSteps !== 'object';
  });
}

/** What a case asks, without its place in the rubric. */
export function questionOf(each: Question): Question {
  if (each.kind === 'calls')
    return { kind: 'calls', files: each.files, steps: each.steps, measured: each.measured };
  const { main, args, stdin, files, expect } = each;
  return { kind: 'program', main, args, stdin, files, expect };
}

export function stepsOf(cases: readonly Case[]): WrittenStep[] {
  return cases.flatMap((each) => {
    if (each.kind === 'growth') return stepsAt(each.steps, sizesOf(each)[0]);
    return each.kind === 'calls' ? each.steps : [];
  });
}

export function measuresWork(each: Case): boolean {
  return (
    each.kind === 'growth' || stepsOf([each]).some(({ expect }) => spelledOut(expect).maxSteps !== undefined)
  );
}

/** The names of the files that students write, by which a whole program goes too. */
export function stemsOf({ languages }: Manifest): string[] {
  return Object.values(languages).flatMap(({ files }) => files.map((file) => posix.parse(file).name));
}
