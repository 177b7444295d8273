import type { Assignment } from '../../assignment/assignment';
import { ScriptChecker } from '../../assignment/check-script';
import { isDrawn, questionOf } from '../../assignment/questions';
import { References } from '../../assignment/references';
import type { Question } from '../../assignment/schemas/steps';
import { readSolutions, type Solution, type SourceTree } from '../../assignment/solutions';
import { Unanswerable } from '../../judge/answers/recording';
import { judgeQuestion, Reference, referenceOf } from '../../judge/answers/reference';
import { CaseRunner } from '../../judge/case-runner';
import { withoutCaseFiles } from '../../judge/cases/program';
import { playsOf } from '../../judge/load-plays';
import type { Outcome } from '../../judge/outcome';
import { Planner } from '../../judge/planner';
import { ProgramBuilder } from '../../judge/program-builder';
import { rawFiles, workOf } from '../../judge/work';
import { Runtimes } from '../../languages/runtimes';
import { isLimit } from '../../model/verdict';
import { InputError } from '../../support/input-error';
import type { Service } from '../../workers/serve';
import { VERIFY_SEED } from '../self-tests';
import { troubleIn, unevennessIn, type Doubt } from './doubts';
import { search, type Comparison, type Finding } from './search';
import { trialsFor, type Candidate, type SearchJob } from './trials';

export interface SearchSetup {
  assignment: Assignment;
  /** The one that was mutated. */
  solution: Solution;
}

/** Compiled code, with the answer key of its language. */
interface Built {
  runner: CaseRunner;
  reference: Reference;
  close(): Promise<void>;
}

/** Looks for inputs that tell mutants from the reference. It runs their code, so it lives in a worker. */
export function searchService({
  assignment,
  solution,
}: SearchSetup): Service<SearchJob, Finding | undefined> {
  const runtimes = new Runtimes({ allowUnconfined: false });
  const plays = playsOf(assignment);
  const planner = new Planner(assignment, plays, VERIFY_SEED);
  // That of a hidden case, which is what the author is given.
  const seed = planner.seedOf({ id: 'case', kind: 'types', description: '', visibility: 'hidden' });
  let solutions: Promise<(Built | undefined)[]> | undefined;
  let usualTyping: Set<string | undefined> | undefined;
  let quick: Reference | undefined;

  const build = async ({ language }: Solution, files: SourceTree): Promise<Built | undefined> => {
    const reference = await referenceOf(assignment, language, runtimes);
    const { arranged } = workOf(rawFiles(files), assignment);
    if (reference === undefined || arranged.kind !== 'ready') return undefined;
    const builder = new ProgramBuilder(await runtimes.for(language), reference.assignment, arranged);
    const compilation = await builder.own();
    if (compilation.kind !== 'ready') return undefined;
    const data = withoutCaseFiles(arranged.dataFiles, assignment.checks, assignment.data);
    const runner = new CaseRunner(compilation.program, reference.assignment.manifest, language, data);
    return { runner, reference, close: () => builder.close() };
  };

  const judge = async (body: Candidate['body'], { runner, reference }: Built): Promise<Outcome> => {
    if (body.kind === 'game') return runner.judge(seed, planner.testInputOf(body).judge);
    const script = await reference.answer(body);
    return runner.judge(seed, (context) => judgeQuestion(script, context));
  };

  const unusualTyping = async (body: Question, reference: Reference): Promise<Doubt | undefined> => {
    const unevenness = async (each: Question): Promise<Doubt | undefined> =>
      each.kind === 'program' ? unevennessIn(each, await reference.dialogueOf(each)) : undefined;
    const doubt = await unevenness(body);
    if (doubt === undefined) return undefined;
    // Many programs are meant to read to the end, and the author's own cases show whether this one is.
    if (usualTyping === undefined) {
      usualTyping = new Set();
      for (const each of assignment.checks.flatMap(({ cases }) => cases))
        if (each.kind === 'program' && !isDrawn(each))
          usualTyping.add((await unevenness(questionOf(each)))?.text);
    }
    return usualTyping.size === 0 || usualTyping.has(doubt.text) ? undefined : doubt;
  };

  const compare = async (body: Candidate['body'], mutant: Built): Promise<Comparison> => {
    if (body.kind !== 'game' && !isValid(body, assignment)) return { kind: 'invalid' };
    quick ??= withinUsualLimits(mutant.reference, solution);
    const first = await judge(body, { ...mutant, reference: quick });
    if (first.kind !== 'failed') return { kind: 'same' };
    const isDear = isLimit(first.verdict);
    // Grading may allow more steps than the first try did, and time depends on the machine.
    const outcome = isDear ? await judge(body, mutant) : first;
    if (outcome.kind !== 'failed' || outcome.verdict === 'time-limit') return { kind: 'dear' };

    // Once it is in the suite, the case is put to every solution in every language.
    solutions ??= Promise.all(readSolutions(assignment).map((each) => build(each, each.files)));
    for (const right of await solutions)
      if (right && (await judge(body, right)).kind !== 'passed') return { kind: isDear ? 'dear' : 'same' };
    const { expected, observed } = outcome.evidence;
    const doubt =
      body.kind === 'game'
        ? undefined
        : (troubleIn(await quick.answer(body)) ?? (await unusualTyping(body, quick)));
    return { kind: 'differs', isDear, expected, observed, doubt };
  };

  return {
    handle: async (job) => {
      const built = await build(solution, job.mutant.files);
      if (built === undefined) return undefined;
      const trials = trialsFor(job, solution.files, built.reference, plays);
      return search(trials, (body) => compare(body, built).catch(unanswered)).finally(() => built.close());
    },
    close: () => runtimes.close(),
  };
}

/** A varied input may make the reference loop for ever, and an answer key is given a hundred times the usual steps. */
function withinUsualLimits({ assignment, language, program }: Reference, { files }: Solution): Reference {
  const { arranged } = workOf(rawFiles(files), assignment);
  const limited = { ...assignment, manifest: { ...assignment.manifest, limits: assignment.limits } };
  return new Reference(limited, language, program, arranged.kind === 'ready' ? arranged : { dataFiles: [] });
}

function unanswered(error: unknown): Comparison {
  if (!(error instanceof Unanswerable)) throw error;
  return { kind: error.verdict !== undefined && isLimit(error.verdict) ? 'dear' : 'same' };
}

/** Whether a suite could hold it. Moving steps about can leave a name without its object. */
function isValid(question: Question, { manifest }: Assignment): boolean {
  try {
    new ScriptChecker(new References(''), manifest).check(question, '');
    return question.kind === 'program' || question.steps.length > 0;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}
