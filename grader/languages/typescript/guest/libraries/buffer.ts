import { Buffer } from 'buffer';
import { bytesOf, textOf } from '../bytes';
import { apply, install, isObject, property } from '../host';
import { unavailable } from '../unavailable';

const from = property(Buffer, 'from');
const byteLength = property(Buffer, 'byteLength');

Object.assign(Buffer, {
  from(value: unknown, ...rest: unknown[]): unknown {
    const args = typeof value === 'string' ? [bytesOf(value, rest[0]).buffer] : [value, ...rest];
    return typeof from === 'function' && apply(from, Buffer, args);
  },
  byteLength(value: unknown, encoding?: unknown): unknown {
    if (typeof value === 'string') return bytesOf(value, encoding).length;
    return typeof byteLength === 'function' && apply(byteLength, Buffer, [value]);
  },
  copyBytesFrom: unavailable('Buffer.copyBytesFrom'),
});
const prototype = property(Buffer, 'prototype');
if (isObject(prototype))
  install(prototype, {
    toString(this: Uint8Array, encoding?: unknown, start = 0, end = this.length): string {
      return textOf(this.subarray(Math.max(start, 0), Math.max(end, 0)), encoding);
    },
  });

export { Buffer };
