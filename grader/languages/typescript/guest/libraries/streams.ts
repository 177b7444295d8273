// Reading a file by events, by `for await` or by lines. It arrives whole, as soon as the current call has returned.
import { apply, isObject, property } from '../host';
import { tracked } from '../rejections';
import { partial } from '../unavailable';
import { EventEmitter } from './events';

type Read = (encoding?: string) => string | Uint8Array;

const readers = new WeakMap<object, Read>();

/** Emits each item, then the closing events. */
function emitterOf(
  name: string,
  event: string,
  closing: string[],
  items: () => unknown[],
  members: object,
): object {
  const emitter = new EventEmitter();
  let isOpen = true;
  const close = (): void => {
    if (!isOpen) return;
    isOpen = false;
    for (const each of closing) emitter.emit(each);
  };
  void tracked(Promise.resolve()).then(() => {
    let all: unknown[];
    try {
      all = items();
    } catch (error) {
      return void emitter.emit('error', error);
    }
    if (emitter.listenerCount(event) > 0) for (const item of all) if (isOpen) emitter.emit(event, item);
    close();
  });
  async function* iterate(): AsyncGenerator<unknown> {
    yield* await Promise.resolve().then(items);
  }
  return partial(
    name,
    Object.assign(emitter, members, { close, destroy: close, [Symbol.asyncIterator]: iterate }),
  );
}

export function readStream(read: Read): object {
  let encoding: string | undefined;
  const setEncoding = (name: string): object => ((encoding = name), stream);
  const chunks = (): unknown[] => [read(encoding)].filter(({ length }) => length > 0);
  const stream = emitterOf('fs.ReadStream', 'data', ['end', 'close'], chunks, { setEncoding });
  readers.set(stream, read);
  return stream;
}

export function writeStream(append: (data: unknown) => void): object {
  const emitter = new EventEmitter();
  const soon = (work: () => void): void => void tracked(Promise.resolve()).then(work);
  const write = (...args: unknown[]): boolean => {
    const [data, done] = [args[0], args.at(-1)];
    if (data !== undefined && typeof data !== 'function') append(data);
    if (typeof done === 'function') soon(() => void apply(done, undefined, []));
    return true;
  };
  const end = (...args: unknown[]): object => {
    write(...args);
    soon(() => ['finish', 'close'].forEach((event) => emitter.emit(event)));
    return stream;
  };
  const stream = partial('fs.WriteStream', Object.assign(emitter, { write, end, close: end }));
  return stream;
}

/** Undefined unless the input is a file. */
export function linesOf(options: unknown): object | undefined {
  const input = property(options, 'input') ?? options;
  const read = isObject(input) ? readers.get(input) : undefined;
  if (!read) return undefined;
  const lines = (): string[] => {
    const all = String(read('utf8')).replaceAll('\r\n', '\n').split('\n');
    return all.at(-1) === '' ? all.slice(0, -1) : all;
  };
  return emitterOf('readline.Interface', 'line', ['close'], lines, {});
}
