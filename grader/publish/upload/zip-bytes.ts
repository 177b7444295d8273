import { Zip, ZipDeflate } from 'fflate';

export type ZipFile = [path: string, bytes: Uint8Array];

/** Packs one file at a time, so that a large class's pages are never all in memory. */
export function zipBytes(files: Iterable<ZipFile>): Buffer {
  const chunks: Uint8Array[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    chunks.push(Buffer.from(chunk));
  });
  for (const [path, bytes] of files) {
    const entry = new ZipDeflate(path);
    zip.add(entry);
    entry.push(bytes, true);
  }
  zip.end();
  return Buffer.concat(chunks);
}
