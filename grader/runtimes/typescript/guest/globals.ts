import { installClock } from './clock';
import { console, print } from './console';
import { FileUrl } from './files';
import { install, unavailable } from './host';
import { installLanguage } from './language';
import { crypto, process } from './node';
import { random } from './random';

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
    alert: (message: unknown = '') => void print(`${String(message)}\n`),
    confirm: () => false,
    prompt: () => null,
  });
}
