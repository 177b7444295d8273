import { Type, type Static } from '@sinclair/typebox';
import type { Member } from '../languages/tokenise';
import { languageOf, LANGUAGES, type Language } from '../model/language';
import type { SourceFile } from '../model/source';
import { closed, oneOf } from '../support/schema';
import { loadDolos } from './dolos';

/** All that ranking needs of a submission. */
export const Fingerprint = closed({
  language: oneOf(LANGUAGES),
  hashes: Type.String({ description: 'Distinct 32-bit hashes in ascending order, in base64.' }),
});
export type Fingerprint = Static<typeof Fingerprint>;

/** The tokens in one hashed run: about two lines of code. */
export const RUN_LENGTH = 14;
// Winnowing (Schleimer, Wilkerson and Aiken, 2003) keeps at least one of every WINDOW runs in a row.
const WINDOW = 4;
// Far more than an assignment needs. They bound what a pasted library or word list can cost.
const MAX_CHARACTERS = 200_000;
const MAX_TOKENS = 20_000;

export interface TokenisedSource {
  source: SourceFile;
  members: Member[];
}

/** The members of the student's own files that are long enough to be evidence. */
export function studentCode(sources: readonly SourceFile[], language: Language): TokenisedSource[] {
  let room = MAX_TOKENS;
  // Smallest first, so that one huge file cannot use up the room of the real work.
  const own = sources.filter(({ provided }) => !provided).sort((a, b) => a.text.length - b.text.length);
  return own.map((source) => {
    const members = room > 0 ? languageOf(language).tokenise(source.text.slice(0, MAX_CHARACTERS)) : [];
    const kept = members.flatMap((member) => {
      const tokens = member.slice(0, room);
      room -= tokens.length;
      return tokens.length >= RUN_LENGTH ? [tokens] : [];
    });
    return { source, members: kept };
  });
}

export async function fingerprint(sources: readonly SourceFile[], language: Language): Promise<Fingerprint> {
  const members = studentCode(sources, language).flatMap((file) => file.members);
  const hashes = Uint32Array.from(await hashesOf(members, WINDOW)).sort();
  return { language, hashes: Buffer.from(hashes.buffer).toString('base64') };
}

/** The hash of every run in these files, so that any part of them is recognised wherever it is cut. */
export function everyHash(texts: readonly string[], language: Language): Promise<Set<number>> {
  return hashesOf(
    texts.flatMap((text) => languageOf(language).tokenise(text)),
    1,
  );
}

export function unpacked({ hashes }: Fingerprint): Uint32Array {
  const bytes = Uint8Array.from(Buffer.from(hashes, 'base64'));
  return new Uint32Array(bytes.buffer, 0, Math.floor(bytes.length / 4));
}

async function hashesOf(members: readonly Member[], window: number): Promise<Set<number>> {
  const { WinnowFilter } = await loadDolos();
  const filter = new WinnowFilter(RUN_LENGTH, window);
  const prints = members.flatMap((member) => filter.fingerprints(member.map(({ text }) => text)));
  return new Set(prints.map(({ hash }) => hash));
}
