// Turns a case's steps into requests.
import { inTurn, meaningOf, partsOf } from '../../assignment/data';
import type { Data, Expectation, Step } from '../../assignment/schemas/steps';
import type { Argument, CallOptions, Request } from '../../languages/protocol';

/** One turn of a step. */
export interface Planned {
  step: Step;
  turn: number;
  request: Request;
  /** Shows a new object, whose own answer has no text. */
  look?: Request;
}

export function comparedIn({ equals, notEquals, oneOf = [], after = [] }: Expectation = {}): Data[] {
  return [equals, notEquals, ...oneOf, ...after].filter((data) => data !== undefined);
}

export function planSteps(steps: readonly Step[]): Planned[] {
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
