import fc from 'fast-check';
import { ALPHABET, DICE, shortage } from '../../../grader/games/boggle/dice';
import { diceSymptoms } from '../../../grader/games/boggle/dice-symptoms';
import { MAX_BOARDS, MIN_BOARDS, testDice } from '../../../grader/games/boggle/dice-test';
import { SeededRandom } from '../../../grader/support/random';

const RUNS = { seed: 1, numRuns: 200 };

function roller(dice: readonly string[], seed: string) {
  const random = new SeededRandom(seed);
  const roll = () => dice.map((die) => die[random.integer(0, die.length - 1)]).join('');
  return (count: number) => Promise.resolve(Array.from({ length: count }, roll));
}

test('any roll of the dice, in any order, has no shortage', () => {
  const faces = fc.tuple(...DICE.map((die) => fc.constantFrom(...die)));
  const board = faces.chain((all) => fc.shuffledSubarray(all, { minLength: 16 }));
  fc.assert(
    fc.property(board, (letters) => shortage(letters.join('')) === undefined),
    RUNS,
  );
});

test('a shortage is a proof: its letters are on the board and outnumber the dice that carry them', () => {
  const board = fc.array(fc.constantFrom(...ALPHABET), { minLength: 16, maxLength: 16 });
  fc.assert(
    fc.property(board, (letters) => {
      const lack = shortage(letters.join(''));
      fc.pre(lack !== undefined);
      const count = (list: string[], letter: string) => list.filter((each) => each === letter).length;
      expect(DICE.filter((die) => lack.letters.some((letter) => die.includes(letter)))).toHaveLength(
        lack.dice,
      );
      expect(lack.letters.length).toBeGreaterThan(lack.dice);
      for (const letter of lack.letters)
        expect(count(lack.letters, letter)).toBeLessThanOrEqual(count(letters, letter));
    }),
    RUNS,
  );
});

test('two letters that only one die carries cannot both show', () => {
  expect(shortage('JQ')).toEqual({ letters: ['J', 'Q'], dice: 1 });
});

test('fair dice pass', async () => {
  for (let seed = 0; seed < 10; seed++) {
    const { fair, tally } = await testDice(roller(DICE, `fair ${seed}`));
    expect(fair).toBe(true);
    expect(tally.boards).toBeGreaterThanOrEqual(MIN_BOARDS);
    expect(tally.boards).toBeLessThanOrEqual(MAX_BOARDS);
  }
});

test('a typo that no single board can prove is caught by the counts', async () => {
  // The die keeps only faces that it really has, so every board is possible.
  const { fair, impossible } = await testDice(roller(DICE.with(5, 'ADENVV'), 'typo'));
  expect({ fair, impossible }).toEqual({ fair: false, impossible: [] });
});

test.each([0, 1, 2, 3, 4, 5])('face %i, if it is never rolled, is named as such', async (face) => {
  const dice = DICE.map((die) => die.slice(0, face) + die.slice(face + 1));
  const { tally, impossible } = await testDice(roller(dice, 'short'));
  expect(diceSymptoms(tally, impossible.length)).toEqual(['face-unrolled']);
});
