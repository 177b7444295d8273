import { createRequire } from 'node:module';
import path from 'node:path';
import { compileFunction } from 'node:vm';
import { originalPositionFor, TraceMap } from '@jridgewell/trace-mapping';
import * as authorApi from '../author';
import type { Assignment } from '../assignment/assignment';
import { AUTHOR_API } from '../assignment/bundle-plays';
import type { BuiltPlays } from '../assignment/plays';
import { Evidence } from '../model/evidence';
import { messageOf } from '../support/errors';
import { InputError } from '../support/input-error';
import { property } from '../support/json-values';
import { conforms } from '../support/validate';
import { firstError, provideValidators } from '../support/validators';
import type { Outcome } from './outcome';
import type { Batch, Play, Plays, TestInput } from './play';

// The name of the built script in stack traces.
const SCRIPT = 'fairmark-plays';
const FRAME = new RegExp(`${SCRIPT}:(\\d+):(\\d+)`, 'g');

const loaded = new WeakMap<BuiltPlays, Plays>();

/** Runs the assignment's plays, which are trusted as a jest config is. They are never a submission's. */
export function playsOf({ plays: built }: Assignment): Plays {
  if (built === undefined) return {};
  const plays = loaded.get(built) ?? load(built);
  loaded.set(built, plays);
  return plays;
}

function load(built: BuiltPlays): Plays {
  const module = { exports: {} };
  const requireBuiltIn = createRequire(built.entry);
  const require = (name: string): unknown => (name === AUTHOR_API ? authorApi : requireBuiltIn(name));
  blaming(built, () => {
    const script = compileFunction(built.code, ['module', 'exports', 'require'], { filename: SCRIPT });
    Reflect.apply(script, undefined, [module, module.exports, require]);
  });
  provideValidators(property(module.exports, 'validators') ?? {});
  const plays = property(module.exports, 'plays');
  if (typeof plays !== 'object' || plays === null) {
    const fix = 'Add: export const plays: Plays = { "its-name": definePlay({ ... }) };';
    throw new InputError(built.entry, 'it does not export "plays".', fix);
  }
  return Object.fromEntries(
    Object.entries(plays).map(([name, play]: [string, unknown]) => {
      if (isPlay(play)) return [name, guarded(name, play, built)];
      throw new InputError(built.entry, `"${name}" is not a play.`, 'Make it with definePlay.');
    }),
  );
}

function isPlay(value: unknown): value is Play {
  return typeof property(value, 'testInput') === 'function';
}

/**
 * The same play, but an error names its line. One in making inputs stops the command. One in judging may be due to
 * one student's odd answer, so it is that student's grader error.
 */
function guarded(name: string, play: Play, built: BuiltPlays): Play {
  const rethrow = (error: unknown): never => {
    const place = placeOf(error, built);
    if (place === undefined || error instanceof InputError) throw error;
    throw new Error(`${path.relative(path.join(built.entry, '../..'), place)}: ${messageOf(error)}`);
  };
  const checked = (outcome: Outcome): Outcome => {
    const flaw = flawOf(outcome);
    if (flaw === undefined) return outcome;
    throw new Error(`The play "${name}" returned ${flaw}.`);
  };
  const located = (testInput: TestInput): TestInput => ({
    ...testInput,
    judge: (context) => testInput.judge(context).then(checked, rethrow),
    simpler: () => blaming(built, testInput.simpler).map(located),
  });
  const locatedBatch = ({ testInputs, firstFailing }: Batch): Batch => ({
    testInputs: testInputs.map(located),
    ...(firstFailing && { firstFailing: (context) => firstFailing(context).catch(rethrow) }),
  });
  const { testInput, generate } = play;
  return {
    ...play,
    testInput: (...args) => located(blaming(built, () => testInput(...args))),
    ...(generate && { generate: (...args) => locatedBatch(blaming(built, () => generate(...args))) }),
  };
}

/** Nothing checks a play's types, and a malformed outcome must become neither a grade nor a stored result. */
function flawOf(outcome: Outcome): string | undefined {
  const kind = property(outcome, 'kind');
  if (kind !== 'passed' && kind !== 'failed' && kind !== 'skipped')
    return 'no outcome, such as PASSED or wrong(...)';
  if (outcome.kind !== 'failed') return undefined;
  if (!Number.isFinite(outcome.credit ?? 0)) return 'a credit that is not a number';
  // Reading an image would encode it, and shrinking throws most of them away.
  const isImage = property(property(outcome.evidence, 'picture'), 'kind') === 'image';
  const evidence = isImage ? { ...outcome.evidence, picture: undefined } : outcome.evidence;
  const error = conforms(Evidence, evidence) ? undefined : firstError(Evidence, evidence);
  return error && `a failure whose evidence${error.instancePath.replaceAll('/', '.')} ${error.message}`;
}

function blaming<T>(built: BuiltPlays, action: () => T): T {
  try {
    return action();
  } catch (error) {
    if (error instanceof InputError) throw error;
    const place = placeOf(error, built) ?? built.entry;
    throw new InputError(place, `the play failed: ${messageOf(error)}.`, 'Correct it there.');
  }
}

/** The innermost line of the plays in an error's stack, as file:line. */
function placeOf(error: unknown, { entry, map }: BuiltPlays): string | undefined {
  for (const [, line, column] of String(property(error, 'stack')).matchAll(FRAME)) {
    if (map === undefined) return `${entry}:${line}`;
    const found = originalPositionFor(new TraceMap(map), { line: Number(line), column: Number(column) - 1 });
    if (found.source !== null) return `${path.join(path.dirname(entry), found.source)}:${found.line}`;
  }
  return undefined;
}
