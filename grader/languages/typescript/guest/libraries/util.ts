import { format, formatWithOptions, inspect, stripVTControlCharacters } from 'node-inspect-extracted';
import { callbackify, deprecate, inherits, promisify, types } from 'util';
import { library } from '../library';

function isDeepStrictEqual(first: unknown, second: unknown): boolean {
  const check: (first: unknown, second: unknown) => void = library('assert').assert.deepStrictEqual;
  try {
    check(first, second);
    return true;
  } catch {
    return false;
  }
}

const printing = { format, formatWithOptions, inspect, stripVTControlCharacters };

export const util = {
  ...printing,
  callbackify,
  deprecate,
  inherits,
  promisify,
  types,
  isDeepStrictEqual,
  TextDecoder,
  TextEncoder,
};
