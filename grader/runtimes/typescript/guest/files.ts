import { ask, property } from './host';
import { partial } from './unavailable';

export const WORKING_FOLDER = '/submission';

/** Enough of a URL to name a file beside a module. */
export class FileUrl {
  readonly pathname: string;
  readonly href: string;

  constructor(url: unknown, base?: unknown) {
    const from = base === undefined ? '/' : fileURLToPath(base).replace(/[^/]*$/, '');
    this.pathname = path.resolve(from, fileURLToPath(url));
    this.href = `file://${this.pathname}`;
  }

  toString(): string {
    return this.href;
  }
}

export function fileURLToPath(url: unknown): string {
  return String(url).replace(/^file:\/\//, '');
}

function normalize(name: string): string {
  const parts: string[] = [];
  for (const part of name.split('/')) {
    if (part === '..' && parts.length > 0 && parts.at(-1) !== '..') parts.pop();
    else if (part !== '.' && part !== '') parts.push(part);
  }
  return (name.startsWith('/') ? '/' : '') + parts.join('/') || '.';
}

export const path = {
  sep: '/',
  normalize,
  join: (...names: string[]): string => normalize(names.filter((name) => name !== '').join('/')),
  resolve: (...names: string[]): string =>
    normalize(
      names.reduce((from, name) => (name.startsWith('/') ? name : `${from}/${name}`), WORKING_FOLDER),
    ),
  dirname: (name: string): string => (name.includes('/') ? name.slice(0, name.lastIndexOf('/')) || '/' : '.'),
  basename: (name: string, suffix = ''): string => {
    const base = name.slice(name.lastIndexOf('/') + 1);
    return base.endsWith(suffix) ? base.slice(0, base.length - suffix.length) : base;
  },
  extname: (name: string): string => /(?<=[^/])\.[^./]*$/.exec(name)?.[0] ?? '',
  isAbsolute: (name: string): boolean => name.startsWith('/'),
};

function readText(file: unknown): string {
  if (file === 0 || file === '/dev/stdin') return '';
  const name = fileURLToPath(file);
  const text = ask('file', name);
  if (typeof text === 'string') return text;
  throw Object.assign(new Error(`ENOENT: no such file or directory, open '${name}'`), {
    code: 'ENOENT',
    path: name,
  });
}

/** What reading without an encoding gives. Beginners only ever turn it into text. */
export class FileBuffer {
  readonly #text: string;

  constructor(text: string) {
    this.#text = text;
  }

  get length(): number {
    return this.#text.length;
  }

  toString(): string {
    return this.#text;
  }
}

function readFileSync(file: unknown, options?: unknown): string | FileBuffer {
  const text = readText(file);
  return typeof options === 'string' || property(options, 'encoding') ? text : new FileBuffer(text);
}

const readLater = (file: unknown, options?: unknown): Promise<unknown> =>
  Promise.resolve().then(() => readFileSync(file, options));

export const fsPromises = partial('fs.promises', { readFile: readLater });

export const fs = {
  readFileSync,
  existsSync: (file: unknown): boolean => typeof ask('file', fileURLToPath(file)) === 'string',
  accessSync: (file: unknown): void => void readText(file),
  statSync: (file: unknown): object => ({
    size: readText(file).length,
    isFile: () => true,
    isDirectory: () => false,
  }),
  readFile(file: unknown, ...rest: unknown[]): void {
    const callback = rest.pop();
    const finish = (...results: unknown[]): void =>
      void (typeof callback === 'function' && Reflect.apply(callback, undefined, results));
    readLater(file, rest[0]).then((content) => finish(null, content), finish);
  },
  constants: { F_OK: 0, R_OK: 4 },
  promises: fsPromises,
};
