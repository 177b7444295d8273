import fs from 'node:fs';
import path from 'node:path';
import Handlebars from 'handlebars';
import { languageOf, type Language } from '../../model/language';
import type { Assignment } from '../../assignment/assignment';
import { TESTS_FOLDER } from '../../assignment/tests/files';
import { decodeSource } from '../../support/decode-text';
import { listFiles } from '../../support/files';
import { PACKAGE_ROOT } from '../../support/package-root';
import type { FileSet } from '../../support/file-set';
import { englishWordFiles } from '../data-files';
import { ASSIGNMENT_FOLDER } from '../safe-copy';
import { handInName, handInPattern } from '../submit/hand-in-name';
import { COMMON_FOLDER, GRADER_FOLDER } from './layout';

/**
 * The README, editor settings, scripts and workflow. A template's name has `dot-` for a leading dot,
 * because `npm pack` drops .gitignore, and ends in .hbs, which keeps our own tools off it.
 */
export function commonFiles(assignment: Assignment, language: Language): FileSet {
  const facts = factsOf(assignment, language);
  const own = path.join(PACKAGE_ROOT, 'dist', 'languages', language);
  const parts = decodeSource(fs.readFileSync(path.join(own, 'repository-parts.hbs')));
  const render = (template: string): string => {
    const text = decodeSource(fs.readFileSync(template));
    return Handlebars.compile(parts + text, { noEscape: true })(facts);
  };

  const files: FileSet = new Map();
  for (const folder of [path.join(COMMON_FOLDER, 'every'), path.join(own, 'repository')]) {
    for (const template of listFiles(folder)) {
      const name = template.replace(/\.hbs$/, '').replace(/(^|\/)dot-/g, '$1.');
      const text = render(path.join(folder, template));
      files.set(name, name.endsWith('.cmd') ? text.replaceAll('\n', '\r\n') : text);
    }
  }
  // An assignment's template may have a better one, which then takes its place.
  const { sampleTest } = languageOf(language).repository;
  if (sampleTest !== undefined)
    files.set(sampleTest, render(path.join(COMMON_FOLDER, 'sample-tests/any.hbs')));
  return files;
}

function factsOf({ manifest, templates, tests }: Assignment, language: Language): object {
  const { files = [], play } = manifest.languages[language] ?? {};
  const { extension, toolchain } = languageOf(language);
  const entry = play?.kind === 'web' ? undefined : play?.entry;
  return {
    toolchainVersion: toolchain?.version,
    id: manifest.id,
    title: manifest.title,
    englishWords: englishWordFiles(manifest)[0],
    files,
    firstModule: files[0]?.slice(0, -extension.length),
    hasLockedFiles: templates[language]?.some(({ locked }) => locked),
    testFiles: Object.keys(tests[language]?.given ?? {}).map((name) => ({
      name,
      path: path.posix.join(GRADER_FOLDER, ASSIGNMENT_FOLDER, TESTS_FOLDER, language, name),
    })),
    playable: play !== undefined,
    entry,
    mainClass: entry && path.posix.parse(entry).name,
    handIn: handInName(handInPattern(manifest, language)),
  };
}
