import { isUtf8 } from 'node:buffer';
import type Iconv from 'iconv-lite';

export type Encoding = 'utf-8' | 'utf-16le' | 'utf-16be' | 'windows-1252';

export interface DecodedText {
  text: string;
  encoding: Encoding;
  hadByteOrderMark: boolean;
}

const MARKS: [Encoding, number[]][] = [
  ['utf-8', [0xef, 0xbb, 0xbf]],
  ['utf-16le', [0xff, 0xfe]],
  ['utf-16be', [0xfe, 0xff]],
];

// Nearly all text is UTF-8, and every command would pay for loading the other encodings.
// eslint-disable-next-line @typescript-eslint/no-require-imports, @typescript-eslint/no-unsafe-return
const iconv = (): typeof Iconv => require('iconv-lite');

/** Reads text as editors and spreadsheets save it. Line endings are kept. */
export function decodeText(bytes: Uint8Array): DecodedText {
  const marked = MARKS.find(([, mark]) => mark.every((byte, index) => bytes[index] === byte));
  const encoding = marked?.[0] ?? unmarkedUtf16(bytes) ?? (isUtf8(bytes) ? 'utf-8' : 'windows-1252');
  const buffer = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const text =
    encoding === 'utf-8' ? buffer.toString().replace(/^\uFEFF/, '') : iconv().decode(buffer, encoding);
  return { text, encoding, hadByteOrderMark: marked !== undefined };
}

/** Decodes, and ends every line with \n so that line numbers agree everywhere. */
export function decodeSource(bytes: Uint8Array): string {
  return decodeText(bytes).text.replace(/\r\n?/g, '\n');
}

// Latin text in UTF-16 has a zero in every other byte, which no other text has.
function unmarkedUtf16(bytes: Uint8Array): Encoding | undefined {
  const sample = bytes.subarray(0, 1024);
  const zeroShare = (parity: number): number =>
    sample.filter((byte, index) => byte === 0 && index % 2 === parity).length / (sample.length / 2);
  if (zeroShare(1) > 0.6 && zeroShare(0) < 0.1) return 'utf-16le';
  if (zeroShare(0) > 0.6 && zeroShare(1) < 0.1) return 'utf-16be';
  return undefined;
}
