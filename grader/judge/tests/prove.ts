import type { Assignment } from '../../assignment/assignment';
import type { Listing, ProvenTest } from '../../assignment/schemas/tests';
import { librariesOf, listingHash } from '../../assignment/tests/files';
import type { CompileRequest, Program, Runtime } from '../../languages/runtime';
import type { TestVerdict } from '../../languages/tests';
import { languageOf, type Language } from '../../model/language';
import type { Problem } from '../../model/results';
import { InputError } from '../../support/input-error';
import { oneLine, shortened } from '../../support/safe-text';
import {
  failureOfTest,
  frameworkOf,
  MOST_STEPS,
  referenceOf,
  requestFor,
  steadyVerdicts,
  testSources,
  TESTS_SEED,
} from './framework';

/** Lists an assignment's tests, and runs them on its reference. */
export async function proveTests(
  assignment: Assignment,
  language: Language,
  runtime: Runtime,
): Promise<Listing> {
  const { sources, files } = testSources(assignment.tests[language]?.all ?? {}, language);
  const framework = await frameworkOf(language);
  return withReference(assignment, language, runtime, async (program, against) => {
    const compiled = await framework.compile(runtime, {
      sources,
      files,
      libraries: librariesOf(assignment),
      against,
      author: 'instructor',
    });
    if (compiled.kind === 'refused') throw new InputError('The tests', 'they were not run.', compiled.reason);
    const { tests: suite, problems } = compiled;
    try {
      const running = suite.listed.filter(({ skipped }) => !skipped);
      const verdicts = await steadyVerdicts(suite, program, {
        seed: TESTS_SEED,
        files: assignment.data,
        tests: running.map(({ id }) => ({ id, limits: { steps: MOST_STEPS } })),
      });
      const { partsOf } = await languageOf(language).authoring();
      return {
        formatVersion: 1,
        hash: listingHash(assignment, language),
        tests: suite.listed.map((test) => ({
          id: test.id,
          names: test.names,
          file: test.file,
          ...fateOf(verdicts.get(test.id), test.skipped),
        })),
        problems: problems.map(describeProblem),
        parts: sources.flatMap(({ origin, text }) => partsOf(origin, text, suite.listed)),
      };
    } finally {
      await suite.close();
    }
  });
}

export async function withReference<T>(
  assignment: Assignment,
  language: Language,
  runtime: Runtime,
  action: (program: Program, request: CompileRequest) => Promise<T>,
): Promise<T> {
  const request = requestFor(referenceOf(assignment, language) ?? {}, assignment);
  const compiled = await runtime.compile(request);
  if (compiled.kind === 'refused') throw new InputError('The solution', 'it was not run.', compiled.reason);
  try {
    const problem = compiled.program.problems.find(({ kind }) => kind === 'compile');
    if (problem)
      throw new InputError(
        'The solution',
        `it does not compile: ${describeProblem(problem)}`,
        'Correct it, or add the file that it lacks.',
      );
    return await action(compiled.program, request);
  } finally {
    await compiled.program.close();
  }
}

export function describeProblem({ location, message }: Problem): string {
  return `${location.file}:${location.line}: ${shortened(oneLine(message), 300)}`;
}

function fateOf(
  verdict: TestVerdict | undefined,
  isSkipped: boolean,
): Pick<ProvenTest, 'onReference' | 'steps' | 'verdict' | 'failure'> {
  if (isSkipped) return { onReference: 'switched-off', steps: 0 };
  if (verdict === undefined) return { onReference: 'fails', steps: 0, failure: 'no verdict' };
  if (verdict.kind === 'passed') return { onReference: 'passes', steps: Math.ceil(verdict.steps ?? 0) };
  const failure = failureOfTest(verdict, []);
  const { expected, observed } = failure.evidence;
  return {
    onReference: 'fails',
    steps: 0,
    verdict: failure.verdict,
    failure: shortened(oneLine(`expected ${expected}, got ${observed}`), 300),
  };
}
