import { ALPHABET, DICE } from './dice';
import { MIN_BOARDS } from './dice-test';
import type { LetterTally } from './letter-tally';

/** In standard deviations. */
export const STRIKING = 4.5;

// Drawing with replacement spoils one board in six, and a wrong die at most one in five.
const REUSED = { least: 0.08, most: 0.35 };
// A chi-squared over 26 letters that the true explanation exceeds less than once in 10,000 times.
const WORST_FIT = 62;

const POSITIONS = [0, 1, 2, 3, 4, 5];

/** A way to get the dice wrong. A face that stands twice on a die is twice as likely. */
interface Explanation {
  symptom: string | undefined;
  dice: readonly string[];
  /** Whether it can give a board that the true dice cannot. */
  spoils: boolean;
  /** Added to its misfit: among many alike, one always fits a little better than the truth. */
  handicap: number;
}

function explanations(anyImpossible: boolean): Explanation[] {
  const rolling = (positions: number[]): string[] =>
    DICE.map((die) => positions.map((at) => die.charAt(at)).join(''));
  const someFaces = Array.from({ length: 2 ** POSITIONS.length - 2 }, (_, index) =>
    POSITIONS.filter((at) => ((index + 1) >> at) & 1),
  );
  const changing = (faces: readonly string[]): string[][] =>
    DICE.flatMap((die, index) =>
      POSITIONS.flatMap((at) =>
        faces.map((face) => DICE.with(index, die.slice(0, at) + face + die.slice(at + 1))),
      ),
    );
  const swapped = DICE.flatMap((_, index) => DICE.map((other) => DICE.with(index, other)));
  const family = (symptom: string | undefined, sets: (readonly string[])[], spoils = false): Explanation[] =>
    sets.map((dice) => ({ symptom, dice, spoils, handicap: 2 * Math.log(sets.length) }));
  return [
    ...family(undefined, [DICE]),
    ...family('faces-uneven', [rolling([0, 1, 1, 2, 2, 3, 3, 4, 4, 5])]),
    ...family('face-unrolled', someFaces.map(rolling)),
    // Reused dice scatter the counts by more than one short die shifts them.
    ...family('face-unrolled', anyImpossible ? [] : changing([''])),
    ...family('die-miscopied', [...changing(ALPHABET), ...swapped], true),
  ];
}

/** Pearson's chi-squared. A letter that the dice lack rules them out. */
function misfit(tally: LetterTally, dice: readonly string[]): number {
  const expected = new Map<string, number>();
  for (const die of dice) {
    for (const face of die) expected.set(face, (expected.get(face) ?? 0) + tally.boards / die.length);
  }
  return ALPHABET.reduce((sum, letter) => {
    const [seen, due] = [tally.count(letter), expected.get(letter) ?? 0];
    return seen === due ? sum : sum + (seen - due) ** 2 / due;
  }, 0);
}

/** The mistakes that best explain unfair dice, from the letter counts and the number of impossible boards. */
export function diceSymptoms(tally: LetterTally, impossible: number): string[] {
  if (tally.boards < MIN_BOARDS) return [];
  const share = impossible / tally.boards;
  if (share > REUSED.most) return ['other-dice'];
  const mayBeReused = share >= REUSED.least;
  const best = explanations(share > 0)
    .filter(({ spoils }) => spoils || share === 0 || mayBeReused)
    .map((each) => ({ ...each, misfit: misfit(tally, each.dice) + each.handicap }))
    .reduce((a, b) => (b.misfit < a.misfit ? b : a));
  if (best.misfit - best.handicap <= WORST_FIT) {
    const reused = mayBeReused && !best.spoils;
    return [...(best.symptom ? [best.symptom] : []), ...(reused ? ['dice-reused'] : [])];
  }
  if (share > 0) return ['other-dice'];
  // The student may have written each die's faces in another order, which none of the explanations covers.
  return ALPHABET.some((letter) => tally.count(letter) === 0) ? ['face-unrolled'] : [];
}
