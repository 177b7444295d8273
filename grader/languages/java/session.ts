import type { Location } from '../../model/source';
import { hashOf } from '../../support/hash';
import type { Answer, Request } from '../protocol';
import type { Session, SessionOptions } from '../runtime';
import { withoutPackages, type Blocked } from './build';
import type { Runner } from './runner';
import { WindowCopy } from './tiles';
import type { Place, WireAnswer } from './wire';

/** Keeps a message and its reply small beside the student's heap. */
const MAX_BATCH = 1000;

export interface Classes {
  locate(place: Place): Location;
  /** Makes the class available, or says why it cannot be. */
  require(className: string): Promise<Blocked | undefined>;
  /** The same for a class that is run as a program, whose main method must compile too. */
  requireMain(className: string): Promise<Blocked | undefined>;
}

export class JavaSession implements Session {
  /** Travels with the first requests, which saves a round trip. */
  private start?: object;
  private printed = '';
  private ending?: Answer;
  private isClosed = false;
  private readonly window = new WindowCopy();

  constructor(
    private readonly runner: Runner,
    private readonly options: SessionOptions,
    private readonly classes: Classes,
  ) {
    const { seed, files, watch, limits, countSteps } = options;
    this.start = {
      ...runner.limits,
      outputCharacters: limits?.outputCharacters ?? runner.limits.outputCharacters,
      ownSteps: limits?.steps,
      countSteps,
      files,
      watch,
      seed: parseInt(hashOf([seed]).slice(0, 13), 16),
    };
  }

  async run(requests: readonly Request[]): Promise<Answer[]> {
    if (this.isClosed) throw new Error('This session has been closed.');
    const answers: Answer[] = [];
    while (answers.length < requests.length) {
      if (this.ending) answers.push(this.ending);
      else answers.push(...(await this.runBatch(requests.slice(answers.length, answers.length + MAX_BATCH))));
    }
    return answers;
  }

  output(): string {
    return this.printed;
  }

  close(): Promise<void> {
    this.isClosed = true;
    return Promise.resolve();
  }

  private async runBatch(batch: Request[]): Promise<Answer[]> {
    const named = batch.flatMap((request) => ('className' in request ? [request.className] : []));
    const blocked = new Map<string, Blocked | undefined>();
    for (const name of new Set([...named, this.options.watch ?? '']))
      blocked.set(name, await this.classes.require(name));
    const requests: object[] = [];
    for (const request of batch) {
      if (request.op === 'program')
        requests.push({
          ...request,
          className: request.main,
          blocked: await this.classes.requireMain(request.main),
        });
      else
        requests.push(
          'className' in request ? { ...request, blocked: blocked.get(request.className) } : request,
        );
    }

    const reply = await this.runner.run({ start: this.start, requests });
    this.start = undefined;
    this.printed += reply.output;
    const answers = reply.answers.map((answer) => this.decode(answer));
    if (reply.ended) this.ending = answers.at(-1);
    if (!this.ending && answers.length !== batch.length) throw new Error('Java left requests unanswered.');
    return answers;
  }

  private decode(answer: WireAnswer): Answer {
    if (answer.kind === 'snapshot')
      return { kind: 'snapshot', snapshot: this.window.frameAfter(answer.tiles) };
    const { pauses: changes, ...told } = answer;
    const pauses = changes?.map((changed) => this.window.frameAfter(changed));
    if (told.kind === 'value') return pauses ? { ...told, pauses } : told;
    const { location, ...fault } = told;
    return {
      ...fault,
      message: withoutPackages(fault.message),
      ...(location && { location: this.classes.locate(location) }),
    };
  }
}
