import fs from 'node:fs';
import path from 'node:path';
import { isUtf8 } from 'node:buffer';
import { codeOf, messageOf } from '../../support/errors';
import { InputError } from '../../support/input-error';
import { compareText } from '../../support/words';
import { megabytes } from '../limits';
import { fromRawPath, openBytes, toRawPath, type RawPath } from './byte-source';
import { isJunk } from './file-kinds';
import { Refused, Unreadable } from './unreadable';
import { unpackEntry } from './zip-entry';
import type { ZipEntry } from './zip-index';

export type FileItem =
  | { kind: 'file'; name: string; path: RawPath }
  | { kind: 'zipped-file'; name: string; archive: RawPath | Buffer; entry: ZipEntry }
  // Out of a tar, which cannot be read piece by piece.
  | { kind: 'unpacked-file'; name: string; bytes: Uint8Array };

export type FolderItem =
  { kind: 'folder'; name: string; path: RawPath } | { kind: 'zipped-folder'; name: string; children: Item[] };

/** Something on disk or in an archive. Neither a link nor a refused entry is ever opened. */
export type Item =
  FileItem | FolderItem | { kind: 'link'; name: string } | { kind: 'refused'; name: string; reason: string };

export function isFolder(item: Item): item is FolderItem {
  return item.kind === 'folder' || item.kind === 'zipped-folder';
}

export function isFile(item: Item): item is FileItem {
  return item.kind === 'file' || item.kind === 'zipped-file' || item.kind === 'unpacked-file';
}

/** The size of a file that came out of an archive, and 0 for one on disk. */
export function unpackedSize(item: FileItem): number {
  if (item.kind === 'file') return 0;
  return item.kind === 'zipped-file' ? item.entry.size : item.bytes.length;
}

/** The path that the user typed. It is the one link that is followed. */
export function itemAt(typed: string): Extract<Item, { path: RawPath }> {
  try {
    const real = fs.realpathSync(typed);
    const stats = fs.statSync(real);
    if (!stats.isDirectory() && !stats.isFile()) throw new Error('this is neither a file nor a folder.');
    const name = path.basename(path.resolve(typed)).normalize('NFC');
    return { kind: stats.isDirectory() ? 'folder' : 'file', name, path: toRawPath(real) };
  } catch (error) {
    const cause = codeOf(error) === 'ENOENT' ? 'there is no such file or folder.' : messageOf(error);
    throw new InputError(typed, cause, 'Check the path and its permissions.');
  }
}

/** In name order, junk included. */
export function everyChildOf(folder: FolderItem): Item[] {
  const children = folder.kind === 'zipped-folder' ? [...folder.children] : readFolder(folder);
  return children.sort((a, b) => compareText(a.name, b.name));
}

export function childrenOf(folder: FolderItem): Item[] {
  return everyChildOf(folder).filter((child) => !isJunk(child.name));
}

export function readItem(item: FileItem, maxBytes: number, shownAs = item.name): Buffer {
  const source = onDisk(shownAs, () => openBytes(storeOf(item)));
  try {
    if ((item.kind === 'file' ? source.size : unpackedSize(item)) > maxBytes) {
      throw new Refused(`${shownAs} is larger than the limit of ${megabytes(maxBytes)}.`);
    }
    if (item.kind === 'zipped-file') return unpackEntry(source, item.entry, shownAs);
    return onDisk(shownAs, () => source.read(0, source.size));
  } finally {
    source.close();
  }
}

function storeOf(item: FileItem): RawPath | Buffer {
  if (item.kind === 'file') return item.path;
  // On its way to a worker, a Buffer becomes a plain array of bytes.
  const store = item.kind === 'zipped-file' ? item.archive : item.bytes;
  return typeof store === 'string' ? store : Buffer.from(store.buffer, store.byteOffset, store.length);
}

/** Turns the system's error into one that names the file as the student knows it. */
export function onDisk<T>(name: string, action: () => T): T {
  try {
    return action();
  } catch (error) {
    throw new Unreadable(`${name} could not be opened (${codeOf(error) ?? messageOf(error)}).`);
  }
}

function readFolder(folder: { name: string; path: RawPath }): Item[] {
  const entries = onDisk(folder.name, () =>
    fs.readdirSync(fromRawPath(folder.path), { withFileTypes: true, encoding: 'buffer' }),
  );
  return entries.map((entry) => {
    const name = entry.name.toString(isUtf8(entry.name) ? 'utf8' : 'latin1').normalize('NFC');
    const childPath = path.join(folder.path, entry.name.toString('latin1'));
    if (entry.isDirectory()) return { kind: 'folder', name, path: childPath };
    // Pipes and devices go with links: reading one could block for ever.
    return entry.isFile() ? { kind: 'file', name, path: childPath } : { kind: 'link', name };
  });
}
