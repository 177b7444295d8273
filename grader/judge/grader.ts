import { referenceOf } from './answers/reference';
import { CaseRunner } from './case-runner';
import { withoutCaseFiles } from './cases/program';
import { undecidedPointsOf } from './credit';
import { diagnose, withSlips } from './diagnose';
import { RubricRunner } from './rubric-runner';
import { findHardCoding } from './hard-coded';
import { Planner, PUBLIC_SEED } from './planner';
import { findViolations } from './rules/places';
import { codeOf } from './run-case';
import { standInTexts, underStudentNames, type StandInSource } from './stand-ins';
import type { Arranged } from '../intake/arrange';
import type { Language } from '../model/language';
import { sumPoints } from '../model/points';
import type { Run, SubmissionResult } from '../model/results';
import type { Program } from '../languages/runtime';
import { totalled } from '../scoring/totals';
import type { Assignment } from '../assignment/assignment';
import type { StandIn } from '../assignment/schemas/manifest';
import { readSolutions } from '../assignment/solutions';
import { messageOf } from '../support/errors';
import { InputError } from '../support/input-error';
import { playsOf } from './load-plays';
import { problemsOf } from './problems';
import { ProgramBuilder } from './program-builder';
import type { Runtimes } from '../languages/runtimes';
import { checkNamed, judgeSelection, type Selection } from './selection';
import { ungraded } from './ungraded';
import { TestRunner } from './tests/test-runner';
import type { Screen } from './tests/wrong-versions';
import { rawFiles, workOf, type Work } from './work';

type Ready = Extract<Arranged, { kind: 'ready' }> & { paths: string[] };

/** Grades one submission after another on one assignment and seed. It runs student code, so it lives in a worker. */
export class Grader {
  private readonly planner: Planner;
  private readonly standIns = new Map<string, string[]>();
  private readonly testRunners = new Map<Language, TestRunner>();
  private reference: string[] | undefined;

  constructor(
    private readonly assignment: Assignment,
    private readonly run: Pick<Run, 'scope' | 'seed'>,
    private readonly runtimes: Runtimes,
  ) {
    this.planner = new Planner(assignment, playsOf(assignment), run.seed, (language) =>
      referenceOf(assignment, language, runtimes),
    );
  }

  /** The assignment with its interface, which the reference shows where the manifest does not. */
  private async assignmentIn(language: Language): Promise<Assignment> {
    const { assignment, runtimes } = this;
    if (assignment.manifest.interface.length > 0) return assignment;
    return (await referenceOf(assignment, language, runtimes))?.assignment ?? assignment;
  }

  async grade(id: string, work: Work, selection: Selection = { kind: 'every' }): Promise<SubmissionResult> {
    const { arranged, hash, files } = work;
    const { maxScore } = this.assignment;
    const handedIn = { files, ...(hash !== '' && { hash }) };
    if (arranged.kind === 'needs-review')
      return { ...ungraded(id, 'needs-review', arranged.reason, maxScore), ...handedIn };

    const known = { ...handedIn, language: arranged.language };
    try {
      return { ...(await this.compileAndJudge(id, { ...arranged, paths: files }, selection)), ...known };
    } catch (error) {
      if (error instanceof InputError) throw error;
      // The runtime may be in any state, and the next student must not inherit it.
      await this.close();
      await this.runtimes.close();
      return { ...ungraded(id, 'grader-error', messageOf(error), maxScore), ...known };
    }
  }

  /** Ends what it keeps running between students. The runtimes are not its own. */
  async close(): Promise<void> {
    const runners = [...this.testRunners.values()];
    this.testRunners.clear();
    await Promise.allSettled(runners.map((runner) => runner.close()));
  }

  private async testRunnerFor(language: Language): Promise<TestRunner> {
    const { assignment, runtimes } = this;
    const screen: Screen = async (cases, action) => {
      // On one seed, so that every course has the same wrong versions.
      const grader = new Grader(cases, { scope: 'all', seed: PUBLIC_SEED }, runtimes);
      return action((files) =>
        grader.grade('', workOf(rawFiles(files), cases), { kind: 'until-loss' }),
      ).finally(() => grader.close());
    };
    const runner =
      this.testRunners.get(language) ??
      new TestRunner(assignment, language, await runtimes.for(language), screen);
    this.testRunners.set(language, runner);
    return runner;
  }

  private async compileAndJudge(
    id: string,
    arranged: Ready,
    selection: Selection,
  ): Promise<SubmissionResult> {
    const assignment = await this.assignmentIn(arranged.language);
    const builder = new ProgramBuilder(await this.runtimes.for(arranged.language), assignment, arranged);
    try {
      const compilation = await builder.own();
      if (compilation.kind === 'ready')
        return await this.judge(id, arranged, compilation.program, selection, builder);
      return ungraded(id, 'needs-review', compilation.reason, this.assignment.maxScore);
    } finally {
      await builder.close();
    }
  }

  private async judge(
    id: string,
    arranged: Ready,
    program: Program,
    selection: Selection,
    builder: ProgramBuilder,
  ): Promise<SubmissionResult> {
    const [{ assignment }, { planner }] = [builder, this];
    const { language, lockedEdits, missingFiles = [] } = arranged;
    const isPublic = this.run.scope === 'public';
    const underTest = {
      planner,
      lockedEdits,
      tests: (await this.testRunnerFor(language)).for(arranged, this.run.scope),
      runner: new CaseRunner(
        program,
        assignment.manifest,
        language,
        withoutCaseFiles(arranged.dataFiles, assignment.checks, assignment.data),
        arranged.paths,
      ),
    };
    const rubric = new RubricRunner(
      underTest,
      this.run.scope,
      isPublic ? undefined : this.standInSource(builder),
    );
    const judged = await judgeSelection(selection, rubric, underTest);
    const checks = judged.map(({ result }) => result);
    const failed = checks.find(({ verdict }) => verdict === 'grader-error');
    if (failed) {
      return {
        ...ungraded(id, 'grader-error', `In "${failed.id}": ${failed.remark}`, assignment.maxScore),
        checks,
      };
    }

    const counted = checks.filter(({ verdict }) => !isPublic || verdict !== 'not-run');
    const undecided = isPublic
      ? checks.map((check) => undecidedPointsOf(checkNamed(assignment.checks, check.id)))
      : [];
    const diagnoses = selection.kind === 'until-loss' ? [] : await diagnose(assignment.diagnoses, judged);
    return totalled({
      id,
      status: 'graded',
      score: 0,
      maxScore: sumPoints(counted.map((check) => check.maxScore)),
      earned: 0,
      undecidedPoints: sumPoints(undecided),
      files: [],
      checks: withSlips(judged, diagnoses),
      diagnoses,
      notes: [...arranged.notes, ...program.notes, ...underTest.tests.notes],
      attention: isPublic
        ? []
        : findHardCoding(
            assignment.checks,
            checks,
            arranged.sources,
            underTest.runner,
            this.referenceLines(),
          ),
      problems: problemsOf(underTest.runner, arranged),
      ...(missingFiles.length > 0 && { missingFiles }),
      lockedEdits,
      violations: findViolations(assignment.rules, codeOf(underTest)),
      adjustments: [],
    });
  }

  private referenceLines(): string[] {
    return (this.reference ??= readSolutions(this.assignment).flatMap(({ files }) =>
      Object.values(files).flatMap((text) => text.split('\n')),
    ));
  }

  private standInSource(builder: ProgramBuilder): StandInSource {
    return async (standIn, own) => {
      const runners: CaseRunner[] = [];
      const className = own.binding.classOf(standIn.class)?.name ?? standIn.class;
      for (const text of this.standInTexts(standIn, own.language)) {
        const compilation = await builder.around({
          className,
          text: underStudentNames(text, standIn.class, own),
        });
        if (compilation.kind === 'ready')
          runners.push(
            new CaseRunner(compilation.program, own.manifest, own.language, own.ownFiles, own.handedIn),
          );
      }
      return runners;
    };
  }

  private standInTexts(standIn: StandIn, language: Language): string[] {
    const key = `${language} ${standIn.class}`;
    const texts = this.standIns.get(key) ?? standInTexts(this.assignment, standIn, language);
    this.standIns.set(key, texts);
    return texts;
  }
}
