// QuickJS does not tell of a rejection that nobody handles, so the compiler shows us each promise that code makes.
import { apply, defineProperty, install, property } from './host';

const NativePromise = Promise;
const then = property(Promise.prototype, 'then');
const seen = new WeakSet<object>();
const handled = new WeakSet<object>();
let rejected: { promise: object; reason: unknown }[] | undefined;

/** Only a whole program ends at such a rejection. */
export function trackRejections(): void {
  rejected = [];
}

export function tracked<T>(promise: T): T {
  if (!rejected || !(promise instanceof NativePromise) || seen.has(promise) || typeof then !== 'function')
    return promise;
  seen.add(promise);
  apply(then, promise, [undefined, (reason: unknown) => rejected?.push({ promise, reason })]);
  const type = property(promise, 'constructor');
  // Both `await` and `then` read this.
  defineProperty(promise, 'constructor', { get: () => (handled.add(promise), type), configurable: true });
  install(promise, { then: (...callbacks: unknown[]): unknown => tracked(apply(then, promise, callbacks)) });
  return promise;
}

/** Call this when no promise callback is left to run. It gives each reason once. */
export function unhandledReasons(): unknown[] {
  return rejected?.splice(0).flatMap(({ promise, reason }) => (handled.has(promise) ? [] : [reason])) ?? [];
}
