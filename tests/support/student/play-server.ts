import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { CLI } from '../cli';

const running = [];
afterAll(() =>
  Promise.all(running.map((child) => child.exitCode === null && child.kill() && once(child, 'exit'))),
);

/** Starts `fairmark play` until the test file ends, and gives its address. */
export function startPlaying(args: string[]): Promise<string> {
  const child = spawn(process.execPath, [CLI, 'play', ...args]);
  running.push(child);
  let printed = '';
  return new Promise((resolve, reject) => {
    child.stderr.on('data', (text) => (printed += text));
    child.stdout.on('data', (text) => {
      const url = /http:\S+/.exec(String(text))?.[0];
      if (url) resolve(url);
    });
    child.on('exit', () => reject(new Error(`play ended: ${printed}`)));
  });
}
