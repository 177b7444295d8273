import { Script } from 'node:vm';
import type { Problem } from '../../../model/results';
import type { Limits } from '../../../assignment/schemas/manifest';
import type { Request } from '../../protocol';
import type { Program, Session } from '../../runtime';
import type { Build, BuiltModule } from '../compiler/compile';
import { isAtSameLine } from '../compiler/problems';
import { locationAt } from '../compiler/syntax';

import type { Loaded } from './budget';
import { ArgumentFitter } from './fit-arguments';
import { GuestError, type Machine } from './machine';
import type { MachinePool } from './machine-pool';
import { Overruns } from './overruns';
import { SandboxSession } from './session';
import { studentPlaces } from './source-lines';
import { StartImages } from './start-images';

export type CompiledProgram = Omit<Loaded, 'machine'>;

const compiled = new WeakMap<Program, CompiledProgram>();

/** For running a program elsewhere than in its own machine, as tests do. */
export function compiledOf(program: Program): CompiledProgram {
  const found = compiled.get(program);
  if (!found) throw new Error('The program is not in TypeScript.');
  return found;
}

/** Compiles the modules inside QuickJS once. Each session starts from one of the StartImages. */
export async function loadProgram(build: Build, limits: Limits, pool: MachinePool): Promise<Program> {
  const machine = await pool.take(limits.memoryMegabytes);
  const rejected: Problem[] = [];
  const modules = build.modules.map((module) => {
    const problem = define(machine, module);
    if (problem) rejected.push(problem);
    return problem ? { ...module, output: problem } : module;
  });
  const { outline, types } = build;
  const loaded = {
    machine,
    modules,
    outline,
    types,
    fitter: new ArgumentFitter(types),
    limits,
    overruns: new Overruns(limits),
  };
  const images = new StartImages(loaded);

  let session: Session | undefined;
  let isOpen = true;

  // The checker reports some of these too, such as a variable declared twice, and it words them better.
  const twinOf = (problem: Problem, among: Problem[]): Problem | undefined =>
    among.find((other) => isAtSameLine(other, problem));
  const program: Program = {
    outline: build.outline,
    notes: build.notes,
    problems: [
      ...rejected.map((problem) => ({
        ...problem,
        message: (twinOf(problem, build.problems) ?? problem).message,
      })),
      ...build.problems.filter((problem) => !twinOf(problem, rejected)),
    ],
    async start(options) {
      if (!isOpen) throw new Error('The program is closed.');
      await session?.close();
      session = openedOnFirstUse(async (first) => {
        await images.restore(first, options);
        return new SandboxSession(loaded, options);
      });
      return session;
    },
    async close() {
      await session?.close();
      if (isOpen) pool.give(machine);
      isOpen = false;
    },
  };
  compiled.set(program, loaded);
  return program;
}

function openedOnFirstUse(open: (first: Request | undefined) => Promise<Session>): Session {
  let inner: Session | undefined;
  let isOpen = true;
  return {
    async run(requests) {
      if (!isOpen) throw new Error('The session is closed.');
      return (inner ??= await open(requests[0])).run(requests);
    },
    output: () => inner?.output() ?? '',
    close() {
      isOpen = false;
      return Promise.resolve();
    },
  };
}

/** Gives the engine's objection to a module, if it has one. */
export function define(machine: Machine, module: BuiltModule): Problem | undefined {
  const { unit, output } = module;
  try {
    if ('code' in output) machine.define(unit.source.path, output.code);
    return undefined;
  } catch (error) {
    if (!(error instanceof GuestError)) throw error;
    const [place] = studentPlaces(error.trace, [module]);
    const location = locationAt(unit, place?.position ?? 0);
    return 'code' in output && parsesInNode(output.code)
      ? {
          kind: 'unsupported',
          message: `Node accepts this, but the grader's engine says: ${error.message}`,
          location,
        }
      : { kind: 'compile', message: `SyntaxError: ${error.message}`, location };
  }
}

/** The code is only parsed, never run. */
function parsesInNode(code: string): boolean {
  try {
    new Script(code);
    return true;
  } catch {
    return false;
  }
}
