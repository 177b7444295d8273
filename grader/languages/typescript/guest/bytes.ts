// Node does the conversions, as a loop over a dictionary's bytes would use up the student's steps.
import { apply, parse } from './host';
import { native } from './native';

const CHUNK = 16_384;
const parseWords: (json: string) => number[] = parse;

export function bytesOf(text: string, encoding?: unknown): Uint8Array<ArrayBuffer> {
  const { length, words } = native('encode', text, encoding);
  return new Uint8Array(new Int32Array(parseWords(words)).buffer.slice(0, length));
}

export function textOf(bytes: Uint8Array, encoding?: unknown): string {
  return native('decode', binaryOf(bytes), encoding);
}

/** One character for each byte. */
export function binaryOf(bytes: Uint8Array): string {
  let binary = '';
  for (let start = 0; start < bytes.length; start += CHUNK)
    binary += String(apply(String.fromCharCode, undefined, bytes.subarray(start, start + CHUNK)));
  return binary;
}

export function viewOf(data: ArrayBufferView | ArrayBuffer): Uint8Array {
  return ArrayBuffer.isView(data)
    ? new Uint8Array(data.buffer, data.byteOffset, data.byteLength)
    : new Uint8Array(data);
}
