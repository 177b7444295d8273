import type * as GuestMain from '../guest/main';
import { guestCode } from '../sandbox/guest-code';
import { applyPatches, everyPropertyOf, hasBeenReplaced, patchOf, type Patch } from './patches';

export type Host = (question: string, json: string) => string | undefined;

export interface NativeGuest {
  entries: typeof GuestMain;
  /** What makes jest's realm behave as the sandbox does: seeded chance, a virtual clock, captured output. */
  patches: Patch[];
  /** The sandbox's own. */
  process: unknown;
}

/** Node's own do what the sandbox's do, and jest needs them while a session runs. */
const NATIVE_GLOBAL =
  /^(process|global|window|self|Buffer|URL|URLSearchParams|Text(En|De)coder|WebAssembly|structuredClone|atob|btoa)$/;
const BUILT_INS = [
  Math,
  Date,
  Error,
  Function.prototype,
  ...[Date, Array, String, Number, BigInt].map(({ prototype }): object => prototype),
];
/** What the driver replaces only because QuickJS differs from Node. */
const NATIVE_MEMBERS: PropertyKey[] = ['hypot', 'sort', 'toSorted', 'captureStackTrace', 'stackTraceLimit'];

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
  const before = originals ?? BUILT_INS.flatMap(everyPropertyOf);
  const entries = load(globals, host);
  const changes = applyPatches((originals ??= before.filter(hasBeenReplaced)));
  return {
    entries,
    process: globals.process,
    patches: [
      ...changes.filter(({ target, key }) => target !== Function.prototype && !NATIVE_MEMBERS.includes(key)),
      ...everyPropertyOf(globals)
        .filter(({ key }) => !NATIVE_GLOBAL.test(String(key)))
        .map((patch) => ({ ...patch, target: globalThis })),
      patchOf(globalThis, 'window', globalThis),
      patchOf(process, 'exit', globals.process?.exit),
      patchOf(process, 'stdout', globals.process?.stdout),
    ],
  };
}
