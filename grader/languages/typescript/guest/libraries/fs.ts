// The case's data files, under whatever this session has written. Nothing reaches a real disk.
import { bytesOf, textOf, viewOf } from '../bytes';
import { print } from '../console';
import { apply, ask, isObject, property, refuse } from '../host';
import { library } from '../library';
import { native } from '../native';
import { partial } from '../unavailable';

/** Text stays text until its bytes are needed. */
type Content = string | Uint8Array;

interface OpenFile {
  name: string;
  position: number;
  bytes?: Uint8Array;
}

const [STDIN, STDERR] = [0, 2];
/** Null for a file that was removed. */
const written = new Map<unknown, Content | null>();
const descriptors: (OpenFile | undefined)[] = ['/dev/stdin', '/dev/stdout', '/dev/stderr'].map((name) => ({
  name,
  position: 0,
}));

function failure(code: string, message: string, details?: object): Error {
  return Object.assign(new Error(`${code}: ${message}`), { code }, details);
}

function opened(descriptor: number, syscall: string): OpenFile {
  const file = descriptors[descriptor];
  if (file) return file;
  throw failure('EBADF', `bad file descriptor, ${syscall}`, { errno: -9, syscall });
}

function nameOf(file: unknown): string {
  if (typeof file === 'number') return opened(file, 'read').name;
  return isObject(file) && 'href' in file ? native('fileURLToPath', file.href) : String(file);
}

const keyOf = (name: string): unknown => native('path', 'resolve', name);

function find(name: string): Content | undefined {
  if (name === descriptors[STDIN]?.name) return '';
  const own = written.size > 0 ? written.get(keyOf(name)) : undefined;
  if (own !== undefined) return own ?? undefined;
  const file = ask('file', name);
  const text = property(file, 'text');
  if (typeof text !== 'string') return undefined;
  return property(file, 'binary') ? bytesOf(text, 'base64') : text;
}

function contentOf(file: unknown, syscall: string): Content {
  const path = nameOf(file);
  const content = find(path);
  if (content !== undefined) return content;
  throw failure('ENOENT', `no such file or directory, ${syscall} '${path}'`, { errno: -2, syscall, path });
}

const asBytes = (content: Content): Uint8Array => (typeof content === 'string' ? bytesOf(content) : content);
const encodingIn = (options: unknown): unknown =>
  typeof options === 'string' ? options : property(options, 'encoding');
const isUtf8 = (encoding: unknown): boolean => typeof encoding === 'string' && /^utf-?8$/i.test(encoding);

function readFileSync(file: unknown, options?: unknown): string | Uint8Array {
  const [content, encoding] = [contentOf(file, 'open'), encodingIn(options)];
  if (typeof content === 'string' && isUtf8(encoding)) return content;
  return encoding ? textOf(asBytes(content), encoding) : Buffer.from(asBytes(content));
}

function store(file: unknown, data: string | ArrayBufferView, options: unknown, appends: boolean): number {
  const name = nameOf(file);
  const bytes = typeof data === 'string' ? bytesOf(data, encodingIn(options)) : viewOf(data).slice();
  if (/^\/dev\/std(out|err)$/.test(name)) print(textOf(bytes));
  else written.set(keyOf(name), appends ? Buffer.concat([asBytes(find(name) ?? ''), bytes]) : bytes);
  return bytes.length;
}

function openSync(file: unknown, flags: unknown = 'r'): number {
  if (flags === 'w' || flags === 'a') store(file, '', undefined, flags === 'a');
  else if (flags === 'r' || flags === 'rs' || flags === 0) contentOf(file, 'open');
  else refuse('unsupported', `fs.openSync with the flags ${String(flags)}`);
  return descriptors.push({ name: nameOf(file), position: 0 }) - 1;
}

function readSync(descriptor: number, into: ArrayBufferView, ...rest: unknown[]): number {
  const [file, target, [options]] = [opened(descriptor, 'read'), viewOf(into), rest];
  const [offset, length, position] = isObject(options)
    ? ['offset', 'length', 'position'].map((name) => property(options, name))
    : rest;
  const at = Number(offset ?? 0);
  const given = Number(position ?? -1);
  const start = given < 0 ? file.position : given;
  file.bytes ??= asBytes(contentOf(descriptor, 'read'));
  const part = file.bytes.subarray(start, start + Number(length ?? target.length - at));
  target.set(part, at);
  if (given < 0) file.position += part.length;
  return part.length;
}

function statSync(file: unknown, options?: unknown): object | undefined {
  if (property(options, 'throwIfNoEntry') === false && find(nameOf(file)) === undefined) return undefined;
  const size = asBytes(contentOf(file, 'stat')).length;
  return partial('fs.Stats', {
    size,
    isFile: () => true,
    isDirectory: () => false,
    isSymbolicLink: () => false,
  });
}

function unlinkSync(file: unknown, options?: unknown): void {
  if (!property(options, 'force')) contentOf(file, 'unlink');
  written.set(keyOf(nameOf(file)), null);
}

const operations = {
  readFile: readFileSync,
  writeFile: (file: unknown, data: string, options?: unknown): void =>
    void store(file, data, options, typeof file === 'number' || property(options, 'flag') === 'a'),
  appendFile: (file: unknown, data: string, options?: unknown): void => void store(file, data, options, true),
  access: (file: unknown): void => void contentOf(file, 'access'),
  stat: statSync,
  lstat: statSync,
  unlink: unlinkSync,
  rm: unlinkSync,
  mkdir: (): void => undefined,
};

const descriptorOperations = {
  open: openSync,
  read: readSync,
  fstat: statSync,
  write: (descriptor: number, data: string, ...place: unknown[]): number =>
    place.some((each) => typeof each === 'number')
      ? refuse('unsupported', 'fs.writeSync with a position')
      : store(descriptor, data, place[1], true),
  close(descriptor: number): void {
    opened(descriptor, 'close');
    if (descriptor > STDERR) descriptors[descriptor] = undefined;
  },
};

type Operation = (...args: never[]) => unknown;

const later = (operation: Operation, args: unknown[]): Promise<unknown> =>
  Promise.resolve().then((): unknown => apply(operation, undefined, args));

function withCallback(operation: Operation): (...args: unknown[]) => void {
  return (...args) => {
    const callback = args.pop();
    const finish = (...results: unknown[]): void =>
      void (typeof callback === 'function' && apply(callback, undefined, results));
    later(operation, args).then(
      (result) => finish(null, result, ...(operation === readSync ? [args[1]] : [])),
      finish,
    );
  };
}

const constants = { F_OK: 0, R_OK: 4, W_OK: 2, O_RDONLY: 0 };

export const promises = partial('fs.promises', {
  ...Object.fromEntries(
    Object.entries(operations).map(([name, operation]) => [
      name,
      (...args: unknown[]) => later(operation, args),
    ]),
  ),
  constants,
});

export const fs = {
  ...Object.fromEntries(
    Object.entries({ ...operations, ...descriptorOperations }).flatMap(
      ([name, operation]): [string, unknown][] => [
        [`${name}Sync`, operation],
        [name, withCallback(operation)],
      ],
    ),
  ),
  existsSync: (file: unknown): boolean => find(nameOf(file)) !== undefined,
  createReadStream: (file: unknown, options?: unknown): object =>
    property(options, 'start') !== undefined || property(options, 'end') !== undefined
      ? refuse('unsupported', 'fs.createReadStream with a range')
      : library('streams').readStream((encoding) => readFileSync(file, encoding ?? options)),
  constants,
  promises,
};
