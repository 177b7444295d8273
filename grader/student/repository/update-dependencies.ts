import fs from 'node:fs';
import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { Type } from '@sinclair/typebox';
import { applyEdits, modify } from 'jsonc-parser';
import type { Language } from '../../model/language';
import type { Manifest } from '../../assignment/schemas/manifest';
import { decodeText } from '../../support/decode-text';
import { readJson } from '../../support/read-json';
import { validated } from '../../support/validate';
import { writeFileSet } from '../../support/file-set';
import { Versions } from '../safe-copy/packages';
import { GRADER_FOLDER } from './layout';
import { packageFiles, repositoryDependencies } from './package-files';

const Package = Type.Object({ dependencies: Type.Optional(Versions) });

/**
 * A new grader may need other packages. Only then does package.json change, and only in those entries;
 * the lockfile is written afresh, and `npm install` adds any packages of the student's own to it again.
 */
export function updateDependencies(
  root: string,
  manifest: Manifest,
  language: Language,
  graderNeeds: Versions,
): boolean {
  const oldNeeds = dependenciesIn(path.join(root, GRADER_FOLDER, 'package.json'));
  if (isDeepStrictEqual(graderNeeds, oldNeeds)) return false;

  const files = packageFiles(manifest, language, graderNeeds);
  const file = path.join(root, 'package.json');
  if (fs.existsSync(file)) {
    const listed = dependenciesIn(file);
    const wanted = repositoryDependencies(language, graderNeeds);
    // An entry that the student has changed is theirs.
    const dropped = Object.keys(oldNeeds).filter((name) => listed[name] === oldNeeds[name]);
    const stale = [...new Set([...dropped, ...Object.keys(wanted)])].filter(
      (name) => listed[name] !== wanted[name],
    );
    if (stale.length === 0) return false;
    let { text } = decodeText(fs.readFileSync(file));
    for (const name of stale) {
      const formattingOptions = { insertSpaces: true, tabSize: 2 };
      text = applyEdits(text, modify(text, ['dependencies', name], wanted[name], { formattingOptions }));
    }
    files.set('package.json', text);
  }
  writeFileSet(root, files);
  return true;
}

function dependenciesIn(file: string): Versions {
  return fs.existsSync(file) ? (validated(Package, readJson(file), file).dependencies ?? {}) : {};
}
