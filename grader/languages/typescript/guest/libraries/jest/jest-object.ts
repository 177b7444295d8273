// The `jest` object: mocks by jest-mock, modules, and fake timers.
import type { Clock } from '@sinonjs/fake-timers';
import { ModuleMocker } from 'jest-mock';
import { apply, isArray, isObject, property } from '../../host';
import { library } from '../../library';
import { actual, forgetModules, importOf, required, setMock } from './imports';
import { timeouts } from './run';
import { opened } from './seal';

/** The globals that fake timers replace. */
export const TIMERS =
  'Date setTimeout clearTimeout setInterval clearInterval setImmediate clearImmediate queueMicrotask performance'.split(
    ' ',
  );
const mocker = new ModuleMocker(globalThis);
const real = Object.fromEntries(TIMERS.map((name) => [name, property(globalThis, name)]));
const realNow = Date.now;
let clock: Clock | undefined;

function install(globals: Record<string, unknown>): void {
  const target = opened(globalThis);
  if (isObject(target)) for (const name of TIMERS) Reflect.set(target, name, globals[name]);
}

function useFakeTimers(settings: unknown): void {
  const kept = property(settings, 'doNotFake');
  const faked = { ...real };
  const toFake = TIMERS.filter((name) => !(isArray(kept) && kept.includes(name)));
  const advances = property(settings, 'advanceTimers');
  useRealTimers();
  clock = library('fake-timers').fakeClock(faked, {
    toFake,
    now: Number(property(settings, 'now') ?? realNow()),
    loopLimit: Number(property(settings, 'timerLimit') ?? 100_000),
    shouldAdvanceTime: Boolean(advances),
    advanceTimeDelta: typeof advances === 'number' ? advances : undefined,
    shouldClearNativeTimers: true,
  });
  install(faked);
}

function useRealTimers(): void {
  if (!clock) return;
  clock.uninstall();
  clock = undefined;
  install(real);
}

/** Without fake timers these do nothing, as in jest. */
const timers = {
  runAllTicks: () => clock?.runMicrotasks(),
  runAllTimers: () => void clock?.runAll(),
  runAllTimersAsync: async () => void (await clock?.runAllAsync()),
  runOnlyPendingTimers: () => void clock?.runToLast(),
  runOnlyPendingTimersAsync: async () => void (await clock?.runToLastAsync()),
  advanceTimersByTime: (milliseconds: number) => void clock?.tick(milliseconds),
  advanceTimersByTimeAsync: async (milliseconds: number) => void (await clock?.tickAsync(milliseconds)),
  advanceTimersToNextTimer(steps = 1): void {
    for (let step = 0; step < steps && clock?.countTimers(); step++) {
      clock.next();
      clock.tick(0);
    }
  },
  async advanceTimersToNextTimerAsync(steps = 1): Promise<void> {
    for (let step = 0; step < steps && clock?.countTimers(); step++) {
      await clock.nextAsync();
      await clock.tickAsync(0);
    }
  },
  clearAllTimers(): void {
    const now = clock?.now;
    clock?.reset();
    clock?.setSystemTime(now);
  },
  getTimerCount: () => clock?.countTimers() ?? 0,
  setSystemTime: (now?: number | Date) => clock?.setSystemTime(now),
  getRealSystemTime: realNow,
  now: () => clock?.now ?? realNow(),
};

/** One of jest-mock's methods that replace a member, which may be a built-in's. */
const replacing =
  (method: 'spyOn' | 'replaceProperty') =>
  (owner: unknown, ...rest: unknown[]): unknown =>
    apply(mocker[method].bind(mocker), undefined, [opened(owner), ...rest]);

export function jestFor(file: string): object {
  const requireActual = (specifier: unknown): unknown => actual(file, importOf(file, specifier));
  const createMockFromModule = (specifier: unknown): unknown => {
    const metadata = mocker.getMetadata(requireActual(specifier));
    return metadata && mocker.generateFromMetadata(metadata);
  };
  const mock = (specifier: unknown, factory?: () => unknown): void =>
    setMock(importOf(file, specifier), factory ?? (() => createMockFromModule(specifier)));
  const unmock = (specifier: unknown): void => setMock(importOf(file, specifier), undefined);
  const chained: Record<string, (...args: never[]) => unknown> = {
    mock,
    doMock: mock,
    unmock,
    dontMock: unmock,
    setMock: (specifier: unknown, exports: unknown) => mock(specifier, () => exports),
    resetModules: forgetModules,
    isolateModules(work: () => void): void {
      const restore = forgetModules();
      try {
        work();
      } finally {
        restore();
      }
    },
    clearAllMocks: () => mocker.clearAllMocks(),
    resetAllMocks: () => mocker.resetAllMocks(),
    restoreAllMocks: () => mocker.restoreAllMocks(),
    setTimeout: (milliseconds: number) => (timeouts.milliseconds = milliseconds),
    useFakeTimers,
    useRealTimers,
  };
  const jest: Record<string, unknown> = {
    ...timers,
    fn: mocker.fn.bind(mocker),
    spyOn: replacing('spyOn'),
    replaceProperty: replacing('replaceProperty'),
    isMockFunction: mocker.isMockFunction.bind(mocker),
    mocked: (value: unknown) => value,
    requireActual,
    requireMock: (specifier: unknown) => required(file, specifier),
    createMockFromModule,
    async isolateModulesAsync(work: () => Promise<void>): Promise<void> {
      const restore = forgetModules();
      await work().finally(restore);
    },
  };
  for (const [name, work] of Object.entries(chained))
    jest[name] = (...args: unknown[]) => (apply(work, undefined, args), jest);
  return jest;
}
