import vm from 'node:vm';
import { codeOf } from '../../support/errors';

export const TIMED_OUT = Symbol('timed out');

const context = vm.createContext({ work: undefined });
const script = new vm.Script('work()');

/** Stops our own synchronous code, WebAssembly included. No student code is ever run by `vm`. */
export function withinTime<T>(milliseconds: number, work: () => T): T | typeof TIMED_OUT {
  let result: T | typeof TIMED_OUT = TIMED_OUT;
  context.work = () => (result = work());
  try {
    script.runInContext(context, { timeout: Math.ceil(milliseconds), displayErrors: false });
  } catch (error) {
    if (codeOf(error) !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error;
  } finally {
    context.work = undefined;
  }
  return result;
}
