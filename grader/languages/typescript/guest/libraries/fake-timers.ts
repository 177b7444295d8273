// The library behind jest's own fake timers.
import { withGlobal, type Clock } from '@sinonjs/fake-timers';
import { apply } from '../host';

/** Replaces the timers in `globals`, and no others. */
export function fakeClock(globals: Record<string, unknown>, settings: object): Clock {
  const install: (...args: never[]) => Clock = withGlobal(Object.assign(globals, { Promise })).install;
  return apply(install, undefined, [settings]);
}
