// Provided and locked: connects the controller to the console.
import { readSync, writeSync } from 'node:fs';
import { Game } from '../Game';
import { play } from './BoggleText';

const STANDARD_INPUT = 0;
const STANDARD_OUTPUT = 1;
const LINE_FEED = 10;
const PAUSE_MILLISECONDS = 20;

/** Runs a read or a write, waiting while the console is not ready. Gives the number of bytes moved. */
function whenReady(transfer: () => number): number {
  for (;;) {
    try {
      return transfer();
    } catch (error) {
      const code = error instanceof Error && 'code' in error ? error.code : undefined;
      // Windows reports the end of a pipe as an error, and so does a reader that has gone away.
      if (code === 'EOF' || code === 'EPIPE') return 0;
      if (code !== 'EAGAIN' && code !== 'EINTR') throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, PAUSE_MILLISECONDS);
    }
  }
}

let unread = Buffer.alloc(0);

function readLine(): string | null {
  const chunk = Buffer.alloc(4096);
  while (!unread.includes(LINE_FEED)) {
    const count = whenReady(() => readSync(STANDARD_INPUT, chunk, 0, chunk.length, null));
    if (count === 0) break;
    unread = Buffer.concat([unread, chunk.subarray(0, count)]);
  }
  if (unread.length === 0) return null;

  const length = unread.indexOf(LINE_FEED) + 1 || unread.length;
  const line = unread.toString('utf8', 0, length);
  unread = unread.subarray(length);
  return line.replace(/\r?\n$/, '');
}

function write(text: string): void {
  let unwritten = Buffer.from(text);
  while (unwritten.length > 0) {
    const count = whenReady(() => writeSync(STANDARD_OUTPUT, unwritten));
    if (count === 0) return;
    unwritten = unwritten.subarray(count);
  }
}

play(new Game(), readLine, write);
write('\n');
