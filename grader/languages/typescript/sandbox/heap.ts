import { createMemory, INITIAL_MEGABYTES, type Memory } from './quickjs';

/** This build of QuickJS lays its memory out as static data, a stack of this size that grows down, then the heap. */
const STACK_BYTES = 5 * 2 ** 20;
/** About 8,500 calls of a small function. Node allows about 11,000. */
export const USABLE_STACK_BYTES = 1.5 * 2 ** 20;
const CANARY_BYTES = 8192;
const BLOCK = 65_536;
const PAGE = 4096;
const ZEROS = Buffer.alloc(BLOCK);

/** Everything that QuickJS knows at one moment between calls. */
export interface Image {
  statics: Buffer;
  heap: Buffer;
}

/** A capped WebAssembly memory, which can be saved and put back in microseconds. */
export class Heap {
  readonly memory: Memory;
  bytes: Buffer;
  /** An allocation was refused. */
  exhausted = false;
  /** Where the stack ends and the heap begins. */
  start = 0;

  constructor(maximumMegabytes: number) {
    this.memory = createMemory(maximumMegabytes);
    this.bytes = Buffer.from(this.memory.buffer);
    const grow = this.memory.grow.bind(this.memory);
    // The allocator asks for less after a refusal, so only its last attempt counts.
    this.memory.grow = (pages) => {
      this.exhausted = true;
      const before = grow(pages);
      this.exhausted = false;
      this.bytes = Buffer.from(this.memory.buffer);
      return before;
    };
  }

  get hasGrown(): boolean {
    return this.bytes.length > INITIAL_MEGABYTES * 2 ** 20;
  }

  /** Whether the stack has reached its end. The marks stay even when a student catches the overflow. */
  get overflowed(): boolean {
    const end = this.start - USABLE_STACK_BYTES;
    return ZEROS.compare(this.bytes, end, end + CANARY_BYTES, 0, CANARY_BYTES) !== 0;
  }

  save(): Image {
    return {
      statics: Buffer.from(this.bytes.subarray(0, this.start - STACK_BYTES)),
      heap: Buffer.from(this.bytes.subarray(this.start - PAGE, this.end())),
    };
  }

  restore({ statics, heap }: Image): void {
    if (this.start + heap.length > this.bytes.length)
      this.memory.grow(Math.ceil((this.start + heap.length - this.bytes.length) / BLOCK));
    this.bytes.set(statics);
    this.bytes.set(heap, this.start - PAGE);
    this.bytes.fill(0, this.start - USABLE_STACK_BYTES, this.start - USABLE_STACK_BYTES + CANARY_BYTES);
    this.exhausted = false;
  }

  /** Wipes what earlier programs left, so that the next image is no larger than it must be. */
  clear(): void {
    this.bytes.fill(0, this.start, this.end());
  }

  /** The allocator keeps a header after the last block in use, so nothing lives past the last byte that is set. */
  private end(): number {
    let end = this.bytes.length;
    for (const size of [BLOCK, PAGE])
      while (end > this.start && ZEROS.compare(this.bytes, end - size, end, 0, size) === 0) end -= size;
    return Math.max(end, this.start);
  }
}
