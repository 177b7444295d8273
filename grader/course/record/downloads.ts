import path from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { Type, type Static } from '@sinclair/typebox';
import type { Attempt, ClassListing } from '../../intake/listing';
import { HandIn, storedListing } from '../../intake/listing-schema';
import { loadAttempt } from '../../intake/load';
import { Note } from '../../model/results';
import { pageName } from '../../publish/page-name';
import { hashOf } from '../../support/hash';
import { closed, FILE_HEADER } from '../../support/schema';
import { inRecord, namesIn, readFact, writeJson } from './folder';
import { earlierNameOf } from './rebuilt-work';
import { Hash, WorkStore } from './work-store';

const StoredAttempt = closed({
  ...HandIn.properties,
  work: Hash,
  rebuilt: Type.Optional(Type.Boolean()),
  notes: Type.Optional(Type.Array(Note)),
  unreadable: Type.Optional(Type.String({ description: 'Why there are no files.' })),
});
export type StoredAttempt = Static<typeof StoredAttempt>;

const Download = closed({
  ...FILE_HEADER,
  source: Type.String({ description: 'The folder or zip that was graded, from the output folder.' }),
  listing: storedListing(StoredAttempt),
});
export type Download = Static<typeof Download>;

/** Oldest first. */
export function readDownloads(outFolder: string): Download[] {
  const folder = inRecord(outFolder, 'downloads');
  return namesIn(folder, '.json').map((name) => readFact(Download, path.join(folder, name)));
}

/** Grading a download again adds nothing, so it cannot bring back work that a later one replaced. */
export function addDownload(outFolder: string, download: Download): void {
  const known = readDownloads(outFolder);
  const lastVersion = known.findLast(({ source }) => source === download.source);
  const content = JSON.stringify(download.listing);
  if ((lastVersion ? [lastVersion] : known).some(({ listing }) => JSON.stringify(listing) === content))
    return;

  const last = namesIn(inRecord(outFolder, 'downloads'), '.json').at(-1) ?? '';
  const number = String((Number.parseInt(last) || 0) + 1).padStart(4, '0');
  const name = `${number}-${pageName(path.posix.basename(download.source))}-${hashOf([content]).slice(0, 8)}.json`;
  writeJson(inRecord(outFolder, 'downloads', name), download);
}

/** Copies the files of every attempt into the record, holding one attempt in memory at a time. */
export async function storeWork(
  outFolder: string,
  listing: ClassListing,
  withTests: boolean,
): Promise<ClassListing<StoredAttempt>> {
  const store = new WorkStore(outFolder);
  const entries = [];
  for (const entry of listing.entries) {
    const attempts = [];
    for (const attempt of entry.attempts) attempts.push(await storeAttempt(store, attempt, withTests));
    entries.push({ ...entry, attempts });
    // Lets the lock be renewed, and Ctrl-C be heard.
    await setImmediate();
  }
  return { ...listing, entries };
}

async function storeAttempt(
  store: WorkStore,
  { items, ...handIn }: Attempt,
  withTests: boolean,
): Promise<StoredAttempt> {
  const loaded = await loadAttempt({ items }, { withTests });
  if (loaded.kind === 'unreadable') return { ...handIn, ...unreadableAttempt(loaded.reason) };
  const { files, notes } = loaded;
  return {
    ...handIn,
    work: store.add(files, earlierNameOf(files, store)),
    ...(notes.length > 0 && { notes }),
  };
}

export function unreadableAttempt(reason: string): StoredAttempt {
  return { work: hashOf([reason]), unreadable: reason };
}
