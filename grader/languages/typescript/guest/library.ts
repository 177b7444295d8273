import type * as Assert from './libraries/assert';
import type * as Bytes from './libraries/buffer';
import type * as Encoding from './libraries/encoding';
import type * as Events from './libraries/events';
import type * as FakeTimers from './libraries/fake-timers';
import type * as Fs from './libraries/fs';
import type * as Intl from './libraries/intl';
import type * as Jest from './libraries/jest/index';
import type * as Program from './libraries/program';
import type * as Streams from './libraries/streams';
import type * as Url from './libraries/url';
import type * as Util from './libraries/util';

/** The files of libraries/, which the host sends only to code that uses them. */
export interface Libraries {
  assert: typeof Assert;
  buffer: typeof Bytes;
  encoding: typeof Encoding;
  events: typeof Events;
  'fake-timers': typeof FakeTimers;
  fs: typeof Fs;
  intl: typeof Intl;
  jest: typeof Jest;
  program: typeof Program;
  streams: typeof Streams;
  url: typeof Url;
  util: typeof Util;
}

declare const __library: <Name extends keyof Libraries>(name: Name) => Libraries[Name];

export const library = __library;
