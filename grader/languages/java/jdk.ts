import fs from 'node:fs';
import path from 'node:path';
import { JAVA_LEVEL } from './definition';
import { runTool } from './run-tool';

const OLDEST_VERSION = 17;
const INSTALL =
  `Install a JDK: students' repositories use version ${JAVA_LEVEL}, and ${OLDEST_VERSION} or later will do (Debian and ` +
  'Ubuntu: apt install default-jdk; elsewhere: https://adoptium.net). Then put it on PATH or set JAVA_HOME.';

export interface Jdk {
  home: string;
  java: string;
  javac: string;
  /** The maker's own description of this build. */
  release: string;
  /** Differs between any two installations. */
  identity: string;
}

export type JdkSearch = { kind: 'found'; jdk: Jdk } | { kind: 'no-jdk'; message: string };

/** JAVA_HOME wins if it is good enough. A stale one does not hide a good JDK on PATH. */
export async function findJdk(): Promise<JdkSearch> {
  const named = process.env.JAVA_HOME?.replaceAll('"', '');
  const folders = [...(named ? [path.join(named, 'bin')] : []), ...foldersOnPath()];
  let cause = named ? `there is none at JAVA_HOME (${named}) or on PATH` : 'none was found';
  for (const folder of folders.filter((each) => fs.existsSync(executable(each, 'javac')))) {
    const home = await homeOf(folder);
    const release = home === undefined ? '' : fs.readFileSync(path.join(home, 'release'), 'utf8');
    const version = /^JAVA_VERSION="(?:1\.)?(\d+)/m.exec(release)?.[1];
    if (home === undefined || version === undefined) continue;
    if (Number(version) < OLDEST_VERSION) {
      cause = `the one at ${home} is version ${version}`;
      continue;
    }
    const bin = path.join(home, 'bin');
    const [java, javac] = [executable(bin, 'java'), executable(bin, 'javac')];
    const identity = [home, release, fs.statSync(java).mtimeMs].join('\n');
    return { kind: 'found', jdk: { home, java, javac, release, identity } };
  }
  return { kind: 'no-jdk', message: `Java code needs a JDK, and ${cause}. ${INSTALL}` };
}

/** Differs between JDKs that could grade differently, wherever they are installed. Undefined where there is none. */
export async function jdkIdentity(): Promise<string | undefined> {
  const search = await findJdk();
  return search.kind === 'found' ? search.jdk.release : undefined;
}

function foldersOnPath(): string[] {
  return (process.env.PATH ?? '').split(path.delimiter).filter((folder) => path.isAbsolute(folder));
}

function executable(folder: string, name: string): string {
  return path.join(folder, process.platform === 'win32' ? `${name}.exe` : name);
}

/** macOS, Windows installers and version managers put a launcher on PATH, which has to be asked. */
async function homeOf(folder: string): Promise<string | undefined> {
  const isHome = (home: string): boolean =>
    fs.existsSync(path.join(home, 'release')) &&
    ['java', 'javac'].every((name) => fs.existsSync(executable(path.join(home, 'bin'), name)));
  const beside = path.resolve(fs.realpathSync(executable(folder, 'javac')), '..', '..');
  if (isHome(beside)) return beside;
  const { output } = await runTool(executable(folder, 'java'), ['-XshowSettings:properties', '-version'], {
    env: process.env,
  });
  const reported = /java\.home = (.+)/.exec(output)?.[1]?.trim();
  return reported !== undefined && isHome(reported) ? fs.realpathSync(reported) : undefined;
}
