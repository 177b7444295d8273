import fs from 'node:fs';
import path from 'node:path';
import { zipSync } from 'fflate';
import { LANGUAGES, type Language } from '../../model/language';
import { bundleEngine } from '../../support/bundle';
import { movedUnder, type FileSet } from '../../support/file-set';
import { listFiles } from '../../support/files';
import { PACKAGE_ROOT } from '../../support/package-root';

const COMMANDS = { 'cli/main.js': 'cli/student-main.ts', 'cli/worker.js': 'cli/worker.ts' };
/** The tests of repositories that were given out require this path, and an update does not replace them. */
const JEST_BRIDGE = 'student/jest.js';
/** Modules that are sent elsewhere as text, so that being in the bundle is not enough. */
const SENT_AS_TEXT = /\/guest\/|-watch\.js$/;
/** The same copy is the same bytes, so that Git sees no change. */
const ANY_DATE = new Date(2000, 0, 1);

export interface Program {
  files: FileSet;
  /** The npm packages that it loads. */
  packages: Set<string>;
}

/** What a student's commands can reach in these languages, and any further `entries`, as one bundle. */
export async function studentProgram(
  languages: readonly Language[],
  entries: Record<string, string> = {},
): Promise<Program> {
  const bridge = languages
    .map((language) => `languages/${language}/jest/index.ts`)
    .find((module) => fs.existsSync(path.join(PACKAGE_ROOT, 'grader', module)));
  const { files, modules, packages } = await bundleEngine({
    entries: { ...COMMANDS, ...(bridge && { [JEST_BRIDGE]: bridge }), ...entries },
    without: [
      'course',
      ...LANGUAGES.filter((each) => !languages.includes(each)).map((each) => `languages/${each}`),
    ],
    ownRoot: 'support/unpack.ts',
  });
  files.set('files.zip', filesReadByPath(languages, modules));
  return { files: movedUnder('dist', files), packages: new Set(packages) };
}

/** The harness or sandbox, the validators and the templates, for support/unpack.ts. */
function filesReadByPath(languages: readonly Language[], modules: readonly string[]): Uint8Array {
  const bundled = new Set(modules.map((name) => `dist/${name.replace(/\.ts$/, '.js')}`));
  const folders = [
    'reports',
    'dist/support/built-validators',
    ...languages.map((each) => `dist/languages/${each}`),
  ];
  const names = folders
    .flatMap((folder) => listFiles(path.join(PACKAGE_ROOT, folder)).map((name) => `${folder}/${name}`))
    .filter((name) => !/^reports\/marking\/|\/repository\//.test(name))
    .filter((name) => !bundled.has(name) || SENT_AS_TEXT.test(name));
  const contents = names.map((name) => [name, fs.readFileSync(path.join(PACKAGE_ROOT, name))] as const);
  return zipSync(Object.fromEntries(contents), { mtime: ANY_DATE });
}
