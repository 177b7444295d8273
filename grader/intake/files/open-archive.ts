import { LIMITS, thousands } from '../limits';
import { openBytes, type ByteSource, type RawPath } from './byte-source';
import { isBuildFolder, isJunk, mayHoldSource } from './file-kinds';
import { onDisk, readItem, type FileItem, type Item } from './item';
import { tarEntries } from './tar-entries';
import { Refused } from './unreadable';
import { indexZip } from './zip-index';

type ZippedFolder = Extract<Item, { kind: 'zipped-folder' }>;

interface ArchiveLimits {
  entries: number;
  files: number;
}

interface Entry {
  path: string;
  isLink: boolean;
  itemNamed(name: string): FileItem | Promise<FileItem>;
}

export const CLASS_ARCHIVE: ArchiveLimits = { entries: LIMITS.classArchiveEntries, files: LIMITS.classFiles };
export const STUDENT_ARCHIVE: ArchiveLimits = {
  entries: LIMITS.archiveEntries,
  files: LIMITS.archiveEntries,
};

/** Reads a zip or a tar as a tree. Junk folders are left empty, so that they cost no memory. */
export async function openArchive(
  file: FileItem,
  limits: ArchiveLimits,
  shownAs = file.name,
): Promise<ZippedFolder> {
  const archive = file.kind === 'file' ? file.path : readItem(file, LIMITS.innerArchiveBytes, shownAs);
  const tree = new Tree(file.name);
  const source = onDisk(shownAs, () => openBytes(archive));
  try {
    for await (const entry of entriesOf(archive, source, shownAs, limits.entries)) {
      const { path, isLink } = entry;
      const parts = path.split('/').filter((part) => part !== '' && part !== '.');
      const reason = refusalOf(path, parts);
      const junkAt = parts.findIndex(isJunk);
      const [folders, name] = [parts.slice(0, -1), parts.at(-1)];
      if (name === undefined) continue;
      if (reason !== undefined) tree.add(ownersOf(path, folders), { kind: 'refused', name: path, reason });
      else if (junkAt >= 0) tree.folder(parts.slice(0, junkAt + 1));
      else if (path.endsWith('/')) tree.folder(parts);
      else if (isBuildOutput(folders, name)) tree.folder(folders.slice(0, 2));
      else tree.add(folders, isLink ? { kind: 'link', name } : await entry.itemNamed(name));
      if (tree.size > limits.files) {
        throw new Refused(`${shownAs} holds more files than the limit of ${thousands(limits.files)}.`);
      }
    }
  } finally {
    source.close();
  }
  return tree.root;
}

/** By what the file is: a browser may unzip a .tar.gz and keep its name, and `tar -cf hw.zip` makes a tar. */
async function* entriesOf(
  archive: RawPath | Buffer,
  source: ByteSource,
  shownAs: string,
  maxEntries: number,
): AsyncGenerator<Entry> {
  const start = source.read(0, 262).toString('latin1');
  const isGzipped = start.startsWith('\x1f\x8b');
  if (isGzipped || (start.endsWith('ustar') && !start.startsWith('PK\x03\x04'))) {
    for await (const entry of tarEntries(source, isGzipped, shownAs, maxEntries)) {
      yield {
        ...entry,
        itemNamed: async (name) => ({ kind: 'unpacked-file', name, bytes: await entry.read() }),
      };
    }
  } else {
    for await (const { path, isLink, entry } of indexZip(source, shownAs, maxEntries)) {
      yield { path, isLink, itemNamed: (name) => ({ kind: 'zipped-file', name, archive, entry }) };
    }
  }
}

/** The first two folders may be the class's and a student's, whatever they are called. */
function isBuildOutput(folders: string[], name: string): boolean {
  return folders.slice(2).some(isBuildFolder) && !mayHoldSource(name);
}

function isAbsolute(path: string): boolean {
  return /^(\/|[A-Za-z]:\/)/.test(path);
}

function refusalOf(path: string, parts: string[]): string | undefined {
  const shown = path.slice(0, 200);
  if (isAbsolute(path) || parts.includes('..')) {
    return `The entry ${shown} has an unsafe path that leads outside its archive.`;
  }
  return parts.length > LIMITS.folderDepth * 2
    ? `The entry ${shown} is nested deeper than the limit of ${LIMITS.folderDepth} folders.`
    : undefined;
}

/** The folders before the path goes astray, so that in a class zip only one student is affected. */
function ownersOf(path: string, folders: string[]): string[] {
  if (isAbsolute(path)) return [];
  const astray = folders.findIndex((folder) => folder === '..' || isJunk(folder));
  return folders.slice(0, astray < 0 ? LIMITS.folderDepth : Math.min(astray, LIMITS.folderDepth));
}

class Tree {
  readonly root: ZippedFolder;
  size = 0;
  private readonly folders = new Map<string, ZippedFolder>();

  constructor(name: string) {
    this.root = { kind: 'zipped-folder', name, children: [] };
  }

  add(parents: string[], item: Item): void {
    this.folder(parents).children.push(item);
    this.size += 1;
  }

  folder(parts: string[]): ZippedFolder {
    const [key, name] = [parts.join('/'), parts.at(-1)];
    if (name === undefined) return this.root;
    const known = this.folders.get(key);
    if (known !== undefined) return known;
    const folder: ZippedFolder = { kind: 'zipped-folder', name, children: [] };
    this.folders.set(key, folder);
    this.add(parts.slice(0, -1), folder);
    return folder;
  }
}
