import type { Limits } from '../../../assignment/schemas/manifest';
import type { Outline } from '../../outline';
import type { Fault } from '../../protocol';
import type { BuiltModule } from '../compiler/compile';
import { endlessLoop } from './endless-loop';
import { Halt, limitFault, type Limit } from './faults';
import type { Heap } from './heap';
import { IDLE, type Machine } from './machine';
import type { Overruns } from './overruns';
import { studentPlaces, type Place } from './source-lines';

/** QuickJS polls after 10,000 calls and branches, and a turn of a loop takes about three. */
const STEPS_PER_POLL = 10_000 / 3;
/** Comparing each of 5,000 words with every other by `includes` fits. */
const FUEL_PER_REQUEST = 100_000_000;
const FUEL_PER_STEP = 100;
/** How many of the last polls note where the code is, to find the loop to blame. At most half of them do. */
const SAMPLES = 24;

export interface Loaded {
  machine: Pick<Machine, 'listener' | 'call' | 'runJobs' | 'fuel'> & {
    heap: Pick<Heap, 'exhausted' | 'overflowed'>;
  };
  modules: BuiltModule[];
  outline: Outline;
  limits: Limits;
  overruns: Overruns;
}

export interface Allowance {
  steps: number;
  /** Each step that is taken adds to it. */
  fuel: number;
}

export function fullAllowance({ steps }: Limits): Allowance {
  return { steps, fuel: FUEL_PER_REQUEST };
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
