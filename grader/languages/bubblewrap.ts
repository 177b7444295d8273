import { execFile } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';

export const CONFINED_SCRATCH = '/scratch';
export const CONFINED_ENVIRONMENT: NodeJS.ProcessEnv = { LC_ALL: 'C.UTF-8' };
const SCRATCH_BYTES = 64 * 2 ** 20;
const TRIAL_MILLISECONDS = 300_000;

/** What any program needs to start. Not all of /usr: a course's files may be under it. */
const LIBRARY_PATHS = ['/lib', '/lib64', '/usr/lib', '/usr/lib64', '/etc/ld.so.cache'];
/** npm installs a global package, and so the solutions, here. */
const HIDDEN_PATHS = ['/usr/lib/node_modules', '/lib/node_modules'];

const ALLOW_NAMESPACES = `Bubblewrap needs unprivileged user namespaces.
On Ubuntu 24.04, AppArmor withholds them. Allow them for bubblewrap alone:
  echo 'abi <abi/4.0>, profile bwrap /usr/bin/bwrap flags=(unconfined) { userns, }' | sudo tee /etc/apparmor.d/bwrap
  sudo apparmor_parser -r /etc/apparmor.d/bwrap
In Docker, start the container with:
  --security-opt seccomp=unconfined --security-opt apparmor=unconfined --security-opt systempaths=unconfined
  If its host is Ubuntu 24.04, also run there: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
Elsewhere, use sysctl to set user.max_user_namespaces above 0 and, if it exists, kernel.unprivileged_userns_clone to 1.`;

export type Confinement =
  { kind: 'confined'; command: string; args: string[] } | { kind: 'unconfined'; message: string };

/** A program that runs students' code. */
export interface Interpreter {
  /** What it runs, such as "Java code". */
  subject: string;
  /** The files and folders that it needs, beyond the system's libraries. */
  needs: () => string[];
  /** A command line that starts it and ends at once. */
  trial: string[];
}

/** Bubblewrap may be installed and yet not allowed to run, so only a trial launch tells. */
export async function confine(
  { subject, needs, trial }: Interpreter,
  user?: { uid: number; gid: number },
): Promise<Confinement> {
  if (process.platform !== 'linux') {
    const fix = 'Run fairmark in WSL 2 or in a Linux container, with bubblewrap installed.';
    return unconfined(subject, 'confinement needs Linux', fix);
  }
  const command = (process.env.PATH ?? '')
    .split(path.delimiter)
    .map((folder) => path.join(folder, 'bwrap'))
    .find((file) => path.isAbsolute(file) && fs.existsSync(file));
  if (command === undefined) {
    const fix = `Install it (Debian and Ubuntu: sudo apt install bubblewrap).\n${ALLOW_NAMESPACES}`;
    return unconfined(subject, 'bubblewrap is not installed', fix);
  }

  const mounts = mountsFor(needs());
  let failure: string | undefined;
  // Older versions cannot limit the size of the scratch directory.
  for (const size of [['--size', String(SCRATCH_BYTES)], []]) {
    const args = [...mounts, ...size, '--tmpfs', CONFINED_SCRATCH, '--chdir', CONFINED_SCRATCH];
    failure = await new Promise((resolve) => {
      const options = { env: CONFINED_ENVIRONMENT, timeout: TRIAL_MILLISECONDS, ...user };
      execFile(command, [...args, ...trial], options, (error, stdout, stderr) =>
        resolve(
          error ? `${stderr}${stdout}`.trim() || `it ended with ${error.code ?? error.signal}` : undefined,
        ),
      );
    });
    if (failure === undefined) return { kind: 'confined', command, args };
  }
  return unconfined(subject, `bubblewrap could not start (${failure?.split('\n')[0]})`, ALLOW_NAMESPACES);
}

export function unconfined(subject: string, cause: string, fix: string): Confinement {
  const message =
    `${subject} cannot be confined here, because ${cause}. It could reach the network, and read and change your ` +
    `files, the solutions and other submissions included.\n${fix}\nOr pass --unconfined to run it as it is.`;
  return { kind: 'unconfined', message };
}

function mountsFor(needed: string[]): string[] {
  const hidden = HIDDEN_PATHS.filter((folder) => fs.existsSync(folder));
  return [
    ...['--unshare-all', '--die-with-parent', '--new-session', '--cap-drop', 'ALL'],
    ...['--dev', '/dev', '--remount-ro', '/dev', '--proc', '/proc'],
    ...[...LIBRARY_PATHS, ...needed].flatMap((file) => ['--ro-bind-try', file, file]),
    ...hidden.flatMap((folder) => ['--tmpfs', folder, '--remount-ro', folder]),
  ];
}
