import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';

/** A folder that only this user can write to, since what it holds is run. */
export function cacheFolder(): string {
  const shared = path.join(os.tmpdir(), `fairmark-cache-${process.getuid?.() ?? 'user'}`);
  const usable = [path.join(userCaches(), 'fairmark'), shared].find(isPrivate);
  return fs.realpathSync(usable ?? fs.mkdtempSync(`${shared}-`));
}

function userCaches(): string {
  const named = process.platform === 'win32' ? process.env.LOCALAPPDATA : process.env.XDG_CACHE_HOME;
  if (named !== undefined && path.isAbsolute(named)) return named;
  return path.join(os.homedir(), process.platform === 'darwin' ? 'Library/Caches' : '.cache');
}

function isPrivate(folder: string): boolean {
  try {
    fs.mkdirSync(folder, { recursive: true, mode: 0o700 });
    fs.accessSync(folder, fs.constants.W_OK);
    const { uid, mode } = fs.lstatSync(folder);
    return process.getuid === undefined || (uid === process.getuid() && (mode & 0o022) === 0);
  } catch {
    return false;
  }
}
