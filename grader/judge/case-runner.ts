import { posix } from 'node:path';
import type { Language } from '../model/language';
import { isLimit, type FaultVerdict } from '../model/verdict';
import type { Answer, Fault, Request } from '../languages/protocol';
import type { DataFile, Program, Session } from '../languages/runtime';
import { enforces } from '../assignment/load';
import type { Manifest } from '../assignment/schemas/manifest';
import { Binding } from './binding/binding';
import { BoundSession } from './binding/bound-session';
import { BoundWindow } from './binding/bound-window';
import type { Outcome } from './outcome';
import type { CaseFile, PlayContext } from './play';

const MAX_SHOWN_OUTPUT = 2000;
const MAX_EXCHANGES_KEPT = 12;
const MAX_DEAR_LIMITS = 6;

export interface Exchange {
  request: Request;
  answer: Answer;
}

/** A compiled submission, ready to be put through cases one at a time. */
export class CaseRunner {
  readonly binding: Binding;
  private readonly window: BoundWindow;
  /** The first thing that the code needed and the sandbox lacks, whatever the case made of it. */
  gap: Fault | undefined;
  /** The first requests of each public case that passed, with their answers. */
  readonly examples: Exchange[] = [];
  private exchanges: Exchange[] = [];
  private readonly limitsMet: FaultVerdict[] = [];

  constructor(
    readonly program: Program,
    readonly manifest: Manifest,
    readonly language: Language,
    readonly ownFiles: DataFile[] = [],
    readonly handedIn: readonly string[] = [],
  ) {
    this.binding = new Binding(manifest.interface, program.outline, language);
    this.window = new BoundWindow(manifest.window, language);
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
    this.exchanges = [];
    const context: PlayContext = {
      seed,
      subject: binding,
      language: this.language,
      handedIn: this.handedIn,
      enforces: (requirement) => enforces(this.manifest, requirement),
      open: async ({ seed: ownSeed = seed, files, without = [], watch, countSteps, limits } = {}) => {
        await sessions.pop()?.close();
        const watched = binding.boundClass(watch ?? '');
        const options = {
          seed: ownSeed,
          files: withOwnFiles(files, this.ownFilesWithout(without)),
          watch: watched?.found.name ?? watch,
          aliases: binding.aliases(),
          countSteps,
          limits,
        };
        const session = new BoundSession(
          this.observed(await this.program.start(options)),
          binding,
          watched,
          this.window,
        );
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

  /** Whether this code has hogged or flooded so often that only cases which can still earn points should run. */
  get isWasteful(): boolean {
    return this.limitsMet.filter((verdict) => verdict !== 'step-limit').length >= MAX_DEAR_LIMITS;
  }

  /** Whether it has met the time limit, which takes seconds each time and holds the grade. */
  get hasStalled(): boolean {
    return this.limitsMet.includes('time-limit');
  }

  /** Counts the last case as one of the examples. */
  keepExample(): void {
    this.examples.push(...this.exchanges.splice(0));
  }

  private ownFilesWithout(names: readonly string[]): DataFile[] {
    const unwanted = names.map((name) => posix.basename(name).toLowerCase());
    const isGiven = (name: string): boolean =>
      this.manifest.data?.some((each) => each.name === name) ?? false;
    return this.ownFiles.filter(({ name }) => isGiven(name) || !unwanted.includes(name.toLowerCase()));
  }

  private observed(session: Session): Session {
    const isGap = (answer: Answer): answer is Fault =>
      answer.kind === 'fault' && answer.verdict === 'unsupported';
    let hasEnded = false;
    return {
      run: async (requests) => {
        const answers = await session.run(requests);
        this.gap ??= answers.find(isGap);
        const last = answers.at(-1);
        if (!hasEnded && last?.kind === 'fault' && isLimit(last.verdict)) {
          hasEnded = true;
          this.limitsMet.push(last.verdict);
        }
        requests.slice(0, MAX_EXCHANGES_KEPT - this.exchanges.length).forEach((request, index) => {
          if (answers[index]) this.exchanges.push({ request, answer: answers[index] });
        });
        return answers;
      },
      output: () => session.output(),
      close: () => session.close(),
    };
  }
}

/** The case's files, and those of the student's own that do not take their place. */
function withOwnFiles(files: CaseFile[] = [], own: DataFile[]): DataFile[] {
  const isReplaced = (file: DataFile): boolean =>
    files.some(({ name, replaces }) => name.toLowerCase() === file.name.toLowerCase() || replaces?.(file));
  // A runtime is sent plain data.
  const sent = files.map((file) => ({ ...file, replaces: undefined }));
  return [...sent, ...own.filter((file) => !isReplaced(file))];
}
