import fs from 'node:fs';
import path from 'node:path';
import { confine, type Confinement } from '../bubblewrap';
import type { Jdk } from './jdk';
import type { User } from './run-tool';

export { CONFINED_SCRATCH, type Confinement } from '../bubblewrap';

/** What a JVM needs to measure text. */
const FONT_PATHS = ['/etc/fonts', '/usr/share/fonts', '/usr/share/fontconfig', '/var/cache/fontconfig'];

export function findConfinement({ home, java }: Jdk, user?: User): Promise<Confinement> {
  const needs = (): string[] => [...FONT_PATHS, ...condaPathsOf(home), home, ...linkedFrom(home)];
  return confine({ subject: 'Java code', needs, trial: [java, '-XX:-UsePerfData', '-version'] }, user);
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
