import type { Assignment } from '../../assignment/assignment';
import type { CaseOf } from '../../assignment/schemas/suite';
import type { Runtime } from '../../languages/runtime';
import type { Language } from '../../model/language';
import type { Note, Run } from '../../model/results';
import type { SourceFile } from '../../model/source';
import type { CaseRunner } from '../case-runner';
import { skipped, type Outcome } from '../outcome';
import { referenceOf, wholeOf } from './framework';
import { InstructorTests } from './instructor-tests';
import { judgeOnLineup, tryOnOwnCode, type Judged } from './student-tests';
import { lineupOf, type Lineup, type Screen } from './wrong-versions';

type TestCase = CaseOf<'test' | 'student-tests'>;

/** Judges one submission's cases that run test files. */
export interface SubmissionTests {
  judge(each: TestCase, runner: CaseRunner): Promise<Outcome>;
  notes: Note[];
}

interface HandedIn {
  sources: SourceFile[];
  tests?: SourceFile[];
}

/** All that a class's test runs in one language have in common. It lasts as long as its runtime. */
export class TestRunner {
  private readonly instructors: InstructorTests;
  private readonly lineups = new Map<TestCase, Promise<Lineup>>();
  /** The tests of a starter, or of a solution that `verify` edits, come again and again. */
  private last: { key: string; judged: Judged } | undefined;

  constructor(
    private readonly assignment: Assignment,
    private readonly language: Language,
    private readonly runtime: Runtime,
    private readonly screen: Screen,
  ) {
    this.instructors = new InstructorTests(assignment, language, runtime);
  }

  for(handedIn: HandedIn, scope: Run['scope']): SubmissionTests {
    const notes: Note[] = [];
    const judge = async (each: TestCase, runner: CaseRunner): Promise<Outcome> => {
      if (each.kind === 'test') {
        if (each.language !== this.language) return skipped('This test is for another language.');
        return this.instructors.judge(each, runner, scope, handedIn.sources);
      }
      const judged = await this.judgeOwnTests(each, runner, handedIn, scope);
      notes.push(...judged.notes);
      return judged.outcome;
    };
    return { judge, notes };
  }

  async close(): Promise<void> {
    await this.instructors.close();
    for (const lineup of this.lineups.values()) {
      const { reference, wrong = [] } = (await lineup.catch(() => undefined)) ?? {};
      for (const program of [reference, ...wrong.map((each) => each.program)]) await program?.close();
    }
  }

  private async judgeOwnTests(
    each: CaseOf<'student-tests'>,
    runner: CaseRunner,
    { sources, tests = [] }: HandedIn,
    scope: Run['scope'],
  ): Promise<Judged> {
    const { assignment, language, runtime } = this;
    const own = { assignment, language, runtime, sources: tests };
    if (scope === 'public')
      return tryOnOwnCode(own, wholeOf(sources, assignment), runner.program, runner.ownFiles);

    const lineup =
      this.lineups.get(each) ??
      lineupOf(
        each,
        { language, files: referenceOf(assignment, language) ?? {} },
        { assignment, runtime, screen: this.screen },
      );
    this.lineups.set(each, lineup);
    const key = JSON.stringify([each, tests]);
    if (this.last?.key !== key)
      this.last = { key, judged: await judgeOnLineup(own, await lineup, each.class) };
    return this.last.judged;
  }
}
