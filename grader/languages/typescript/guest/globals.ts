import { installClock } from './clock';
import { console } from './console';
import { installDates } from './dates';
import { ask, install, installLazily } from './host';
import { installLanguage } from './language';
import { library } from './library';
import { native } from './native';
import { crypto, process } from './node';
import { random } from './random';
import { unavailable } from './unavailable';

/** Real in Node or a browser, so using one is no mistake of the student's. */
const LACKING =
  `AbortController AbortSignal Audio AudioContext Blob BroadcastChannel ByteLengthQueuingStrategy
  CanvasRenderingContext2D CompressionStream CountQueuingStrategy Crypto CryptoKey CustomEvent DOMException DOMParser
  DecompressionStream Event EventTarget File FileReader FormData HTMLCanvasElement HTMLElement HTMLInputElement Headers
  Image ImageData KeyboardEvent MessageChannel MessageEvent MessagePort MouseEvent OffscreenCanvas Path2D Performance
  PerformanceObserver ReadableStream Request Response SubtleCrypto TextDecoderStream TextEncoderStream TransformStream
  WebAssembly WebSocket Worker WritableStream XMLHttpRequest addEventListener dispatchEvent document fetch
  getComputedStyle localStorage location navigator removeEventListener sessionStorage`.split(/\s+/);

function dialog<T>(message: unknown = '', reply: T): T {
  ask('text', String(message));
  return reply;
}

export function installGlobals(): void {
  installLanguage();
  installClock();
  installDates();
  install(Math, { random });
  installLazily(globalThis, {
    ...Object.fromEntries(LACKING.map((name) => [name, () => unavailable(name)])),
    Buffer: () => library('buffer').Buffer,
    Intl: () => library('intl').Intl,
    TextDecoder: () => library('encoding').TextDecoder,
    TextEncoder: () => library('encoding').TextEncoder,
    URL: () => library('url').url.URL,
    URLSearchParams: () => library('url').url.URLSearchParams,
  });
  install(globalThis, {
    console,
    process,
    crypto,
    atob: (text: unknown) => native('atob', String(text)),
    btoa: (text: unknown) => native('btoa', String(text)),
    global: globalThis,
    window: globalThis,
    self: globalThis,
    // As if the player dismissed each dialog.
    alert: (message: unknown) => dialog(message, undefined),
    confirm: (message: unknown) => dialog(message, false),
    prompt: (message: unknown) => dialog(message, null),
  });
}
