import type { RubricRunner, JudgedCheck } from './rubric-runner';
import { plainInput } from './answers/answer-key';
import { RECORDED, type Replay } from './replay';
import type { UnderTest } from './run-case';
import { failureOf, unjudged } from './run-check';
import type { Check } from '../assignment/assignment';
import { Recorded } from '../assignment/schemas/answers';
import { InputError } from '../support/input-error';
import { suggest, validated } from '../support/validate';

/** Which checks to run. `until-loss` serves mutation testing, where one lost point settles the matter. */
export type Selection =
  | { kind: 'every' }
  | { kind: 'until-loss' }
  | { kind: 'only'; ids: string[] }
  | { kind: 'replay'; replay: Replay };

export function checkNamed(checks: readonly Check[], id: string): Check {
  const check = checks.find((each) => each.id === id);
  if (check !== undefined) return check;
  throw new InputError(
    id,
    'this assignment has no such check.',
    suggest(
      id,
      checks.map((each) => each.id),
    ),
  );
}

export async function judgeSelection(
  selection: Selection,
  examination: RubricRunner,
  underTest: UnderTest,
): Promise<JudgedCheck[]> {
  const { checks } = underTest.planner.assignment;
  if (selection.kind === 'replay') return [await replayed(selection.replay, underTest)];

  const wanted = new Set(
    selection.kind === 'only' ? selection.ids.map((id) => checkNamed(checks, id)) : checks,
  );
  const judged = new Map<Check, JudgedCheck>();
  for (const check of wanted) {
    const each = await examination.judge(check);
    judged.set(check, each);
    if (selection.kind === 'until-loss' && each.result.score < each.result.maxScore && !each.result.manual)
      break;
    // A blocked check says nothing without the one that blocks it.
    for (const id of each.result.blockedBy ?? []) wanted.add(checkNamed(checks, id));
  }
  return checks.flatMap((check) => judged.get(check) ?? []);
}

async function replayed(replay: Replay, underTest: UnderTest): Promise<JudgedCheck> {
  const check = checkNamed(underTest.planner.assignment.checks, replay.check);
  const testInput =
    replay.play === RECORDED
      ? plainInput(validated(Recorded, replay.input, '--replay'))
      : underTest.planner.testInputOf(replay, { file: '--replay', pointer: '' });
  const outcome = await underTest.runner.judge(replay.seed, testInput.judge);
  if (outcome.kind === 'skipped') {
    return { result: unjudged(check, 'blocked', { remark: outcome.reason }), symptoms: [], underTest };
  }
  if (outcome.kind === 'passed') {
    const cases = { passed: 1, failed: 0, notRun: check.cases.length };
    return { result: unjudged(check, 'passed', { score: check.points, cases }), symptoms: [], underTest };
  }
  const failure = failureOf({ id: 'replay', description: 'The replayed example' }, outcome, {
    hidden: false,
    replay: undefined,
  });
  const cases = { passed: 0, failed: 1, notRun: check.cases.length };
  return {
    result: unjudged(check, outcome.verdict, { cases, failures: [failure] }),
    symptoms: outcome.symptoms ?? [],
    misses: new Map([[failure.case, outcome.misses ?? []]]),
    underTest,
  };
}
