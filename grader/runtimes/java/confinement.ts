import fs from 'node:fs';
import path from 'node:path';
import { foldersOnPath, type Jdk } from './jdk';
import { runTool, type User } from './run-tool';

export const CONFINED_SCRATCH = '/scratch';
const SCRATCH_BYTES = 64 * 2 ** 20;

/** What a JVM needs to start and to measure text. Not all of /usr: a course's files may be under it. */
const SYSTEM_PATHS = [
  ...['/lib', '/lib64', '/usr/lib', '/usr/lib64', '/etc/ld.so.cache'],
  ...['/etc/fonts', '/usr/share/fonts', '/usr/share/fontconfig', '/var/cache/fontconfig'],
];
/** npm installs a global package, and so the solutions, here. */
const HIDDEN_PATHS = ['/usr/lib/node_modules', '/lib/node_modules'];

export type Confinement =
  { kind: 'confined'; command: string; args: string[] } | { kind: 'unconfined'; message: string };

/** Bubblewrap may be installed and yet not allowed to run, so only a trial launch tells. */
export async function findConfinement(jdk: Jdk, user?: User): Promise<Confinement> {
  if (process.platform !== 'linux')
    return unconfined(
      'confinement needs Linux',
      'Run fairmark in WSL 2 or in a Linux container, with bubblewrap installed',
    );
  const command = foldersOnPath()
    .map((folder) => path.join(folder, 'bwrap'))
    .find((file) => fs.existsSync(file));
  if (command === undefined)
    return unconfined(
      'bubblewrap is not installed',
      'Install it (Debian and Ubuntu: apt install bubblewrap)',
    );

  const mounts = mountsFor(jdk);
  let cause = '';
  // Older versions cannot limit the size of the scratch directory.
  for (const size of [['--size', String(SCRATCH_BYTES)], []]) {
    const args = [...mounts, ...size, '--tmpfs', CONFINED_SCRATCH, '--chdir', CONFINED_SCRATCH];
    const trial = await runTool(command, [...args, jdk.java, '-XX:-UsePerfData', '-version'], { user });
    if (trial.succeeded) return { kind: 'confined', command, args };
    cause = trial.output.split('\n')[0] ?? '';
  }
  return unconfined(
    `bubblewrap could not start (${cause})`,
    'Allow unprivileged user namespaces, or run fairmark in a container or virtual machine that holds nothing else',
  );
}

function unconfined(cause: string, fix: string): Confinement {
  const message =
    `Java code cannot be confined here, because ${cause}. It could read and change your files, the solutions and ` +
    `other submissions included, and only a check of its source would keep it off the network. ${fix}, ` +
    'or pass --unconfined to run it as it is.';
  return { kind: 'unconfined', message };
}

function mountsFor(jdk: Jdk): string[] {
  const visible = [...SYSTEM_PATHS, ...condaPathsOf(jdk.home), jdk.home, ...linkedFrom(jdk.home)];
  return [
    ...['--unshare-all', '--die-with-parent', '--new-session', '--cap-drop', 'ALL'],
    ...['--dev', '/dev', '--remount-ro', '/dev', '--proc', '/proc'],
    ...visible.flatMap((file) => ['--ro-bind-try', file, file]),
    ...HIDDEN_PATHS.filter((folder) => fs.existsSync(folder)).flatMap((folder) => [
      '--tmpfs',
      folder,
      '--remount-ro',
      folder,
    ]),
  ];
}

/** Conda's JDK lies in lib/jvm of an environment, and uses that environment's libraries and fonts. */
function condaPathsOf(home: string): string[] {
  const prefix = path.resolve(home, '..', '..');
  if (!fs.existsSync(path.join(prefix, 'conda-meta'))) return [];
  return ['lib', 'etc/fonts', 'fonts', 'share/fontconfig', 'var/cache/fontconfig'].map((name) =>
    path.join(prefix, name),
  );
}

/** Distributions keep parts of the JDK in /etc and link to them. */
function linkedFrom(home: string): string[] {
  const links = ['conf', 'lib'].flatMap((name) => linksUnder(path.join(home, name)));
  const targets = links.map((link) => path.resolve(path.dirname(link), fs.readlinkSync(link)));
  const outside = targets.filter((target) => /^\/(etc|usr\/share)\//.test(target) && fs.existsSync(target));
  return [...new Set(outside.map((target) => /^\/etc\/java[^/]*/.exec(target)?.[0] ?? target))];
}

function linksUnder(file: string): string[] {
  const stats = fs.lstatSync(file, { throwIfNoEntry: false });
  if (stats?.isDirectory()) return fs.readdirSync(file).flatMap((name) => linksUnder(path.join(file, name)));
  return stats?.isSymbolicLink() ? [file] : [];
}
