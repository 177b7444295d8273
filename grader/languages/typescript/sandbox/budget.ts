import type { Limits } from '../../../assignment/schemas/manifest';
import type { Outline } from '../../outline';
import type { Fault } from '../../protocol';
import type { BuiltModule } from '../compiler/compile';
import type { DeclaredTypes } from '../compiler/declared-types';
import { endlessLoop } from './endless-loop';
import type { ArgumentFitter } from './fit-arguments';
import { Halt, limitFault, type Limit } from './faults';
import type { Heap } from './heap';
import { IDLE, type Machine } from './machine';
import type { Overruns } from './overruns';
import { studentPlaces, type Place } from './source-lines';

/** QuickJS polls after 10,000 calls and branches, and a turn of a loop takes about three. */
const TICKS_PER_POLL = 10_000;
const TICKS_PER_STEP = 3;
const STEPS_PER_POLL = TICKS_PER_POLL / TICKS_PER_STEP;
/** Comparing each of 5,000 words with every other by `includes` fits. */
const FUEL_PER_REQUEST = 100_000_000;
const FUEL_PER_STEP = 100;
/** When work is counted for a case, this much of it inside built-ins is one step. */
const FUEL_AS_STEP = 10;
/** How many of the last polls note where the code is, to find the loop to blame. At most half of them do. */
const SAMPLES = 24;

export interface Loaded {
  machine: Pick<Machine, 'listener' | 'call' | 'runJobs' | 'fuel'> & {
    heap: Pick<Heap, 'exhausted' | 'overflowed'>;
    /** Missing where nothing counts steps. */
    ticksToPoll?: number;
    /** For a machine whose promise callbacks run only while the host waits. */
    nextTurn?(): Promise<unknown>;
  };
  modules: BuiltModule[];
  outline: Outline;
  types: DeclaredTypes;
  fitter: ArgumentFitter;
  limits: Limits;
  overruns: Overruns;
}

export interface Allowance {
  steps: number;
  /** Each step that is taken adds to it. */
  fuel: number;
}

export function fullAllowance({ steps }: Limits): Allowance {
  return { steps, fuel: Math.max(FUEL_PER_REQUEST, steps * FUEL_AS_STEP) };
}

/** What one request may use. Going past a limit throws a Halt. */
export class Budget {
  private polls = 0;
  private printed = 0;
  private readonly samples: Place[][] = [];

  private granted: number;

  constructor(
    private readonly loaded: Loaded,
    private readonly allowance = fullAllowance(loaded.limits),
  ) {
    loaded.machine.fuel = this.granted = allowance.fuel;
  }

  get used(): Allowance {
    return { steps: Math.ceil(this.polls * STEPS_PER_POLL), fuel: this.granted - this.loaded.machine.fuel };
  }

  /** A finely counting meter of all work, in steps. Only the difference between two readings means anything. */
  get reading(): number | undefined {
    const { ticksToPoll } = this.loaded.machine;
    if (ticksToPoll === undefined) return undefined;
    return (this.polls * TICKS_PER_POLL - ticksToPoll) / TICKS_PER_STEP + this.used.fuel / FUEL_AS_STEP;
  }

  poll(): void {
    this.checkMemory();
    this.grant(FUEL_PER_STEP * STEPS_PER_POLL);
    // The first poll may come at once, so it does not count.
    const pollsLeft = this.allowance.steps / STEPS_PER_POLL - this.polls++;
    if (pollsLeft < Math.min(SAMPLES, this.polls)) this.samples.push(this.places());
    if (pollsLeft <= 0) throw new Halt(this.fault('step-limit', endlessLoop(this.samples)));
  }

  checkMemory(place?: Place): void {
    const { heap } = this.loaded.machine;
    if (heap.exhausted) throw new Halt(this.fault('memory-limit', place));
    if (heap.overflowed) throw new Halt(this.fault('depth-limit', place));
  }

  countOutput(text: string): void {
    this.printed += text.length;
    if (this.printed > this.loaded.limits.outputCharacters)
      throw new Halt(this.fault('output-limit', this.places()[0]));
  }

  /** Charges for work that the host does on the guest's behalf. */
  burn(fuel: number): void {
    const { machine } = this.loaded;
    machine.fuel -= fuel;
    if (machine.fuel < 0) throw new Halt(this.outOfFuel());
  }

  outOfFuel(): Fault {
    this.grant(FUEL_PER_REQUEST);
    try {
      return this.fault('time-limit', this.places()[0]);
    } catch {
      // QuickJS was stopped at an arbitrary point, and may be past giving a trace.
      return this.fault('time-limit');
    }
  }

  fault(limit: Limit, place?: Place): Fault {
    return limitFault(limit, this.loaded.limits, place);
  }

  grant(fuel: number): void {
    const { machine } = this.loaded;
    const before = machine.fuel;
    machine.fuel += fuel;
    this.granted += machine.fuel - before;
  }

  /** Where the student's code is now, innermost first. */
  places(): Place[] {
    const { machine, modules } = this.loaded;
    const { listener } = machine;
    machine.listener = IDLE;
    const trace = machine.call('trace');
    machine.listener = listener;
    return studentPlaces(trace, modules);
  }
}
