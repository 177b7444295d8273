import { Type, type TSchema, type TUnsafe, type Static } from '@sinclair/typebox';
import { closed, oneOf } from '../support/schema';
import type { ClassListing } from './listing';

const SYSTEMS = ['folder', 'sakai', 'canvas', 'moodle', 'blackboard', 'brightspace', 'gradescope'] as const;
const Text = Type.Optional(Type.String());
const Flag = Type.Optional(Type.Boolean());

/** What an LMS says about one hand-in. */
export const HandIn = closed({
  /** ISO 8601; without an offset where the source gives none. */
  submittedAt: Text,
  markedLate: Flag,
  /** Uploaded, but never submitted. */
  draft: Flag,
});

export const EntryFacts = closed({
  id: Type.String(),
  /** Other ids that the download gives, such as a student number. */
  aliases: Type.Optional(Type.Array(Type.String())),
  name: Text,
  email: Text,
  /** How the entry's paths start in the download. A feedback archive must start them the same way. */
  prefix: Text,
  /** The group for which this student handed in. */
  group: Text,
  /** The entry is a group itself, whose members the download does not name. */
  isGroup: Flag,
  anonymous: Flag,
});

export const SakaiParts = closed({
  /** The top folder. */
  title: Type.String(),
  /** Its name depends on the server's language. */
  feedbackFolder: Type.String(),
  /** The download's own grade file, in base64. */
  gradebook: Text,
});

export const ListingFacts = closed({
  system: oneOf(SYSTEMS),
  warnings: Type.Array(Type.String()),
  sakai: Type.Optional(SakaiParts),
});

/** A listing as it is stored, with each attempt in the given form. */
export function storedListing<A extends TSchema>(attempt: A): TUnsafe<ClassListing<Static<A>>> {
  const entry = closed({ ...EntryFacts.properties, attempts: Type.Array(attempt) });
  return Type.Unsafe<ClassListing<Static<A>>>(
    closed({ ...ListingFacts.properties, entries: Type.Array(entry) }),
  );
}
