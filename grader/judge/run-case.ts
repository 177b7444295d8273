import type { LockedEdit } from '../model/results';
import type { Check } from '../assignment/assignment';
import { isDrawn, isQuestion } from '../assignment/questions';
import type { Script } from '../assignment/schemas/steps';
import type { CaseOf, RunnableCase } from '../assignment/schemas/suite';
import type { AnsweredInput } from './answers/answer-key';
import type { CaseRunner } from './case-runner';
import { judgeCalls } from './cases/calls';
import { judgeDocComments, judgeHeader } from './cases/comments';
import { judgeDesign } from './cases/design';
import { findCounterexample, shrink, withFurtherMisses } from './cases/generated';
import { judgeGrowth } from './cases/growth';
import { judgeMembers, missingClass } from './cases/members';
import { judgeLockedFiles, judgeTypes } from './cases/source-facts';
import { judgeProgram } from './cases/program';
import { judgeForbidden, judgeRequired } from './cases/rule';
import { judgeTranscript } from './cases/transcript';
import { skipped, type Outcome } from './outcome';
import type { Planner } from './planner';
import { encodeReplay, RECORDED } from './replay';
import { Code } from './rules/code';
import type { SubmissionTests } from './tests/test-runner';

/** One submission under test. */
export interface UnderTest {
  planner: Planner;
  runner: CaseRunner;
  lockedEdits: LockedEdit[];
  /** Absent under jest, which runs test files itself. */
  tests?: SubmissionTests;
}

export interface CaseRun {
  outcome: Outcome;
  /** Whether its input must be kept from the student. */
  hidden: boolean;
  /** Arguments of `check` that repeat a failure. */
  replay: string[] | undefined;
}

// The longest command that every shell takes is about twice this.
const MAX_TOKEN = 4000;

export const RUNS_CODE: RunnableCase['kind'][] = [
  'calls',
  'growth',
  'program',
  'transcript',
  'game',
  'generated',
  'test',
];

export async function runCase(check: Check, each: RunnableCase, underTest: UnderTest): Promise<CaseRun> {
  const answered = await underTest.planner.answeredInputsOf(check, each, underTest.runner.language);
  if (each.kind === 'growth') return runGrowth(check, each, answered ?? [], underTest);
  if (answered) return runAnswered(check, each, answered, underTest);
  if (each.kind === 'generated') return runGenerated(check, each, underTest);
  if (isQuestion(each)) throw new Error(`The case "${each.id}" has no input.`);
  const outcome = await judgeFixed(each, underTest);
  if (each.visibility === 'public' && outcome.kind === 'passed' && RUNS_CODE.includes(each.kind))
    underTest.runner.keepExample();
  // Students have no wrong versions to repeat it on.
  if (each.kind === 'student-tests')
    return { outcome, hidden: each.visibility === 'hidden', replay: undefined };
  if (each.visibility === 'public') return { outcome, hidden: false, replay: ['--only', check.id] };
  if (each.kind !== 'game' || outcome.kind !== 'failed') return { outcome, hidden: true, replay: undefined };
  const token = encodeReplay({
    check: check.id,
    play: each.play,
    seed: underTest.planner.seedOf(each),
    input: each.input,
  });
  return { outcome, hidden: true, replay: ['--replay', token] };
}

/** Runs anything that exercises the student's code on a fixed input. */
export function judgeScript(script: Script, seed: string, underTest: UnderTest): Promise<Outcome> {
  return underTest.runner.judge(seed, (context) => {
    if (script.kind === 'game') return underTest.planner.testInputOf(script).judge(context);
    if (script.kind === 'program') return judgeProgram(script, context);
    return script.kind === 'calls' ? judgeCalls(script, context) : judgeTranscript(script, context);
  });
}

export function codeOf({ runner, planner }: UnderTest): Code {
  return new Code(runner.binding, planner.assignment, () => planner.mainsIn(runner.language));
}

function judgeFixed(
  each: Exclude<RunnableCase, { kind: 'generated' | 'growth' | 'calls' | 'program' }>,
  underTest: UnderTest,
): Outcome | Promise<Outcome> {
  const { binding, language, program } = underTest.runner;
  const { templates } = underTest.planner.assignment;
  const starter = (templates[language] ?? []).filter(({ locked }) => !locked);
  switch (each.kind) {
    case 'transcript':
    case 'game':
      return judgeScript(each, underTest.planner.seedOf(each), underTest);
    case 'tests':
      throw new Error(`The tests of "${each.id}" were not listed.`);
    case 'test':
    case 'student-tests':
      return underTest.tests?.judge(each, underTest.runner) ?? skipped('Run check for this one.');
    case 'members': {
      const spec = underTest.runner.manifest.interface.find(({ name }) => name === each.class);
      return spec ? judgeMembers(spec, each.members, binding, language) : missingClass(each.class);
    }
    case 'types':
      return judgeTypes(program.problems);
    case 'locked-files':
      return judgeLockedFiles(underTest.lockedEdits);
    case 'design':
      return judgeDesign(each, binding);
    case 'header':
      return judgeHeader(each.class, binding, starter);
    case 'doc-comments':
      return judgeDocComments(binding, starter);
    case 'forbid':
      return judgeForbidden(each, codeOf(underTest));
    case 'require':
      return judgeRequired(each, codeOf(underTest), program.problems);
  }
}

async function runAnswered(
  check: Check,
  each: RunnableCase,
  testInputs: AnsweredInput[],
  { planner, runner }: UnderTest,
): Promise<CaseRun> {
  const seed = planner.seedOf(each);
  const isShown = each.visibility === 'public' && !isDrawn(each);
  const found = await findCounterexample({ testInputs }, runner, seed);
  if ('kind' in found) {
    if (isShown && found.kind === 'passed') runner.keepExample();
    return { outcome: found, hidden: each.visibility === 'hidden', replay: undefined };
  }
  if (isShown) return { outcome: found.outcome, hidden: false, replay: ['--only', check.id] };

  const { testInput, outcome } = await shrink(found, runner, seed, (candidate) =>
    planner.isHidden(candidate),
  );
  const token = encodeReplay({ check: check.id, play: RECORDED, seed, input: await testInput.script() });
  const untried = testInputs.slice(testInputs.indexOf(found.testInput) + 1);
  return {
    outcome: await withFurtherMisses(outcome, untried, runner, seed),
    hidden: each.visibility === 'hidden' || planner.isHidden(testInput),
    replay: token.length > MAX_TOKEN ? undefined : ['--replay', token],
  };
}

async function runGrowth(
  check: Check,
  each: CaseOf<'growth'>,
  inputs: AnsweredInput[],
  { planner, runner }: UnderTest,
): Promise<CaseRun> {
  const answered = await Promise.all(inputs.map(({ script }) => script()));
  const scripts = answered.filter((script) => script.kind === 'calls');
  const outcome = await runner.judge(planner.seedOf(each), (context) =>
    judgeGrowth(each, scripts, context, runner.binding),
  );
  const hidden = each.visibility === 'hidden';
  return { outcome, hidden, replay: hidden ? undefined : ['--only', check.id] };
}

async function runGenerated(
  check: Check,
  each: CaseOf<'generated'>,
  { planner, runner }: UnderTest,
): Promise<CaseRun> {
  const seed = planner.seedOf(each);
  const found = await findCounterexample(planner.batchOf(check, each), runner, seed);
  if ('kind' in found) return { outcome: found, hidden: false, replay: undefined };

  const { testInput, outcome } = await shrink(found, runner, seed, (candidate) =>
    planner.isHidden(candidate),
  );
  const token = encodeReplay({ check: check.id, play: each.play, seed, input: testInput.input });
  return {
    outcome,
    hidden: each.visibility === 'hidden' || planner.isHidden(testInput),
    replay: ['--replay', token],
  };
}
