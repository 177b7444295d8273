import { groupBy } from '../support/group-by';
import { hashOf } from '../support/hash';
import { compareText, listed } from '../support/words';
import type { ClassEntry } from './listing';

/** An entry, with the name in the download that tells it from others that want the same id. */
export interface Claim {
  entry: ClassEntry;
  source: string;
  /** Orders two entries of one zip that have the very same name. */
  checksum?: number;
  /** An id that the LMS gave comes before a file that staff added to the download. */
  fromLms?: boolean;
}

export function idKey(id: string): string {
  return id.normalize('NFC').toLowerCase();
}

/**
 * Gives ids that differ even on a disk that ignores case. Among rivals the first by name keeps the id. The others'
 * ids come from their own names, so later work does not renumber them.
 */
export function withUniqueIds(claims: Claim[]): { entries: ClassEntry[]; warnings: string[] } {
  const groups = groupBy(claims, ({ entry }) => idKey(entry.id));
  const taken = new Set(groups.keys());
  const warnings: string[] = [];
  const entries = [...groups.values()].flatMap((rivals) => {
    rivals.sort(
      (a, b) =>
        Number(b.fromLms ?? 0) - Number(a.fromLms ?? 0) ||
        compareText(a.source, b.source) ||
        (a.checksum ?? 0) - (b.checksum ?? 0),
    );
    const renamed = rivals.map(({ entry, source }, index) => {
      if (index === 0) return entry;
      let id = source.startsWith(`${entry.id}.`) ? source : entry.id;
      for (let round = 0; taken.has(idKey(id)); round++) {
        id = `${entry.id}-${hashOf([source, String(round)]).slice(0, 6)}`;
      }
      taken.add(idKey(id));
      return { ...entry, id };
    });
    if (rivals.length > 1) {
      const [sources, ids] = [rivals.map(({ source }) => source), renamed.map(({ id }) => id)];
      warnings.push(`${listed(sources)} would share an id, so they are graded apart as ${listed(ids)}.`);
    }
    return renamed;
  });
  return { entries: entries.sort((a, b) => compareText(a.id, b.id)), warnings };
}
