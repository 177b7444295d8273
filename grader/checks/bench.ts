import type { Language } from '../model/language';
import type { DataFile, Program, Session } from '../runtimes/runtime';
import { enforces } from '../suite/load';
import type { Manifest } from '../suite/schemas/manifest';
import { Binding } from './binding/binding';
import { BoundSession } from './binding/bound-session';
import type { Outcome } from './outcome';
import type { PlayContext } from './play';

const MAX_SHOWN_OUTPUT = 2000;

/** A compiled submission, ready to be put through cases one at a time. */
export class Bench {
  readonly binding: Binding;

  constructor(
    readonly program: Program,
    private readonly manifest: Manifest,
    readonly language: Language,
    private readonly ownFiles: DataFile[] = [],
  ) {
    this.binding = new Binding(manifest.interface, program.outline, language);
  }

  /** Lends `action` a context on `seed`, and adds what the student printed to a failure. */
  async judge(seed: string, action: (context: PlayContext) => Promise<Outcome>): Promise<Outcome> {
    const { result, output } = await this.use(seed, action);
    if (result.kind !== 'failed' || output.trim() === '') return result;
    const shown = output.length > MAX_SHOWN_OUTPUT ? `${output.slice(0, MAX_SHOWN_OUTPUT)}…` : output;
    return { ...result, evidence: { output: shown, ...result.evidence } };
  }

  async use<T>(
    seed: string,
    action: (context: PlayContext) => Promise<T>,
  ): Promise<{ result: T; output: string }> {
    const { binding } = this;
    const sessions: Session[] = [];
    const context: PlayContext = {
      seed,
      subject: binding,
      enforces: (requirement) => enforces(this.manifest, requirement),
      open: async ({ seed: ownSeed = seed, files, watch } = {}) => {
        await sessions.pop()?.close();
        const watched = binding.boundClass(watch ?? '');
        const options = {
          seed: ownSeed,
          // A file that answers to any name must not stand in for the student's own data too.
          files: files?.some(({ anyName }) => anyName) ? [...files, ...this.ownFiles] : files,
          watch: watched?.found.name ?? watch,
          aliases: binding.aliases(),
        };
        const session = new BoundSession(await this.program.start(options), binding, watched);
        sessions.push(session);
        return session;
      },
      remember: (memo, key, compute) => {
        const known = memo.get(binding) ?? new Map<string, ReturnType<typeof compute>>();
        const value = known.get(key) ?? compute();
        memo.set(binding, known.set(key, value));
        return value;
      },
    };
    try {
      return { result: await action(context), output: sessions[0]?.output() ?? '' };
    } finally {
      await sessions.pop()?.close();
    }
  }
}
