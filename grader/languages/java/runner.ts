import type { Static } from '@sinclair/typebox';
import type { Limits } from '../../assignment/schemas/manifest';
import type { Jvm } from './jvm';
import type { Launcher } from './launcher';
import { RunReply, type Built } from './wire';

/** Only for a JVM that has frozen: its own watchdog, which goes by processor time, acts long before. */
const TIMEOUT_MILLISECONDS = 300_000;

/** The JVM of one program. It is replaced when a session leaves it unfit for the next. */
export class Runner {
  private readonly builds: Built[] = [];
  private jvm?: Jvm;
  private buildsSent = 0;
  private isSpent = false;

  constructor(
    private readonly launcher: Launcher,
    readonly limits: Limits,
  ) {}

  add(built: Built): void {
    this.builds.push(built);
  }

  async run(message: { start?: object; requests: object[] }): Promise<Static<typeof RunReply>> {
    this.jvm ??= this.launcher.runner(this.limits.memoryMegabytes);
    const unsent = this.builds.slice(this.buildsSent);
    this.buildsSent = this.builds.length;
    const classes = unsent.flatMap((built) => built.classes);
    const usesSwing = unsent.some((built) => built.usesSwing);
    const wasSpent = this.isSpent;
    this.isSpent = true;
    const reply = await this.jvm.ask({ ...message, classes, usesSwing }, RunReply, TIMEOUT_MILLISECONDS);
    if (reply === undefined) throw new Error('Java stopped answering.');
    this.isSpent = wasSpent || reply.spent;
    if (reply.spent && reply.ended) await this.close();
    return reply;
  }

  async replaceIfSpent(): Promise<void> {
    if (this.isSpent) await this.close();
  }

  async close(): Promise<void> {
    const { jvm } = this;
    this.jvm = undefined;
    this.buildsSent = 0;
    this.isSpent = false;
    await jvm?.close();
  }
}
