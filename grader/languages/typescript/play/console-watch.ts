// Loaded before a console game, in its process. It tells `play` of an uncaught error or an endless loop.
import fs from 'node:fs';
import { isatty } from 'node:tty';
import { ENDLESS_LOOP, watchLoops } from './loop-watch';

const REPORTS = 3;

function end(report: object): void {
  fs.writeSync(REPORTS, JSON.stringify(report));
  process.exit(1);
}

process.on('uncaughtException', (thrown: unknown) => {
  end({
    message: String(thrown).slice(0, 5000),
    stack: thrown instanceof Error ? thrown.stack?.slice(-5000) : '',
  });
});

const { enter, rest } = watchLoops((file, line) => end({ message: ENDLESS_LOOP, file, line }));
Object.assign(globalThis, { fairmarkLoop: enter });

// A loop that asks the player for input may run for as long as the player likes.
fs.readSync = new Proxy(fs.readSync, {
  apply(read, self, args: unknown[]): unknown {
    let count: unknown;
    try {
      return (count = Reflect.apply(read, self, args));
    } finally {
      if (count !== 0 && (args[0] === 0 || (typeof args[0] === 'number' && isatty(args[0])))) rest();
    }
  },
});
