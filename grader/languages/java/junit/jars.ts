import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { strFromU8, unzipSync } from 'fflate';

const DEBIAN = '/usr/share/java';
const MANIFEST = 'META-INF/MANIFEST.MF';
const MAX_DEPTH = 4;

const platform = (name: string, marker: string): { group: string; marker: string } => ({
  group: `org.junit.${name}`,
  marker: `org/junit/${name}/${marker}`,
});

/** Each library by its name in Maven, with its group and a class that shows that a jar holds it. */
export const PARTS = {
  'junit-platform-launcher': platform('platform', 'launcher/Launcher'),
  'junit-platform-engine': platform('platform', 'engine/TestEngine'),
  'junit-platform-commons': platform('platform', 'commons/util/Preconditions'),
  'junit-jupiter-api': platform('jupiter', 'api/Test'),
  'junit-jupiter-engine': platform('jupiter', 'engine/JupiterTestEngine'),
  'junit-jupiter-params': platform('jupiter', 'params/ParameterizedTest'),
  'junit-vintage-engine': platform('vintage', 'engine/VintageTestEngine'),
  junit: { group: 'junit', marker: 'junit/framework/TestCase' },
  opentest4j: { group: 'org.opentest4j', marker: 'org/opentest4j/AssertionFailedError' },
  'apiguardian-api': { group: 'org.apiguardian', marker: 'org/apiguardian/api/API' },
  hamcrest: { group: 'org.hamcrest', marker: 'org/hamcrest/Matchers' },
  'hamcrest-core': { group: 'org.hamcrest', marker: 'org/hamcrest/CoreMatchers' },
  'assertj-core': { group: 'org.assertj', marker: 'org/assertj/core/api/Assertions' },
  'byte-buddy': { group: 'net.bytebuddy', marker: 'net/bytebuddy/ByteBuddy' },
  'univocity-parsers': { group: 'com.univocity', marker: 'com/univocity/parsers/csv/CsvParser' },
};
export type Part = keyof typeof PARTS;
const NAMES = Object.keys(PARTS).filter((name): name is Part => name in PARTS);

export interface Jar {
  path: string;
  /** Empty where neither its name nor its manifest says. */
  version: string;
  parts: Part[];
  packages: string[];
}

/** Those of a project, known by what they hold, since people rename them and one may hold all of JUnit. */
export function jarsIn(folder: string): Jar[] {
  return filesUnder(folder, MAX_DEPTH).flatMap((file) => opened(file) ?? []);
}

/** Those in the Maven and Gradle caches and in Debian's folder, known by their names. */
export function jarsOnMachine(home = os.homedir(), system = DEBIAN): Jar[] {
  const gradle = path.join(
    process.env.GRADLE_USER_HOME ?? path.join(home, '.gradle'),
    'caches/modules-2/files-2.1',
  );
  const inSystem = filesUnder(system, 0);
  const named = (artifact: string, group: string, parts: Part[]): Jar[] =>
    [
      ...filesUnder(path.join(home, '.m2/repository', ...group.split('.'), artifact), 1),
      ...filesUnder(path.join(gradle, group, artifact), 2),
      ...inSystem,
    ].flatMap((file) => {
      const version = new RegExp(`^${artifact}4?-(\\d[\\d.]*)\\.jar$`).exec(path.basename(file))?.[1];
      return version === undefined ? [] : [{ path: file, version, parts, packages: [] }];
    });
  // Since version 2, hamcrest-core is empty, and hamcrest holds it all.
  const older = (jar: Jar): boolean => jar.version.startsWith('1.');
  return [
    ...NAMES.filter((name) => !name.startsWith('hamcrest')).flatMap((name) =>
      named(name, PARTS[name].group, [name]),
    ),
    ...['hamcrest', 'hamcrest-all'].flatMap((name) =>
      named(name, PARTS.hamcrest.group, ['hamcrest', 'hamcrest-core']),
    ),
    ...named('hamcrest-library', PARTS.hamcrest.group, ['hamcrest']).filter(older),
    ...named('hamcrest-core', PARTS.hamcrest.group, ['hamcrest-core']).filter(older),
  ];
}

/** Undefined for a file that is no jar after all, such as a pointer of Git LFS. */
function opened(file: string): Jar | undefined {
  const names = new Set<string>();
  let manifest: Uint8Array | undefined;
  try {
    manifest = unzipSync(fs.readFileSync(file), {
      filter: ({ name }) => names.add(name) && name === MANIFEST,
    })[MANIFEST];
  } catch {
    return undefined;
  }
  const stated = manifest && /^Implementation-Version: (\S+)/m.exec(strFromU8(manifest))?.[1];
  const classes = [...names].filter((name) => name.endsWith('.class') && name.includes('/'));
  return {
    path: file,
    version: /[-_](\d+\.[\d.]*\d)/.exec(path.basename(file))?.[1] ?? stated ?? '',
    parts: NAMES.filter((name) => names.has(`${PARTS[name].marker}.class`)),
    packages: [...new Set(classes.map((name) => path.posix.dirname(name).replaceAll('/', '.')))],
  };
}

/** The jars in a folder that may not exist, in the order of their names. */
function filesUnder(folder: string, depth: number): string[] {
  let names: string[];
  try {
    names = fs.readdirSync(folder).sort();
  } catch {
    return [];
  }
  return names.flatMap((name) => {
    if (/\.jar$/i.test(name)) return [path.join(folder, name)];
    return depth > 0 && !/^\.|^node_modules$/.test(name)
      ? filesUnder(path.join(folder, name), depth - 1)
      : [];
  });
}
