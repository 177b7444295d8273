import { CaseRunner } from '../../../judge/case-runner';
import { Planner, PUBLIC_SEED } from '../../../judge/planner';
import { findViolations } from '../../../judge/rules/places';
import { codeOf, runCase, type UnderTest } from '../../../judge/run-case';
import { failureOf, runCheck } from '../../../judge/run-check';
import { slipFinder, type Miss } from '../../../judge/slips/miss';
import type { Failure } from '../../../model/check-result';
import type { Violation } from '../../../model/results';
import { compileRequest } from '../../../judge/program-builder';
import { playsOf } from '../../../judge/load-plays';
import type { Assignment, Check } from '../../../assignment/assignment';
import { measuresWork } from '../../../assignment/questions';
import type { RunnableCase } from '../../../assignment/schemas/suite';
import { readReadyWork } from '../../../student/read-work';
import type { JestModules } from './jest-api';
import { nativeProgram } from './native-program';

export type CaseResult =
  { kind: 'passed' } | { kind: 'failed'; failure: Failure } | { kind: 'unjudged'; reason: string };

/** Judges the code under `root` one case at a time, with the engine that `check` uses. */
export class PublicCases {
  private underTest: Promise<UnderTest> | undefined;
  /** Of the cases so far, which are all that a slip can be judged by. */
  private readonly misses: Miss[] = [];

  constructor(
    private readonly assignment: Assignment,
    private readonly root: string,
    private readonly jest: JestModules,
  ) {}

  /** Prerequisites are not run first: a breakpoint should be hit by this case alone. */
  async judge(check: Check, each: RunnableCase): Promise<CaseResult> {
    const underTest = await this.prepared();
    const run = await runCase(check, each, underTest);
    const { outcome } = run;
    if (outcome.kind === 'failed') {
      this.misses.push(...(outcome.misses ?? []));
      // Diagnoses are not tried here, and a slip must not contradict the one that `check` would give.
      const isAuthors = this.assignment.diagnoses.some(({ checks }) => checks.includes(check.id));
      const slip = slipFinder(this.misses, isAuthors ? outcome.misses : [])(outcome.misses?.[0]);
      return { kind: 'failed', failure: { ...failureOf(each, outcome, run), slip } };
    }
    // Nothing counts steps here, and right work must be able to pass every test.
    if (outcome.kind === 'passed' || measuresWork(each)) return { kind: 'passed' };
    // A case that does not apply costs nothing, unless its check has no other case to go by.
    const { result } = await runCheck(check, 'public', underTest);
    return result.verdict === 'blocked' ? { kind: 'unjudged', reason: outcome.reason } : { kind: 'passed' };
  }

  async violations(): Promise<Violation[]> {
    return findViolations(this.assignment.rules, codeOf(await this.prepared()));
  }

  private prepared(): Promise<UnderTest> {
    return (this.underTest ??= this.prepare());
  }

  private async prepare(): Promise<UnderTest> {
    const { assignment, root } = this;
    const { sources, lockedEdits, dataFiles, files } = await readReadyWork(root, assignment);
    const program = nativeProgram(compileRequest(assignment, sources), root, this.jest);
    return {
      planner: new Planner(assignment, playsOf(assignment), PUBLIC_SEED),
      runner: new CaseRunner(
        program,
        assignment.manifest,
        'typescript',
        dataFiles,
        files.map(({ path }) => path),
      ),
      lockedEdits,
    };
  }
}
