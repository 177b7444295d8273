// Pure functions of Node's that the guest may call with plain data. None depends on the machine's state.
import { atob as nodeAtob, btoa as nodeBtoa, Buffer } from 'node:buffer';
import path from 'node:path/posix';
import { fileURLToPath, pathToFileURL, URL, URLSearchParams } from 'node:url';
import { stripVTControlCharacters, TextDecoder } from 'node:util';
import { codeOf } from '../../../support/errors';
import { WORKING_FOLDER } from '../guest/folder';
import { pack, unpack } from '../guest/wire';
import { parseList } from './guest-data';
import { intl, Lacking, localised, parseDate, type Burn } from './locale';

const PATH_FUNCTIONS = 'normalize join dirname basename extname isAbsolute parse format'.split(' ');
const URL_PARTS = 'href origin protocol username password host hostname port pathname search hash'.split(' ');
const SEARCH_METHODS = 'append delete get getAll has set sort'.split(' ');
/** What reading or writing one character of a call costs. */
const FUEL_PER_CHARACTER = 2;
const FUEL_PER_CALL = 300;
const FUEL_PER_ERROR = 10_000;

function callOn(owner: object, allowed: string[], method: unknown, args: unknown[]): unknown {
  const member: unknown = allowed.includes(String(method)) && Reflect.get(owner, String(method));
  if (typeof member !== 'function') throw new Lacking(String(method));
  return Reflect.apply(member, owner, args);
}

function encodingOf(name: unknown): BufferEncoding {
  const encoding = typeof name === 'string' && name !== '' ? name : 'utf8';
  if (Buffer.isEncoding(encoding)) return encoding;
  throw Object.assign(new TypeError(`Unknown encoding: ${encoding}`), { code: 'ERR_UNKNOWN_ENCODING' });
}

/** The guest sends bytes as one character each. */
const bytesOf = (binary: unknown): Buffer => Buffer.from(String(binary), 'latin1');
const resolved = (...names: unknown[]): string =>
  String(callOn(path, ['resolve'], 'resolve', [WORKING_FOLDER, ...names]));

// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- the guest's types are derived from it
function nativesFor(burn: Burn) {
  return {
    intl: (...args: unknown[]) => intl(args, burn),
    localised: (...args: unknown[]) => localised(args, burn),
    parseDate: (text: unknown) => parseDate(String(text)),
    path(method: unknown, ...args: unknown[]): unknown {
      if (method === 'resolve') return resolved(...args);
      if (method === 'relative') return path.relative(resolved(args[0]), resolved(args[1]));
      return callOn(path, PATH_FUNCTIONS, method, args);
    },
    /** Gives the JSON of 32-bit words, which QuickJS turns into bytes without a loop of the guest's. */
    encode(text: unknown, encoding: unknown): { length: number; words: string } {
      const bytes = Buffer.from(String(text), encodingOf(encoding));
      const words = new Int32Array(Math.ceil(bytes.length / 4));
      new Uint8Array(words.buffer).set(bytes);
      return { length: bytes.length, words: `[${words.join()}]` };
    },
    decode: (binary: unknown, encoding: unknown) => bytesOf(binary).toString(encodingOf(encoding)),
    decodeAs(binary: unknown, label: unknown, fatal: unknown, ignoreBOM: unknown, stream: unknown) {
      const decoder = new TextDecoder(String(label), {
        fatal: fatal === true,
        ignoreBOM: ignoreBOM === true,
      });
      return {
        text: decoder.decode(bytesOf(binary), { stream: stream === true }),
        encoding: decoder.encoding,
      };
    },
    stripControls: (text: unknown) => stripVTControlCharacters(String(text)),
    atob: (text: unknown) => nodeAtob(String(text)),
    btoa: (text: unknown) => nodeBtoa(String(text)),
    /** The parts of a URL, after one of them is set. */
    url(href: unknown, base: unknown, part: unknown, value: unknown): Record<string, string> {
      const url = new URL(String(href), typeof base === 'string' ? base : undefined);
      if (URL_PARTS.includes(String(part))) Reflect.set(url, String(part), value);
      return Object.fromEntries(URL_PARTS.map((name) => [name, String(Reflect.get(url, name))]));
    },
    search(query: unknown, method: unknown, ...args: unknown[]) {
      const search = new URLSearchParams(String(query));
      const result = method === undefined ? [...search] : callOn(search, SEARCH_METHODS, method, args);
      return { query: search.toString(), result };
    },
    fileURLToPath: (url: unknown) => fileURLToPath(String(url), { windows: false }),
    pathToFileURL: (name: unknown) => pathToFileURL(resolved(name), { windows: false }).href,
  };
}

export type Natives = ReturnType<typeof nativesFor>;

/** Answers the guest's `native`. */
export function callNative(json: string, burn: Burn): object {
  burn(FUEL_PER_CALL + json.length * FUEL_PER_CHARACTER);
  const [name, packed] = parseList(json);
  let fuel = 0;
  try {
    const natives = nativesFor((units) => (fuel += units));
    const args = unpack(packed);
    return { value: pack(callOn(natives, Object.keys(natives), name, Array.isArray(args) ? args : [])) };
  } catch (error) {
    if (error instanceof Lacking) return { lacking: error.message };
    fuel += FUEL_PER_ERROR;
    const { name, message } = isError(error) ? error : new Error(String(error));
    return { error: { name, message, code: codeOf(error) } };
  } finally {
    burn(fuel);
  }
}

/** By its shape, as a DOMException is no native error and jest has a realm of its own. */
function isError(value: unknown): value is Error {
  return typeof value === 'object' && value !== null && 'name' in value && 'message' in value;
}
