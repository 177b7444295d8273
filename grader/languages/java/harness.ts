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

export const ROLES = ['compiler', 'runner'] as const;
export type Role = (typeof ROLES)[number];

/** The JVM's archive of the classes that a role loads. */
export function archiveOf(folder: string, role: Role): string {
  return path.join(folder, `${role}.jsa`);
}

/** Compiles it on first use. Others may be doing the same, so the finished folder is moved into place whole. */
export async function prepareHarness(jdk: Jdk): Promise<Harness> {
  const names = listFiles(SOURCES);
  const key = hashOf([jdk.identity, ...names.map((name) => fs.readFileSync(path.join(SOURCES, name)))]);
  const folder = path.join(cacheFolder(), `java-${key.slice(0, 20)}`);
  const harness = { folder, jar: path.join(folder, JAR) };
  if (fs.existsSync(harness.jar)) return harness;

  const draft = fs.mkdtempSync(`${folder}-`);
  try {
    await compileJar(jdk, names, draft);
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

async function compileJar(jdk: Jdk, names: string[], folder: string): Promise<void> {
  const classes = path.join(folder, 'classes');
  const isSource = (name: string): boolean => name.endsWith('.java');
  const options = [
    '-proc:none',
    '-nowarn',
    '-XDstringConcat=inline',
    '-J-XX:TieredStopAtLevel=1',
    '-J-XX:+UseSerialGC',
  ];
  const { succeeded, output } = await runTool(
    jdk.javac,
    [...options, '-d', classes, ...names.filter(isSource)],
    {
      cwd: SOURCES,
    },
  );
  if (!succeeded) throw new Error(`The Java harness did not compile with ${jdk.javac}:\n${output}`);

  const read = (root: string, name: string): [string, Buffer] => [
    name,
    fs.readFileSync(path.join(root, name)),
  ];
  const entries = [
    ...listFiles(classes).map((name) => read(classes, name)),
    ...names.filter((name) => !isSource(name)).map((name) => read(SOURCES, name)),
  ];
  fs.writeFileSync(path.join(folder, JAR), zipSync(Object.fromEntries(entries), { level: 0 }));
  fs.rmSync(classes, { recursive: true });
}
