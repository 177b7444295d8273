import { callbackify, deprecate, inherits, promisify, types } from 'util';
import { format, formatWithOptions } from '../console';
import { isObject, property } from '../host';
import { inspect } from '../inspect';
import { library } from '../library';
import { native } from '../native';

function isDeepStrictEqual(first: unknown, second: unknown): boolean {
  const check: (first: unknown, second: unknown) => void = library('assert').assert.deepStrictEqual;
  try {
    check(first, second);
    return true;
  } catch {
    return false;
  }
}

const printing = {
  format,
  formatWithOptions,
  inspect: Object.assign(
    (value: unknown, showHidden?: unknown, depth?: unknown, colors?: unknown) =>
      inspect(value, isObject(showHidden) ? showHidden : { showHidden, depth, colors }),
    { custom: Symbol.for('nodejs.util.inspect.custom') },
  ),
  stripVTControlCharacters: (text: unknown) => native('stripControls', text),
};

// The package has a symbol of its own, where Node's is shared.
const PROMISIFIED = Symbol.for('nodejs.util.promisify.custom');

export const util = {
  ...printing,
  callbackify,
  deprecate,
  inherits,
  promisify: Object.assign((work: () => void): unknown => property(work, PROMISIFIED) ?? promisify(work), {
    custom: PROMISIFIED,
  }),
  types,
  isDeepStrictEqual,
  TextDecoder,
  TextEncoder,
};
