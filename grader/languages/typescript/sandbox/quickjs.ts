import fs from 'node:fs';
import path from 'node:path';

type Pointer = number;

/**
 * The C interface of QuickJS. We call it directly, because the usual wrapper keeps state outside the
 * WebAssembly memory, which a restored image would not match, and turns a host's error into one that a guest can catch.
 */
export interface QuickJs {
  callbacks: {
    callFunction(
      unused: undefined,
      context: Pointer,
      self: Pointer,
      count: number,
      args: Pointer,
      id: number,
    ): Pointer;
    shouldInterrupt(): 0;
    freeHostRef(): void;
  };
  _malloc(bytes: number): Pointer;
  _free(memory: Pointer): void;
  _QTS_NewRuntime(): Pointer;
  _QTS_NewContext(runtime: Pointer, intrinsics: 0): Pointer;
  _QTS_RuntimeSetMaxStackSize(runtime: Pointer, bytes: number): void;
  _QTS_RuntimeEnableInterruptHandler(runtime: Pointer): void;
  _QTS_IsJobPending(runtime: Pointer): number;
  _QTS_ExecutePendingJob(runtime: Pointer, most: number, lastContext: Pointer): Pointer;
  _QTS_Eval(
    context: Pointer,
    code: Pointer,
    bytes: number,
    file: Pointer,
    detectModule: 0,
    flags: 0,
  ): Pointer;
  _QTS_Call(context: Pointer, callee: Pointer, self: Pointer, count: number, args: Pointer): Pointer;
  _QTS_ResolveException(context: Pointer, result: Pointer): Pointer;
  _QTS_NewFunction(context: Pointer, name: Pointer, length: number, isConstructor: 0, id: number): Pointer;
  _QTS_NewString(context: Pointer, text: Pointer): Pointer;
  _QTS_GetString(context: Pointer, value: Pointer): Pointer;
  _QTS_GetProp(context: Pointer, owner: Pointer, key: Pointer): Pointer;
  _QTS_SetProp(context: Pointer, owner: Pointer, key: Pointer, value: Pointer): void;
  _QTS_NewFloat64(context: Pointer, value: number): Pointer;
  _QTS_GetFloat64(context: Pointer, value: Pointer): number;
  _QTS_GetGlobalObject(context: Pointer): Pointer;
  _QTS_GetUndefined(): Pointer;
  _QTS_ArgvGetJSValueConstPointer(args: Pointer, index: number): Pointer;
  _QTS_FreeCString(context: Pointer, text: Pointer): void;
  _QTS_FreeValuePointer(context: Pointer, value: Pointer): void;
}

/** The counter that the build adds to the engine, in scripts/build/meter.mjs. */
export interface Fuel {
  value: number;
}

export interface Memory {
  readonly buffer: ArrayBuffer;
  grow(pages: number): number;
}

// Node's types leave WebAssembly to the DOM library, which the grader does not use.
declare const WebAssembly: {
  Memory: new (pages: { initial: number; maximum: number }) => Memory;
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object, imports: object) => { exports: { fuel: Fuel } };
};

type Loader = (options: {
  wasmMemory: Memory;
  printErr(text: string): void;
  instantiateWasm(imports: object, done: (instance: object) => void): void;
}) => Promise<QuickJs>;

// The package's own types describe the wrapper that we do without.
// eslint-disable-next-line @typescript-eslint/no-require-imports, @typescript-eslint/no-unsafe-return
const loader = (): Loader => require('@jitl/quickjs-wasmfile-release-sync/emscripten-module');

const PAGES_PER_MEGABYTE = 16;
export const INITIAL_MEGABYTES = 16;

let compiled: object | undefined;

export function createMemory(maximumMegabytes: number): Memory {
  return new WebAssembly.Memory({
    initial: INITIAL_MEGABYTES * PAGES_PER_MEGABYTE,
    maximum: maximumMegabytes * PAGES_PER_MEGABYTE,
  });
}

export function compiledEngine(): object {
  return (compiled ??= new WebAssembly.Module(fs.readFileSync(path.join(__dirname, 'quickjs.wasm'))));
}

export async function instantiate(memory: Memory): Promise<QuickJs & { fuel: Fuel }> {
  let fuel: Fuel = { value: 0 };
  const js = await loader()({
    wasmMemory: memory,
    printErr: () => undefined,
    instantiateWasm: (imports, done) => {
      const instance = new WebAssembly.Instance(compiledEngine(), imports);
      fuel = instance.exports.fuel;
      done(instance);
    },
  });
  return Object.assign(js, { fuel });
}
