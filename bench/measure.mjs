import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';

export const CORES = os.availableParallelism();

const SAMPLE_MILLISECONDS = 100;
const running = new Set();

/** Runs a program to its end and returns what it printed. An exit code that is not allowed stops the benchmark. */
export async function run(command, args, { allowed = [0], ...options } = {}) {
  const child = spawn(command, args, { ...options, stdio: ['ignore', 'pipe', 'pipe'] });
  running.add(child.pid);
  const [output, errors] = [[], []];
  child.stdout.on('data', (chunk) => output.push(chunk));
  child.stderr.on('data', (chunk) => errors.push(chunk));
  const [code] = await once(child, 'close').finally(() => running.delete(child.pid));
  if (allowed.includes(code)) return Buffer.concat(output).toString();
  const printed = Buffer.concat([...output, ...errors]).toString();
  throw new Error(`${command} ${args.join(' ')} ended with ${code}:\n${printed.slice(-2000)}`);
}

/** The time that `action` takes, and the peak of the summed resident memory of all that it runs. */
export async function measure(action) {
  let megabytes = 0;
  const sampler = setInterval(() => {
    megabytes = Math.max(megabytes, sum([...running].map(treeKilobytes)) / 1024);
  }, SAMPLE_MILLISECONDS);
  const start = performance.now();
  try {
    const result = await action();
    return { seconds: (performance.now() - start) / 1000, megabytes, result };
  } finally {
    clearInterval(sampler);
  }
}

/**
 * Measures the items with one on each core. Each counts as the median one, so that a submission which really sleeps
 * does not slow a baseline down.
 */
export async function measureOnEveryCore(items, action) {
  const queue = [...items];
  const times = [];
  const lane = async () => {
    while (queue.length > 0) {
      const start = performance.now();
      await action(queue.shift());
      times.push((performance.now() - start) / 1000);
    }
  };
  const { megabytes } = await measure(() => Promise.all(Array.from({ length: CORES }, lane)));
  return { seconds: (median(times) * items.length) / CORES, megabytes, count: items.length };
}

export function median(numbers) {
  return numbers.toSorted((a, b) => a - b)[Math.floor(numbers.length / 2)];
}

/** Only Linux has /proc. Elsewhere, and for a process that has just ended, this is 0. */
function treeKilobytes(pid) {
  try {
    const own = /^VmRSS:\s+(\d+)/m.exec(fs.readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1] ?? 0;
    return Number(own) + sum(childrenOf(pid).map(treeKilobytes));
  } catch {
    return 0;
  }
}

function childrenOf(pid) {
  return fs.readdirSync(`/proc/${pid}/task`).flatMap((thread) => {
    try {
      return fs.readFileSync(`/proc/${pid}/task/${thread}/children`, 'utf8').match(/\d+/g) ?? [];
    } catch {
      return [];
    }
  });
}

function sum(numbers) {
  return numbers.reduce((total, number) => total + number, 0);
}
