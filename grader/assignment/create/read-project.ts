import fs from 'node:fs';
import path, { posix } from 'node:path';
import { isBuildFolder, isJunk, languageOfSource, stemOf } from '../../intake/files/file-kinds';
import { isNamedAsTest } from '../../intake/own-tests';
import { frameworkOf } from '../../judge/tests/framework';
import { languageOf, LANGUAGES, type Language } from '../../model/language';
import { decodeSource } from '../../support/decode-text';
import { readInputFile } from '../../support/files';
import { InputError } from '../../support/input-error';
import { preferring } from '../../support/preferring';
import { listed } from '../../support/words';
import type { SourceTree } from '../solutions';
import { isNamedIn } from '../tests/cut';

const MAX_FILES = 5000;
const MAX_BYTES = 4 * 2 ** 20;
const IN_TEST_FOLDER = /(^|\/)(tests?|__tests__|__mocks__)\//i;
const NOT_A_PROGRAM = /(^|\/)((module|package)-info\.|[\w.-]*\.(config|setup)\.\w+$)/;
const NOT_DATA =
  /(^|\/)(package(-lock)?\.json|[jt]sconfig[\w.-]*\.json|pom\.xml|[^/]*\.(jar|class|md|in|out))$/i;
/** Where Maven, Gradle and npm projects keep things, the most particular first. */
const SOURCE_ROOT = /^(.*\/)?src\/(main\/\w+\/)?/;
const TEST_ROOT = /^(.*\/)?(src\/test\/\w+|tests?)\//;

export interface Code {
  language: Language;
  /** By their path under src/. */
  files: SourceTree;
  /** Files that the code names, by their name. */
  data: Map<string, Buffer>;
}

export interface TypedInput {
  name: string;
  stdin: string;
  stdout?: string;
}

/** A file or a folder that the author named. */
class Place {
  readonly folder: string;
  /** With forward slashes. */
  readonly names: string[] = [];

  constructor(readonly given: string) {
    const stats = fs.statSync(given, { throwIfNoEntry: false });
    if (stats === undefined)
      throw new InputError(given, 'there is no such file or folder.', 'Check the path.');
    this.folder = stats.isDirectory() ? given : path.dirname(given);
    if (stats.isDirectory()) this.walk('');
    else this.names.push(path.basename(given));
  }

  bytes(name: string): Buffer {
    return readInputFile(path.join(this.folder, name), MAX_BYTES);
  }

  text(name: string): string {
    return decodeSource(this.bytes(name));
  }

  private walk(prefix: string): void {
    for (const name of fs.readdirSync(path.join(this.folder, prefix)).sort()) {
      // Under src/, a package may be called out or build.
      const isBuilt = isBuildFolder(name) && !/(^|\/)src\//.test(prefix);
      const stats = fs.statSync(path.join(this.folder, prefix, name), { throwIfNoEntry: false });
      if (isJunk(name) || name.startsWith('.') || stats === undefined) continue;
      if (stats.isFile()) this.names.push(prefix + name);
      else if (
        stats.isDirectory() &&
        !isBuilt &&
        !fs.existsSync(path.join(this.folder, prefix, name, 'assignment.json'))
      )
        this.walk(`${prefix}${name}/`);
      if (this.names.length > MAX_FILES)
        throw new InputError(
          this.given,
          `it holds more than ${MAX_FILES} files.`,
          "Name the project's own folder.",
        );
    }
  }
}

/** The program in a file, a flat folder or a project, without its tests and its build settings. */
export async function readCode(given: string, wanted?: Language): Promise<Code> {
  const place = new Place(given);
  const sources: string[] = [];
  for (const name of place.names.filter((each) => !IN_TEST_FOLDER.test(each) && !NOT_A_PROGRAM.test(each))) {
    const language = languageOfSource(name);
    if (language && (wanted ?? language) === language && !(await isTest(place, name, language)))
      sources.push(name);
  }
  const [language, rival] = LANGUAGES.filter((each) =>
    sources.some((name) => languageOfSource(name) === each),
  );
  if (language === undefined) {
    const names = (wanted ? [wanted] : LANGUAGES).map((each) => languageOf(each).name);
    throw new InputError(
      given,
      `it holds no ${listed(names, 'or')} code other than tests.`,
      'Name the code itself, or its project.',
    );
  }
  if (rival !== undefined)
    throw new InputError(given, 'it holds code in two languages.', 'Name the folder of one of them.');

  const own = preferring(sources, (name) => SOURCE_ROOT.test(name));
  const files = treeOf(
    given,
    own,
    (name) => place.text(name),
    (name) => `src/${withoutSharedFolder(name, own, SOURCE_ROOT)}`,
  );
  const code = Object.values(files).join('\n');
  const data = place.names.filter(
    (name) =>
      isData(name) &&
      /^[\w.-]+$/.test(posix.basename(name)) &&
      !IN_TEST_FOLDER.test(name) &&
      isNamedIn(code, name),
  );
  return { language, files, data: new Map(data.map((name) => [posix.basename(name), place.bytes(name)])) };
}

/** The test files, with the helpers and the data that they name. Empty if there are none. */
export async function readTests(given: string, { language, files: solution }: Code): Promise<SourceTree> {
  const place = new Place(given);
  const { code } = languageOf(language).testFiles;
  const chosen = new Set<string>();
  for (const name of place.names.filter((each) => code.test(each)))
    if (await isTest(place, name, language)) chosen.add(name);

  // The helpers of one named file lie beside it.
  const around = place.folder === given ? place : new Place(place.folder);
  const stems = Object.keys(solution).map(stemOf);
  const isHelper = (name: string): boolean =>
    code.test(name) ? !stems.includes(posix.parse(name).name) && !NOT_A_PROGRAM.test(name) : isData(name);
  for (const user of chosen) {
    const text = code.test(user) ? around.text(user) : '';
    for (const name of around.names) if (isHelper(name) && isNamedIn(text, name)) chosen.add(name);
  }
  const names = [...chosen];
  return treeOf(
    given,
    names,
    (name) => around.text(name),
    (name) => withoutSharedFolder(name, names, TEST_ROOT),
  );
}

/** Each NAME.in, with its NAME.out if it has one. */
export function readInputs(given: string): TypedInput[] {
  const place = new Place(given);
  const inputs = place.names
    .filter((name) => /\.in$/i.test(name))
    .sort((a, b) => a.localeCompare(b, 'en', { numeric: true }));
  const others = place.folder === given ? place.names : fs.readdirSync(place.folder);
  const isPair = (input: string, output: string): boolean =>
    output.toLowerCase() === `${input.slice(0, -3).toLowerCase()}.out`;
  const lone =
    inputs.length > 0 &&
    place.names.find((name) => /\.out$/i.test(name) && !inputs.some((input) => isPair(input, name)));
  if (lone)
    throw new InputError(
      path.join(given, lone),
      'it has no .in file beside it.',
      'Add one, even if it is empty.',
    );
  return inputs.map((input) => {
    const output = others.find((name) => isPair(input, name));
    const name = withoutSharedFolder(input, inputs, TEST_ROOT).slice(0, -3);
    return { name, stdin: place.text(input), ...(output !== undefined && { stdout: place.text(output) }) };
  });
}

/** The folders that may hold a project's libraries: the named one, and the project that it lies in. */
export function projectsAround(given: string): string[] {
  const folder = path.resolve(fs.statSync(given).isDirectory() ? given : path.dirname(given));
  const root = folder.replace(/[\\/]src([\\/](main|test)([\\/].*)?)?$|[\\/]tests?$/, '');
  return [folder, ...['lib', 'libs'].map((name) => path.join(root, name))];
}

async function isTest(place: Place, name: string, language: Language): Promise<boolean> {
  return isNamedAsTest(name) || (await frameworkOf(language)).isTestFile(name, place.text(name));
}

function isData(name: string): boolean {
  return (
    /\.\w+$/.test(name) &&
    !NOT_DATA.test(name) &&
    !LANGUAGES.some((each) => languageOf(each).testFiles.code.test(name))
  );
}

/** Its path from the usual root, or where there is none, from the folder that holds them all. */
function withoutSharedFolder(name: string, all: readonly string[], root: RegExp): string {
  if (root.test(name)) return name.replace(root, '');
  let shared = name.slice(0, name.lastIndexOf('/') + 1);
  while (!all.every((other) => other.startsWith(shared))) shared = shared.replace(/[^/]*\/$/, '');
  return name.slice(shared.length);
}

function treeOf(
  given: string,
  names: string[],
  read: (name: string) => string,
  pathOf: (name: string) => string,
): SourceTree {
  for (const name of names) {
    const rival = names.find((other) => other !== name && pathOf(other) === pathOf(name));
    if (rival)
      throw new InputError(given, `it holds both ${name} and ${rival}.`, 'Name the folder of one project.');
  }
  return Object.fromEntries(names.map((name) => [pathOf(name), read(name)]));
}
