import { languageOf, LANGUAGES, type Language } from '../model/language';
import type { RuntimeOptions } from './language';
import type { Runtime } from './runtime';

export type { RuntimeOptions };

/** A guess at what will be needed. It fails in a copy for another language, and any other fault shows again on real use. */
export async function warmUpRuntimes(): Promise<void> {
  await Promise.allSettled(LANGUAGES.map(async (language) => languageOf(language).warmUp?.()));
}

/** What each language's toolchain is on this machine, as far as it could change a grade. */
export type Toolchains = Partial<Record<Language, string>>;

export async function identifyToolchains(languages: Partial<Record<Language, unknown>>): Promise<Toolchains> {
  const toolchains: Toolchains = {};
  for (const language of LANGUAGES.filter((each) => languages[each] !== undefined)) {
    toolchains[language] = await languageOf(language).toolchain?.identity();
  }
  return toolchains;
}

/** One long-lived runtime for each language. */
export class Runtimes {
  private readonly started = new Map<Language, Promise<Runtime>>();

  constructor(private readonly options: RuntimeOptions) {}

  for(language: Language): Promise<Runtime> {
    const runtime = this.started.get(language) ?? languageOf(language).runtime(this.options);
    this.started.set(language, runtime);
    return runtime;
  }

  async close(): Promise<void> {
    const runtimes = [...this.started.values()];
    this.started.clear();
    await Promise.allSettled(runtimes.map(async (runtime) => (await runtime).close()));
  }
}
