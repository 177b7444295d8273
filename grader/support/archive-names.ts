const ZIP = /\.(zip|jar)$/i;
// A second copy is renamed before its last extension, to hw.tar-1.gz or "hw.tar (1).gz".
const TAR = /\.(tar|tgz|tar( ?\(\d+\)|-[\da-f-]+)?\.gz)$/i;
const OTHER_ARCHIVE = /\.(rar|7z|zipx|(tar\.)?(gz|bz2|xz|zst))$/i;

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

/** The name without the extension of an archive. */
export function withoutArchiveExtension(name: string): string {
  return name.replace([ZIP, TAR].find((each) => each.test(name)) ?? OTHER_ARCHIVE, '');
}
