import fs from 'node:fs';
import path from 'node:path';
import { zipSync } from 'fflate';
import { listFiles } from '../../support/files';
import { hashOf } from '../../support/hash';
import { cacheFolder } from '../../support/cache-folder';
import type { Jdk } from './jdk';
import { runTool } from './run-tool';

const SOURCES = path.join(__dirname, 'harness');
const JAR = 'harness.jar';

/** The Java side of the runtime, compiled for one JDK. */
export interface Harness {
  folder: string;
  jar: string;
}

export type JarEntries = Record<string, Uint8Array>;

export const ROLES = ['compiler', 'runner'] as const;
export type Role = (typeof ROLES)[number];

/** The JVM's archive of the classes that a role loads. */
export function archiveOf(folder: string, role: Role): string {
  return path.join(folder, `${role}.jsa`);
}

export function prepareHarness(jdk: Jdk): Promise<Harness> {
  const names = listFiles(SOURCES);
  const key = hashOf([jdk.identity, ...names.map((name) => fs.readFileSync(path.join(SOURCES, name)))]);
  return cachedJar(`java-${key.slice(0, 20)}`, async (draft) => {
    const sources = names.filter((name) => name.endsWith('.java'));
    const others = names.filter((name) => !sources.includes(name));
    return { ...(await compileOurs(jdk, SOURCES, sources, draft)), ...entriesOf(SOURCES, others) };
  });
}

/** Makes it on first use. Others may be doing the same, so the finished folder is moved into place whole. */
export async function cachedJar(
  name: string,
  make: (draft: string) => Promise<JarEntries>,
): Promise<Harness> {
  const folder = path.join(cacheFolder(), name);
  const harness = { folder, jar: path.join(folder, JAR) };
  if (fs.existsSync(harness.jar)) return harness;

  const draft = fs.mkdtempSync(`${folder}-`);
  try {
    fs.writeFileSync(path.join(draft, JAR), zipSync(await make(draft), { level: 0 }));
    if (fs.existsSync(folder) && !fs.existsSync(harness.jar))
      fs.rmSync(folder, { recursive: true, force: true });
    // Student code may run as another user, who must be able to read it.
    fs.chmodSync(draft, 0o755);
    fs.renameSync(draft, folder);
  } catch (error) {
    if (!fs.existsSync(harness.jar)) throw error;
  } finally {
    fs.rmSync(draft, { recursive: true, force: true });
  }
  return harness;
}

/** The class files of sources under `root`. */
export async function compileOurs(
  jdk: Jdk,
  root: string,
  sources: string[],
  scratch: string,
  jars: string[] = [],
): Promise<JarEntries> {
  const classes = path.join(scratch, 'classes');
  const options = [
    '-proc:none',
    '-nowarn',
    '-XDstringConcat=inline',
    '-J-XX:TieredStopAtLevel=1',
    '-J-XX:+UseSerialGC',
    ...(jars.length > 0 ? ['-cp', jars.join(path.delimiter)] : []),
  ];
  const { succeeded, output } = await runTool(jdk.javac, [...options, '-d', classes, ...sources], {
    cwd: root,
  });
  if (!succeeded) throw new Error(`The Java harness did not compile with ${jdk.javac}:\n${output}`);
  const entries = entriesOf(classes, listFiles(classes));
  fs.rmSync(classes, { recursive: true });
  return entries;
}

function entriesOf(root: string, names: string[]): JarEntries {
  return Object.fromEntries(names.map((name) => [name, fs.readFileSync(path.join(root, name))]));
}
