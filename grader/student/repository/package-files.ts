import { languageOf, type Language } from '../../model/language';
import type { Manifest } from '../../assignment/schemas/manifest';
import { jsonText, type FileSet } from '../../support/file-set';
import { lockfileFor, pinnedVersions, type Versions } from '../safe-copy/packages';
import { GRADER_FOLDER } from './layout';

const LAUNCHER = `${GRADER_FOLDER}/fairmark.js`;

export function repositoryDependencies(language: Language, graderNeeds: Versions): Versions {
  return pinnedVersions(new Set([...Object.keys(graderNeeds), ...languageOf(language).repository.packages]));
}

/** package.json and its lockfile. */
export function packageFiles(manifest: Manifest, language: Language, graderNeeds: Versions): FileSet {
  const locked = {
    name: `${manifest.id}-assignment`,
    dependencies: repositoryDependencies(language, graderNeeds),
    // With this, `npx fairmark` runs the repository's copy, not whatever has that name in the registry.
    bin: { fairmark: LAUNCHER },
    engines: { node: '>=20' },
  };
  const scripts = {
    check: `node ${LAUNCHER} check`,
    start: `node ${LAUNCHER} play`,
    test: languageOf(language).repository.testScript ?? `node ${LAUNCHER} check`,
    restore: `node ${LAUNCHER} restore`,
    submit: `node ${LAUNCHER} submit`,
  };
  const { name, ...rest } = locked;
  return new Map([
    ['package.json', jsonText({ name, private: true, type: 'commonjs', scripts, ...rest })],
    ['package-lock.json', jsonText(lockfileFor(locked))],
  ]);
}
