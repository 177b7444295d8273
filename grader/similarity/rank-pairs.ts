/** Two documents, by their places in the list that was ranked. */
export interface RankedPair {
  left: number;
  right: number;
  /** From 0 to 1. */
  overlap: number;
}

export interface Ranking {
  /** The most alike first. */
  pairs: RankedPair[];
  /** The hashes that count as evidence for a pair. */
  evidenceOf: (pair: RankedPair) => Set<number>;
}

interface Posting {
  /** The documents that hold the hash, in order. */
  holders: number[];
  weight: number;
}

const MIN_OVERLAP = 0.25;
// A hash that a handful share is never "most of the class", however small the class.
const HANDFUL = 3;
// A document is scored as if it had at least this many rare hashes, so that a few shared lines cannot rank high.
const MIN_SIZE = 40;
// Bounds on the work for each document, which keep the whole linear in the size of the class.
const NEIGHBOURS = 12;
const CANDIDATES = 6;

/**
 * Ranks pairs by Dice's coefficient over their hashes, with rare hashes weighing more. The first `classSize`
 * documents are the class; the others are compared with the class but not with each other.
 */
export function rankPairs(documents: readonly Uint32Array[], classSize: number): Ranking {
  const index = indexOf(documents, classSize);
  const kept = documents.map((hashes) => hashes.filter((hash) => index.has(hash)));
  const weightOf = (hashes: Iterable<number>): number => {
    let total = 0;
    for (const hash of hashes) total += index.get(hash)?.weight ?? 0;
    return total;
  };
  const sizes = kept.map(weightOf);
  const smallest = 2 * MIN_SIZE * rarity(2, documents.length);
  const sharedBy = (left: number, right: number): number[] =>
    intersection(kept[left] ?? [], kept[right] ?? []);

  const pairs = new Map<number, RankedPair>();
  const votes = new Float64Array(documents.length);
  for (const [own, hashes] of kept.entries()) {
    for (const other of candidatesOf(own, hashes, index, votes, own < classSize ? Infinity : classSize)) {
      const [left, right] = [Math.min(own, other), Math.max(own, other)];
      const key = left * documents.length + right;
      if (pairs.has(key)) continue;
      const size = Math.max(smallest, (sizes[left] ?? 0) + (sizes[right] ?? 0));
      const overlap = (2 * weightOf(sharedBy(left, right))) / size;
      if (overlap >= MIN_OVERLAP) pairs.set(key, { left, right, overlap });
    }
  }
  return {
    pairs: [...pairs.values()].sort((a, b) => b.overlap - a.overlap || a.left - b.left || a.right - b.right),
    evidenceOf: ({ left, right }) => new Set(sharedBy(left, right)),
  };
}

/** Of two ascending lists. */
export function intersection(a: ArrayLike<number>, b: ArrayLike<number>): number[] {
  const shared: number[] = [];
  for (let [i, j] = [0, 0]; i < a.length && j < b.length;) {
    const [x, y] = [a[i] ?? 0, b[j] ?? 0];
    if (x === y) shared.push(x);
    if (x <= y) i++;
    if (x >= y) j++;
  }
  return shared;
}

function rarity(holders: number, documents: number): number {
  return Math.log(1 + documents / Math.max(2, holders));
}

function indexOf(documents: readonly Uint32Array[], classSize: number): Map<number, Posting> {
  const index = new Map<number, Posting>();
  for (const [document, hashes] of documents.entries()) {
    for (const hash of hashes) {
      const posting = index.get(hash);
      if (posting) posting.holders.push(document);
      else index.set(hash, { holders: [document], weight: 0 });
    }
  }
  for (const [hash, posting] of index) {
    posting.weight = rarity(posting.holders.length, documents.length);
    if (placeOf(classSize, posting.holders) > Math.max(HANDFUL, classSize / 2)) index.delete(hash);
  }
  return index;
}

/**
 * The documents before `limit` that share the most with this one. A rare hash votes for all who hold it. A frequent
 * one votes only for the nearest in the list, which still links up every member of a large ring.
 */
function candidatesOf(
  own: number,
  hashes: Uint32Array,
  index: Map<number, Posting>,
  votes: Float64Array,
  limit: number,
): number[] {
  const voted: number[] = [];
  for (const hash of hashes) {
    const { holders = [], weight = 0 } = index.get(hash) ?? {};
    const place = placeOf(Math.min(own, limit), holders);
    for (let at = Math.max(0, place - NEIGHBOURS); at <= place + NEIGHBOURS; at++) {
      const other = holders[at] ?? limit;
      if (other >= limit) break;
      if (other === own) continue;
      if (votes[other] === 0) voted.push(other);
      votes[other] = (votes[other] ?? 0) + weight;
    }
  }
  const best = voted.sort((a, b) => (votes[b] ?? 0) - (votes[a] ?? 0)).slice(0, CANDIDATES);
  for (const other of voted) votes[other] = 0;
  return best;
}

/** How many of the ascending `holders` come before `document`. */
function placeOf(document: number, holders: readonly number[]): number {
  let [low, high] = [0, holders.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((holders[middle] ?? 0) < document) low = middle + 1;
    else high = middle;
  }
  return low;
}
