import { spawn } from 'node:child_process';

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/**
 * Runs a program on this terminal, and says whether it ended well or was stopped by the player.
 * A signal stops the program and not us, so that nothing of it is left behind.
 */
export function runAttached(command: string, args: string[], cwd: string): Promise<boolean> {
  const child = spawn(command, args, { cwd, stdio: 'inherit' });
  const stop = (): void => void child.kill();
  for (const signal of STOP_SIGNALS) process.on(signal, stop);
  return new Promise<boolean>((resolve, reject) => {
    child.on('error', reject).on('exit', (code, signal) => {
      resolve(code === 0 || child.killed || signal === 'SIGINT');
    });
  }).finally(() => STOP_SIGNALS.forEach((signal) => process.off(signal, stop)));
}
