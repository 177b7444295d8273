import { pipeline, Readable, Transform } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { createGunzip } from 'node:zlib';
import type * as TarStream from 'tar-stream';
import { LIMITS, megabytes, thousands } from '../limits';
import type { ByteSource } from './byte-source';
import { Refused, Unreadable } from './unreadable';

export interface TarEntry {
  /** With forward slashes, and one at the end for a folder. */
  path: string;
  isLink: boolean;
  /** A tar has no index, so an entry can be read only before the next is asked for. */
  read(): Promise<Buffer>;
}

// Few submissions are tars, and every `check` would pay for loading the library.
// eslint-disable-next-line @typescript-eslint/no-require-imports, @typescript-eslint/no-unsafe-return
const tarStream = (): typeof TarStream => require('tar-stream');

const BLOCK_BYTES = 2 ** 16;

/** The entries of a tar, gzipped or not, as they stream by. Only those that are read stay in memory. */
export async function* tarEntries(
  source: ByteSource,
  isGzipped: boolean,
  name: string,
  maxEntries: number,
): AsyncGenerator<TarEntry> {
  const tar = tarStream().extract();
  const tooLarge = (limit: number): Refused =>
    new Refused(`${name} unpacks to more than the limit of ${megabytes(limit)}.`);
  const used = { entries: 0, kept: 0, streamed: 0 };
  const meter = new Transform({
    transform(chunk: Buffer, _, done) {
      used.streamed += chunk.length;
      done(used.streamed > LIMITS.tarBytes ? tooLarge(LIMITS.tarBytes) : null, chunk);
    },
  });
  const explained = (error: unknown): Unreadable => {
    if (error instanceof Unreadable) return error;
    return new Unreadable(
      `${name} is ${used.entries > 0 ? 'cut off or damaged' : 'damaged, or holds no tar archive'}.`,
    );
  };
  const unzip = isGzipped ? [createGunzip({ chunkSize: BLOCK_BYTES })] : [];
  // A failure anywhere in the pipeline also ends the loop below.
  pipeline([Readable.from(blocksOf(source)), ...unzip, meter, tar], () => undefined);
  try {
    for await (const entry of tar) {
      const { name: stored, type, size = 0 } = entry.header;
      if (++used.entries > maxEntries) {
        throw new Refused(`${name} has more entries than the limit of ${thousands(maxEntries)}.`);
      }
      if (size > LIMITS.tarBytes) throw tooLarge(LIMITS.tarBytes);
      const read = async (): Promise<Buffer> => {
        if ((used.kept += size) > LIMITS.unpackedBytes) throw tooLarge(LIMITS.unpackedBytes);
        return buffer(entry).catch((error: unknown) => Promise.reject(explained(error)));
      };
      const path = stored.replaceAll('\\', '/').normalize('NFC') + (type === 'directory' ? '/' : '');
      yield { path, isLink: !['file', 'contiguous-file', 'directory'].includes(type ?? ''), read };
      entry.resume();
    }
  } catch (error) {
    throw explained(error);
  } finally {
    tar.destroy();
  }
}

function* blocksOf(source: ByteSource): Generator<Buffer> {
  for (let offset = 0; offset < source.size; offset += BLOCK_BYTES) yield source.read(offset, BLOCK_BYTES);
}
