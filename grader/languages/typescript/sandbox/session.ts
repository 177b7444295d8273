import { isLimit } from '../../../model/verdict';
import { messageOf } from '../../../support/errors';
import { seedWords } from '../../../support/random';
import type { Answer, Fault, Request } from '../../protocol';
import type { Session, SessionOptions } from '../../runtime';
import type { Settings } from '../guest/main';

import type { Loaded } from './budget';
import { faultAt, Halt } from './faults';
import { isValue, parseJson } from './guest-data';
import { GuestError } from './machine';
import { Supervisor, WINDOW } from './supervisor';

const MAX_ANSWER = 2_000_000;
const EPOCH = Date.UTC(2026, 0, 1);

export class SandboxSession implements Session {
  private readonly supervisor: Supervisor;
  private ended: Fault | undefined;

  constructor(
    private readonly loaded: Loaded,
    { seed, files = [], watch, aliases }: SessionOptions,
  ) {
    this.supervisor = new Supervisor(loaded, files);
    const words = seedWords(seed);
    // The date follows the seed, for code that takes its randomness from the clock.
    const settings: Settings = { words, epoch: EPOCH + ((words[0] ?? 0) >>> 0), watch, aliases };
    loaded.machine.listener = this.supervisor;
    loaded.machine.call('start', JSON.stringify(settings));
  }

  run(requests: readonly Request[]): Promise<Answer[]> {
    return new Promise((resolve) => resolve(this.answerAll(requests)));
  }

  output(): string {
    return this.supervisor.output;
  }

  close(): Promise<void> {
    return Promise.resolve();
  }

  private answerAll(requests: readonly Request[]): Answer[] {
    const answers: Answer[] = [];
    if (!this.ended) {
      const fault = this.runUntilHalted(requests, answers);
      const current = requests[answers.length];
      this.ended = fault && current ? this.ending(fault, current) : fault;
      if (this.ended && current) answers.push(this.withWritten(this.ended, current));
    }
    while (this.ended && answers.length < requests.length) answers.push(this.ended);
    return answers;
  }

  private ending(fault: Fault, request: Request): Fault {
    const { budget, request: observed } = this.supervisor;
    const ending = isLimit(fault.verdict) ? this.loaded.overruns.stopped(request, budget.used, fault) : fault;
    // Code that catches what the sandbox lacks may then retry for ever, or give up and exit.
    return observed.fault?.verdict === 'unsupported' ? observed.fault : ending;
  }

  /** Adds to `answers`, and returns the fault that ended the session, if one did. */
  private runUntilHalted(requests: readonly Request[], answers: Answer[]): Fault | undefined {
    const { machine } = this.loaded;
    try {
      this.supervisor.beginRequest();
      machine.call('enqueue', JSON.stringify(requests));
      for (const request of requests) answers.push(this.answer(request));
      return undefined;
    } catch (error) {
      if (error instanceof Halt) return error.fault;
      if (machine.heap.exhausted || messageOf(error) === 'out of memory')
        return this.supervisor.budget.fault('memory-limit');
      if (machine.fuel < 0) return this.supervisor.budget.outOfFuel();
      // Some recursion inside QuickJS fills the thread's own stack first.
      if (machine.heap.overflowed || /call stack size/.test(messageOf(error)))
        return this.supervisor.budget.fault('depth-limit');
      if (error instanceof GuestError) return faultAt('exception', `an exception: ${error.message}`);
      throw error;
    }
  }

  private answer(request: Request): Answer {
    const { machine, overruns } = this.loaded;
    const { supervisor } = this;
    supervisor.beginRequest(overruns.allowanceFor(request));
    const json = machine.call('step');
    const value = json.length > MAX_ANSWER ? undefined : parseJson(json);
    machine.runJobs();
    supervisor.budget.checkMemory();
    overruns.answered(request, supervisor.budget.used);
    supervisor.checkWording(json);

    const { fault, watched, pauses, texts, written } = supervisor.request;
    if (fault || !isValue(value)) {
      const failure = fault ?? faultAt('exception', 'a value too large or too strange to read');

      const name = request.op === 'show' ? WINDOW : 'as' in request ? request.as : undefined;
      if (name !== undefined) supervisor.unmade.set(name, failure);
      return this.withWritten(failure, request);
    }
    if (request.op === 'snapshot') return { kind: 'snapshot', snapshot: supervisor.canvas.snapshot() };
    const answer: Answer = { kind: 'value', value: request.op === 'converse' ? written : value };
    if (watched) answer.watched = watched;
    if (pauses) answer.pauses = pauses;
    if (texts) answer.texts = texts;
    return answer;
  }

  private withWritten(fault: Fault, request: Request): Fault {
    return request.op === 'converse' ? { ...fault, written: this.supervisor.request.written } : fault;
  }
}
