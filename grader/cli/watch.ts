import { once } from 'node:events';
import path from 'node:path';
import { watch as watchFiles } from 'chokidar';
import { mayHoldSource } from '../intake/files/file-kinds';
import { InputError } from '../support/input-error';

// An editor saves in several writes, and they should cause one run.
const SETTLE_MILLISECONDS = 25;

/** Runs `action` now and after each save, one run at a time, until Ctrl+C. */
export async function watch(target: string, action: () => Promise<void>): Promise<void> {
  let running = Promise.resolve();
  let isQueued = false;
  let timer: NodeJS.Timeout | undefined;

  const runOnce = async (): Promise<void> => {
    isQueued = false;
    if (process.stdout.isTTY) console.clear();
    try {
      await action();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      process.stderr.write(`${error.message}\n`);
    }
    process.stderr.write('\nWatching for changes. Press Ctrl+C to stop.\n');
  };
  const enqueue = (): void => {
    if (!isQueued) running = running.then(runOnce);
    isQueued = true;
  };

  const ignored = (file: string): boolean =>
    /(^|[\\/])(node_modules|\.[^\\/.][^\\/]*)$/.test(path.relative(target, file));
  const watcher = watchFiles(target, { ignored, ignoreInitial: true }).on('all', (_event, file) => {
    if (!mayHoldSource(file)) return;
    clearTimeout(timer);
    timer = setTimeout(enqueue, SETTLE_MILLISECONDS);
  });
  watcher.once('ready', enqueue);

  await once(process, 'SIGINT');
  clearTimeout(timer);
  await watcher.close();
}
