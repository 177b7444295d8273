import path from 'node:path';
import { locate, type Location } from '../../../model/source';
import type { Answer, Request } from '../../protocol';
import type { CompileRequest, Program, Session, SessionOptions } from '../../runtime';
import { compile, type Build } from '../compiler/compile';
import { faultAt } from '../sandbox/faults';
import { ArgumentFitter } from '../sandbox/fit-arguments';
import { Overruns } from '../sandbox/overruns';
import { SandboxSession } from '../sandbox/session';
import type { JestModules } from './jest-api';
import { NativeMachine } from './native-machine';

const FRAME = /^\s+at (?:.*? \()?(.+):(\d+):\d+\)?$/gm;
const CLOCK_SLICE_MILLISECONDS = 50;

/**
 * The files under `root` as a program that runs in Node, with no sandbox and no limit on steps.
 * It is for a student's own code under their own jest, and never for grading.
 */
export function nativeProgram(request: CompileRequest, root: string, jest: JestModules): Program {
  const build = compile(request);
  return {
    outline: build.outline,
    problems: build.problems,
    notes: build.notes,
    start: (options) => Promise.resolve(new NativeSession({ build, request, root, jest }, options)),
    close: () => Promise.resolve(),
  };
}

interface Setting {
  build: Build;
  request: CompileRequest;
  root: string;
  jest: JestModules;
}

class NativeSession implements Session {
  private readonly machine: NativeMachine;
  private readonly inner: Session;
  private readonly usesPromises: boolean;
  private isLoaded = false;

  constructor(
    private readonly setting: Setting,
    options: SessionOptions,
  ) {
    const { build, request, root, jest } = setting;
    const { modules, outline, types } = build;
    const machine = (this.machine = new NativeMachine(jest, root));
    const loaded = {
      machine,
      modules,
      outline,
      types,
      fitter: new ArgumentFitter(types),
      limits: request.limits,
      overruns: new Overruns(request.limits),
    };
    this.inner = new SandboxSession(loaded, options);
    this.usesPromises = request.sources.some(({ text }) =>
      /\b(async|then|queueMicrotask|Promise)\b/.test(text),
    );
  }

  run(requests: readonly Request[]): Promise<Answer[]> {
    if (!this.isLoaded) this.machine.load(this.setting.build.modules, requests[0]?.op === 'program');
    this.isLoaded = true;
    return this.machine.enter(async () => {
      const answers: Answer[] = [];
      for (const request of requests) answers.push(await this.answerInSlices(request));
      return answers;
    });
  }

  output(): string {
    return this.inner.output();
  }

  close(): Promise<void> {
    return this.inner.close();
  }

  /** Code that awaits a timer resumes only between requests, so a long wait is made of short ones. */
  private async answerInSlices(request: Request): Promise<Answer> {
    if (request.op !== 'advance' || !this.usesPromises) return this.answer(request);
    for (let left = request.milliseconds; ; left -= CLOCK_SLICE_MILLISECONDS) {
      const answer = await this.answer({
        op: 'advance',
        milliseconds: Math.min(left, CLOCK_SLICE_MILLISECONDS),
      });
      if (answer.kind === 'fault' || left <= CLOCK_SLICE_MILLISECONDS) return answer;
    }
  }

  private async answer(request: Request): Promise<Answer> {
    const [answer] = await this.inner.run([request]);
    if (answer === undefined) throw new Error('A request got no answer.');
    if (this.usesPromises) await this.machine.nextTurn();

    const { thrown } = this.machine;
    this.machine.thrown = undefined;
    if (thrown === undefined || (request.op === 'program' && answer.kind !== 'fault')) return answer;
    const fault = answer.kind === 'fault' ? answer : faultAt('exception', thrown.text);
    return { ...fault, location: fault.location ?? this.studentLine(thrown.stack) };
  }

  /** jest has already mapped the stack back to the TypeScript. */
  private studentLine(stack: string): Location | undefined {
    const { request, root } = this.setting;
    for (const [, file, line] of stack.matchAll(FRAME)) {
      const source = request.sources.find((each) => !each.provided && path.join(root, each.origin) === file);
      if (source !== undefined) return locate(source, Number(line));
    }
    return undefined;
  }
}
