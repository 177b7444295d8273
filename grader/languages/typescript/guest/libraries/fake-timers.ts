// The library behind jest's own fake timers.
import { withGlobal, type Clock } from '@sinonjs/fake-timers';

/** Replaces the timers in `globals`, and no others. */
export function fakeClock(globals: Record<string, unknown>, settings: object): Clock {
  return withGlobal(Object.assign(globals, { Promise })).install(settings);
}
