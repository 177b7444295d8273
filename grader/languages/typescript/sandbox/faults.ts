import type { Problem } from '../../../model/results';
import type { FaultVerdict } from '../../../model/verdict';
import type { Limits } from '../../../assignment/schemas/manifest';
import type { Fault } from '../../protocol';
import { locationAt } from '../compiler/syntax';
import type { Place } from './source-lines';

const MAX_MESSAGE = 1000;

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

export function compileFault({ kind, message, location }: Problem): Fault {
  if (kind === 'unsupported')
    return { ...faultAt('unsupported', `code in ${location.file} that the grader cannot run`), location };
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
