import fs from 'node:fs';
import path from 'node:path';
import { writeWhole } from './files';

/**
 * Where to keep code derived from a package, which is beside that package. Whoever can write there could change
 * the package itself, so the cache needs no more trust than that does.
 */
export function cacheFile(packageManifest: string, name: string): string {
  return path.join(packageManifest, '..', '..', '.cache', 'fairmark', name);
}

export function saveToCache(file: string, make: () => string | Uint8Array): void {
  attempt(() => {
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.accessSync(path.dirname(file), fs.constants.W_OK);
    writeWhole(file, make());
  });
}

/** Without a cache, as in a read-only install, the start is only slower. */
export function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}
