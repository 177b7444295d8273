import { ALPHABET, DICE } from './dice';

const FACES = 6;

/** The most that the chance of failing fair dice can be, however many boards are looked at and whenever. */
export const FALSE_ALARM = 5e-7;

/** The bet that one letter turns up too seldom and another too often, as after a one-letter typo. */
interface Bet {
  rare: string;
  common: string;
  /** The log of what the stake is multiplied by for each such tile. */
  perRare: number;
  perCommon: number;
  /** The log of the mean multiplier of a fair board, which is paid for each board. */
  price: number;
}

const facesWith = (letter: string): number => [...DICE.join('')].filter((face) => face === letter).length;

// Any multipliers would be fair. These are close to the ones that win fastest against a typo.
function betOn(rare: string, common: string): Bet {
  const perRare = -1.2 / (facesWith(rare) - 0.5);
  const perCommon = 1.2 / (facesWith(common) + 0.5);
  const multiplier = (face: string): number =>
    Math.exp(face === rare ? perRare : face === common ? perCommon : 0);
  const means = DICE.map((die) => [...die].reduce((sum, face) => sum + multiplier(face), 0) / FACES);
  return { rare, common, perRare, perCommon, price: means.reduce((sum, mean) => sum + Math.log(mean), 0) };
}

let bets: Bet[] | undefined;

function allBets(): Bet[] {
  bets ??= ALPHABET.flatMap((rare) =>
    ALPHABET.filter((common) => common !== rare).map((common) => betOn(rare, common)),
  );
  return bets;
}

// A bet this far ahead is worth more boards. It trades time for power, and has no bearing on false alarms.
const SUSPICIOUS = 2;

/**
 * Letter counts over many boards. On fair dice each bet's stake is a martingale that starts at 1, so by Ville's
 * inequality it ever reaches bets / FALSE_ALARM with a chance of at most FALSE_ALARM / bets.
 */
export class LetterTally {
  boards = 0;
  private readonly counts = new Map<string, number>();

  /** A board is sixteen capitals. */
  add(board: string): void {
    this.boards++;
    for (const letter of board) this.counts.set(letter, this.count(letter) + 1);
  }

  count(letter: string): number {
    return this.counts.get(letter) ?? 0;
  }

  expected(letter: string): number {
    return (this.boards * facesWith(letter)) / FACES;
  }

  /** How far the count is from what is expected, in standard deviations, near enough. */
  deviation(letter: string): number {
    const expected = this.expected(letter);
    return (this.count(letter) - expected) / Math.sqrt((expected * (FACES - 1)) / FACES);
  }

  verdict(): 'fair' | 'suspicious' | 'unfair' {
    const stakes = allBets().map(
      ({ rare, common, perRare, perCommon, price }) =>
        perRare * this.count(rare) + perCommon * this.count(common) - price * this.boards,
    );
    const best = Math.max(...stakes);
    if (best >= Math.log(stakes.length / FALSE_ALARM)) return 'unfair';
    return best > SUSPICIOUS ? 'suspicious' : 'fair';
  }
}
