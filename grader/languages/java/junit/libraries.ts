import { dirname } from 'node:path';
import type { SourceFile } from '../../../model/source';
import type { LibrarySearch } from '../../tests';
import { jarsIn, jarsOnMachine, type Jar, type Part } from './jars';

/** The first JUnit whose timeouts can be switched over to the virtual clock. JUnit 6 numbers all its parts alike. */
const OLDEST_MINOR = 6;
const PLATFORM: Part[] = ['junit-platform-launcher', 'junit-platform-engine', 'junit-platform-commons'];

const INSTALL =
  'On Debian and Ubuntu: apt install junit5 junit4 libassertj-core-java libhamcrest-java. Elsewhere, put ' +
  'junit-platform-console-standalone.jar (1.6 or later, from https://central.sonatype.com) in a folder lib beside the ' +
  "tests, with AssertJ's or Hamcrest's jar if they use it; or run the project's tests once with Maven or Gradle.";

/** The jars that these files need: the project's own where it has them, and else the newest that fit together. */
export function findLibraries(
  sources: readonly SourceFile[],
  folders: readonly string[],
  installed: () => Jar[] = jarsOnMachine,
): LibrarySearch {
  const code = sources
    .map(({ text }) => text.replace(/"(?:\\.|[^"\\\n])*"|\/\/.*|\/\*[^]*?\*\//g, ' '))
    .join('\n');
  const own = folders.flatMap(jarsIn);
  const jars = [...own, ...installed().sort((first, second) => newestFirst(first.version, second.version))];
  const { engines, others, optional } = partsFor(code);

  const family = jars
    .filter((jar) => jar.parts.some((part) => [...PLATFORM, ...engines].includes(part)))
    .filter((jar) => !isTooOld(jar))
    .map((first) =>
      jars
        .filter((jar) => fitTogether(first, jar))
        .sort((one, other) => distance(first, one) - distance(first, other)),
    )
    .find((fitting) => lacking([...PLATFORM, ...engines], fitting).length === 0);
  const usable = jars.filter(
    (jar) =>
      !jar.parts.includes('junit') || !/^(3|4\.(\d|1[01]))\b/.test(jar.version) || jar.parts.length > 1,
  );
  const absent = [...(family ? [] : lacking([...PLATFORM, ...engines], jars)), ...lacking(others, usable)];
  if (family === undefined || absent.length > 0) {
    const cause =
      absent.length > 0
        ? `these tests need ${absent.join(', ')}, which ${absent.length === 1 ? 'is' : 'are'} not in the project, the Maven or Gradle cache, or /usr/share/java`
        : `the parts of JUnit that were found are older than 5.${OLDEST_MINOR}, or are not all of one release`;
    return { kind: 'missing', message: `JUnit cannot be run, because ${cause}. ${INSTALL}` };
  }

  const chosen: Jar[] = [];
  const choose = (parts: Part[], among: Jar[]): void => {
    for (const part of parts) {
      const jar = lacking([part], chosen).length > 0 && among.find((each) => each.parts.includes(part));
      if (jar) chosen.push(jar);
    }
  };
  choose([...PLATFORM, ...engines], family);
  // A second JUnit must not come in with the jar of something else.
  choose(
    [...others, ...optional],
    usable.filter((jar) => !jar.parts.includes('junit-platform-engine')),
  );
  const helpers = own.filter(
    (jar) => jar.parts.length === 0 && jar.packages.some((name) => code.includes(`${name}.`)),
  );
  return { kind: 'found', paths: [...new Set([...chosen, ...helpers].map(({ path }) => path))] };
}

/** `engines` must be of the platform's release. Only some builds or some calls need the `optional` ones. */
function partsFor(code: string): Record<'engines' | 'others' | 'optional', Part[]> {
  const when = (pattern: RegExp, ...parts: Part[]): Part[] => (pattern.test(code) ? parts : []);
  const vintage = /\borg\.junit\.(?!jupiter|platform)|\bjunit\.framework\b/;
  return {
    engines: [
      ...when(
        vintage.test(code) ? /\borg\.junit\.jupiter\b/ : /^/,
        'junit-jupiter-api',
        'junit-jupiter-engine',
      ),
      ...when(/\borg\.junit\.jupiter\.params\b/, 'junit-jupiter-params'),
      ...when(vintage, 'junit-vintage-engine'),
    ],
    others: [
      'opentest4j',
      ...when(
        /\borg\.hamcrest\.(?!CoreMatchers|MatcherAssert|core\.|(Base|TypeSafe)?Matcher\b|Description)/,
        'hamcrest',
      ),
      ...when(vintage, 'junit', 'hamcrest-core'),
      ...when(/\borg\.hamcrest\b/, 'hamcrest-core'),
      ...when(/\borg\.assertj\b/, 'assertj-core'),
    ],
    optional: [
      'apiguardian-api',
      ...when(/\bCsv(File)?Source\b/, 'univocity-parsers'),
      ...when(/Soft(ly|Assertions)|\borg\.assertj\.core\.api\.(BDD)?Assumptions\b/, 'byte-buddy'),
    ],
  };
}

function lacking(parts: Part[], jars: Jar[]): Part[] {
  return [...new Set(parts)].filter((part) => !jars.some((jar) => jar.parts.includes(part)));
}

/** Platform 1.9.2 goes with Jupiter 5.9.2. Empty for a jar that does not say. */
function releaseOf({ version }: Jar): string {
  return version.replace(/^1\./, '5.');
}

function isTooOld(jar: Jar): boolean {
  return Number(/^5\.(\d+)/.exec(releaseOf(jar))?.[1]) < OLDEST_MINOR;
}

/** JUnit's parts call each other's internals, which change even in a patch. Debian numbers one release unevenly. */
function fitTogether(first: Jar, second: Jar): boolean {
  const minor = (jar: Jar): string => releaseOf(jar).split('.', 2).join('.');
  return distance(first, second) === 0
    ? minor(first) === minor(second)
    : releaseOf(first) === releaseOf(second);
}

function distance(first: Jar, second: Jar): number {
  return dirname(first.path) === dirname(second.path) ? 0 : 1;
}

function newestFirst(first: string, second: string): number {
  return second.localeCompare(first, 'en', { numeric: true });
}
