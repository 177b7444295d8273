import { guestCode } from './guest-code';
import { Heap, USABLE_STACK_BYTES, type Image } from './heap';
import { instantiate, type Fuel, type QuickJs } from './quickjs';

const ENTRIES = ['define', 'prepare', 'start', 'preload', 'enqueue', 'step', 'trace'] as const;
const MAX_FUEL = 2 ** 31 - 1;
/** The C library and Node can differ in the last digit of these, so Node computes them. */
const MATH = [
  'pow',
  'exp',
  'expm1',
  'log',
  'log1p',
  'log2',
  'log10',
  'cbrt',
  'sin',
  'cos',
  'tan',
  'asin',
  'acos',
  'atan',
  'atan2',
  'sinh',
  'cosh',
  'tanh',
  'asinh',
  'acosh',
  'atanh',
] as const;
/** The host's functions are numbered: this one, and then those of MATH. */
const ASK = 1;
/** Where a context of this build keeps the calls and branches that are left until the next poll. */
const POLL_COUNTER_OFFSET = 232;
/** Where a runtime of this build keeps the flag to drop the source of the functions that it compiles. */
const STRIP_SOURCE_OFFSET = 228;
type Entry = (typeof ENTRIES)[number];

/** Either may throw, which unwinds QuickJS without running any `catch` or `finally` of the guest's. */
export interface Listener {
  answer(question: string, json: string): string | undefined;
  /** Called after every 10,000 calls and branches. */
  poll(): void;
}

/** An error that left the guest, such as a syntax error in the code that it was given. */
export class GuestError extends Error {
  constructor(
    message: string,
    readonly trace: string,
  ) {
    super(message);
  }
}

export const IDLE: Listener = { answer: () => undefined, poll: () => undefined };

/** One QuickJS with the guest code loaded. Pointers stay valid across images, as all descend from the first. */
export class Machine {
  listener = IDLE;
  /** True from entering the guest until it returns, and so for good if it was unwound. */
  private unwound = false;
  private readonly runtime: number;
  private readonly context: number;
  private readonly scratch: number;
  private readonly entries = new Map<Entry, number>();
  private readonly blank: Image;

  static async create(megabytes: number): Promise<Machine> {
    const heap = new Heap(megabytes);
    return new Machine(megabytes, heap, await instantiate(heap.memory));
  }

  private constructor(
    readonly megabytes: number,
    public heap: Heap,
    private js: QuickJs & { fuel: Fuel },
  ) {
    this.connect();
    this.scratch = js._malloc(16);
    heap.start = this.scratch;
    this.runtime = js._QTS_NewRuntime();
    js._QTS_RuntimeSetMaxStackSize(this.runtime, USABLE_STACK_BYTES);
    js._QTS_RuntimeEnableInterruptHandler(this.runtime);
    this.keepSource(false);
    this.context = js._QTS_NewContext(this.runtime, 0);
    const host = js._QTS_NewFunction(this.context, this.allocate('host'), 2, 0, ASK);
    this.replaceMath();
    const guest = this.invoke(this.evaluate(guestCode(), 'fairmark'), [host]);
    for (const name of ENTRIES)
      this.entries.set(name, js._QTS_GetProp(this.context, guest, this.newString(name)));
    this.blank = heap.save();
  }

  /** The work that built-ins may still do. Below zero, QuickJS traps. */
  get fuel(): number {
    return this.js.fuel.value;
  }

  set fuel(units: number) {
    this.js.fuel.value = Math.max(-1, Math.min(units, MAX_FUEL));
  }

  get ticksToPoll(): number {
    return this.heap.bytes.readInt32LE(this.context + POLL_COUNTER_OFFSET);
  }

  /** Goes back to an image, or to the guest code alone. */
  async restore(image?: Image): Promise<void> {
    const { heap } = this;
    // A grown memory cannot shrink, and an unwound instance has lost its stack pointer.
    if (heap.hasGrown) this.heap = Object.assign(new Heap(this.megabytes), { start: heap.start });
    if (heap.hasGrown || this.unwound) {
      this.heap.restore(this.blank);
      this.js = await instantiate(this.heap.memory);
      this.connect();
      this.unwound = false;
    }
    if (!image) this.heap.clear();
    this.heap.restore(image ?? this.blank);
    this.listener = IDLE;
    this.fuel = MAX_FUEL;
  }

  /** Compiles a module without running it. */
  define(file: string, code: string): void {
    this.keepSource(true);
    try {
      this.invoke(this.entry('define'), [this.newString(file), this.evaluate(code, `/${file}`)]);
    } finally {
      this.keepSource(false);
    }
  }

  call(name: Entry, text?: string): string {
    const args = text === undefined ? [] : [this.newString(text)];
    const result = this.invoke(this.entry(name), args);
    const reply = this.readString(result);
    this.js._QTS_FreeValuePointer(this.context, result);
    for (const argument of args) this.js._QTS_FreeValuePointer(this.context, argument);
    return reply;
  }

  /** Runs promise callbacks until none is left. */
  runJobs(): void {
    while (this.js._QTS_IsJobPending(this.runtime)) {
      const result = this.enter(() => this.js._QTS_ExecutePendingJob(this.runtime, -1, this.scratch));
      this.js._QTS_FreeValuePointer(this.context, result);
    }
  }

  /** Only source tells a student's class from a function. Ours would be two fifths of what every session restores. */
  private keepSource(keeps: boolean): void {
    this.heap.bytes[this.runtime + STRIP_SOURCE_OFFSET] = keeps ? 0 : 1;
  }

  private replaceMath(): void {
    const { js, context } = this;
    const math = js._QTS_GetProp(context, js._QTS_GetGlobalObject(context), this.newString('Math'));
    MATH.forEach((name, index) => {
      const replacement = js._QTS_NewFunction(
        context,
        this.allocate(name),
        Math[name].length,
        0,
        ASK + 1 + index,
      );
      js._QTS_SetProp(context, math, this.newString(name), replacement);
    });
  }

  private connect(): void {
    const argument = (args: number, index: number): string =>
      this.readString(this.js._QTS_ArgvGetJSValueConstPointer(args, index));
    const number = (args: number, index: number, count: number): number =>
      index < count
        ? this.js._QTS_GetFloat64(this.context, this.js._QTS_ArgvGetJSValueConstPointer(args, index))
        : NaN;
    this.js.callbacks = {
      callFunction: (_, _context, _self, count, args, id) => {
        const name = id === ASK ? undefined : MATH[id - ASK - 1];
        if (name)
          return this.js._QTS_NewFloat64(
            this.context,
            Math[name](number(args, 0, count), number(args, 1, Math.min(count, Math[name].length))),
          );
        const reply = count === 2 ? this.listener.answer(argument(args, 0), argument(args, 1)) : undefined;
        return reply === undefined ? 0 : this.newString(reply);
      },
      shouldInterrupt: () => {
        this.listener.poll();
        return 0;
      },
      freeHostRef: () => undefined,
    };
  }

  private entry(name: Entry): number {
    return this.entries.get(name) ?? 0;
  }

  private enter(call: () => number): number {
    const before = this.unwound;
    this.unwound = true;
    const result = call();
    this.unwound = before;
    return result;
  }

  private evaluate(code: string, file: string): number {
    const text = this.allocate(code);
    const result = this.enter(() =>
      this.js._QTS_Eval(this.context, text, Buffer.byteLength(code), this.allocate(file), 0, 0),
    );
    this.js._free(text);
    return this.checked(result);
  }

  private invoke(callee: number, args: number[]): number {
    args.forEach((argument, index) => this.heap.bytes.writeUInt32LE(argument, this.scratch + 4 * index));
    return this.checked(
      this.enter(() =>
        this.js._QTS_Call(this.context, callee, this.js._QTS_GetUndefined(), args.length, this.scratch),
      ),
    );
  }

  private checked(result: number): number {
    const error = this.js._QTS_ResolveException(this.context, result);
    if (error === 0) return result;
    const describe = (name: string): string =>
      this.readString(this.js._QTS_GetProp(this.context, error, this.newString(name)));
    throw new GuestError(describe('message'), describe('stack'));
  }

  private allocate(text: string): number {
    const length = Buffer.byteLength(text);
    const pointer = this.js._malloc(length + 1);
    if (pointer === 0) throw new GuestError('out of memory', '');
    this.heap.bytes.write(text, pointer);
    this.heap.bytes[pointer + length] = 0;
    return pointer;
  }

  private newString(text: string): number {
    const pointer = this.allocate(text);
    const value = this.js._QTS_NewString(this.context, pointer);
    this.js._free(pointer);
    return value;
  }

  private readString(value: number): string {
    const pointer = this.js._QTS_GetString(this.context, value);
    if (pointer === 0) return '';
    const { bytes } = this.heap;
    const text = bytes.toString('utf8', pointer, bytes.indexOf(0, pointer));
    this.js._QTS_FreeCString(this.context, pointer);
    return text;
  }
}
