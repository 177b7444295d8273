import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { Socket } from 'node:net';
import type { Static, TSchema } from '@sinclair/typebox';
import { conforms } from '../../support/validate';
import { cleanEnvironment, type User } from './run-tool';

const MAX_KEPT_ERRORS = 4000;
const SLOW_EXIT_MILLISECONDS = 300_000;

export interface Launch {
  command: string;
  args: string[];
  cwd?: string;
  user?: User;
  /** It has work to do as it exits, so it is asked to and not killed. */
  exitsSlowly?: boolean;
  /** Called once the process has gone. */
  cleanUp?: () => void;
}

type Heard = { kind: 'line'; line: string } | { kind: 'silence' } | { kind: 'exit' };

/** A Java process that answers one message at a time. It ends by itself when this thread does. */
export class Jvm {
  private readonly child: ChildProcessWithoutNullStreams;
  /** Starts every reply, so that nothing which student code prints is taken for one. */
  private readonly secret = randomUUID();
  private readonly exited: Promise<void>;
  private listener?: (heard: Heard) => void;
  private partialLine = '';
  private errors = '';
  private hasExited = false;

  constructor(private readonly launch: Launch) {
    const { command, args, cwd, user, cleanUp } = launch;
    this.child = spawn(command, args, { cwd, ...user, env: cleanEnvironment(), windowsHide: true });
    const { stdin, stdout, stderr } = this.child;
    stdout.setEncoding('latin1').on('data', (chunk: string) => this.read(chunk));
    stderr.setEncoding('utf8').on('data', (chunk: string) => this.keepError(chunk));
    stdin.on('error', () => undefined).write(`${this.secret}\n`);
    this.child.on('error', (error) => this.keepError(error.message));
    this.exited = new Promise((resolve) => {
      this.child.on('close', () => {
        this.hasExited = true;
        cleanUp?.();
        this.listener?.({ kind: 'exit' });
        resolve();
      });
    });
    this.holdProcessOpen(false);
  }

  /** Undefined if no reply came in time, and then the process has been ended. */
  async ask<T extends TSchema>(
    message: unknown,
    reply: T,
    milliseconds: number,
  ): Promise<Static<T> | undefined> {
    let timer: NodeJS.Timeout | undefined;
    const heard = await new Promise<Heard>((resolve) => {
      if (this.hasExited) resolve({ kind: 'exit' });
      this.listener = resolve;
      timer = setTimeout(resolve, milliseconds, { kind: 'silence' });
      this.child.stdin.write(`${JSON.stringify(message)}\n`);
    });
    clearTimeout(timer);
    if (heard.kind === 'exit') throw new Error(`Java stopped unexpectedly. ${this.errors}`.trim());
    if (heard.kind === 'silence') return this.close().then(() => undefined);
    const data: unknown = JSON.parse(heard.line);
    if (!conforms(reply, data)) throw new Error(`Java sent a malformed reply: ${heard.line.slice(0, 500)}`);
    return data;
  }

  async close(): Promise<void> {
    this.holdProcessOpen(true);
    this.child.stdin.destroy();
    const patience = this.launch.exitsSlowly ? SLOW_EXIT_MILLISECONDS : 0;
    const timer = setTimeout(() => this.child.kill('SIGKILL'), patience);
    await this.exited;
    clearTimeout(timer);
  }

  private holdProcessOpen(holds: boolean): void {
    const { child } = this;
    const pipes = [child.stdin, child.stdout, child.stderr].filter((pipe) => pipe instanceof Socket);
    for (const handle of [child, ...pipes]) handle[holds ? 'ref' : 'unref']();
  }

  private read(chunk: string): void {
    const [first = '', ...others] = chunk.split('\n');
    const lines = [this.partialLine + first, ...others];
    const partial = lines.pop() ?? '';
    const mayBeReply = partial.length > this.secret.length ? partial.startsWith(this.secret) : true;
    this.partialLine = mayBeReply ? partial : '?';
    for (const line of lines) {
      if (line.startsWith(this.secret))
        this.listener?.({ kind: 'line', line: line.slice(this.secret.length) });
      else this.keepError(line);
    }
  }

  private keepError(text: string): void {
    if (this.errors.length < MAX_KEPT_ERRORS) this.errors += text.slice(0, MAX_KEPT_ERRORS);
  }
}
