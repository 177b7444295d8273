import { spawn } from 'node:child_process';
import path from 'node:path';

export const ROOT = path.resolve(__dirname, '..', '..');
export const CLI = path.join(ROOT, 'dist', 'cli', 'main.js');

export interface Finished {
  code: number | null;
  stdout: string;
  stderr: string;
}

export interface RunOptions {
  cwd?: string;
  env?: Record<string, string | undefined>;
  input?: string;
}

/** Runs a program to its end, outside the GitHub Actions run that may be running the tests. */
export function run(command: string, args: string[], options: RunOptions = {}): Promise<Finished> {
  const quiet = { NO_COLOR: '1', GITHUB_ACTIONS: undefined, GITHUB_STEP_SUMMARY: undefined };
  const child = spawn(command, args, { cwd: options.cwd, env: { ...process.env, ...quiet, ...options.env } });
  const finished: Finished = { code: null, stdout: '', stderr: '' };
  child.stdout.setEncoding('utf8').on('data', (text) => (finished.stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text) => (finished.stderr += text));
  child.stdin.on('error', () => undefined).end(options.input);
  return new Promise((resolve, reject) => {
    child.on('error', reject).on('close', (code) => resolve({ ...finished, code }));
  });
}

export function fairmark(args: string[], options: RunOptions = {}): Promise<Finished> {
  return run(process.execPath, [CLI, ...args], options);
}
