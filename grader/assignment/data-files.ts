import { isUtf8 } from 'node:buffer';
import path from 'node:path';
import type { DataFile } from '../model/source';
import { decodeSource } from '../support/decode-text';
import { readInputFile } from '../support/files';
import type { Manifest } from './schemas/manifest';

/** Beside assignment.json. */
export const DATA_FOLDER = 'data';
const MAX_BYTES = 4 * 2 ** 20;
const TEXT = /\.(txt|csv|tsv|json|xml)$/i;

/** The data files that lie in the assignment's folder, by name. */
export function ownData(fixtures: string, { data = [] }: Manifest): Map<string, Buffer> {
  const names = data.filter(({ from }) => from === undefined).map(({ name }) => name);
  return new Map(
    names.map((name) => [name, readInputFile(path.join(fixtures, DATA_FOLDER, name), MAX_BYTES)]),
  );
}

/** The same, as running code is given them. */
export function readData(fixtures: string, manifest: Manifest): DataFile[] {
  return [...ownData(fixtures, manifest)].map(([name, bytes]) =>
    TEXT.test(name) || isUtf8(bytes)
      ? { name, text: decodeSource(bytes) }
      : { name, text: bytes.toString('base64'), binary: true },
  );
}
