// First, so that every later import of the compiler finds it loaded.
import { saveCodeCache } from './code-cache';
import type { Runtime } from '../runtime';
import { compile } from './compiler/compile';
import { libraryNames } from './compiler/library-names';
import { createProgram, forgetParsedFiles } from './compiler/program';
import { MachinePool } from './sandbox/machine-pool';
import { loadProgram } from './sandbox/load-program';
import { compiledEngine } from './sandbox/quickjs';
import { TIMED_OUT, withinTime } from './within-time';

const COMPILE_SECONDS = 60;

/** Does the part of the first compilation that needs no submission. */
export function warmUp(): void {
  compiledEngine();
  createProgram([], 'quick').getTypeChecker();
}

/** Needs a thread with a 16 MB stack, since QuickJS and the compiler both recurse on it. */
export function createTypeScriptRuntime(): Runtime {
  const machines = new MachinePool();
  return {
    async compile(request) {
      const build = withinTime(COMPILE_SECONDS * 1000, () => compile(request));
      if (build === TIMED_OUT) {
        forgetParsedFiles();
        return { kind: 'refused', reason: `Compiling took more than ${COMPILE_SECONDS} seconds.` };
      }
      saveCodeCache();
      return { kind: 'ready', program: await loadProgram(build, request.limits, machines) };
    },
    libraryNames: (asked) => Promise.resolve(libraryNames(asked)),
    close: () => Promise.resolve(machines.clear()),
  };
}
