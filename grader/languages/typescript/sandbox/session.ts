import { isLimit } from '../../../model/verdict';
import { messageOf } from '../../../support/errors';
import { seedWords } from '../../../support/random';
import type { Answer, CallOptions, Effects, Fault, Request } from '../../protocol';
import type { Session, SessionOptions } from '../../runtime';
import type { SentRequest, Settings } from '../guest/main';
import type { BriefCall, FittedRequest } from '../guest/requests';
import { WAITING } from '../guest/wire';
import { fullAllowance, type Allowance, type Budget, type Loaded } from './budget';
import { faultAt, Halt } from './faults';
import { isValue, parseJson } from './guest-data';
import { GuestError } from './machine';
import { EnumNamer } from './name-enums';
import { Supervisor, WINDOW } from './supervisor';
import { Terminal } from './terminal';

const MAX_ANSWER = 2_000_000;
const EPOCH = Date.UTC(2026, 0, 1);

export function settingsFor({ seed, watch, aliases }: SessionOptions): Settings {
  const words = seedWords(seed);
  // The date follows the seed, for code that takes its randomness from the clock.
  return { words, epoch: EPOCH + ((words[0] ?? 0) >>> 0), watch, aliases };
}

/** What an error that came out of the machine means. One that is the grader's own is thrown again. */
export function endingFault(error: unknown, machine: Loaded['machine'], budget: Budget): Fault {
  if (error instanceof Halt) return error.fault;
  if (machine.heap.exhausted || messageOf(error) === 'out of memory') return budget.fault('memory-limit');
  if (machine.fuel < 0) return budget.outOfFuel();
  // Some recursion inside QuickJS fills the thread's own stack first.
  if (machine.heap.overflowed || /call stack size/.test(messageOf(error))) return budget.fault('depth-limit');
  if (error instanceof GuestError) return faultAt('exception', `an exception: ${error.message}`);
  throw error;
}

function briefly(request: FittedRequest): BriefCall | undefined {
  if (request.op !== 'call' || typeof request.target !== 'string') return undefined;
  const { target, method, args, as, structure, unpack, fitted } = request;
  if (as !== undefined || structure || unpack || fitted) return undefined;
  if (args.length === 0) return [target, method];
  return args.some((each) => typeof each === 'object') ? undefined : [target, method, args];
}

export class SandboxSession implements Session {
  private readonly supervisor: Supervisor;
  private readonly allowance: Allowance;
  private readonly countsSteps: boolean;
  private readonly enums: EnumNamer | undefined;
  private ended: Fault | undefined;

  constructor(
    private readonly loaded: Loaded,
    options: SessionOptions,
  ) {
    const { files = [], limits: own, countSteps = false } = options;
    const { steps = loaded.limits.steps, outputCharacters = loaded.limits.outputCharacters } = own ?? {};
    const limits = { ...loaded.limits, steps, outputCharacters };
    this.supervisor = new Supervisor({ ...loaded, limits }, files);
    this.allowance = fullAllowance(limits);
    this.countsSteps = countSteps;
    this.enums = loaded.types.hasEnums ? new EnumNamer(loaded.types) : undefined;
    loaded.machine.listener = this.supervisor;
    loaded.machine.call('start', JSON.stringify(settingsFor(options)));
  }

  async run(requests: readonly Request[]): Promise<Answer[]> {
    const answers: Answer[] = [];
    if (!this.ended) {
      const fault = await this.runUntilHalted(requests, answers);
      const current = requests[answers.length];
      this.ended = fault && current ? this.ending(fault, current) : fault;
      if (this.ended && current) {
        const { exitCode } = this.supervisor.request.terminal ?? {};
        answers.push(
          exitCode === undefined
            ? this.withEffects(this.ended, current)
            : this.answer(current, `${exitCode}`),
        );
      }
    }
    while (this.ended && answers.length < requests.length) answers.push(this.ended);
    return answers;
  }

  output(): string {
    return this.supervisor.output;
  }

  close(): Promise<void> {
    return Promise.resolve();
  }

  private ending(fault: Fault, request: Request): Fault {
    const { budget, request: observed } = this.supervisor;
    const ending = isLimit(fault.verdict) ? this.loaded.overruns.stopped(request, budget.used, fault) : fault;
    // Code that catches what the sandbox lacks may then retry for ever, or give up and exit.
    return observed.fault?.verdict === 'unsupported' ? observed.fault : ending;
  }

  /** Adds to `answers`, and returns the fault that ended the session, if one did. */
  private async runUntilHalted(requests: readonly Request[], answers: Answer[]): Promise<Fault | undefined> {
    const { machine, overruns } = this.loaded;
    const { supervisor } = this;
    const sent = JSON.stringify(requests.map((request) => this.asSent(request)));
    try {
      supervisor.beginRequest();
      machine.call('enqueue', sent);
      for (const request of requests) {
        supervisor.beginRequest(overruns.allowanceFor(request, this.allowance));
        if (request.op === 'program') supervisor.request.terminal = new Terminal(request.stdin);
        let json = machine.call('step');
        while (json === WAITING) {
          machine.runJobs();
          if (machine.nextTurn) await machine.nextTurn();
          json = machine.call('step');
        }
        // A program that has ended does nothing more.
        if (request.op !== 'program') machine.runJobs();
        supervisor.budget.checkMemory();
        answers.push(this.answer(request, json));
      }
      return undefined;
    } catch (error) {
      return endingFault(error, machine, supervisor.budget);
    }
  }

  private asSent(request: Request): SentRequest {
    if (request.op === 'program') return { ...request, stdin: '', observed: true };
    const fitted = this.loaded.fitter.fit(request);
    const { printed, argsAfter }: Partial<CallOptions> & Pick<Request, 'op'> = request;
    if (this.countsSteps || printed || argsAfter) return { ...fitted, observed: true };
    return briefly(fitted) ?? fitted;
  }

  private answer(request: Request, json: string): Answer {
    const { supervisor, enums } = this;
    const value = json.length > MAX_ANSWER ? undefined : parseJson(json);
    this.loaded.overruns.answered(request, supervisor.budget.used);
    const effects = supervisor.request.printed === undefined ? undefined : this.effectsOf(request);
    const printed = effects?.dialogue?.map(({ stream, text }) => (stream === 'out' ? text : '')).join('');
    supervisor.checkWording(json, printed ?? effects?.printed);

    const { fault, watched, pauses, texts, written, argsAfter } = supervisor.request;
    if (fault || !isValue(value)) {
      const failure = fault ?? faultAt('exception', 'a value too large or too strange to read');

      const name = request.op === 'show' ? WINDOW : 'as' in request ? request.as : undefined;
      if (name !== undefined) supervisor.unmade.set(name, failure);
      return this.withEffects(failure, request);
    }
    if (request.op === 'snapshot') return { kind: 'snapshot', snapshot: supervisor.canvas.snapshot() };
    const answer: Answer = {
      kind: 'value',
      value: request.op === 'converse' ? written : enums ? enums.inResult(request, value) : value,
    };
    if (effects) Object.assign(answer, effects);
    const args = argsAfter === undefined ? undefined : parseJson(argsAfter);
    if (Array.isArray(args) && isValue(args)) answer.argsAfter = enums?.inArguments(request, args) ?? args;
    if (watched) answer.watched = watched;
    if (pauses) answer.pauses = pauses;
    if (texts) answer.texts = texts;
    return answer;
  }

  private withEffects(fault: Fault, request: Request): Fault {
    if (request.op === 'converse') return { ...fault, written: this.supervisor.request.written };
    const { steps, ...effects } = this.effectsOf(request);
    return { ...fault, ...effects, ...(fault.verdict === 'exception' && steps !== undefined && { steps }) };
  }

  private effectsOf(request: Request): Effects {
    const { budget, request: observed } = this.supervisor;
    const { printed, terminal, began, ended = budget.reading } = observed;
    return {
      ...terminal?.effects,
      ...('printed' in request && request.printed && { printed: printed ?? '' }),
      ...(this.countsSteps &&
        began !== undefined &&
        ended !== undefined && { steps: Math.ceil(ended - began) }),
    };
  }
}
