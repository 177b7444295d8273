import type { Layout } from '../layout';
import { PATTERNS_PER_BOARD, recurrences } from './patterns';

/** The sample grows through these sizes, and stops as soon as it is clearly fine or clearly not. */
export const SAMPLE_SIZES = [16, 48, 96, 192] as const;

/**
 * The worst that an accepted shuffle does. A sort whose comparator answers -1, 0 or 1 at random sets all four
 * figures; docs/assignments/memory.md has the measurements.
 */
export const WORST_ACCEPTED = {
  /** How many patterns may be favoured, and how likely each of those may be. */
  favourites: 4,
  favouriteChance: 0.65,
  /** How likely any other pattern may be. */
  patternChance: 0.32,
  /** How likely any one whole board may be. */
  boardChance: 0.005,
};

/** The most that one rule, at one sample size, may risk failing an accepted shuffle. */
export const RISK_PER_LOOK = 5e-8;

/** The first sample fails with no more different boards than this. */
export const TOO_FEW_BOARDS = 7;

// Stopping early with a pass adds no risk of a wrong failure, so these two are chosen for speed and power alone.
const SUSPECT_FAVOURITE_SHARE = 0.85;
const SUSPECT_PATTERN_SHARE = 0.4;

export type ShuffleVerdict = 'random' | 'predictable' | 'undecided';

export function testShuffle(boards: readonly Layout[]): ShuffleVerdict {
  const size = boards.length;
  if (size === SAMPLE_SIZES[0] && countDifferent(boards) <= TOO_FEW_BOARDS) return 'predictable';

  const counts = recurrences(boards).map(({ count }) => count);
  const top = counts[0] ?? 0;
  // If this many boards share each of five patterns, one of the five is no favourite.
  const beyondFavourites = counts[WORST_ACCEPTED.favourites] ?? 0;
  const isProof = (count: number, chance: number): boolean =>
    count > size / 2 && chanceOfAnyPattern(size, count, chance) <= RISK_PER_LOOK;
  if (isProof(top, WORST_ACCEPTED.favouriteChance)) return 'predictable';
  if (isProof(beyondFavourites, WORST_ACCEPTED.patternChance)) return 'predictable';
  const isSuspect = top > size * SUSPECT_FAVOURITE_SHARE || beyondFavourites > size * SUSPECT_PATTERN_SHARE;
  return isSuspect ? 'undecided' : 'random';
}

export function countDifferent(boards: readonly Layout[]): number {
  return new Set(boards.map((board) => JSON.stringify(board))).size;
}

/**
 * Bounds the chance that some pattern no likelier than `chance` is on `count` or more of `size` boards. The
 * patterns' chances add up to PATTERNS_PER_BOARD at most, and above the mean the tail grows faster than the
 * chance does, so the union is greatest when every pattern is as likely as it may be.
 */
export function chanceOfAnyPattern(size: number, count: number, chance: number): number {
  if (count <= size * chance + 1) return 1;
  return (PATTERNS_PER_BOARD / chance) * binomialTail(size, count, chance);
}

/** Bounds the chance of `different` or fewer boards among `size`: all the others must repeat one of those. */
export function chanceOfFewBoards(size: number, different: number): number {
  return binomialTail(size - 1, size - different, different * WORST_ACCEPTED.boardChance);
}

/** The chance of `atLeast` or more successes in `trials`. */
export function binomialTail(trials: number, atLeast: number, chance: number): number {
  let term = chance ** trials;
  let total = 0;
  for (let successes = trials; successes >= Math.max(atLeast, 0); successes--) {
    total += term;
    term *= (successes / (trials - successes + 1)) * ((1 - chance) / chance);
  }
  return total;
}
