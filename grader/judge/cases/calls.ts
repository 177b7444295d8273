import { inTurn } from '../../assignment/data';
import type { Data, Expectation, ScriptOf, Step } from '../../assignment/schemas/steps';
import type { Answer, Value } from '../../languages/protocol';
import type { DataFile, Session } from '../../languages/runtime';
import { isLimit } from '../../model/verdict';
import { textOfLines } from '../compare/text';
import { faulted, PASSED, skipped, wrong, type Outcome } from '../outcome';
import type { PlayContext } from '../play';
import { fitsOfPrinted, fitsOfStep, inputsOf, mayHavePrinted, sourceOf } from '../slips/calls';
import type { Miss } from '../slips/miss';
import { valueAnswer } from '../values';
import { comparedIn, planSteps, type Planned } from './call-plan';
import { shortfallOf, type Context } from './expectation';
import { askedFor, revealed, type ShownBy } from './reveal';
import { showSteps } from './show-steps';

type Calls = Omit<ScriptOf<'calls'>, 'kind'>;

const MAX_MISSES = 10;

export function dataFiles(files: Calls['files'] = {}): DataFile[] {
  return Object.entries(files).map(([name, lines]) => ({ name, text: textOfLines(lines) }));
}

/** One turn of a step, with what the code answered. */
export interface Performed extends Planned {
  answer: Exclude<Answer, { kind: 'snapshot' }>;
}

export interface Watching {
  countSteps: boolean;
  /** Which members to ask an object for, where a step gives one. Undefined leaves its result as it is. */
  shownBy: (step: Step) => ShownBy | undefined;
}

export async function runCalls(calls: Calls, context: PlayContext, watching: Watching): Promise<Performed[]> {
  return (await perform(calls, context, watching)).performed;
}

async function perform(
  { steps, files, limits }: Calls,
  context: PlayContext,
  { countSteps, shownBy }: Watching,
): Promise<{ performed: Performed[]; session: Session }> {
  const plan = planSteps(steps);
  const askedOf = new Map(steps.map((step) => [step, shownBy(step)]));
  const session = await context.open({ files: dataFiles(files), countSteps, limits });
  const performed: Performed[] = [];
  while (performed.length < plan.length) {
    // An object must be asked before later steps change it.
    const pause = plan.findIndex(({ step }, at) => at >= performed.length && askedOf.get(step));
    const batch = plan.slice(performed.length, pause < 0 ? undefined : pause + 1);
    const answers = await session.run(
      batch.flatMap(({ request, look }) => (look ? [request, look] : [request])),
    );
    let next = 0;
    for (const planned of batch) {
      const own = valueAnswer(answers, next++);
      const seen = planned.look && valueAnswer(answers, next++);
      const answer = own.kind === 'value' && seen ? { ...own, ...seen, steps: own.steps } : own;
      const asked = askedOf.get(planned.step);
      performed.push({
        ...planned,
        answer: asked ? await revealed(answer, asked, session, context.subject) : answer,
      });
    }
  }
  return { performed, session };
}

export async function judgeCalls(calls: Calls, context: PlayContext): Promise<Outcome> {
  const { language } = context;
  const watching: Watching = {
    countSteps: calls.steps.some(({ expect }) => expect?.maxSteps !== undefined),
    shownBy: ({ expect }) => askedFor(comparedIn(expect)),
  };
  const { performed: plan, session } = await perform(calls, context, watching);

  const named = new Map<string, Value>();
  let [work, isCounted] = [0, true];
  for (const [index, { step, turn, answer }] of plan.entries()) {
    const { credit } = step;
    const expectation = expectationIn(step, turn);
    const shown = (): string[] => showSteps(plan.slice(0, index + 1), language);

    const { expected, observed } = shortfallOf(expectation, answer, { language, named }) ?? {};
    if (expected !== undefined) {
      const failure =
        observed === undefined && answer.kind === 'fault'
          ? faulted(answer, { steps: shown(), expected })
          : wrong({ steps: shown(), expected, observed: observed ?? '' });
      // Only a second run tells which call printed what, and code that meets a limit is not worth one.
      const isRetold =
        mayHavePrinted(expectation, answer, () => session.output()) &&
        !plan.some((each) => each.answer.kind === 'fault' && isLimit(each.answer.verdict));
      const retold = isRetold ? await runCalls(withPrinting(calls), context, watching) : [];
      return { ...failure, credit, misses: missesFrom(index, plan, retold, { language, named }) };
    }
    if (step.as !== undefined && answer.kind === 'value') named.set(step.as, answer.value);

    const { maxSteps } = expectation;
    if (maxSteps === undefined) continue;
    work = (turn === 0 ? 0 : work) + (answer.steps ?? 0);
    isCounted &&= answer.steps !== undefined;
    if (work > maxSteps) return wrong({ steps: shown(), ...tooSlow(step, turn, maxSteps, work) }, { credit });
  }
  return isCounted ? PASSED : skipped('Steps are counted only in the sandbox, so run check for this one.');
}

function withPrinting(calls: Calls): Calls {
  return {
    ...calls,
    steps: calls.steps.map((step) => ({ ...step, expect: { ...step.expect, prints: '' } })),
  };
}

/** The step that failed, and the later wrong answers of the same member. An exception is no answer. */
function missesFrom(
  first: number,
  plan: readonly Performed[],
  retold: readonly Performed[],
  context: Context,
): Miss[] {
  const misses: Miss[] = [];
  for (const [index, { step, turn, request, answer }] of plan.entries()) {
    const source = sourceOf(request);
    if (index < first || (index > first && source !== misses[0]?.source)) continue;
    const expectation = expectationIn(step, turn);
    const shortfall = shortfallOf(expectation, answer, context);
    if (shortfall === undefined || (answer.kind === 'fault' && !shortfall.compared)) continue;
    const inputs = inputsOf(plan.slice(0, index + 1).map((each) => each.request));
    const printing = fitsOfPrinted(expectation, retold[index]?.answer);
    misses.push({ source, fits: [...printing, ...fitsOfStep(shortfall, expectation, inputs, context)] });
    if (misses.length === MAX_MISSES) break;
  }
  return misses;
}

function tooSlow(
  { times = 1 }: Step,
  turn: number,
  limit: number,
  work: number,
): { expected: string; observed: string } {
  const [most, taken] = [limit, work].map((count) => count.toLocaleString('en'));
  return times === 1
    ? { expected: `at most ${most} steps of work`, observed: `${taken} steps` }
    : {
        expected: `at most ${most} steps of work for ${times} such calls`,
        observed: `${taken} steps after ${turn + 1}`,
      };
}

function expectationIn({ expect = {} }: Step, turn: number): Expectation {
  const one = (data: Data | undefined): Data | undefined => (data === undefined ? data : inTurn(data, turn));
  const [oneOf, after] = [expect.oneOf, expect.after].map((list) => list?.map((data) => inTurn(data, turn)));
  return { ...expect, equals: one(expect.equals), notEquals: one(expect.notEquals), oneOf, after };
}
