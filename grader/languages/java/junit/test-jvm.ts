import type { Static } from '@sinclair/typebox';
import type { Harness } from '../harness';
import type { Jvm } from '../jvm';
import type { Launcher } from '../launcher';
import { TestsReply, type Result } from './wire';

/** Only for a JVM that has frozen: its own watchdog, which goes by processor time, acts long before. */
const TIMEOUT_MILLISECONDS = 1_800_000;

/** Tests that have cost a JVM its life, by their keys. The next one halts them as they start. */
export type Fatal = Record<string, Result['verdict']>;

/** The JVM that has JUnit loaded. It stays warm for as long as it has run the code of one student only. */
export class TestJvm {
  private jvm?: Jvm;
  private guest?: object;
  private megabytes?: number;

  constructor(
    private readonly launcher: Launcher,
    private readonly platform: Harness,
  ) {}

  /** `guest` stands for the one whose untrusted code is about to run. */
  async admit(guest: object): Promise<void> {
    if (this.guest !== undefined && this.guest !== guest) await this.close();
    this.guest = guest;
  }

  /** Adds to `fatal` the test after which the JVM had to go. */
  async ask(message: { memoryMegabytes: number }, fatal: Fatal): Promise<Static<typeof TestsReply>> {
    if (this.megabytes !== message.memoryMegabytes) await this.close();
    this.megabytes = message.memoryMegabytes;
    const jvm = (this.jvm ??= this.launcher.testRunner(message.memoryMegabytes, this.platform));
    let reply: Static<typeof TestsReply> | undefined;
    try {
      reply = await jvm.ask({ ...message, fatal }, TestsReply, TIMEOUT_MILLISECONDS);
    } finally {
      if (reply?.spent !== false) await this.close();
    }
    if (reply === undefined) throw new Error('Java stopped answering.');
    const last = reply.results.at(-1);
    if (reply.spent && last?.verdict.kind === 'fault' && last.verdict.verdict.endsWith('-limit'))
      fatal[last.key] ??= last.verdict;
    return reply;
  }

  async close(): Promise<void> {
    const { jvm } = this;
    this.jvm = undefined;
    await jvm?.close();
  }
}
