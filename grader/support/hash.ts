import { createHash } from 'node:crypto';

/** SHA-256 in hex. Parts carry their length, so moving text from one part to the next changes the hash. */
export function hashOf(parts: Iterable<string | Uint8Array>): string {
  const hash = createHash('sha256');
  for (const part of parts) hash.update(`${Buffer.byteLength(part)}:`).update(part);
  return hash.digest('hex');
}
