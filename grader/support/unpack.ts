// Part of a student's copy only. Compilers and child processes need real files, which it keeps in one archive.
import fs from 'node:fs';
import path from 'node:path';
import { unzipSync } from 'fflate';
import { cacheFolder } from './cache-folder';
import { writeFileSet } from './file-set';
import { hashOf } from './hash';
import { PACKAGE_ROOT } from './package-root';

/** Writes whichever files are missing. Each appears whole, so several commands may do this at once. */
function unpacked(archive: Buffer): string {
  const folder = path.join(cacheFolder(), `files-${hashOf([archive]).slice(0, 20)}`);
  const missing = unzipSync(archive, { filter: ({ name }) => !fs.existsSync(path.join(folder, name)) });
  writeFileSet(folder, new Map(Object.entries(missing)));
  return folder;
}

export const OWN_ROOT: string = unpacked(fs.readFileSync(path.join(PACKAGE_ROOT, 'dist', 'files.zip')));
