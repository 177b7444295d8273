// Runs one test with its hooks, or one group's hooks, on the virtual clock.
import { elapsedTime, runNextTimer } from '../../clock';
import { apply, ask, property, refuse } from '../../host';
import type { Turns } from '../../observe';
import { unhandledReasons } from '../../rejections';
import { report } from '../../requests';
import { countFailure, expect, failed, failureOf, type Failure } from './expect';
import { isPromise } from './stand-ins';
import type { Test, Work } from './suite';
import { frameOf, lastUsed } from './uses';

/** The host has been told of any fault, which overrides this. A bare trace gives that a line, if it has none. */
export type Result = Failure | 'passed' | Pick<Failure, 'trace'>;

/** Thrown for a test that waits in vain. */
class Unfinished extends Error {}

/** As `jest.setTimeout` leaves it. */
export const timeouts = { milliseconds: 5000 };

export function* runHooks(hooks: Work[]): Turns<Result> {
  const errors = begin();
  for (const hook of hooks) yield* call(hook, {}, errors);
  return yield* resultOf(errors);
}

export function* runTest(test: Test): Turns<Result> {
  const [errors, context] = [begin(), {}];
  expect.setState({ currentTestName: test.names.join(' ') });
  for (const hook of test.groups.flatMap(({ hooks }) => hooks.beforeEach))
    if (errors.length === 0) yield* call(hook, context, errors);

  let isUnexpectedPass = false;
  if (errors.length === 0) {
    yield* call(test, context, errors);
    if (test.isFailing) [isUnexpectedPass, failed.swallowed] = [errors.splice(0).length === 0, undefined];
  }
  for (const hook of test.groups.toReversed().flatMap(({ hooks }) => hooks.afterEach))
    yield* call(hook, context, errors);

  const result = yield* resultOf(errors);
  if (result !== 'passed') return result;
  if (isUnexpectedPass) return { message: 'The test is marked as failing, but it passed.', trace: '' };
  return countFailure() ?? result;
}

function begin(): unknown[] {
  failed.last = failed.swallowed = lastUsed.work = undefined;
  countFailure();
  return [];
}

function* resultOf(errors: unknown[]): Turns<Result> {
  yield;
  // An assertion counts even where the test forgot to wait for it.
  const forgotten = unhandledReasons().map(failureOf).find(Boolean);
  if (errors.length === 0) return failed.swallowed ?? forgotten ?? 'passed';
  const [error] = errors;
  // An assertion that fails in a callback keeps it from calling `done`.
  const failure = error instanceof Unfinished ? failed.last : failureOf(error);
  if (failure) return failure;
  if (error instanceof Unfinished) ask('unsettled', error.message);
  else report(error);
  return { trace: frameOf(lastUsed.work) };
}

function* call({ body, timeout }: Work, context: object, errors: unknown[]): Turns<void> {
  const state = { isOver: false };
  const end = (...thrown: unknown[]): void => {
    if (!state.isOver) errors.push(...thrown);
    state.isOver = true;
  };
  try {
    if (typeof body !== 'function') throw new Error('This test has not been written yet.');
    if (/Generator/.test(String(property(body, Symbol.toStringTag))))
      refuse('unsupported', 'a generator as a test');
    const takesDone = body.length > 0;
    const done = (reason?: unknown): void => (reason ? end(reason) : end());
    const returned: unknown = apply(body, context, takesDone ? [done] : []);
    if (isPromise(returned)) new Promise((resolve) => resolve(returned)).then(() => takesDone || end(), end);
    else if (!takesDone) return;

    const limit = typeof timeout === 'number' ? timeout : timeouts.milliseconds;
    for (let left = limit; ;) {
      yield;
      if (state.isOver) return;
      const before = elapsedTime();
      if (!runNextTimer(left)) break;
      left -= elapsedTime() - before;
    }
    const what = takesDone ? 'no call of the callback' : 'a promise that is not resolved or rejected';
    end(new Unfinished(`${what} within ${limit} ms`));
  } catch (error) {
    errors.push(error);
    state.isOver = true;
  }
}
