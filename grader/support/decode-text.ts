import { isUtf8 } from 'node:buffer';
import type * as Whatwg from 'whatwg-encoding';

// Nearly all text is UTF-8, and every command would pay for loading the other encodings.
// eslint-disable-next-line @typescript-eslint/no-require-imports, @typescript-eslint/no-unsafe-return
const whatwg = (): typeof Whatwg => require('whatwg-encoding');

/** Reads text as editors and spreadsheets save it: UTF-8, UTF-16 with its mark, or Windows-1252. */
export function decodeText(bytes: Uint8Array): { text: string; wasUtf8: boolean } {
  const wasUtf8 = isUtf8(bytes);
  return {
    text: wasUtf8 ? new TextDecoder().decode(bytes) : whatwg().decode(bytes, 'windows-1252'),
    wasUtf8,
  };
}

/** Decodes, and ends every line with \n so that line numbers agree everywhere. */
export function decodeSource(bytes: Uint8Array): string {
  return decodeText(bytes).text.replace(/\r\n?/g, '\n');
}
