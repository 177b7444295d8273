import type * as GuestMain from '../../runtimes/typescript/guest/main';
import { guestCode } from '../../runtimes/typescript/sandbox/guest-code';
import { applyPatches, everyPropertyOf, hasBeenReplaced, patchOf, type Patch } from './patches';

export type Host = (question: string, json: string) => string | undefined;

export interface NativeGuest {
  entries: typeof GuestMain;
  /** What makes jest's realm behave as the sandbox does: seeded chance, a virtual clock, captured output. */
  patches: Patch[];
}

/** The sandbox's other globals make up for what QuickJS lacks. Node has the real ones, and jest needs them. */
const VIRTUAL_GLOBAL =
  /^((set|clear)(Timeout|Interval|Immediate)|\w+AnimationFrame|Date|performance|Atomics|crypto|console|alert|confirm|prompt)$/;
const VIRTUAL_BUILT_INS = [Math, Date];
const NATIVE_BUILT_INS = [Date.prototype, Array.prototype, String.prototype, Number.prototype, Error];

type GuestLoader = (globals: object, host: Host) => typeof GuestMain;

// Not node:vm, whose code would run outside jest's realm and take the student's errors for foreign objects.
const evaluateOwnCode: (code: string) => GuestLoader = globalThis.eval;
let loadGuest: GuestLoader | undefined;
/** The built-in methods that loading the driver replaces, as they were before. They are the same each time. */
let originals: Patch[] | undefined;

/** A fresh copy of the very driver that `check` runs inside QuickJS, running here in Node. */
export function startGuest(host: Host): NativeGuest {
  // The driver installs its globals on whatever is called globalThis, so it is given an object to keep them in.
  const load = (loadGuest ??= evaluateOwnCode(`(globalThis, host) => ${guestCode()}(host)`));
  const globals: { process?: { exit: unknown; stdout: { write: unknown } } } = {};
  const before = originals ?? [...VIRTUAL_BUILT_INS, ...NATIVE_BUILT_INS].flatMap(everyPropertyOf);
  const entries = load(globals, host);
  const changes = applyPatches((originals ??= before.filter(hasBeenReplaced)));
  const names = Object.getOwnPropertyNames(globals).filter((name) => VIRTUAL_GLOBAL.test(name));
  return {
    entries,
    patches: [
      ...changes.filter(({ target }) => VIRTUAL_BUILT_INS.some((each) => each === target)),
      ...names.map((name) => patchOf(globalThis, name, Reflect.get(globals, name))),
      patchOf(globalThis, 'window', globalThis),
      patchOf(process, 'exit', globals.process?.exit),
      patchOf(process, 'stdout', globals.process?.stdout),
    ],
  };
}
