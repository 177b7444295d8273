import { execFile } from 'node:child_process';

const TIMEOUT_MILLISECONDS = 300_000;

/** An account without privileges, for a grader that runs as root. */
export interface User {
  uid: number;
  gid: number;
}

/** Nothing of the grader's environment, but for what Windows needs to start a program. */
export function cleanEnvironment(): NodeJS.ProcessEnv {
  return process.platform === 'win32'
    ? { SystemRoot: process.env.SystemRoot }
    : { LC_ALL: 'C.UTF-8', TZ: 'UTC' };
}

/** Runs a program to its end. One that cannot start has simply not succeeded. */
export function runTool(
  command: string,
  args: string[],
  { cwd, env = cleanEnvironment(), user }: { cwd?: string; env?: NodeJS.ProcessEnv; user?: User } = {},
): Promise<{ succeeded: boolean; output: string }> {
  return new Promise((resolve) => {
    const options = { cwd, env, ...user, timeout: TIMEOUT_MILLISECONDS, windowsHide: true };
    execFile(command, args, options, (error, stdout, stderr) => {
      resolve({ succeeded: error === null, output: `${stdout}${stderr}`.trim() || (error?.message ?? '') });
    });
  });
}
