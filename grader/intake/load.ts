import type { Note } from '../model/results';
import type { RawFile } from '../model/source';
import { isLockedPage } from '../assignment/source-folder';
import { compareText } from '../support/words';
import { readDataFile } from './data-files';
import {
  isArchive,
  isBuildFolder,
  isJunk,
  isSource,
  isTar,
  isReadableArchive,
  mayHoldSource,
} from './files/file-kinds';
import {
  everyChildOf,
  isFile,
  isFolder,
  readItem,
  unpackedSize,
  type FileItem,
  type Item,
} from './files/item';
import { openArchive, STUDENT_ARCHIVE } from './files/open-archive';
import { Refused, Unreadable } from './files/unreadable';
import { LIMITS, megabytes, thousands } from './limits';
import type { Attempt } from './listing';
import { isNamedAsTest } from './own-tests';

export type Loaded =
  { kind: 'loaded'; files: RawFile[]; notes: Note[] } | { kind: 'unreadable'; reason: string };

interface Place {
  /** Empty, or ending in a slash. */
  prefix: string;
  archives: number;
  inBuildFolder: boolean;
}

const NOT_READ = new Uint8Array();

/**
 * Reads one attempt into memory. Files other than sources, locked pages and data files get no bytes. Tests get them
 * only where they are graded, since work is known by the hash of what was read.
 */
export async function loadAttempt(attempt: Attempt, { withTests = false } = {}): Promise<Loaded> {
  const walk = new Walk(withTests);
  try {
    await walk.visitTop(attempt.items);
  } catch (error) {
    if (error instanceof Unreadable) return { kind: 'unreadable', reason: error.message };
    throw error;
  }
  const skipped = walk.skipped.slice(0, 10);
  if (skipped.length > 0 && !walk.files.some((file) => isSource(file.path))) {
    return { kind: 'unreadable', reason: skipped.join(' ') };
  }
  return {
    kind: 'loaded',
    files: walk.files.sort((a, b) => compareText(a.path, b.path) || Buffer.compare(a.bytes, b.bytes)),
    notes: skipped.map((reason) => ({ message: `${reason} It was left out.` })),
  };
}

class Walk {
  readonly files: RawFile[] = [];
  readonly skipped: string[] = [];
  private dataBytes = 0;
  private readonly used = {
    files: 0,
    sourceFiles: 0,
    sourceBytes: 0,
    unpackedBytes: 0,
    innerArchiveBytes: 0,
    tars: 0,
  };

  constructor(private readonly withTests: boolean) {}

  /** Where a lone folder or archive is the submission itself, its name is no part of the paths. */
  async visitTop(items: Item[]): Promise<void> {
    const top: Place = { prefix: '', archives: 0, inBuildFolder: false };
    const only = items.length === 1 ? items[0] : undefined;
    if (only !== undefined && isFolder(only)) return this.visitAll(everyChildOf(only), top);
    if (only !== undefined && isFile(only) && isReadableArchive(only.name))
      return this.visitArchive(only, only.name, top);
    return this.visitAll(items, top);
  }

  private async visitAll(items: Item[], place: Place): Promise<void> {
    const has = (name: string): boolean => items.some((item) => item.name === name);
    const [isProject, isRepository] = [has('src'), has('src') && has('.fairmark')];
    for (const item of items) {
      if (item.kind === 'refused') throw new Refused(item.reason);
      // What `submit` wrote earlier may be stale, so the sources beside it count.
      const isOldHandIn = (isProject && item.name === 'hand-in') || (isRepository && isArchive(item.name));
      if (!isJunk(item.name) && !isOldHandIn) await this.visit(item, place);
    }
  }

  private async visit(item: Item, place: Place): Promise<void> {
    const path = place.prefix + item.name;
    if (isFolder(item)) {
      if (path.split('/').length > LIMITS.folderDepth) {
        throw new Refused(`Its folders are nested deeper than the limit of ${LIMITS.folderDepth}.`);
      }
      const inBuildFolder = place.inBuildFolder || isBuildFolder(item.name);
      return this.visitAll(everyChildOf(item), { ...place, prefix: `${path}/`, inBuildFolder });
    }
    if (place.inBuildFolder && !mayHoldSource(path)) return;
    this.spend('files', 1, 'files');
    if (!isFile(item)) {
      const reason = `${path} is a link or a special file, and links are never followed.`;
      if (isSource(path)) throw new Refused(reason);
      this.skipped.push(reason);
    } else if (isReadableArchive(path)) await this.visitInnerArchive(item, path, place);
    else this.addFile(item, path);
  }

  private addFile(item: FileItem, path: string): void {
    const isRead = isSource(path) || isLockedPage(path) || (this.withTests && isNamedAsTest(path));
    const bytes = isRead ? readItem(item, LIMITS.sourceFileBytes, path) : this.dataOf(item, path);
    if (isSource(path)) this.spend('sourceFiles', 1, 'source files');
    if (isRead) this.spend('sourceBytes', bytes.length, 'source code');
    this.spend('unpackedBytes', unpackedSize(item), 'unpacked data');
    if (isArchive(path))
      this.skipped.push(`${path} is a kind of archive that is not read: use zip, jar or tar.gz.`);
    this.files.push({ path, bytes });
  }

  private dataOf(item: FileItem, path: string): Uint8Array {
    const bytes = (this.dataBytes < LIMITS.dataBytes && readDataFile(item, path)) || NOT_READ;
    this.dataBytes += bytes.length;
    return bytes;
  }

  private async visitInnerArchive(item: FileItem, path: string, place: Place): Promise<void> {
    const before = this.files.length;
    try {
      await this.visitArchive(item, path, { ...place, prefix: `${path}/` });
    } catch (error) {
      if (!(error instanceof Unreadable) || error instanceof Refused) throw error;
      this.files.splice(before, Infinity, { path, bytes: NOT_READ });
      this.skipped.push(error.message);
    }
  }

  private async visitArchive(item: FileItem, path: string, place: Place): Promise<void> {
    if (place.archives >= LIMITS.archiveDepth) {
      throw new Refused(`Its archives are nested deeper than the limit of ${LIMITS.archiveDepth}.`);
    }
    this.spend('innerArchiveBytes', unpackedSize(item), 'inner archives');
    if (isTar(item.name)) this.spend('tars', 1, 'tar archives');
    const children = everyChildOf(await openArchive(item, STUDENT_ARCHIVE, path));
    const inside = { ...place, archives: place.archives + 1 };
    // A jar may be a library, whose thousands of class files are build output too.
    const isInnerJar = place.prefix !== '' && /\.jar$/i.test(path);
    const before = this.files.length;
    await this.visitAll(children, isInnerJar ? { ...inside, inBuildFolder: true } : inside);
    if (children.length === 0) this.skipped.push(`${path} is an empty archive.`);
    else if (isInnerJar && this.files.length === before)
      this.files.push({ path: `${path}/`, bytes: NOT_READ });
  }

  private spend(limit: keyof Walk['used'], amount: number, what: string): void {
    this.used[limit] += amount;
    if (this.used[limit] <= LIMITS[limit]) return;
    const shown = limit.endsWith('Bytes') ? `${megabytes(LIMITS[limit])} of` : thousands(LIMITS[limit]);
    throw new Refused(`It holds more than the limit of ${shown} ${what}.`);
  }
}
