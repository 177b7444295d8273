import type { Language } from '../model/language';
import type { Runtime } from './runtime';

export interface RuntimeOptions {
  /** Run Java even where it cannot be confined. */
  allowUnconfined: boolean;
  /** The user as whom Java code runs, where the grader itself is root. */
  runAs?: { uid: number; gid: number };
}

// Loaded on first use: a regrade that changes nothing needs neither.
const FACTORIES: Record<Language, (options: RuntimeOptions) => Promise<Runtime>> = {
  typescript: async () => (await import('./typescript/index.js')).createTypeScriptRuntime(),
  java: async (options) => (await import('./java/index.js')).createJavaRuntime(options),
};

/** A guess at what will be needed. It fails in a Java student's copy, and any other fault shows again on real use. */
export function warmUpTypeScript(): Promise<void> {
  return import('./typescript/index.js').then(({ warmUp }) => warmUp()).catch(() => undefined);
}

/** One long-lived runtime for each language. */
export class Runtimes {
  private readonly started = new Map<Language, Promise<Runtime>>();

  constructor(private readonly options: RuntimeOptions) {}

  for(language: Language): Promise<Runtime> {
    const runtime = this.started.get(language) ?? FACTORIES[language](this.options);
    this.started.set(language, runtime);
    return runtime;
  }

  async close(): Promise<void> {
    const runtimes = [...this.started.values()];
    this.started.clear();
    await Promise.allSettled(runtimes.map(async (runtime) => (await runtime).close()));
  }
}
