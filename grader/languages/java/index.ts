import path from 'node:path';
import type { SourceFile } from '../../model/source';
import type { RuntimeOptions, ToolchainStatus } from '../language';
import type { Compilation, CompileRequest, Runtime } from '../runtime';
import { Compiler } from './compiler';
import { findConfinement } from './confinement';
import { prepareHarness } from './harness';
import { findJdk } from './jdk';
import { Launcher } from './launcher';
import { JavaProgram } from './program';
import { rehearse } from './rehearse';
import { LibraryReply } from './wire';

type Tools = { kind: 'ready'; launcher: Launcher; compiler: Compiler } | { kind: 'refused'; reason: string };

export async function javaSupport(): Promise<ToolchainStatus> {
  const search = await findJdk();
  if (search.kind === 'no-jdk') return { kind: 'missing', message: search.message };
  const confinement = await findConfinement(search.jdk);
  return confinement.kind === 'confined' ? { kind: 'confined' } : confinement;
}

export function createJavaRuntime(options: RuntimeOptions): Runtime {
  let tools: Promise<Tools> | undefined;
  const programs = new Set<JavaProgram>();

  return {
    async compile(asked: CompileRequest): Promise<Compilation> {
      const request = { ...asked, roots: [...asked.roots, ...controllersAmong(asked.sources)] };
      const started = await (tools ??= startTools(options));
      if (started.kind === 'refused') return started;
      const { compiler, launcher } = started;
      launcher.prepareRunner(request.limits.memoryMegabytes);
      const compiled = await compiler.compile(request);
      if (compiled.kind === 'refused') return compiled;
      const program: JavaProgram = new JavaProgram(request, compiled.build, compiler, launcher, () =>
        programs.delete(program),
      );
      programs.add(program);
      return { kind: 'ready', program };
    },

    async libraryNames(asked: string[]): Promise<string[]> {
      const started = await (tools ??= startTools(options));
      if (started.kind === 'refused') return asked;
      return (await started.compiler.ask({ lookUp: asked }, LibraryReply))?.names ?? asked;
    },

    async close(): Promise<void> {
      const started = await tools?.catch(() => undefined);
      tools = undefined;
      if (started?.kind !== 'ready') return;
      await Promise.all([...programs, started.compiler, started.launcher].map((each) => each.close()));
    },
  };
}

/** Provided classes that `converse` can call. Compiling them on demand would double the compiler's work. */
function controllersAmong(sources: SourceFile[]): string[] {
  return sources
    .filter(({ provided, text }) => provided && /\bBufferedReader \w+,\s*PrintStream\b/.test(text))
    .map((source) => path.posix.basename(source.path, '.java'));
}

async function startTools({ allowUnconfined, runAs }: RuntimeOptions): Promise<Tools> {
  const search = await findJdk();
  if (search.kind === 'no-jdk') return { kind: 'refused', reason: search.message };
  const confinement = await findConfinement(search.jdk, runAs);
  if (confinement.kind === 'unconfined' && !allowUnconfined)
    return { kind: 'refused', reason: confinement.message };
  const harness = await prepareHarness(search.jdk);
  await rehearse(search.jdk, harness);
  const launcher = new Launcher(search.jdk, harness, confinement, runAs);
  return { kind: 'ready', launcher, compiler: new Compiler(launcher) };
}
