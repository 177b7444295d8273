import { inTurn, meaningOf, partsOf } from '../../assignment/data';
import type { Data, Expectation, ScriptOf, Step } from '../../assignment/schemas/steps';
import type { Answer, Argument, CallOptions, Request, Value } from '../../languages/protocol';
import type { DataFile, Session } from '../../languages/runtime';
import type { Language } from '../../model/language';
import { isLimit } from '../../model/verdict';
import { textOfLines } from '../compare/text';
import { faulted, PASSED, skipped, wrong, type Outcome } from '../outcome';
import type { PlayContext } from '../play';
import { fitsOfPrinted, fitsOfStep, inputsOf, mayHavePrinted, sourceOf } from '../slips/calls';
import type { Miss } from '../slips/miss';
import { showCall, valueAnswer } from '../values';
import { shortfallOf, type Context } from './expectation';
import { askedFor, revealed, type ShownBy } from './reveal';

type Calls = Omit<ScriptOf<'calls'>, 'kind'>;

const MAX_STEPS_SHOWN = 30;
const MAX_MISSES = 10;
const SHOWN_AT_EACH_END = 8;

/** One turn of a step. */
interface Planned {
  step: Step;
  turn: number;
  request: Request;
  /** Shows a new object, whose own answer has no text. */
  look?: Request;
}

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
    const shown = (): string[] => abridged(showSteps(plan.slice(0, index + 1), language));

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

function comparedIn({ equals, notEquals, oneOf = [], after = [] }: Expectation = {}): Data[] {
  return [equals, notEquals, ...oneOf, ...after].filter((data) => data !== undefined);
}

function planSteps(steps: readonly Step[]): Planned[] {
  const compared = partsOf(
    steps.flatMap(({ expect }) => comparedIn(expect)),
    '',
  );
  const isCompared = (name: string | undefined): boolean =>
    compared.some(({ meaning }) => meaning.kind === 'ref' && meaning.name === name);
  let newest = '';
  return steps.flatMap((step) => {
    const { expect = {}, take } = step;
    const isLookedAt =
      isCompared(step.as) ||
      [expect.equals, expect.notEquals, expect.oneOf, expect.contains].some((part) => part !== undefined);
    // Every call waits for its promise, but an iterator that nobody looks at is left for later steps.
    const result = { as: step.as, structure: true, take: isLookedAt ? take : 0 };
    const target = (step.do === 'call' || step.do === 'read' ? step.on : undefined) ?? newest;
    if (step.do === 'new') newest = step.as ?? variableFor(step.class);

    return Array.from({ length: step.times ?? 1 }, (_, turn): Planned => {
      if (step.do === 'read')
        return { step, turn, request: { op: 'read', target, field: step.field, ...result } };
      const call: CallOptions = {
        args: (step.args ?? []).map((data) => argumentOf(inTurn(data, turn))),
        ...(step.signature && { signature: step.signature }),
        ...(expect.after && { argsAfter: true }),
        ...(expect.prints !== undefined && { printed: true }),
      };
      if (step.do === 'new') {
        const request: Request = { op: 'construct', className: step.class, ...call, as: newest };
        return {
          step,
          turn,
          request,
          ...(isLookedAt && { look: { op: 'look', target: newest, structure: true, take } }),
        };
      }
      const callee =
        step.do === 'call'
          ? ({ op: 'call', target } as const)
          : ({ op: 'call-static', className: step.class } as const);
      return { step, turn, request: { ...callee, method: step.method, ...call, ...result } };
    });
  });
}

function variableFor(className: string): string {
  return className.charAt(0).toLowerCase() + className.slice(1);
}

function argumentOf(data: Data): Argument {
  const meaning = meaningOf(data);
  switch (meaning.kind) {
    case 'plain':
      return meaning.value;
    case 'list':
    case 'set':
      return meaning.items.map(argumentOf);
    case 'map':
      return meaning.entries.map((entry) => entry.map(argumentOf));
    case 'fields':
      return { tag: 'record', entries: meaning.entries.map(([name, held]) => [name, argumentOf(held)]) };
    case 'integer':
      return { tag: 'integer', digits: meaning.digits };
    case 'special':
      return { tag: meaning.name };
    case 'ref':
      return { tag: 'target', target: meaning.name };
    default:
      throw new Error(`A fixture's ${meaning.kind} value was not resolved.`);
  }
}

function abridged(steps: string[]): string[] {
  if (steps.length <= MAX_STEPS_SHOWN) return steps;
  const omitted = steps.length - 2 * SHOWN_AT_EACH_END;
  return steps.toSpliced(SHOWN_AT_EACH_END, omitted, `… ${omitted} more calls …`);
}

/** As a student would write them. Of a repeated step, only the first and last turns are written out. */
function showSteps(plan: readonly Planned[], language: Language): string[] {
  const codeOf = ({ request }: Planned): string => {
    if (request.op === 'read') return `${request.target}.${request.field}`;
    if (request.op === 'construct') return showCall(`new ${request.className}`, request.args, language);
    if (request.op === 'call') return showCall(`${request.target}.${request.method}`, request.args, language);
    return request.op === 'call-static'
      ? showCall(`${request.className}.${request.method}`, request.args, language)
      : '';
  };
  const variableOf = ({ request }: Planned): string | undefined => ('as' in request ? request.as : undefined);
  const [first, second] = plan;
  if (
    plan.length === 2 &&
    first?.step.do === 'new' &&
    second?.request.op === 'call' &&
    second.request.target === variableOf(first)
  ) {
    return [codeOf(first) + codeOf(second).slice(variableOf(first)?.length)];
  }
  return plan.flatMap((each, index) => {
    const isLastTurn = plan[index + 1]?.step !== each.step;
    if (each.turn > 1 && !isLastTurn) return [];
    const variable = index < plan.length - 1 && variableOf(each);
    const code = variable ? `${variable} = ${codeOf(each)}` : codeOf(each);
    return each.turn > 2 ? [`… ${each.turn - 2} more like these …`, code] : [code];
  });
}
