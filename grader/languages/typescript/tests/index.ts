// Jest files, run in the sandbox. The guest's side is in guest/libraries/jest/.
// First, so that every later import of the compiler finds it loaded.
import '../code-cache';
import { groupBy } from '../../../support/group-by';
import type { Program, Runtime } from '../../runtime';
import type { TestFramework, TestRun, TestsCompilation, TestsRequest, TestVerdict } from '../../tests';
import { stemOf } from '../resolve-import';
import { compiledOf, type CompiledProgram } from '../sandbox/load-program';
import { listFile, type FoundTest, type Listing } from './list';
import { runFile } from './run-file';
import { compileTestFile, importedNames, SCRIPT, wordsIn, type TestFile, type TestSet } from './test-files';
import { NO_VERDICT, TestMachine } from './test-machine';

/** A method may be called `test` too, but its first parameter is no text. */
const DECLARES_TESTS = /^[ \t]*([xf]?(describe|it)|x?test)(\.\w+)*(\.each\b|\(\s*['"`])/m;
const NAMED_AS_TESTS = /(^|[./])(test|spec)\.\w+$/i;
/** An instructor's file may build large tables as it loads. */
const LISTING_STEPS = 50_000_000;

export const jestFramework: TestFramework = { isTestFile, findLibraries, compile };

function isTestFile(path: string, text: string): boolean {
  if (!SCRIPT.test(path)) return false;
  if (NAMED_AS_TESTS.test(path)) return true;
  // A file that exports is a helper, or code to test.
  return DECLARES_TESTS.test(text) && !/^\s*(export\s+(?!\{\s*\})|module\.exports\b)/m.test(text);
}

/** Jest's own packages are built in. */
function findLibraries(): ReturnType<TestFramework['findLibraries']> {
  return Promise.resolve({ kind: 'found', paths: [] });
}

async function compile(
  runtime: Runtime,
  { sources, files: data, against, author }: TestsRequest,
): Promise<TestsCompilation> {
  const words = wordsIn(against.sources.map(({ text }) => text));
  const scripts = sources.filter(({ path }) => SCRIPT.test(path)).sort((a, b) => (a.path < b.path ? -1 : 1));
  const files = scripts.map(compileTestFile);
  const expectedNames = new Set([...words, ...files.flatMap(importedNames)]);
  const set: TestSet = { files, data, expectedNames, hidesCode: author === 'student' };

  const roots = [...against.roots, ...against.sources.map(({ path }) => stemOf(path))];
  const compilation = await runtime.compile({ ...against, roots });
  if (compilation.kind === 'refused') return compilation;
  const { limits } = against;
  const steps = Math.max(limits.steps, author === 'instructor' ? LISTING_STEPS : 0);
  const program = { ...compiledOf(compilation.program), limits: { ...limits, steps } };
  await compilation.program.close();

  const listings = [...(await list(set, program)).values()];
  const [found, problems] = [
    listings.flatMap(({ tests }) => tests),
    listings.flatMap((each) => each.problems),
  ];
  return {
    kind: 'ready',
    // Files that share a helper share its problems.
    problems: [...new Map(problems.map((problem) => [JSON.stringify(problem), problem])).values()],
    tests: {
      listed: found.map(({ id, names, file, skipped }) => ({ id, names, file, skipped })),
      run: (other: Program, run: TestRun) => runTests(set, found, compiledOf(other), run),
      close: () => Promise.resolve(),
    },
  };
}

function list(set: TestSet, program: CompiledProgram): Promise<Map<TestFile, Listing>> {
  return TestMachine.lend(set, program, { seed: 'listing' }, async (machine) => {
    const listings = new Map<TestFile, Listing>();
    for (const file of set.files.filter(({ source }) => isTestFile(source.path, source.text)))
      listings.set(file, await listFile(file, set, program, machine));
    return listings;
  });
}

async function runTests(
  set: TestSet,
  listed: FoundTest[],
  program: CompiledProgram,
  run: TestRun,
): Promise<TestVerdict[]> {
  const byId = new Map(listed.map((test) => [test.id, test]));
  const verdicts = new Map<string, TestVerdict>();
  // A student's copy lists the tests on the starter, which may be too unfinished to declare them all.
  const unlisted = run.tests.filter(({ id }) => !byId.has(id));
  for (const [{ source }, { tests, fault = NO_VERDICT }] of unlisted.length > 0
    ? await list(set, program)
    : []) {
    for (const { id } of unlisted.filter((each) => each.id.startsWith(`${source.origin} > `))) {
      const test = tests.find((each) => each.id === id);
      if (test) byId.set(id, test);
      else verdicts.set(id, { ...fault, output: '' });
    }
  }

  const wanted = run.tests.flatMap(({ id, limits: own }) => {
    const { steps = program.limits.steps, outputCharacters = program.limits.outputCharacters } = own ?? {};
    const test = byId.get(id);
    return test ? [{ ...test, limits: { ...program.limits, steps, outputCharacters } }] : [];
  });
  /** How many verdicts to give, once a failure has settled that. */
  const cut = (): number | undefined => {
    const first = run.tests.findIndex(({ id }) => verdicts.get(id)?.kind !== 'passed');
    return run.untilFailure && verdicts.has(run.tests[first]?.id ?? '') ? first + 1 : undefined;
  };

  await TestMachine.lend(set, program, run, async (machine) => {
    for (const [file, tests] of groupBy(wanted, ({ home }) => home)) {
      const isEnough = (byKey: Map<string, TestVerdict>): boolean => {
        for (const { id, key } of tests) {
          const verdict = byKey.get(key);
          if (verdict) verdicts.set(id, verdict);
        }
        return cut() !== undefined;
      };
      const limits = new Map(tests.map((test) => [test.key, test.limits]));
      const shown = { code: set.hidesCode ? [] : program.modules, tests: set.files };
      if (isEnough(await runFile({ machine, file, limits, shown, isEnough }))) return;
    }
  });
  const all = run.tests.map(({ id }): TestVerdict => {
    const { steps, ...verdict } = verdicts.get(id) ?? { ...NO_VERDICT, output: '', steps: undefined };
    return run.countSteps && steps !== undefined ? { ...verdict, steps } : verdict;
  });
  const failure = all.findIndex(({ kind }) => kind !== 'passed');
  return run.untilFailure && failure !== -1 ? all.slice(0, failure + 1) : all;
}
