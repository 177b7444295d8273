import type { Compilation, CompileRequest, Runtime } from '../runtime';
import { Compiler } from './compiler';
import { findConfinement } from './confinement';
import { prepareHarness } from './harness';
import { findJdk } from './jdk';
import { Launcher } from './launcher';
import { JavaProgram } from './program';

export type JavaSupport =
  { kind: 'confined' } | { kind: 'unconfined'; message: string } | { kind: 'no-jdk'; message: string };

type Tools = { kind: 'ready'; launcher: Launcher; compiler: Compiler } | { kind: 'refused'; reason: string };

/** Whether Java code can run here, and whether it would be kept from the network and from other files. */
export async function javaSupport(): Promise<JavaSupport> {
  const search = await findJdk();
  if (search.kind === 'no-jdk') return search;
  const confinement = await findConfinement(search.jdk);
  return confinement.kind === 'confined' ? { kind: 'confined' } : confinement;
}

export function createJavaRuntime({ allowUnconfined }: { allowUnconfined: boolean }): Runtime {
  let tools: Promise<Tools> | undefined;
  const programs = new Set<JavaProgram>();

  return {
    async compile(request: CompileRequest): Promise<Compilation> {
      const started = await (tools ??= startTools(allowUnconfined));
      if (started.kind === 'refused') return started;
      const { compiler, launcher } = started;
      launcher.prepareRunner(request.limits.memoryMegabytes);
      const compiled = await compiler.compile(request);
      if (compiled.kind === 'refused') return compiled;
      const program: JavaProgram = new JavaProgram(request, compiled.build, compiler, launcher, () => programs.delete(program));
      programs.add(program);
      return { kind: 'ready', program };
    },

    async close(): Promise<void> {
      const started = await tools?.catch(() => undefined);
      tools = undefined;
      if (started?.kind !== 'ready') return;
      await Promise.all([...programs, started.compiler, started.launcher].map((each) => each.close()));
    },
  };
}

async function startTools(allowUnconfined: boolean): Promise<Tools> {
  const search = await findJdk();
  if (search.kind === 'no-jdk') return { kind: 'refused', reason: search.message };
  const confinement = await findConfinement(search.jdk);
  if (confinement.kind === 'unconfined' && !allowUnconfined) return { kind: 'refused', reason: confinement.message };
  const launcher = new Launcher(search.jdk, await prepareHarness(search.jdk), confinement);
  return { kind: 'ready', launcher, compiler: new Compiler(launcher) };
}
