import { languageOf, LANGUAGES, type Language } from '../../model/language';
import {
  isArchive,
  isReadableArchive,
  isTar,
  isZip,
  withoutArchiveExtension,
} from '../../support/archive-names';

export { isArchive, isReadableArchive, isTar, isZip };

const JUNK_NAMES = new Set(
  [
    '__macosx .ds_store thumbs.db desktop.ini $recycle.bin .trash .trashes .spotlight-v100 .fseventsd',
    'node_modules .git .svn .hg .github .fairmark .cache .npm .yarn .venv __pycache__ .ipynb_checkpoints',
    '.idea .vscode .vs .settings .metadata .history .gradle .mvn locked-file-edits',
  ].flatMap((names) => names.split(' ')),
);
const BACKUP = /^(\._|\.#|~\$|\.~lock)|~$|^#.*#$|\.(bak|orig|swp|swo|tmp|tsbuildinfo)$/i;
const BUILD_FOLDER = /^(dist|build|out|bin|target|coverage)$/i;
// Notepad, and systems that refuse code, add ".txt".
const SOURCE = new RegExp(
  `(${LANGUAGES.map((each) => `\\${languageOf(each).extension}`).join('|')})(\\.txt)?$`,
  'i',
);

/** What systems, editors and package managers leave behind. */
export function isJunk(name: string): boolean {
  return JUNK_NAMES.has(name.toLowerCase()) || BACKUP.test(name);
}

/** Not junk outright: a student may be called Bin, or keep their only source in out/. */
export function isBuildFolder(name: string): boolean {
  return BUILD_FOLDER.test(name);
}

/** Undefined for a file that is not a program's source. */
export function languageOfSource(name: string): Language | undefined {
  const extension = SOURCE.exec(name)?.[1]?.toLowerCase();
  const language = LANGUAGES.find((each) => languageOf(each).extension === extension);
  return language && languageOf(language).tooling?.test(name) ? undefined : language;
}

export function isSource(name: string): boolean {
  return languageOfSource(name) !== undefined;
}

export function isCompiled(name: string): boolean {
  return LANGUAGES.some((language) => languageOf(language).compiled.test(name));
}

export function mayHoldSource(name: string): boolean {
  return isSource(name) || isReadableArchive(name);
}

/** The last part of a path, without the extension of an archive or a source file. */
export function stemOf(path: string): string {
  const name = path.slice(path.lastIndexOf('/') + 1);
  return (isArchive(name) ? withoutArchiveExtension(name) : name.replace(SOURCE, '')) || name;
}
