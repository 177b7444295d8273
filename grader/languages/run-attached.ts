import { spawn } from 'node:child_process';
import { Readable } from 'node:stream';
import { visible, withoutCiCommands } from '../support/safe-text';
import { CONFINED_ENVIRONMENT, type Confinement } from './bubblewrap';
import { InputError } from '../support/input-error';
import type { Game } from './game';

const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
const MAX_REPORT = 100_000;
// eslint-disable-next-line no-control-regex
const COLOUR = /(\u001b\[[\d;]*m)/;

type Confined = Extract<Confinement, { kind: 'confined' }>;

export interface Process {
  command: string;
  args: string[];
  cwd: string;
  /** The only folder of ours that a confined program sees. */
  scratch: string;
  confinement: Confined | undefined;
}

export interface Exit {
  /** Also true when the player stopped it. */
  endedWell: boolean;
  /** What it wrote to descriptor 3. */
  report: string;
}

/** Someone else's code is confined where it can be, and otherwise runs only with --unconfined. */
export async function confinementFor(
  game: Game,
  find: () => Promise<Confinement>,
): Promise<Confined | undefined> {
  if (game.trust === 'own') return undefined;
  const confinement = await find();
  if (confinement.kind === 'confined') return confinement;
  if (game.trust === 'allowed') return undefined;
  throw new InputError(game.path, 'it was not run.', confinement.message);
}

/** Runs a program on this terminal. A signal stops the program and not us, so that nothing of it is left behind. */
export function runAttached({ command, args, cwd, scratch, confinement }: Process): Promise<Exit> {
  const inScratch = ['--bind', scratch, scratch, '--remount-ro', '/'];
  const child = confinement
    ? spawn(confinement.command, [...startingIn(cwd, confinement), ...inScratch, command, ...args], {
        env: CONFINED_ENVIRONMENT,
        stdio: ['inherit', 'pipe', 'pipe', 'pipe'],
      })
    : spawn(command, args, { cwd, stdio: ['inherit', 'inherit', 'inherit', 'pipe'] });
  relay(child.stdout, process.stdout);
  relay(child.stderr, process.stderr);

  let report = '';
  const reports = child.stdio[3];
  if (reports instanceof Readable) {
    reports.setEncoding('utf8').on('data', (text: string) => (report = (report + text).slice(0, MAX_REPORT)));
  }
  const stop = (): void => void child.kill();
  for (const signal of STOP_SIGNALS) process.on(signal, stop);
  return new Promise<Exit>((resolve, reject) => {
    child.on('error', reject).on('close', (code, signal) => {
      resolve({ endedWell: code === 0 || child.killed || signal === 'SIGINT', report });
    });
  }).finally(() => STOP_SIGNALS.forEach((signal) => process.off(signal, stop)));
}

function startingIn(cwd: string, { args }: Confined): string[] {
  return args.with(args.indexOf('--chdir') + 1, cwd);
}

/** A confined program may colour its text, and give the terminal no other command. */
function relay(from: Readable | null, to: NodeJS.WriteStream): void {
  from?.setEncoding('utf8').on('data', (text: string) => {
    const parts = text.replaceAll('\r', '').split(COLOUR);
    to.write(parts.map((part) => (COLOUR.test(part) ? part : withoutCiCommands(visible(part)))).join(''));
  });
}
