import type { Static } from '@sinclair/typebox';
import type { Item } from './files/item';
import type * as schemas from './listing-schema';

export type HandIn = Static<typeof schemas.HandIn>;
export type EntryFacts = Static<typeof schemas.EntryFacts>;
export type SakaiParts = Static<typeof schemas.SakaiParts>;

/** One hand-in. It is plain data that says where the files are, so a worker can be sent it. */
export interface Attempt extends HandIn {
  items: Item[];
}

export interface ClassEntry<A = Attempt> extends EntryFacts {
  /** Oldest first. Empty where the download lists a student who handed in nothing. */
  attempts: A[];
}

/** What one download holds. */
export interface ClassListing<A = Attempt> extends Static<typeof schemas.ListingFacts> {
  entries: ClassEntry<A>[];
}

export type System = ClassListing['system'];
