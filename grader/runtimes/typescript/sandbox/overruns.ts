import type { Limits } from '../../../suite/schemas/manifest';
import type { Request } from '../../protocol';
import { fullAllowance, type Allowance } from './budget';

/** The work, in fuel, that a program may spend on running into limits before it is cut short: a few seconds. */
const PATIENCE = 200_000_000;
const FUEL_PER_STEP = 50;
/** For starting the engine again. */
const FUEL_PER_OVERRUN = 2_000_000;
const LEAST: Allowance = { steps: 20_000, fuel: 1_000_000 };
const MARGIN = 4;

/**
 * Bounds what a program that hogs in case after case can cost. Once patience is spent, a method that has run into a limit
 * gets only a few times the most that it ever needed for an answer. Other methods keep the whole limits.
 */
export class Overruns {
  private wasted = 0;
  private readonly overran = new Set<string>();
  private readonly needed = new Map<string, Allowance>();
  private readonly full: Allowance;

  constructor(limits: Limits) {
    this.full = fullAllowance(limits);
  }

  allowanceFor(request: Request): Allowance {
    if (this.wasted < PATIENCE || !this.overran.has(keyOf(request))) return this.full;
    const needed = this.needed.get(keyOf(request));
    const part = (name: keyof Allowance): number =>
      Math.min(this.full[name], Math.max(LEAST[name], MARGIN * (needed?.[name] ?? 0)));
    return { steps: part('steps'), fuel: part('fuel') };
  }

  answered(request: Request, { steps, fuel }: Allowance): void {
    if (steps * MARGIN <= LEAST.steps && fuel * MARGIN <= LEAST.fuel) return;
    const most = this.needed.get(keyOf(request)) ?? { steps, fuel };
    this.needed.set(keyOf(request), { steps: Math.max(most.steps, steps), fuel: Math.max(most.fuel, fuel) });
  }

  stopped(request: Request, { steps, fuel }: Allowance): void {
    this.wasted += FUEL_PER_OVERRUN + fuel + steps * FUEL_PER_STEP;
    this.overran.add(keyOf(request));
  }
}

function keyOf(request: Request): string {
  return ['className', 'method', 'field'].reduce<string>(
    (key, name) => `${key} ${String(Reflect.get(request, name))}`,
    request.op,
  );
}
