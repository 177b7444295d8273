import ts from 'typescript';
import type { Problem } from '../../../model/results';
import type { FaultVerdict } from '../../../model/verdict';
import type { Limits } from '../../../suite/schemas/manifest';
import type { Fault } from '../../protocol';
import { locationAt, nodesAround } from '../compiler/syntax';
import type { Place } from './source-lines';

const MAX_MESSAGE = 1000;
const MAX_QUOTED = 80;

export type Limit = 'step-limit' | 'memory-limit' | 'depth-limit' | 'output-limit' | 'time-limit';

/** Thrown through QuickJS to end the session. */
export class Halt extends Error {
  constructor(readonly fault: Fault) {
    super(fault.message);
  }
}

export function faultAt(verdict: FaultVerdict, message: string, place?: Place): Fault {
  const location = place && locationAt(place.unit, place.position);
  return { kind: 'fault', verdict, message: message.slice(0, MAX_MESSAGE), ...(location && { location }) };
}

export function compileFault({ message, location }: Problem): Fault {
  return { ...faultAt('compile-error', `a compile error in ${location.file}: ${message}`), location };
}

export function limitFault(verdict: Limit, limits: Limits, place: Place | undefined): Fault {
  const count = (amount: number): string => String(amount).replace(/\B(?=(\d{3})+$)/g, ',');
  const message = {
    'step-limit': `no answer after ${count(limits.steps)} steps, so a loop probably never ends`,
    'memory-limit': `no answer within ${limits.memoryMegabytes} MB of memory, so something probably grows without end`,
    'depth-limit': 'a stack overflow, so a method probably calls itself without end',
    'output-limit': `more than ${count(limits.outputCharacters)} characters of output, so a loop probably never ends`,
    'time-limit': 'no answer after too much work on arrays or text, so a loop probably never ends',
  }[verdict];
  return faultAt(verdict, message, place);
}

/** Words the errors of QuickJS as Node does, which is what the student can look up. */
export function exceptionFault(text: string, place: Place | undefined): Fault {
  const message = text
    .replace(
      /^TypeError: cannot (read|set) property '(.*)' of (undefined|null)$/,
      (_, verb: string, name: string, value: string) =>
        `TypeError: Cannot ${verb} properties of ${value} (${verb === 'read' ? 'reading' : 'setting'} '${name}')`,
    )
    .replace(/^TypeError: cannot (read|set) property of /, 'TypeError: Cannot $1 properties of ')
    .replace(/^ReferenceError: '(.*)' is not defined$/, 'ReferenceError: $1 is not defined')
    .replace(
      /^ReferenceError: (.*) is not initialized$/,
      "ReferenceError: Cannot access '$1' before initialization",
    )
    .replace(/^TypeError: not a (function|constructor)$/, (whole) => {
      const call = place && callAt(place);
      if (!call) return whole;
      const callee = call.expression.getText(place.unit.tree).replace(/\s+/g, '').slice(-MAX_QUOTED);
      return `TypeError: ${callee} is not a ${ts.isNewExpression(call) ? 'constructor' : 'function'}`;
    });
  return faultAt('exception', message, place);
}

function callAt({ unit, position }: Place): ts.CallExpression | ts.NewExpression | undefined {
  return nodesAround(unit.tree, position).findLast(ts.isCallOrNewExpression);
}
