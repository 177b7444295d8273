import { Bench } from '../../checks/bench';
import { Planner, PUBLIC_SEED } from '../../checks/planner';
import { findViolations } from '../../checks/rules';
import { runCase, type Exam } from '../../checks/run-case';
import { failureOf, runCheck } from '../../checks/run-check';
import type { Failure } from '../../model/check-result';
import type { Violation } from '../../model/results';
import { compileRequest } from '../../pipeline/program-builder';
import { gameOf } from '../../pipeline/open-assignment';
import type { Assignment, Check } from '../../suite/assignment';
import type { RunnableCase } from '../../suite/schemas/suite';
import { readReadyWork } from '../read-work';
import type { JestModules } from './jest-api';
import { nativeProgram } from './native-program';

export type CaseResult =
  { kind: 'passed' } | { kind: 'failed'; failure: Failure } | { kind: 'unjudged'; reason: string };

/** Judges the code under `root` one case at a time, with the engine that `check` uses. */
export class PublicCases {
  private exam: Promise<Exam> | undefined;

  constructor(
    private readonly assignment: Assignment,
    private readonly root: string,
    private readonly jest: JestModules,
  ) {}

  /** Prerequisites are not run first: a breakpoint should be hit by this case alone. */
  async judge(check: Check, each: RunnableCase): Promise<CaseResult> {
    const exam = await this.prepared();
    const run = await runCase(check, each, exam);
    const { outcome } = run;
    if (outcome.kind === 'failed') return { kind: 'failed', failure: failureOf(each, outcome, run) };
    if (outcome.kind === 'passed') return outcome;
    // A case that does not apply costs nothing, unless its check has no other case to go by.
    const { result } = await runCheck(check, 'public', exam);
    return result.verdict === 'blocked' ? { kind: 'unjudged', reason: outcome.reason } : { kind: 'passed' };
  }

  async violations(): Promise<Violation[]> {
    const { bench } = await this.prepared();
    return findViolations(this.assignment.rules, bench.program.outline);
  }

  private prepared(): Promise<Exam> {
    return (this.exam ??= this.prepare());
  }

  private async prepare(): Promise<Exam> {
    const { assignment, root } = this;
    const { sources, lockedEdits, dataFiles, files } = await readReadyWork(root, assignment);
    const program = nativeProgram(compileRequest(assignment, sources), root, this.jest);
    return {
      planner: new Planner(assignment, gameOf(assignment.manifest), PUBLIC_SEED),
      bench: new Bench(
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
