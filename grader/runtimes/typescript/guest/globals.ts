import { installClock } from './clock';
import { console } from './console';
import { FileUrl } from './files';
import { ask, install } from './host';
import { installLanguage } from './language';
import { crypto, process } from './node';
import { random } from './random';
import { unavailable } from './unavailable';

/** Real in Node or a browser, so using one is no mistake of the student's. */
const LACKING = [
  'AbortController',
  'Audio',
  'Blob',
  'Buffer',
  'CustomEvent',
  'Event',
  'EventTarget',
  'Image',
  'Intl',
  'TextEncoder',
  'URLSearchParams',
  'WebAssembly',
  'WebSocket',
  'Worker',
  'XMLHttpRequest',
  'atob',
  'btoa',
  'document',
  'fetch',
  'localStorage',
  'location',
  'navigator',
  'sessionStorage',
];

class TextDecoder {
  decode(buffer: unknown): string {
    return String(buffer);
  }
}

function dialog<T>(message: unknown = '', reply: T): T {
  ask('text', String(message));
  return reply;
}

export function installGlobals(): void {
  installLanguage();
  installClock();
  install(Math, { random });
  install(globalThis, {
    ...Object.fromEntries(LACKING.map((name) => [name, unavailable(name)])),
    console,
    process,
    crypto,
    TextDecoder,
    URL: FileUrl,
    global: globalThis,
    window: globalThis,
    self: globalThis,
    // As if the player dismissed each dialog.
    alert: (message: unknown) => dialog(message, undefined),
    confirm: (message: unknown) => dialog(message, false),
    prompt: (message: unknown) => dialog(message, null),
  });
}
