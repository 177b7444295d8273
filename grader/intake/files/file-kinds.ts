const JUNK_NAMES = new Set(
  [
    '__macosx .ds_store thumbs.db desktop.ini $recycle.bin .trash .trashes .spotlight-v100 .fseventsd',
    'node_modules .git .svn .hg .github .fairmark .cache .npm .yarn .venv __pycache__ .ipynb_checkpoints',
    '.idea .vscode .vs .settings .metadata .history .gradle .mvn locked-file-edits',
  ].flatMap((names) => names.split(' ')),
);
const BACKUP = /^(\._|\.#|~\$|\.~lock)|~$|^#.*#$|\.(bak|orig|swp|swo|tmp|tsbuildinfo)$/i;
const BUILD_FOLDER = /^(dist|build|out|bin|target|coverage)$/i;
const ZIP = /\.(zip|jar)$/i;
// A second copy is renamed before its last extension, to hw.tar-1.gz or "hw.tar (1).gz".
const TAR = /\.(tar|tgz|tar( ?\(\d+\)|-[\da-f-]+)?\.gz)$/i;
const OTHER_ARCHIVE = /\.(rar|7z|zipx|(tar\.)?(gz|bz2|xz|zst))$/i;
// Notepad, and systems that refuse code, add ".txt".
const SOURCE = /\.(java|ts)(\.txt)?$/i;
const STUDENT_TOOLING = /\.(test|spec|config)\.ts$/i;

/** What systems, editors and package managers leave behind. */
export function isJunk(name: string): boolean {
  return JUNK_NAMES.has(name.toLowerCase()) || BACKUP.test(name);
}

/** Not junk outright: a student may be called Bin, or keep their only source in out/. */
export function isBuildFolder(name: string): boolean {
  return BUILD_FOLDER.test(name);
}

export function isZip(name: string): boolean {
  return ZIP.test(name);
}

export function isTar(name: string): boolean {
  return TAR.test(name);
}

export function isReadableArchive(name: string): boolean {
  return isZip(name) || isTar(name);
}

export function isArchive(name: string): boolean {
  return isReadableArchive(name) || OTHER_ARCHIVE.test(name);
}

export function isSource(name: string): boolean {
  return SOURCE.test(name) && !STUDENT_TOOLING.test(name);
}

export function mayHoldSource(name: string): boolean {
  return isSource(name) || isReadableArchive(name);
}

/** ".java" or ".ts" for a source file. */
export function sourceExtension(name: string): string | undefined {
  return isSource(name) ? `.${SOURCE.exec(name)?.[1]?.toLowerCase()}` : undefined;
}

/** The last part of a path, without the extension of an archive or a source file. */
export function stemOf(path: string): string {
  const name = path.slice(path.lastIndexOf('/') + 1);
  const extension = [ZIP, TAR, OTHER_ARCHIVE, SOURCE].find((each) => each.test(name));
  return (extension && name.replace(extension, '')) || name;
}
