import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { Type } from '@sinclair/typebox';
import { lock } from 'proper-lockfile';
import { codeOf, messageOf } from '../../support/errors';
import { InputError } from '../../support/input-error';
import { readCached } from './folder';

const Owner = Type.Object({ host: Type.String(), pid: Type.Integer({ minimum: 1 }) });

// In milliseconds. A live run renews its lock, but may be busy for a while; one known to be dead needs no such grace.
const STALE = { unknown: 120_000, dead: 2000 };
const RETRY_MILLISECONDS = 250;

/** Runs `action` while no other process writes the folder, waiting for one that does. */
export async function withLock<T>(
  outFolder: string,
  onWait: () => void,
  action: () => Promise<T>,
): Promise<T> {
  const ownerFile = path.join(outFolder, '.lock-owner');
  const isNew = !fs.existsSync(outFolder);
  let release = await tryLock(outFolder, ownerFile);
  if (release === undefined) onWait();
  while (release === undefined) {
    await setTimeout(RETRY_MILLISECONDS);
    release = await tryLock(outFolder, ownerFile);
  }
  try {
    fs.writeFileSync(ownerFile, JSON.stringify({ host: os.hostname(), pid: process.pid }));
    return await action();
  } finally {
    fs.rmSync(ownerFile, { force: true });
    await release();
    if (isNew && fs.readdirSync(outFolder).length === 0) fs.rmdirSync(outFolder);
  }
}

async function tryLock(outFolder: string, ownerFile: string): Promise<(() => Promise<void>) | undefined> {
  try {
    fs.mkdirSync(outFolder, { recursive: true });
    const stale = hasDied(ownerFile) ? STALE.dead : STALE.unknown;
    return await lock(outFolder, { lockfilePath: path.join(outFolder, '.lock'), stale, update: 1000 });
  } catch (error) {
    if (codeOf(error) === 'ELOCKED') return undefined;
    const fix = 'Check that you may write there, or give --out another folder.';
    throw new InputError(outFolder, `it could not be written (${messageOf(error)}).`, fix);
  }
}

function hasDied(ownerFile: string): boolean {
  const owner = readCached(Owner, ownerFile);
  if (owner?.host !== os.hostname()) return false;
  try {
    // Signal 0 only asks whether the process exists.
    process.kill(owner.pid, 0);
    return false;
  } catch (error) {
    return codeOf(error) === 'ESRCH';
  }
}
