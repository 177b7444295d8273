import path from 'node:path';
import type { SourceFile } from '../../model/source';
import type { Manifest } from '../../assignment/schemas/manifest';
import { readFileSet, withScratchFolder, type FileSet } from '../../support/file-set';
import type { ArchiveContents } from '../language';
import { javac } from './javac';

const NO_CLASSES = 'Your code does not compile, so the jar holds its source but no class files.';

/** A jar's contents: the manifest first, as its readers expect, then the source beside its class files. */
export async function jarFiles(
  handedIn: FileSet,
  sources: readonly SourceFile[],
  manifest: Manifest,
): Promise<ArchiveContents> {
  const { files: required = [], play } = manifest.languages.java ?? {};
  const entry = play?.kind === 'web' ? undefined : play?.entry;
  const names = required.map((file) => path.posix.basename(file));
  const own = sources
    .map((source) => source.path)
    .filter((file) => names.includes(path.posix.basename(file)));

  // A class that the locked window cannot reach, such as one in a package, still compiles by itself.
  const game = entry === undefined ? undefined : await classFiles(sources, [...own, entry]);
  const classes = game ?? (await classFiles(sources, own));
  const headers = [
    'Manifest-Version: 1.0',
    ...(game && entry ? [`Main-Class: ${path.posix.parse(entry).name}`] : []),
  ];
  const files: FileSet = new Map([
    ['META-INF/MANIFEST.MF', `${headers.join('\r\n')}\r\n\r\n`],
    ...[...handedIn].map(([name, content]) => [name.replace(/^src\//, ''), content] as const),
    ...(classes ?? []),
  ]);
  return { files, warnings: classes === undefined ? [NO_CLASSES] : [] };
}

function classFiles(sources: readonly SourceFile[], roots: string[]): Promise<FileSet | undefined> {
  return withScratchFolder(async (scratch) => {
    const compiled = await javac(sources, roots, scratch);
    return compiled.kind === 'compiled' ? readFileSet(compiled.classes) : undefined;
  });
}
