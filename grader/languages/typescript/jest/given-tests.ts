import fs from 'node:fs';
import path from 'node:path';
import type { Assignment } from '../../../assignment/assignment';
import { TESTS_FOLDER } from '../../../assignment/tests/files';
import { listFiles } from '../../../support/files';
import { resolveImport } from '../resolve-import';
import { jestFramework } from '../tests';
import type { JestApi } from './jest-api';

const RELATIVE_IMPORT = /\b(?:from|import|require|mock)\s*\(?\s*['"](\.[^'"\n]*)['"]/g;

/** Has jest itself run the instructor's public test files, on the code under `root`. */
export function defineGivenTests({ tests, folders }: Assignment, root: string, api: JestApi): void {
  const given = Object.entries(tests.typescript?.given ?? {});
  const sources = path.join(root, 'src');
  const paths = [
    ...given.map(([name]) => `${TESTS_FOLDER}/${name}`),
    ...(fs.existsSync(sources) ? listFiles(sources) : []).map((name) => `src/${name}`),
  ];
  const placeOf = (name: string): string => path.join(folders.fixtures, TESTS_FOLDER, 'typescript', name);

  // The files import the code from wherever it lay in the instructor's project.
  for (const [name, text] of given) {
    for (const [, specifier = ''] of text.matchAll(RELATIVE_IMPORT)) {
      const meant = resolveImport(specifier, `${TESTS_FOLDER}/${name}`, paths)?.path;
      if (!meant?.startsWith('src/')) continue;
      const written = path.join(path.dirname(placeOf(name)), specifier);
      api.jest.doMock(written, () => api.jest.requireActual(path.join(root, meant)), { virtual: true });
    }
  }
  for (const [name] of given.filter(([file, text]) => jestFramework.isTestFile(file, text))) {
    api.describe(name, () => {
      api.jest.resetModules();
      api.jest.requireActual(placeOf(name));
    });
  }
}
