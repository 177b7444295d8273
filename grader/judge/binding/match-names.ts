import { distance } from 'fastest-levenshtein';

export type NameTest = (actual: string) => boolean;

const plain = (name: string): string => name.toLowerCase().replace(/[_#$]/g, '');

export function sameLetters(names: readonly string[]): NameTest {
  return (actual) => names.some((name) => plain(name) === plain(actual));
}

/** Short names and first letters get no allowance: `pop` is not `top`, and `testAll` is not `resetAll`. */
export function misspelling(name: string): NameTest {
  const allowance = Math.min(2, Math.floor(name.length / 4));
  return (actual) => plain(name)[0] === plain(actual)[0] && distance(plain(name), plain(actual)) <= allowance;
}

/** One name holds the other, as in evaluatePostfix or MyStack. */
export function extension(name: string): NameTest {
  return (actual) =>
    plain(actual).includes(plain(name)) || (actual.length >= 4 && plain(name).includes(plain(actual)));
}

/**
 * Runs `tests` from the surest to the loosest. In each round a wanted item takes a candidate only
 * when that is the single one that fits it, and it fits no other: a guess could cost a student points.
 */
export function matchInRounds<Wanted, Candidate>(
  wanted: readonly Wanted[],
  candidates: readonly Candidate[],
  tests: readonly ((wanted: Wanted, candidate: Candidate) => boolean)[],
  choose: (fitting: Candidate[]) => Candidate | undefined,
): Map<Wanted, Candidate> {
  const matches = new Map<Wanted, Candidate>();
  for (const fits of tests) {
    const open = wanted.filter((each) => !matches.has(each));
    const taken = new Set(matches.values());
    const picks = open.map((each) =>
      choose(candidates.filter((other) => !taken.has(other) && fits(each, other))),
    );
    open.forEach((each, index) => {
      const pick = picks[index];
      if (pick !== undefined && picks.indexOf(pick) === picks.lastIndexOf(pick)) matches.set(each, pick);
    });
  }
  return matches;
}
