// The compiled tests use the code under test through these, so that a mistake fails only the tests that meet it.
import { apply, ask, getOwnPropertyDescriptor, property, refuse } from '../../host';
import { report } from '../../requests';
import { classNameOf } from '../../values';

/** Stands for a value that could not be made. The host keeps the fault under this number. */
const heldFaults = new WeakMap<object, number>();
const heldFaultOf = heldFaults.get.bind(heldFaults);
const [fileOf, lineOf, columnOf] = ['fileName', 'lineNumber', 'columnNumber'].map((name) => {
  const { get } = getOwnPropertyDescriptor(Function.prototype, name) ?? {};
  return (work: unknown): unknown => get && apply(get, work, []);
});

/** The student's function that the test took up last. A wrong answer has no stack, so this is its line. */
export const lastUsed: { work?: unknown } = {};

/** What `work` returns, or a stand-in for its fault. */
export function attempt(work: () => unknown): unknown {
  const earlier = ask('attempt');
  if (typeof earlier === 'number') return held(earlier);
  let value: unknown;
  try {
    value = work();
  } catch (error) {
    report(error);
  }
  const fault = ask('attempted');
  return typeof fault === 'number' ? held(fault) : value;
}

/** As `attempt`, but only for what is missing: other work in a hook may matter to every test. */
export function unlessMissing(work: () => unknown): unknown {
  try {
    return work();
  } catch (error) {
    const fault = ask('hold-missing');
    if (typeof fault === 'number') return held(fault);
    throw error;
  }
}

function held(fault: number): object {
  const standIn = {};
  heldFaults.set(standIn, fault);
  return standIn;
}

export function faultIn(value: unknown): number | undefined {
  return typeof value === 'object' && value !== null ? heldFaultOf(value) : undefined;
}

export function use(value: unknown): unknown {
  const fault = typeof value === 'object' && value !== null ? heldFaultOf(value) : undefined;
  if (fault === undefined) return value;
  ask('raise', `${fault}`);
  throw new Error('This value could not be made.');
}

/** Without this, a missing method would satisfy `toThrow`. */
export function withMethod(value: unknown, name: string): unknown {
  if (value === undefined || value === null) return value;
  const owner: unknown = typeof value === 'object' ? value : Object(value);
  const method = property(owner, name);
  if (method === undefined)
    refuse(
      'missing',
      `no method named ${name} in ${typeof owner === 'function' ? owner.name : classNameOf(owner)}`,
    );
  noteUse(method);
  return value;
}

export function noteUse(work: unknown): void {
  const file = typeof work === 'function' && fileOf?.(work);
  if (typeof file === 'string' && file[0] === '/' && file[1] !== '#') lastUsed.work = work;
}

/** Where a function is declared, as a line of a stack trace. */
export function frameOf(work: unknown): string {
  return work ? `at ${[fileOf, lineOf, columnOf].map((part) => String(part?.(work))).join(':')}` : '';
}
