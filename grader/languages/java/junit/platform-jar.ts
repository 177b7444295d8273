import fs from 'node:fs';
import path from 'node:path';
import { strFromU8, strToU8, unzipSync } from 'fflate';
import { listFiles } from '../../../support/files';
import { hashOf } from '../../../support/hash';
import { cachedJar, compileOurs, type Harness, type JarEntries } from '../harness';
import type { Launcher } from '../launcher';

const SOURCES = path.join(__dirname, 'platform');
const SERVICES = 'META-INF/services/';

/** Each folder of our sources, and the class that shows that its libraries are there. */
const NEEDS: Record<string, string> = {
  common: 'org/junit/platform/launcher/Launcher.class',
  jupiter: 'org/junit/jupiter/api/Timeout.class',
  vintage: 'org/junit/runners/model/Statement.class',
};

/**
 * The libraries and our way into JUnit, as one jar in the cache. So the sandbox is shown no folder of a project, and
 * no manifest leads to other jars.
 */
export function preparePlatform({ jdk, harness }: Launcher, libraries: string[]): Promise<Harness> {
  // Hamcrest's own jar then comes before the part of it that a jar of JUnit's holds.
  const jars = libraries
    .map((jar) => path.resolve(jar))
    .sort((first, second) => (path.basename(first) < path.basename(second) ? -1 : 1));
  const contents = jars.map((jar) => fs.readFileSync(jar));
  const names = listFiles(SOURCES);
  const key = hashOf([
    harness.folder,
    ...names.map((name) => fs.readFileSync(path.join(SOURCES, name))),
    ...contents,
  ]);
  return cachedJar(`junit-${key.slice(0, 20)}`, async (draft) => {
    const entries = merge(contents);
    const sources = names.filter(
      (name) => (NEEDS[path.posix.dirname(name)] ?? '') in entries || name.startsWith('common/'),
    );
    return { ...entries, ...(await compileOurs(jdk, SOURCES, sources, draft, [harness.jar, ...jars])) };
  });
}

/** The first jar that has a class gives it. */
function merge(jars: Uint8Array[]): JarEntries {
  const merged: JarEntries = {};
  const isKept = (name: string): boolean =>
    !/\/$|module-info\.class$/.test(name) && (!name.startsWith('META-INF/') || name.startsWith(SERVICES));
  for (const jar of jars) {
    for (const [name, bytes] of Object.entries(unzipSync(jar, { filter: (entry) => isKept(entry.name) }))) {
      const earlier = merged[name];
      if (earlier === undefined) merged[name] = bytes;
      else if (name.startsWith(SERVICES))
        merged[name] = strToU8(`${strFromU8(earlier)}\n${strFromU8(bytes)}`);
    }
  }
  return merged;
}
