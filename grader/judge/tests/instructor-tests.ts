import type { Assignment } from '../../assignment/assignment';
import type { CaseOf } from '../../assignment/schemas/suite';
import type { SourceTree } from '../../assignment/solutions';
import { librariesOf } from '../../assignment/tests/files';
import type { Alias, CompileRequest, Runtime } from '../../languages/runtime';
import type { Tests, TestsCompilation, TestVerdict } from '../../languages/tests';
import type { Language } from '../../model/language';
import type { Run } from '../../model/results';
import type { SourceFile } from '../../model/source';
import type { CaseRunner } from '../case-runner';
import { PASSED, type Outcome } from '../outcome';
import {
  failureOfTest,
  frameworkOf,
  referenceOf,
  requestFor,
  stepLimit,
  testSources,
  TESTS_SEED,
  wholeOf,
} from './framework';

type Test = CaseOf<'test'>;
type Verdicts = Map<string, TestVerdict>;
type Version = 'all' | 'given';

const NO_VERDICT: TestVerdict = {
  kind: 'fault',
  verdict: 'exception',
  message: 'no verdict from the test',
  output: '',
};

/** An assignment's test files in one language, compiled once for a class. */
export class InstructorTests {
  private readonly cases: Test[];
  private readonly compiled = new Map<Version, Promise<Tests | undefined>>();
  private readonly verdicts = new WeakMap<CaseRunner, Promise<Verdicts>>();

  constructor(
    private readonly assignment: Assignment,
    private readonly language: Language,
    private readonly runtime: Runtime,
  ) {
    const cases = assignment.checks.flatMap((check) => check.cases.filter((each) => each.kind === 'test'));
    // In the order of the files, which tests that share state rely on, whatever the order of the rubric.
    this.cases = cases.filter((each) => each.language === language).sort((a, b) => placeOf(a) - placeOf(b));
  }

  /** The first test that is asked for runs them all. */
  async judge(each: Test, runner: CaseRunner, scope: Run['scope'], own: SourceFile[]): Promise<Outcome> {
    const verdicts = this.verdicts.get(runner) ?? this.runAll(runner, scope, own);
    this.verdicts.set(runner, verdicts);
    const verdict = (await verdicts).get(each.test) ?? NO_VERDICT;
    return verdict.kind === 'passed'
      ? PASSED
      : failureOfTest(verdict, each.description === each.name ? [] : [each.name]);
  }

  async close(): Promise<void> {
    for (const tests of this.compiled.values()) await (await tests.catch(() => undefined))?.close();
  }

  /**
   * Code that has met a hidden test could repeat what it saw there. So a failure that a student is shown comes only
   * from a run of its own, of the files that students have.
   */
  private async runAll(runner: CaseRunner, scope: Run['scope'], own: SourceFile[]): Promise<Verdicts> {
    const shown = this.cases.filter(({ visibility }) => visibility === 'public');
    const { all, given } = this.assignment.tests[this.language] ?? {};
    if (scope === 'public') return this.run('given', shown, runner, own);
    const whole = await this.run('all', this.cases, runner, own);
    const failed = shown.filter(({ test }) => whole.get(test)?.kind !== 'passed');
    if (failed.length === 0 || JSON.stringify(all) === JSON.stringify(given)) return whole;
    const apart = await this.run('given', shown, runner, own);
    for (const { test } of failed) whole.set(test, apart.get(test) ?? NO_VERDICT);
    return whole;
  }

  private async run(
    version: Version,
    cases: Test[],
    runner: CaseRunner,
    own: SourceFile[],
  ): Promise<Verdicts> {
    const tree = this.assignment.tests[this.language]?.[version] ?? {};
    const shared = this.compiled.get(version) ?? this.compileForAll(tree);
    this.compiled.set(version, shared);
    const tests = (await shared) ?? readyTests(await this.compile(tree, wholeOf(own, this.assignment)));
    try {
      const verdicts = await tests.run(runner.program, {
        seed: TESTS_SEED,
        files: runner.ownFiles,
        aliases: aliasesOf(runner),
        tests: cases.map(({ test, referenceSteps }) => ({
          id: test,
          limits: { steps: stepLimit(referenceSteps, this.assignment.limits.steps) },
        })),
      });
      return new Map(cases.map(({ test }, at) => [test, verdicts[at] ?? NO_VERDICT]));
    } finally {
      if (tests !== (await shared)) await tests.close();
    }
  }

  /** A student's copy has no reference. There the starter stands in, unless it lacks something that the tests use. */
  private async compileForAll(tree: SourceTree): Promise<Tests | undefined> {
    const { assignment, language } = this;
    const reference = referenceOf(assignment, language);
    if (reference !== undefined)
      return readyTests(await this.compile(tree, requestFor(reference, assignment)));
    const starter = Object.fromEntries(
      (assignment.templates[language] ?? []).map(({ path, text }) => [path, text]),
    );
    const compiled = await this.compile(tree, requestFor(starter, assignment));
    if (compiled.kind === 'refused') return undefined;
    if (compiled.problems.length === 0) return compiled.tests;
    await compiled.tests.close();
    return undefined;
  }

  private async compile(tree: SourceTree, against: CompileRequest): Promise<TestsCompilation> {
    const libraries = librariesOf(this.assignment);
    const request = {
      ...testSources(tree, this.language),
      libraries,
      against,
      author: 'instructor',
    } as const;
    return (await frameworkOf(this.language)).compile(this.runtime, request);
  }
}

function placeOf({ id }: Test): number {
  return Number(id.slice(id.lastIndexOf('-') + 1));
}

function readyTests(compiled: TestsCompilation): Tests {
  if (compiled.kind === 'refused') throw new Error(`The assignment's tests were not run. ${compiled.reason}`);
  return compiled.tests;
}

function aliasesOf({ binding }: CaseRunner): Alias[] {
  const classes = binding.outline.classes.flatMap(({ name }) => {
    const expected = binding.classCalled(name)?.spec.name ?? name;
    return expected === name ? [] : { className: name, expected, actual: name };
  });
  return [...classes, ...binding.aliases()];
}
