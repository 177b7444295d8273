import fs from 'node:fs';

/** A file on disk or bytes in memory, read piece by piece. */
export interface ByteSource {
  size: number;
  /** Shorter than asked at the end of the data. */
  read(offset: number, length: number): Buffer;
  close(): void;
}

/** A disk path with one character for each byte, so that a name in a legacy code page can be opened again. */
export type RawPath = string;

export function toRawPath(path: string): RawPath {
  return Buffer.from(path).toString('latin1');
}

export function fromRawPath(path: RawPath): Buffer {
  return Buffer.from(path, 'latin1');
}

export function openBytes(from: RawPath | Buffer): ByteSource {
  if (typeof from !== 'string') {
    const read = (offset: number, length: number): Buffer => from.subarray(offset, offset + length);
    return { size: from.length, read, close: () => undefined };
  }
  const descriptor = fs.openSync(fromRawPath(from), 'r');
  const { size } = fs.fstatSync(descriptor);
  return {
    size,
    read(offset, length) {
      const buffer = Buffer.allocUnsafe(Math.max(0, Math.min(length, size - offset)));
      if (buffer.length === 0) return buffer;
      return buffer.subarray(0, fs.readSync(descriptor, buffer, 0, buffer.length, offset));
    },
    close: () => fs.closeSync(descriptor),
  };
}
