import fs from 'node:fs';
import { isBuiltin } from 'node:module';
import path from 'node:path';
import { LANGUAGES, type Language } from '../../model/language';
import { listFiles } from '../../support/files';
import { PACKAGE_ROOT } from '../../support/package-root';
import { movedUnder, readFileSet, type FileSet } from '../file-set';

const DIST = path.join(PACKAGE_ROOT, 'dist');
/** The command, and the worker that it starts by path. */
const ENTRIES = ['cli/student-main.js', 'workers/work-worker.js'];

/** What only one language needs. Its folders are copied whole, as they hold files that are loaded by path. */
const NEEDS: Record<Language, { folders: string[]; packagesLoadedByPath: string[] }> = {
  typescript: {
    folders: ['languages/typescript/', 'student/jest/'],
    packagesLoadedByPath: ['@jitl/quickjs-wasmfile-release-sync'],
  },
  java: { folders: ['languages/java/'], packagesLoadedByPath: [] },
};

const REQUIRE = /\brequire(?:\.resolve)?\(["']([^"']+)["']/g;

export interface Program {
  files: FileSet;
  /** The npm packages that it loads. */
  packages: Set<string>;
}

/** The part of the built grader that a student's commands can reach. */
export function studentProgram(languages: readonly Language[]): Program {
  const built = listFiles(DIST).filter((name) => !name.endsWith('.hbs'));
  const isIn = (name: string, language: Language): boolean =>
    NEEDS[language].folders.some((folder) => name.startsWith(folder));
  const isUnused = (name: string): boolean =>
    !/\/(definition|layout)\.js$/.test(name) &&
    LANGUAGES.some((language) => !languages.includes(language) && isIn(name, language));

  const reached = new Set([
    ...ENTRIES,
    ...built.filter((name) => languages.some((each) => isIn(name, each))),
  ]);
  const files: FileSet = new Map();
  const packages = new Set(languages.flatMap((language) => NEEDS[language].packagesLoadedByPath));
  for (const name of reached) {
    const content = fs.readFileSync(path.join(DIST, name));
    files.set(`dist/${name}`, content);
    for (const [, specifier = ''] of name.endsWith('.js') ? content.toString().matchAll(REQUIRE) : []) {
      if (specifier.startsWith('.')) {
        const target = resolveBuilt(specifier, name, built);
        if (target !== undefined && !isUnused(target)) reached.add(target);
      } else if (!isBuiltin(specifier)) {
        packages.add(specifier.split('/', specifier.startsWith('@') ? 2 : 1).join('/'));
      }
    }
  }
  const reports = movedUnder('reports', readFileSet(path.join(PACKAGE_ROOT, 'reports')));
  return { files: new Map([...files, ...reports]), packages };
}

function resolveBuilt(specifier: string, from: string, built: readonly string[]): string | undefined {
  const stem = path.posix.join(path.posix.dirname(from), specifier);
  return [stem, `${stem}.js`, `${stem}/index.js`].find((name) => built.includes(name));
}
