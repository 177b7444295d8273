import { posix } from 'node:path';
import type { Assignment } from '../../assignment/assignment';
import { readSolutions, type SourceTree } from '../../assignment/solutions';
import { TESTS_FOLDER } from '../../assignment/tests/files';
import type { CompileRequest, Program } from '../../languages/runtime';
import type { TestFramework, TestRun, Tests, TestsRequest, TestVerdict } from '../../languages/tests';
import { languageOf, type Language } from '../../model/language';
import type { Evidence } from '../../model/evidence';
import type { SourceFile } from '../../model/source';
import { InputError } from '../../support/input-error';
import { deriveSeed } from '../../support/random';
import { shortened } from '../../support/safe-text';
import type { Failed } from '../outcome';
import { PUBLIC_SEED } from '../planner';
import { missOfAssertion } from '../slips/tests';
import { rawFiles, workOf } from '../work';

/** A test's inputs are its own, so it has one seed everywhere, and does on a student's code what it did on the reference. */
export const TESTS_SEED: string = deriveSeed(PUBLIC_SEED, 'session');
export const MOST_STEPS = 1e9;
/** How many times the reference's work a test may take. */
const LEEWAY = 20;
const MAX_SHOWN = 2000;

export async function frameworkOf(language: Language): Promise<TestFramework> {
  const { name, tests } = languageOf(language);
  if (tests === undefined)
    throw new InputError(name, 'its test files cannot be run.', 'Write cases in JSON.');
  return tests();
}

export function stepLimit(referenceSteps: number, atLeast: number): number {
  return Math.min(MOST_STEPS, Math.max(atLeast, LEEWAY * referenceSteps));
}

/** An instructor's folder of tests, as a framework takes it. */
export function testSources(tree: SourceTree, language: Language): Pick<TestsRequest, 'sources' | 'files'> {
  const files = Object.entries(tree).map(([origin, text]) => ({
    path: `${TESTS_FOLDER}/${origin}`,
    origin,
    text,
    provided: false,
  }));
  const isCode = ({ origin }: SourceFile): boolean => languageOf(language).testFiles.code.test(origin);
  return {
    sources: files.filter(isCode),
    files: files.filter((file) => !isCode(file)).map(({ path, text }) => ({ name: path, text })),
  };
}

/** All of a solution or a starter, with the locked files, as a runtime takes it. */
export function requestFor(files: SourceTree, assignment: Assignment): CompileRequest {
  const { arranged } = workOf(rawFiles(files), assignment);
  if (arranged.kind !== 'ready')
    throw new InputError(assignment.folders.reference, 'it cannot be graded.', arranged.reason);
  return wholeOf(arranged.sources, assignment);
}

/** Tests may name any file, so none is left out. */
export function wholeOf(sources: SourceFile[], { limits }: Assignment): CompileRequest {
  const own = sources.filter(({ provided }) => !provided);
  return { sources, limits, roots: own.map(({ path }) => posix.parse(path).name) };
}

/** Undefined in a student's copy. */
export function referenceOf(assignment: Assignment, language: Language): SourceTree | undefined {
  return readSolutions(assignment).find(({ name }) => name === language)?.files;
}

/**
 * The verdicts on the reference, by id. A test may pass only on what a failing one left behind, so those that pass are
 * run again without the others, as they will be from now on.
 */
export async function steadyVerdicts(
  tests: Tests,
  reference: Program,
  run: TestRun,
): Promise<Map<string, TestVerdict | undefined>> {
  const verdicts = await tests.run(reference, { ...run, countSteps: true });
  const passing = run.tests.filter((_, at) => verdicts[at]?.kind === 'passed');
  const isSettled = passing.length === run.tests.length || passing.length === 0;
  return new Map([
    ...run.tests.map(({ id }, at) => [id, verdicts[at]] as const),
    ...(isSettled ? [] : await steadyVerdicts(tests, reference, { ...run, tests: passing })),
  ]);
}

export function failureOfTest(verdict: Exclude<TestVerdict, { kind: 'passed' }>, steps: string[]): Failed {
  const { location, output } = verdict;
  const shown = {
    ...(location && { location }),
    ...(output.trim() !== '' && { output: shortened(output, MAX_SHOWN) }),
  };
  const sides = (expected: string, observed: string): Pick<Evidence, 'expected' | 'observed'> => ({
    expected: shortened(expected, MAX_SHOWN),
    observed: shortened(observed, MAX_SHOWN),
  });
  if (verdict.kind === 'fault')
    return {
      kind: 'failed',
      verdict: verdict.verdict,
      evidence: { steps, ...sides('the test to finish', verdict.message), ...shown },
    };
  const { at, expected = 'the assertion to hold', observed = verdict.message } = verdict;
  const evidence = { steps: at ? [...steps, at.source] : steps, ...sides(expected, observed), ...shown };
  return { kind: 'failed', verdict: 'wrong-answer', evidence, misses: [missOfAssertion(verdict)] };
}
