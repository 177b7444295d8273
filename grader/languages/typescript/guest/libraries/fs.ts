// The case's data files, under whatever this session has written. Nothing reaches a real disk.
import { bytesOf, textOf, viewOf } from '../bytes';
import { apply, ask, isObject, property, refuse, stringify } from '../host';
import { library } from '../library';
import { native } from '../native';
import { tracked } from '../rejections';
import { partial } from '../unavailable';

/** Text stays text until its bytes are needed. */
type Content = string | Uint8Array;

interface OpenFile {
  name: string;
  position: number;
  bytes?: Uint8Array;
}

const STDERR = 2;
const TYPED = /^\/dev\/(stdin|tty|fd\/0)$/;
/** The part of a typed line that has yet to be read. */
let typed: Uint8Array = new Uint8Array(0);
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
  if (TYPED.test(name)) return '';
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
const asText = (content: Content): string => (typeof content === 'string' ? content : textOf(content));
const encodingIn = (options: unknown): unknown =>
  typeof options === 'string' ? options : property(options, 'encoding');
const isUtf8 = (encoding: unknown): boolean => typeof encoding === 'string' && /^utf-?8$/i.test(encoding);

/** Nothing is typed outside a whole program. */
function input(question: 'read-line' | 'read-all'): string {
  const typed = ask(question);
  return typeof typed === 'string' ? typed : '';
}

function allTyped(): string {
  const begun = typed.length > 0 ? textOf(typed) : '';
  typed = typed.subarray(typed.length);
  return begun + input('read-all');
}

/** As from a terminal, one read gets no more than one line. */
function someTyped(most: number): Uint8Array {
  if (typed.length === 0) typed = bytesOf(input('read-line'));
  const part = typed.subarray(0, most);
  typed = typed.subarray(part.length);
  return part;
}

function readFileSync(file: unknown, options?: unknown): string | Uint8Array {
  const content = TYPED.test(nameOf(file)) ? allTyped() : contentOf(file, 'open');
  const encoding = encodingIn(options);
  if (typeof content === 'string' && isUtf8(encoding)) return content;
  return encoding ? textOf(asBytes(content), encoding) : Buffer.from(asBytes(content));
}

function store(file: unknown, data: unknown, options: unknown, appends: boolean): Content {
  if (typeof data !== 'string' && !ArrayBuffer.isView(data)) {
    const message =
      'The "data" argument must be of type string or an instance of Buffer, TypedArray, or DataView.';
    throw Object.assign(new TypeError(message), { code: 'ERR_INVALID_ARG_TYPE' });
  }
  const [name, encoding] = [nameOf(file), encodingIn(options) ?? 'utf8'];
  const added =
    typeof data !== 'string' ? viewOf(data).slice() : isUtf8(encoding) ? data : bytesOf(data, encoding);
  if (/^\/dev\/(stdout|stderr|tty)$/.test(name)) {
    ask(name === '/dev/stderr' ? 'err' : 'out', asText(added));
    return added;
  }
  const key = keyOf(name);
  const isAddition = appends && written.has(key);
  const before = (appends ? find(name) : undefined) ?? '';
  const whole =
    typeof before === 'string' && typeof added === 'string'
      ? before + added
      : Buffer.concat([asBytes(before), asBytes(added)]);
  written.set(key, whole);
  ask('changed-file', stringify([isAddition ? 'append' : 'write', key, asText(isAddition ? added : whole)]));
  return added;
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
  if (TYPED.test(file.name)) {
    const line = someTyped(Number(length ?? target.length - at));
    target.set(line, at);
    return line.length;
  }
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
  const key = keyOf(nameOf(file));
  written.set(key, null);
  ask('changed-file', stringify(['remove', key]));
}

function copyFileSync(from: unknown, to: unknown): void {
  store(to, contentOf(from, 'copyfile'), undefined, false);
}

function renameSync(from: unknown, to: unknown): void {
  const content = contentOf(from, 'rename');
  unlinkSync(from);
  store(to, content, undefined, false);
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
  copyFile: copyFileSync,
  rename: renameSync,
  mkdir: (): void => undefined,
};

const descriptorOperations = {
  open: openSync,
  read: readSync,
  fstat: statSync,
  write: (descriptor: number, data: string, ...place: unknown[]): number =>
    place.some((each) => typeof each === 'number')
      ? refuse('unsupported', 'fs.writeSync with a position')
      : asBytes(store(descriptor, data, place[1], true)).length,
  close(descriptor: number): void {
    opened(descriptor, 'close');
    if (descriptor > STDERR) descriptors[descriptor] = undefined;
  },
};

type Operation = (...args: never[]) => unknown;

const later = (operation: Operation, args: unknown[]): Promise<unknown> =>
  tracked(Promise.resolve().then((): unknown => apply(operation, undefined, args)));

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
  createWriteStream(file: unknown, options?: unknown): object {
    store(file, '', undefined, property(options, 'flags') === 'a');
    return library('streams').writeStream((data) => store(file, data, options, true));
  },
  constants,
  promises,
};
