import { Type, type Static } from '@sinclair/typebox';
import { closed } from '../support/schema';
import type { Match } from './find-matches';
import type { Work } from './work';

export const CLOSE_PAIRS_FILE = 'close-pairs.json';

/** The pairs that are alike enough to be put before a marker, the most alike first. */
export const ClosePairs = closed({
  pairs: Type.Array(closed({ student: Type.String(), other: Type.String(), overlap: Type.Number() })),
  outsiders: Type.Array(
    closed({ id: Type.String(), files: Type.Array(closed({ origin: Type.String(), text: Type.String() })) }),
    { description: 'The code of references and of earlier terms, which the record does not hold.' },
  ),
});
export type ClosePairs = Static<typeof ClosePairs>;

const CLOSE_OVERLAP = 0.7;

export async function closePairs(matches: readonly Match[], inClass: ReadonlySet<Work>): Promise<ClosePairs> {
  const close = matches
    .filter(({ overlap }) => overlap >= CLOSE_OVERLAP)
    .sort((a, b) => b.overlap - a.overlap);
  const outsiders: ClosePairs['outsiders'] = [];
  for (const work of new Set(close.map(({ other }) => other))) {
    if (inClass.has(work)) continue;
    const own = (await work.loadSources()).filter(({ provided }) => !provided);
    outsiders.push({ id: work.id, files: own.map(({ origin, text }) => ({ origin, text })) });
  }
  const pairs = close.map(({ student, other, overlap }) => ({
    student: student.id,
    other: other.id,
    overlap,
  }));
  return { pairs, outsiders };
}
