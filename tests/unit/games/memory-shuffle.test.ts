import fc from 'fast-check';
import { PATTERNS_PER_BOARD, recurrences } from '../../../grader/games/memory/board/patterns';
import {
  binomialTail,
  chanceOfAnyPattern,
  chanceOfFewBoards,
  RISK_PER_LOOK,
  SAMPLE_SIZES,
  testShuffle,
  TOO_FEW_BOARDS,
  WORST_ACCEPTED,
} from '../../../grader/games/memory/board/shuffle-test';
import { loadAssignment } from '../../../grader/assignment/load';
import { SeededRandom } from '../../../grader/support/random';

type Shuffle = (cards: string[], random: SeededRandom) => string[];

const swaps =
  (count: number): Shuffle =>
  (cards, random) => {
    for (let swap = 0; swap < count; swap++) {
      const [i, j] = [random.integer(0, 15), random.integer(0, 15)];
      [cards[i], cards[j]] = [cards[j], cards[i]];
    }
    return cards;
  };

// Node sorts sixteen items as Java does, by binary insertion.
const ACCEPTED: Record<string, Shuffle> = {
  'a uniform shuffle': (cards, random) => random.shuffled(cards),
  'sixteen swaps': swaps(16),
  'a two-way comparator': (cards, random) => cards.sort(() => random.integer(0, 1) - 0.5),
  'a three-way comparator': (cards, random) => cards.sort(() => random.integer(-1, 1)),
};

const REFUSED: Record<string, Shuffle> = {
  'no shuffle': (cards) => cards,
  'four swaps': swaps(4),
  'a card that never moves': ([first, ...others], random) => [first, ...random.shuffled(others)],
  'whole rows': (cards, random) => random.shuffled([0, 4, 8, 12]).flatMap((at) => cards.slice(at, at + 4)),
};

function dealer(shuffle: Shuffle, seed: string): () => string[] {
  const random = new SeededRandom(seed);
  // Pairs that start side by side are the worst case for a weak shuffle.
  return () => shuffle([...'0011223344556677'], random);
}

function isRefused(deal: () => string[]): boolean {
  const boards: string[][] = [];
  for (const size of SAMPLE_SIZES) {
    while (boards.length < size) boards.push(deal());
    const verdict = testShuffle(boards);
    if (verdict !== 'undecided') return verdict === 'predictable';
  }
  return false;
}

function exactTail(trials: number, atLeast: number, percent: number): number {
  let [ways, total] = [1n, 0n];
  for (let k = 0; k <= trials; k++) {
    if (k >= atLeast)
      total += ways * BigInt(percent) ** BigInt(k) * BigInt(100 - percent) ** BigInt(trials - k);
    ways = (ways * BigInt(trials - k)) / BigInt(k + 1);
  }
  return Number((total * 10n ** 290n) / 100n ** BigInt(trials)) / 1e290;
}

describe('the bound on failing a correct shuffle', () => {
  test('the binomial tail agrees with exact arithmetic', () => {
    const cases = fc.tuple(fc.integer({ min: 1, max: 192 }), fc.nat(), fc.integer({ min: 5, max: 95 }));
    fc.assert(
      fc.property(cases, ([trials, count, percent]) => {
        const atLeast = count % (trials + 1);
        const ratio = binomialTail(trials, atLeast, percent / 100) / exactTail(trials, atLeast, percent);
        expect(ratio).toBeCloseTo(1, 9);
      }),
      { seed: 1 },
    );
  });

  test('no spread of chances among the patterns is worse than the one that the bound takes', () => {
    const cases = fc.tuple(fc.constantFrom(...SAMPLE_SIZES), fc.nat(), fc.integer({ min: 5, max: 32 }));
    fc.assert(
      fc.property(cases, ([size, extra, percent]) => {
        const count = size / 2 + 1 + (extra % (size / 2));
        const union = (PATTERNS_PER_BOARD / (percent / 100)) * exactTail(size, count, percent);
        expect(union).toBeLessThanOrEqual(chanceOfAnyPattern(size, count, 0.32) * (1 + 1e-9));
      }),
      { seed: 2 },
    );
  });

  test('all the looks that the suite takes add up to less than one in a million', () => {
    const cases = loadAssignment('memory')
      .checks.flatMap((check) => check.cases)
      .filter((each) => 'play' in each && each.play === 'shuffle');
    const riskPerCase =
      2 * SAMPLE_SIZES.length * RISK_PER_LOOK + chanceOfFewBoards(SAMPLE_SIZES[0], TOO_FEW_BOARDS);
    expect(cases).toHaveLength(2);
    expect(cases.length * riskPerCase).toBeLessThan(1e-6);
  });

  test.each(Object.keys(ACCEPTED))('%s is within what the bound assumes', (name) => {
    const boards = Array.from({ length: 3000 }, dealer(ACCEPTED[name], name));
    const shares = recurrences(boards).map(({ count }) => count / boards.length);
    expect(shares[0]).toBeLessThan(WORST_ACCEPTED.favouriteChance);
    expect(shares[WORST_ACCEPTED.favourites]).toBeLessThan(WORST_ACCEPTED.patternChance);
    expect(shares.reduce((total, share) => total + share)).toBeLessThan(PATTERNS_PER_BOARD + 1e-6);
  });
});

describe('the shuffle test', () => {
  const refusals = (shuffle: Shuffle): number =>
    Array.from({ length: 20 }, (_, run) => isRefused(dealer(shuffle, `run ${run}`))).filter(Boolean).length;

  test.each(Object.keys(ACCEPTED))('accepts %s', (name) => expect(refusals(ACCEPTED[name])).toBe(0));
  test.each(Object.keys(REFUSED))('refuses %s', (name) => expect(refusals(REFUSED[name])).toBe(20));
});
