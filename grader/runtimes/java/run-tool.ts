import { execFile } from 'node:child_process';

const TIMEOUT_MILLISECONDS = 300_000;

/** Nothing of the grader's environment, but for what Windows needs to start a program. */
export function cleanEnvironment(): NodeJS.ProcessEnv {
  return process.platform === 'win32' ? { SystemRoot: process.env.SystemRoot } : { LC_ALL: 'C.UTF-8' };
}

/** Runs a program to its end. One that cannot start has simply not succeeded. */
export function runTool(
  command: string,
  args: string[],
  { cwd, env = cleanEnvironment() }: { cwd?: string; env?: NodeJS.ProcessEnv } = {},
): Promise<{ succeeded: boolean; output: string }> {
  return new Promise((resolve) => {
    const options = { cwd, env, timeout: TIMEOUT_MILLISECONDS, windowsHide: true };
    execFile(command, args, options, (error, stdout, stderr) => {
      resolve({ succeeded: error === null, output: `${stdout}${stderr}`.trim() || (error?.message ?? '') });
    });
  });
}
