import { binaryOf, bytesOf, viewOf } from '../bytes';
import { native } from '../native';
import { unavailable } from '../unavailable';

export class TextEncoder {
  readonly encoding = 'utf-8';
  readonly encodeInto = unavailable('TextEncoder.encodeInto');

  encode(text: unknown = ''): Uint8Array {
    return bytesOf(String(text));
  }
}

export class TextDecoder {
  readonly encoding: string;
  readonly fatal: boolean;
  readonly ignoreBOM: boolean;
  /** What a stream has brought so far, and how much of its text has been returned. */
  #earlier = { binary: '', returned: 0 };

  constructor(label = 'utf-8', { fatal = false, ignoreBOM = false } = {}) {
    this.encoding = native('decodeAs', '', label).encoding;
    this.fatal = fatal;
    this.ignoreBOM = ignoreBOM;
  }

  decode(data: ArrayBufferView | ArrayBuffer = new ArrayBuffer(0), { stream = false } = {}): string {
    const { returned } = this.#earlier;
    const binary = this.#earlier.binary + binaryOf(viewOf(data));
    const { text } = native('decodeAs', binary, this.encoding, this.fatal, this.ignoreBOM, stream);
    // In UTF-8, nothing before a byte of ASCII bears on what follows it.
    const endsInAscii = this.encoding === 'utf-8' && binary !== '' && binary.slice(-1) < '\x80';
    if (!stream) this.#earlier = { binary: '', returned: 0 };
    else this.#earlier = endsInAscii ? { binary: ' ', returned: 1 } : { binary, returned: text.length };
    return text.slice(returned);
  }
}
