import { stripVTControlCharacters } from 'node:util';

// No game's state is this long, and the cut keeps every pattern that reads it quick.
const MAX_LENGTH = 8000;

/** What a language prints for an object or array that has no toString of its own. */
export const OBJECT_ADDRESS = /(?<![\w.$])[\w.$]+;?@[0-9a-f]{1,8}\b|\[object Object\]/;

// Words that surround letters without being any. In capitals they may well be tiles.
const FILLER =
  /\b([Rr]ows?|[Cc]ol(umn)?s?|[Tt]iles?|[Ll]etters?|[Nn]o|N\/A|[Nn]one|[Nn]othing|[Ee]mpty|null|true|false|yet)\b|\b[a-z]=(?=\d)/g;

// What Java prints for a record, such as Tile[face=A, r=0, c=1].
const RECORD = /\b[A-Z]\w{0,30}\[(\w{1,30}=[^[\]\n]{0,80})\]/g;

/** Student text without colours, carriage returns, object addresses or records' names, which would mislead. */
export function plainText(text: string): string {
  return stripVTControlCharacters(text.slice(0, MAX_LENGTH))
    .replaceAll('\r', '')
    .replace(new RegExp(OBJECT_ADDRESS, 'g'), '?')
    .replace(RECORD, (_, fields: string) => `(${fields.replace(/\w+=|\b(true|false)\b/g, '')})`);
}

export function withoutFiller(text: string): string {
  return text.replace(FILLER, ' ');
}
