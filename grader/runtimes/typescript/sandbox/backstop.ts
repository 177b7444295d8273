import type { Limits } from '../../../suite/schemas/manifest';
import { TIMED_OUT, withinTime } from '../within-time';

/** Requests are run in slices of this length, so that a long batch does not use up the time of its last one. */
const SLICE_MILLISECONDS = 200;
const FIRST_ALLOWANCE = 8000;
const LATER_ALLOWANCE = 1000;
/** Some twenty times what a step takes. */
const MILLISECONDS_PER_STEP = 0.002;

/** Ends a loop over slow built-ins, which uses few steps. One per program, as each such hang shortens the wait. */
export class Backstop {
  private allowance = FIRST_ALLOWANCE;

  constructor(private readonly limits: Limits) {}

  /** Calls `step` until it returns false. Says whether every call finished in time. */
  repeat(step: () => boolean): boolean {
    const timeout = SLICE_MILLISECONDS + this.allowance + this.limits.steps * MILLISECONDS_PER_STEP;
    for (;;) {
      const more = withinTime(timeout, () => {
        const end = performance.now() + SLICE_MILLISECONDS;
        while (step()) if (performance.now() > end) return true;
        return false;
      });
      if (more === TIMED_OUT) this.allowance = LATER_ALLOWANCE;
      if (more !== true) return more === false;
    }
  }
}
