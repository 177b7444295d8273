import type { Limits } from '../../../assignment/schemas/manifest';
import type { Fault, Request } from '../../protocol';
import { fullAllowance, type Allowance } from './budget';

/** The work, in fuel, that a program may spend on running into limits before it is cut short: a few seconds. */
const PATIENCE = 200_000_000;
const FUEL_PER_STEP = 50;
/** For starting the engine again. */
const FUEL_PER_OVERRUN = 2_000_000;
const LEAST: Allowance = { steps: 20_000, fuel: 1_000_000 };
const MARGIN = 4;
/** For a method that has not overrun, once built-ins alone have used up the patience: it may call the same hog. */
const WARY_FUEL = 10_000_000;

/**
 * Bounds what a program that hogs in case after case can cost. Once patience is spent, a method that has run into a limit
 * gets only a few times the most that it ever needed for an answer. Other methods keep all their steps.
 */
export class Overruns {
  private readonly wasted: Allowance = { steps: 0, fuel: 0 };
  /** The fault of each method's latest overrun at its whole allowance. */
  private readonly overran = new Map<string, Fault>();
  private readonly needed = new Map<string, Allowance>();
  private readonly full: Allowance;

  constructor(limits: Limits) {
    this.full = fullAllowance(limits);
  }

  /** `full` is the session's, where it has limits of its own. */
  allowanceFor(request: Request, full = this.full): Allowance {
    const { wasted } = this;
    const least = this.faultToRepeat(request)
      ? LEAST
      : wasted.fuel >= PATIENCE
        ? { ...full, fuel: WARY_FUEL }
        : full;
    if (least === full) return full;
    const needed = this.needed.get(keyOf(request));
    const scale = Math.max(1, full.steps / this.full.steps);
    const part = (name: keyof Allowance): number =>
      Math.min(full[name], Math.max(scale * least[name], MARGIN * (needed?.[name] ?? 0)));
    return { steps: part('steps'), fuel: part('fuel') };
  }

  answered(request: Request, { steps, fuel }: Allowance): void {
    if (steps * MARGIN <= LEAST.steps && fuel * MARGIN <= LEAST.fuel) return;
    const most = this.needed.get(keyOf(request)) ?? { steps, fuel };
    this.needed.set(keyOf(request), { steps: Math.max(most.steps, steps), fuel: Math.max(most.fuel, fuel) });
  }

  /** Returns the fault to report. Which limit a short allowance meets first says nothing of the cause. */
  stopped(request: Request, { steps, fuel }: Allowance, fault: Fault): Fault {
    const earlier = this.faultToRepeat(request);
    this.wasted.steps += steps;
    this.wasted.fuel += FUEL_PER_OVERRUN + fuel;
    if (!earlier) this.overran.set(keyOf(request), fault);
    if (!earlier || !['step-limit', 'time-limit'].includes(fault.verdict)) return fault;
    const message = `no quick answer, where an earlier call gave ${earlier.message}`;
    return { ...fault, verdict: earlier.verdict, message };
  }

  private faultToRepeat(request: Request): Fault | undefined {
    const { steps, fuel } = this.wasted;
    return fuel + steps * FUEL_PER_STEP >= PATIENCE ? this.overran.get(keyOf(request)) : undefined;
  }
}

function keyOf(request: Request): string {
  return ['className', 'method', 'field', 'main'].reduce<string>(
    (key, name) => `${key} ${String(Reflect.get(request, name))}`,
    request.op,
  );
}
