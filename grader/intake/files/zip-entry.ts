import zlib from 'node:zlib';
import type { ByteSource } from './byte-source';
import { Unreadable } from './unreadable';
import type { ZipEntry } from './zip-index';

const [STORED, DEFLATED] = [0, 8];
const HEADER = { bytes: 30, nameLengthAt: 26, extraLengthAt: 28 };

/** Unpacks no more than the size that the index states, which the caller has held against a limit. */
export function unpackEntry(source: ByteSource, entry: ZipEntry, name: string): Buffer {
  if (entry.encrypted) throw new Unreadable(`${name} is encrypted: its archive needs a password.`);
  if (entry.method !== STORED && entry.method !== DEFLATED) {
    throw new Unreadable(`${name} is packed with an unusual compression method (${entry.method}).`);
  }
  const bytes = inflate(source, entry);
  if (bytes?.length !== entry.size || crc32(bytes) !== entry.crc) {
    throw new Unreadable(`${name} is damaged: it does not match the size and checksum in its archive.`);
  }
  return bytes;
}

function inflate(source: ByteSource, entry: ZipEntry): Buffer | undefined {
  try {
    const header = source.read(entry.offset, HEADER.bytes);
    const skipped = header.readUInt16LE(HEADER.nameLengthAt) + header.readUInt16LE(HEADER.extraLengthAt);
    // Deflate never grows data by this much, so a false packed size cannot fill the memory.
    const length = Math.min(entry.packedSize, Math.ceil(entry.size * 1.25) + 1024);
    const packed = source.read(entry.offset + HEADER.bytes + skipped, length);
    if (entry.method === STORED || length === 0) return packed;
    return zlib.inflateRawSync(packed, {
      maxOutputLength: entry.size + 1,
      chunkSize: Math.max(entry.size + 1, zlib.constants.Z_MIN_CHUNK),
    });
  } catch {
    return undefined;
  }
}

// zlib.crc32 came with Node 20.15. Before that, gzip's trailer gives the same sum.
function crc32(bytes: Buffer): number {
  if (typeof zlib.crc32 === 'function') return zlib.crc32(bytes);
  return zlib.gzipSync(bytes, { level: 0 }).subarray(-8).readUInt32LE();
}
