import type { LockedEdit } from '../model/results';
import type { Check } from '../suite/assignment';
import type { Sign } from '../suite/schemas/diagnoses';
import type { CaseOf, RunnableCase } from '../suite/schemas/suite';
import type { Bench } from './bench';
import { judgeCalls } from './cases/calls';
import { judgeDocComments, judgeHeader } from './cases/comments';
import { judgeDesign } from './cases/design';
import { findCounterexample, shrink } from './cases/generated';
import { judgeMembers, missingClass } from './cases/members';
import { judgeForbidden, judgeLockedFiles, judgeTypes } from './cases/source-facts';
import { judgeTranscript } from './cases/transcript';
import type { Outcome } from './outcome';
import type { Planner } from './planner';
import { encodeReplay } from './replay';

/** One submission under examination. */
export interface Exam {
  planner: Planner;
  bench: Bench;
  lockedEdits: LockedEdit[];
}

export interface CaseRun {
  outcome: Outcome;
  /** Whether its input must be kept from the student. */
  hidden: boolean;
  /** Arguments of `check` that repeat a failure. */
  replay: string[] | undefined;
}

export const RUNS_CODE: RunnableCase['kind'][] = ['calls', 'transcript', 'game', 'generated'];

export async function runCase(check: Check, each: RunnableCase, exam: Exam): Promise<CaseRun> {
  if (each.kind === 'generated') return runGenerated(check, each, exam);
  const outcome = await judgeFixed(each, exam);
  if (each.visibility === 'public' && outcome.kind === 'passed' && RUNS_CODE.includes(each.kind))
    exam.bench.keepExample();
  if (each.visibility === 'public') return { outcome, hidden: false, replay: ['--only', check.id] };
  if (each.kind !== 'game' || outcome.kind !== 'failed') return { outcome, hidden: true, replay: undefined };
  const token = encodeReplay({
    check: check.id,
    play: each.play,
    seed: exam.planner.seedOf(each),
    input: each.input,
  });
  return { outcome, hidden: true, replay: ['--replay', token] };
}

/** Runs anything that exercises the student's code on a fixed input. */
export function judgeScript(
  script: Exclude<Sign, { kind: 'symptom' }>,
  seed: string,
  exam: Exam,
): Promise<Outcome> {
  return exam.bench.judge(seed, (context) => {
    if (script.kind === 'game') return exam.planner.trialOf(script).judge(context);
    return script.kind === 'calls' ? judgeCalls(script, context) : judgeTranscript(script, context);
  });
}

function judgeFixed(
  each: Exclude<RunnableCase, { kind: 'generated' }>,
  exam: Exam,
): Outcome | Promise<Outcome> {
  const { binding, language, program } = exam.bench;
  const { manifest, templates } = exam.planner.assignment;
  const starter = (templates[language] ?? []).filter(({ locked }) => !locked);
  switch (each.kind) {
    case 'calls':
    case 'transcript':
    case 'game':
      return judgeScript(each, exam.planner.seedOf(each), exam);
    case 'members': {
      const spec = manifest.interface.find(({ name }) => name === each.class);
      return spec ? judgeMembers(spec, each.members, binding, language) : missingClass(each.class);
    }
    case 'types':
      return judgeTypes(program.problems);
    case 'locked-files':
      return judgeLockedFiles(exam.lockedEdits);
    case 'design':
      return judgeDesign(each, binding);
    case 'header':
      return judgeHeader(each.class, binding, starter);
    case 'doc-comments':
      return judgeDocComments(binding, starter);
    case 'forbid':
      return judgeForbidden(each, binding);
  }
}

async function runGenerated(
  check: Check,
  each: CaseOf<'generated'>,
  { planner, bench }: Exam,
): Promise<CaseRun> {
  const seed = planner.seedOf(each);
  const found = await findCounterexample(planner.batchOf(check, each), bench, seed);
  if ('kind' in found) return { outcome: found, hidden: false, replay: undefined };

  const { trial, outcome } = await shrink(found, bench, seed, (candidate) => planner.isHidden(candidate));
  const token = encodeReplay({ check: check.id, play: each.play, seed, input: trial.input });
  return {
    outcome,
    hidden: each.visibility === 'hidden' || planner.isHidden(trial),
    replay: ['--replay', token],
  };
}
