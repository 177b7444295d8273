import type { Static, TSchema } from '@sinclair/typebox';
import type { Alias, CompileRequest } from '../runtime';
import { Build } from './build';
import type { Jvm } from './jvm';
import type { Launcher } from './launcher';
import { CompileReply } from './wire';

const TIMEOUT_MILLISECONDS = 120_000;

export type Compiled = { kind: 'built'; build: Build } | { kind: 'refused'; reason: string };

/** One javac for many submissions: most of its time goes into starting. */
export class Compiler {
  private jvm?: Jvm;

  constructor(private readonly launcher: Launcher) {}

  async compile(request: CompileRequest & { mains?: string[] }, aliases: Alias[] = []): Promise<Compiled> {
    const { roots, mains, substitute } = request;
    const sources = request.sources.map(({ path, text, provided }) => ({ path, text, provided }));
    const reply = await this.ask({ sources, roots, mains, substitute, aliases }, CompileReply);
    if (reply?.kind !== 'built') return this.giveUp();
    const build = new Build(request, reply);
    const reason = build.refusal();
    return reason === undefined ? { kind: 'built', build } : { kind: 'refused', reason };
  }

  /** Undefined if no reply came in time. */
  async ask<T extends TSchema>(message: object, reply: T): Promise<Static<T> | undefined> {
    this.jvm ??= this.launcher.compiler();
    return this.jvm.ask(message, reply, TIMEOUT_MILLISECONDS).catch(async (error: unknown) => {
      await this.close();
      throw error;
    });
  }

  /** A compiler that has run out of time, stack or memory is not used again. */
  async giveUp(): Promise<{ kind: 'refused'; reason: string }> {
    await this.close();
    return { kind: 'refused', reason: 'The code is too large or too deeply nested for the Java compiler.' };
  }

  async close(): Promise<void> {
    const { jvm } = this;
    this.jvm = undefined;
    await jvm?.close();
  }
}
