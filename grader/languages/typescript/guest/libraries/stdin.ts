// A whole program's standard input. A line is typed only when something waits for it, as at a terminal.
import { apply, ask, isObject, property } from '../host';
import { library } from '../library';
import { tracked } from '../rejections';
import { partial } from '../unavailable';
import { EventEmitter } from './events';

/** Whatever is open on standard input. Each gets every line, as in Node. */
interface Reader {
  state(): 'paused' | 'idle' | 'waiting';
  take(line: string): void;
  end(): void;
}

const readers = new Set<Reader>();

/** With its line ending, or undefined at the end of input. */
function readLine(): string | undefined {
  const line = ask('read-line');
  return typeof line === 'string' && line !== '' ? line : undefined;
}

const bare = (line: string): string => line.replace(/\r?\n$/, '');
const active = (): Reader[] => [...readers].filter((reader) => reader.state() !== 'paused');

/** Says whether anything was waiting. */
export function typeLine(): boolean {
  const listening = active();
  if (!listening.some((reader) => reader.state() === 'waiting')) return false;
  const line = readLine();
  if (line === undefined) return endInput();
  for (const reader of listening) if (readers.has(reader)) reader.take(line);
  return true;
}

/** Says whether anything was still open. */
export function endInput(): boolean {
  const listening = active();
  for (const reader of listening) if (readers.delete(reader)) reader.end();
  return listening.length > 0;
}

/** What `for await` reads from. */
class Queue {
  private readonly items: unknown[] = [];
  private readonly waiting: ((result: IteratorResult<unknown>) => void)[] = [];
  private state: 'unused' | 'open' | 'ended' = 'unused';

  get isAwaited(): boolean {
    return this.waiting.length > 0;
  }

  add(value: unknown): void {
    const waiter = this.waiting.shift();
    if (waiter) waiter({ value, done: false });
    else if (this.state === 'open') this.items.push(value);
  }

  end(): void {
    this.state = 'ended';
    for (const waiter of this.waiting.splice(0)) waiter({ value: undefined, done: true });
  }

  iterator(): AsyncIterableIterator<unknown> {
    if (this.state === 'unused') this.state = 'open';
    const iterator: AsyncIterableIterator<unknown> = {
      next: () =>
        tracked(
          new Promise((resolve) => {
            if (this.items.length > 0) resolve({ value: this.items.shift(), done: false });
            else if (this.state === 'ended') resolve({ value: undefined, done: true });
            else this.waiting.push(resolve);
          }),
        ),
      [Symbol.asyncIterator]: () => iterator,
    };
    return iterator;
  }
}

function createStdin(): object {
  const [events, queue] = [new EventEmitter(), new Queue()];
  let [isPaused, encoding, unread]: [boolean, string | undefined, string] = [false, undefined, ''];
  const chunkOf = (text: string): unknown =>
    encoding === undefined
      ? Buffer.from(text)
      : /^utf-?8$/i.test(encoding)
        ? text
        : Buffer.from(text, 'utf8').toString(Buffer.isEncoding(encoding) ? encoding : 'utf8');
  const isWanted = (): boolean =>
    queue.isAwaited || events.listenerCount('data') + events.listenerCount('readable') > 0;
  const reader: Reader = {
    state: () => (isPaused ? 'paused' : isWanted() ? 'waiting' : 'idle'),
    take(line) {
      if (!isWanted()) return;
      const chunk = chunkOf(line);
      queue.add(chunk);
      events.emit('data', chunk);
      if (events.listenerCount('readable') > 0) unread += line;
      events.emit('readable');
    },
    end() {
      events.emit('readable');
      queue.end();
      events.emit('end');
      events.emit('close');
    },
  };
  readers.add(reader);
  const chained = (act: (given: string) => unknown) => (given: string) => (act(given), stream);
  const stream: object = partial(
    'process.stdin',
    Object.assign(events, {
      fd: 0,
      isTTY: undefined,
      setEncoding: chained((name) => (encoding = name)),
      pause: chained(() => (isPaused = true)),
      resume: chained(() => (isPaused = false)),
      destroy: chained(() => readers.delete(reader)),
      ref: chained(() => undefined),
      unref: chained(() => undefined),
      read(): unknown {
        const text = unread;
        unread = '';
        return text === '' ? null : chunkOf(text);
      },
      [Symbol.asyncIterator]: () => queue.iterator(),
    }),
  );
  return stream;
}

export const stdin = createStdin();

function createInterface(promises: boolean, options: unknown, secondArgument: unknown): object {
  const isPositional = options === stdin;
  if (!isPositional && property(options, 'input') !== stdin) {
    const lines = library('streams').linesOf(options);
    if (lines) return lines;
    throw new TypeError('input.on is not a function');
  }
  const output = isPositional ? secondArgument : property(options, 'output');
  const [events, queue] = [new EventEmitter(), new Queue()];
  const given = isPositional ? undefined : property(options, 'prompt');
  let prompt = typeof given === 'string' ? given : '> ';
  let question: { text: string; answer: (line: string) => void } | undefined;
  let isPaused = false;

  const reader: Reader = {
    state: () =>
      isPaused
        ? 'paused'
        : question || queue.isAwaited || events.listenerCount('line') > 0
          ? 'waiting'
          : 'idle',
    take(line) {
      const asked = question;
      question = undefined;
      if (asked) return asked.answer(bare(line));
      queue.add(bare(line));
      events.emit('line', bare(line));
    },
    end() {
      Object.assign(events, { closed: true });
      queue.end();
      events.emit('close');
    },
  };
  const showPrompt = (): void => {
    isPaused = false;
    const write = property(output, 'write');
    if (typeof write === 'function') apply(write, output, [question?.text ?? prompt]);
  };
  const put = (text: unknown, answer: (line: string) => void): void => {
    if (!readers.has(reader))
      throw Object.assign(new Error('readline was closed'), { code: 'ERR_USE_AFTER_CLOSE' });
    // Node repeats a question that is still open, and forgets the new one.
    question ??= { text: String(text), answer };
    showPrompt();
  };
  const promised = (text: unknown): Promise<string> => tracked(new Promise((resolve) => put(text, resolve)));
  const withCallback = (text: unknown, ...rest: unknown[]): void => {
    const callback = rest.at(-1);
    if (typeof callback === 'function') put(text, (line) => void apply(callback, undefined, [line]));
  };
  const close = (): void => void (readers.delete(reader) && reader.end());
  readers.add(reader);
  const lines: object = partial(
    'readline.Interface',
    Object.assign(events, {
      input: stdin,
      output: isObject(output) ? output : undefined,
      terminal: false,
      closed: undefined,
      question: promises
        ? promised
        : Object.assign(withCallback, { [Symbol.for('nodejs.util.promisify.custom')]: promised }),
      prompt: showPrompt,
      setPrompt: (text: unknown) => void (prompt = String(text)),
      getPrompt: () => prompt,
      pause: () => ((isPaused = true), lines),
      resume: () => ((isPaused = false), lines),
      close,
      [Symbol.dispose]: close,
      [Symbol.asyncIterator]: () => queue.iterator(),
    }),
  );
  return lines;
}

function askAndWait(question: unknown = ''): string | undefined {
  ask('out', String(question));
  const line = readLine();
  return line === undefined ? undefined : bare(line);
}

/** The package readline-sync asks again until it gets a number. */
const numberBy = (parse: (text: string) => number) => (question: unknown) => {
  for (;;) {
    const line = askAndWait(question);
    const number = parse(line ?? '');
    if (!Number.isNaN(number) || line === undefined) return number;
    ask('out', 'Input valid number, please.\n');
  }
};

const readline = (promises: boolean): object => ({
  createInterface: (options: unknown, output: unknown) => createInterface(promises, options, output),
});

export const inputModules = {
  readline: () => ({ ...readline(false), promises: partial('readline.promises', readline(true)) }),
  'readline/promises': () => readline(true),
  'prompt-sync': () => () => (question: unknown, usual: unknown) => {
    const line = askAndWait(isObject(question) ? property(question, 'ask') : question);
    return line === '' && typeof usual === 'string' ? usual : (line ?? null);
  },
  'readline-sync': () => ({
    question: (question: unknown) => askAndWait(question)?.trim() ?? '',
    prompt: () => askAndWait('> ')?.trim() ?? '',
    questionInt: numberBy((text) => parseInt(text, 10)),
    questionFloat: numberBy(parseFloat),
  }),
};
