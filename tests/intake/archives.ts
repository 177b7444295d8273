import { strToU8, zipSync } from 'fflate';
import type { Tree } from '../support/folders';

export function zip(tree: Tree, level: 0 | 1 = 1): Buffer {
  const files = Object.entries(tree).map(([name, content]) => [
    name,
    typeof content === 'string' ? strToU8(content) : new Uint8Array(content),
  ]);
  return Buffer.from(zipSync(Object.fromEntries(files), { level }));
}

/** Changes an entry's record in the index, to make what no ordinary tool writes. */
export function patched(archive: Buffer, name: string, change: (record: Buffer) => void): Buffer {
  const copy = Buffer.from(archive);
  change(copy.subarray(copy.lastIndexOf(name) - 46));
  return copy;
}

export const asEncrypted = (record: Buffer) => void record.writeUInt16LE(1, 8);
export const asLink = (record: Buffer) => void record.writeUInt32LE(0o120777 * 2 ** 16, 38);
export const withSize = (size: number) => (record: Buffer) => void record.writeUInt32LE(size, 24);

export function mapTree(tree: Record<string, string>, change: (text: string) => string | Uint8Array): Tree {
  return Object.fromEntries(Object.entries(tree).map(([name, text]) => [name, change(text)]));
}

export function renamed(tree: Tree, change: (name: string) => string): Tree {
  return Object.fromEntries(Object.entries(tree).map(([name, content]) => [change(name), content]));
}

export function nested(depth: number, tree: Tree): Buffer {
  return depth === 1 ? zip(tree) : zip({ 'inner.zip': nested(depth - 1, tree) });
}

export function many(count: number, name: (index: number) => string): Tree {
  return Object.fromEntries(Array.from({ length: count }, (_, index) => [name(index), '']));
}
