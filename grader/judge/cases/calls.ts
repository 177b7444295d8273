import { inTurn, meaningOf, partsOf } from '../../assignment/data';
import type { Data, Expectation, ScriptOf, Step } from '../../assignment/schemas/steps';
import type { Argument, CallOptions, Request, Value } from '../../languages/protocol';
import type { DataFile } from '../../languages/runtime';
import type { Language } from '../../model/language';
import { textOfLines } from '../compare/text';
import { faulted, PASSED, skipped, wrong, type Outcome } from '../outcome';
import type { PlayContext } from '../play';
import { showCall, valueAnswer } from '../values';
import { shortfallOf } from './expectation';

type Calls = Omit<ScriptOf<'calls'>, 'kind'>;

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

export async function judgeCalls({ steps, files }: Calls, context: PlayContext): Promise<Outcome> {
  const { language } = context;
  const plan = planSteps(steps);
  const countSteps = steps.some(({ expect }) => expect?.maxSteps !== undefined);
  const session = await context.open({ files: dataFiles(files), countSteps });
  const answers = await session.run(
    plan.flatMap(({ request, look }) => (look ? [request, look] : [request])),
  );

  const named = new Map<string, Value>();
  let [next, work, isCounted] = [0, 0, true];
  for (const [index, { step, turn, look }] of plan.entries()) {
    const own = valueAnswer(answers, next++);
    const seen = look && valueAnswer(answers, next++);
    const answer = own.kind === 'value' && seen ? { ...own, ...seen } : own;
    const expectation = expectationIn(step, turn);
    const shown = (): string[] => showSteps(plan.slice(0, index + 1), language);

    const { expected, observed } = shortfallOf(expectation, answer, { language, named }) ?? {};
    if (expected !== undefined) {
      return observed === undefined && answer.kind === 'fault'
        ? faulted(answer, { steps: shown(), expected })
        : wrong({ steps: shown(), expected, observed: observed ?? '' });
    }
    if (step.as !== undefined && answer.kind === 'value') named.set(step.as, answer.value);

    const { maxSteps } = expectation;
    if (maxSteps === undefined) continue;
    work = (turn === 0 ? 0 : work) + (own.steps ?? 0);
    isCounted &&= own.steps !== undefined;
    if (work > maxSteps) return wrong({ steps: shown(), ...tooSlow(step, turn, maxSteps, work) });
  }
  return isCounted ? PASSED : skipped('Steps are counted only in the sandbox, so run check for this one.');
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
