import { isUtf8 } from 'node:buffer';
import yauzl from 'yauzl';
import { messageOf } from '../../support/errors';
import { thousands } from '../limits';
import type { ByteSource } from './byte-source';
import { Refused, Unreadable } from './unreadable';

/** Enough to read one entry again without the archive's index. */
export interface ZipEntry {
  offset: number;
  packedSize: number;
  size: number;
  method: number;
  crc: number;
  encrypted: boolean;
}

export interface IndexedEntry {
  path: string;
  isLink: boolean;
  entry: ZipEntry;
}

const OTHER_FORMATS: [string, RegExp][] = [
  ['RAR', /^52617221/],
  ['7-Zip', /^377abcaf/],
  ['bzip2', /^425a68/],
  ['xz', /^fd377a58/],
];
const BLOCK_BYTES = 2 ** 18;
const [FILE_TYPE_MASK, LINK_TYPE] = [0o170000, 0o120000];
const UTF8_FLAG = 0x800;

/** yauzl asks for a few bytes at a time, which would be two system calls for every entry. */
class BlockReader extends yauzl.RandomAccessReader {
  private block: Buffer = Buffer.alloc(0);
  private start = 0;

  constructor(private readonly source: ByteSource) {
    super();
  }

  override read(
    buffer: Buffer,
    offset: number,
    length: number,
    position: number,
    done: (error: Error | null) => void,
  ): void {
    let error: Error | null = null;
    try {
      if (position < this.start || position + length > this.start + this.block.length) {
        this.block = this.source.read(position, Math.max(length, BLOCK_BYTES));
        this.start = position;
      }
      const from = position - this.start;
      if (this.block.copy(buffer, offset, from, from + length) < length) error = new Error('it ends early');
    } catch (cause) {
      error = new Error(messageOf(cause));
    }
    queueMicrotask(() => done(error));
  }
}

/** The entries of a zip, with forward slashes in their paths. Nothing is unpacked. */
export async function* indexZip(
  source: ByteSource,
  name: string,
  maxEntries: number,
): AsyncGenerator<IndexedEntry> {
  try {
    const options = { decodeStrings: false, validateEntrySizes: false };
    const zip = await yauzl.fromRandomAccessReaderPromise(new BlockReader(source), source.size, options);
    if (zip.entryCount > maxEntries) {
      throw new Refused(`${name} has more entries than the limit of ${thousands(maxEntries)}.`);
    }
    for await (const entry of zip.eachEntry()) yield describe(entry);
  } catch (error) {
    throw error instanceof Unreadable ? error : new Unreadable(`${name} ${whyNotZip(source)}.`);
  }
}

function describe(entry: yauzl.Entry): IndexedEntry {
  // macOS writes UTF-8 names without setting the flag.
  const flags = isUtf8(entry.fileNameRaw) ? UTF8_FLAG : 0;
  return {
    path: yauzl.getFileNameLowLevel(flags, entry.fileNameRaw, entry.extraFields, false).normalize('NFC'),
    isLink: ((entry.externalFileAttributes >>> 16) & FILE_TYPE_MASK) === LINK_TYPE,
    entry: {
      offset: entry.relativeOffsetOfLocalHeader,
      packedSize: entry.compressedSize,
      size: entry.uncompressedSize,
      method: entry.compressionMethod,
      crc: entry.crc32,
      encrypted: entry.isEncrypted(),
    },
  };
}

function whyNotZip(source: ByteSource): string {
  if (source.size === 0) return 'is empty (0 bytes)';
  const start = source.read(0, 4).toString('hex');
  const format = OTHER_FORMATS.find(([, mark]) => mark.test(start))?.[0];
  if (format !== undefined)
    return `is a ${format} archive, and only zip, jar, tar and tar.gz archives are read`;
  return start.startsWith('504b') ? 'is cut off or damaged' : 'is not a zip or tar archive';
}
