import type { Limits } from '../../../suite/schemas/manifest';
import type { Outline } from '../../outline';
import type { Fault, Snapshot, WatchedCall } from '../../protocol';
import type { DataFile } from '../../runtime';
import { Canvas } from '../canvas/canvas';
import type { BuiltModule } from '../compiler/compile';
import { isDataImport, isRelative, resolveImport, stemOf } from '../resolve-import';
import { endlessLoop } from './endless-loop';
import { compileFault, exceptionFault, faultAt, limitFault, type Limit } from './faults';
import { isWatchedCall, parseJson, parseList } from './guest-data';
import type { Heap } from './heap';
import { IDLE, type Listener, type Machine } from './machine';
import { findFile, inEnglish } from './services';
import { studentPlaces, type Place } from './source-lines';

/** QuickJS polls after this many calls and branches. A turn of a loop takes about three. */
const STEPS_PER_POLL = 10_000 / 3;
/** Comparing each of 5,000 words with every other by `includes` fits. */
const FUEL_PER_REQUEST = 100_000_000;
const FUEL_PER_STEP = 100;
const FUEL_PER_QUESTION = 500;
const KEPT_OUTPUT = 10_000;
const MAX_PAUSES = 50;
const MAX_TEXTS = 50;
const MAX_TEXT = 200;
const SAMPLES = 6;

/** The name under which a failed `show` is remembered. */
export const WINDOW = 'the window';

export interface Loaded {
  machine: Pick<Machine, 'listener' | 'call' | 'runJobs' | 'fuel'> & {
    heap: Pick<Heap, 'exhausted' | 'overflowed'>;
  };
  modules: BuiltModule[];
  outline: Outline;
  limits: Limits;
}

/** Thrown through QuickJS to end the session. */
export class Halt extends Error {
  constructor(readonly fault: Fault) {
    super(fault.message);
  }
}

interface RequestState {
  polls: number;
  printed: number;
  written: string;
  /** The first thing that went wrong, whatever the guest goes on to answer. */
  fault?: Fault;
  watched?: WatchedCall[];
  pauses?: Snapshot[];
  texts?: string[];
  /** Where the code was at each of its last polls before the step limit. */
  samples?: string[];
}

/** The host's side of one session: it answers the guest's questions and holds it to the limits. */
export class Supervisor implements Listener {
  request: RequestState = { polls: 0, printed: 0, written: '' };
  output = '';
  canvas = new Canvas();
  /** Why each name given with `as` has no value. */
  readonly unmade = new Map<string, Fault>();

  constructor(
    private readonly loaded: Loaded,
    private readonly files: DataFile[],
  ) {}

  beginRequest(): void {
    this.loaded.machine.fuel = FUEL_PER_REQUEST;
    this.request = { polls: 0, printed: 0, written: '' };
  }

  poll(): void {
    this.checkMemory();
    const { request, loaded } = this;
    loaded.machine.fuel += FUEL_PER_STEP * STEPS_PER_POLL;
    // The first poll may come at once, so it does not count.
    const pollsLeft = loaded.limits.steps / STEPS_PER_POLL - request.polls++;
    if (pollsLeft >= SAMPLES) return;
    (request.samples ??= []).push(this.trace());
    if (pollsLeft > 0) return;
    const loop = endlessLoop(request.samples.map((trace) => studentPlaces(trace, loaded.modules)));
    throw new Halt(limitFault('step-limit', loaded.limits, loop));
  }

  checkMemory(trace = ''): void {
    const { heap } = this.loaded.machine;
    if (heap.exhausted) throw new Halt(this.limitReached('memory-limit', trace));
    if (heap.overflowed) throw new Halt(this.limitReached('depth-limit', trace));
  }

  limitReached(limit: Limit, trace = ''): Fault {
    return limitFault(limit, this.loaded.limits, studentPlaces(trace, this.loaded.modules)[0]);
  }

  outOfFuel(): Fault {
    this.loaded.machine.fuel = FUEL_PER_REQUEST;
    try {
      return this.limitReached('time-limit', this.trace());
    } catch {
      // QuickJS was stopped at an arbitrary point, and may be past giving a trace.
      return this.limitReached('time-limit');
    }
  }

  answer(question: string, json: string): string | undefined {
    this.burn(FUEL_PER_QUESTION);
    const text = parseJson(json);
    return typeof text === 'string' ? JSON.stringify(this.reply(question, text)) : undefined;
  }

  private reply(question: string, text: string): unknown {
    const { request } = this;
    switch (question) {
      case 'print':
        this.output += text.slice(0, KEPT_OUTPUT - this.output.length);
        return this.countOutput(text);
      case 'write':
        this.countOutput(text);
        return void (request.written += text);
      case 'exit':
        throw new Halt(
          faultAt('early-exit', `a call of process.exit(${text}), which ends the whole program`, this.here()),
        );
      case 'threw':
        return this.threw(parseList(text).map(String));
      case 'unsupported':
        return void (request.fault ??= faultAt(
          'unsupported',
          `a use of ${text}, which the grader does not supply`,
          this.here(),
        ));
      case 'missing':
        return this.fail(faultAt('missing-member', text));
      case 'unmade':
        return this.fail(this.unmade.get(text) ?? this.neverMade(text));
      case 'resolve':
        return this.resolve(parseList(text).map(String));
      case 'locate-class':
        return this.locateClass(text);
      case 'file':
        return findFile(this.files, text);
      case 'locale':
        return inEnglish(text);
      case 'watched':
        return void (request.watched = parseList(text).filter(isWatchedCall));
      case 'new-window':
        return void (this.canvas = new Canvas());
      case 'draw':
        return this.burn(this.canvas.draw(parseList(text)));
      case 'text':
        request.texts ??= [];
        return void (request.texts.length < MAX_TEXTS && request.texts.push(text.slice(0, MAX_TEXT)));
      case 'pause':
        request.pauses ??= [];
        return void (request.pauses.length < MAX_PAUSES && request.pauses.push(this.canvas.snapshot()));
      case 'run-jobs':
        return this.loaded.machine.runJobs();
      default:
        return undefined;
    }
  }

  /** Charges for work that the host does on the guest's behalf. */
  private burn(units: number): undefined {
    const { machine } = this.loaded;
    machine.fuel -= units;
    if (machine.fuel < 0) throw new Halt(this.outOfFuel());
  }

  private fail(fault: Fault): undefined {
    this.request.fault ??= fault;
  }

  private neverMade(name: string): never {
    throw new Error(`No earlier request made "${name}".`);
  }

  private countOutput(text: string): undefined {
    this.request.printed += text.length;
    if (this.request.printed > this.loaded.limits.outputCharacters) {
      throw new Halt(this.limitReached('output-limit', this.trace()));
    }
  }

  private threw([text = '', trace = '']: string[]): undefined {
    this.checkMemory(trace);
    if (/^InternalError: (out of memory|string too long)/.test(text))
      throw new Halt(this.limitReached('memory-limit', trace));
    const [place] = studentPlaces(trace, this.loaded.modules);
    return this.fail(exceptionFault(text, place));
  }

  private resolve([importer = '', specifier = '']: string[]): string | undefined {
    const { modules } = this.loaded;
    const found = resolveImport(
      specifier,
      importer,
      modules.map(({ unit }) => unit.source.path),
    );
    const module = modules.find(({ unit }) => unit.source.path === found?.path);
    if (module) return this.pathOf(module);
    if (!isRelative(specifier) || isDataImport(specifier)) return undefined;
    this.fail(
      faultAt(
        'compile-error',
        `an import of "${specifier}", but there is no such TypeScript file`,
        this.here(),
      ),
    );
    return specifier;
  }

  private locateClass(name: string): { file: string; isClass: boolean } | undefined {
    const { modules, outline } = this.loaded;
    const type = outline.classes.find(
      (each) => each.name === name && (each.kind === 'class' || each.kind === 'module'),
    );
    const module =
      modules.find(({ unit }) => unit.source.origin === type?.location.file) ??
      // A syntax error may hide the class altogether.
      modules.find(
        ({ unit, output }) =>
          !('code' in output) && stemOf(unit.source.path).toLowerCase() === name.toLowerCase(),
      );
    return module && { file: this.pathOf(module), isClass: type?.kind === 'class' };
  }

  /** The guest has no definition for a file that did not compile, and so throws on loading it. */
  private pathOf({ unit, output }: BuiltModule): string {
    if (!('code' in output)) this.fail(compileFault(output));
    return unit.source.path;
  }

  private here(): Place | undefined {
    return studentPlaces(this.trace(), this.loaded.modules)[0];
  }

  private trace(): string {
    const { machine } = this.loaded;
    machine.listener = IDLE;
    const trace = machine.call('trace');
    machine.listener = this;
    return trace;
  }
}
