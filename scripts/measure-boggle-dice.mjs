// Measures the Boggle dice test on simulated dice.
import { fromSource } from './build/plays.mjs';

const { ALPHABET, DICE } = fromSource('fixtures/boggle/plays/dice.ts');
const { testDice } = fromSource('fixtures/boggle/plays/dice-test.ts');
const { SeededRandom } = fromSource('grader/support/random.ts');

const random = new SeededRandom('boggle dice');
const rolling =
  (dice, faces = 6) =>
  () =>
    dice.map((die) => die[random.integer(0, faces - 1)]).join('');
const times = (count, roll) => Array.from({ length: count }, () => roll);

const typos = DICE.flatMap((die, at) =>
  [...die].flatMap((face, index) =>
    ALPHABET.filter((letter) => letter !== face).map((letter) =>
      rolling(DICE.with(at, [...die].with(index, letter).join(''))),
    ),
  ),
);
const twice = DICE.flatMap((lost, at) =>
  DICE.filter((die) => die !== lost).map((die) => rolling(DICE.with(at, die))),
);
const withReplacement = () => rolling(DICE.map(() => random.pick(DICE)))();

const SETS = {
  'fair dice': times(2000, rolling(DICE)),
  'every one-letter typo': typos,
  'every die in place of another': twice,
  'drawn with replacement': times(200, withReplacement),
  'last face never rolled': times(200, rolling(DICE, 5)),
};

for (const [name, rolls] of Object.entries(SETS)) {
  let [failed, boards] = [0, 0];
  for (const roll of rolls) {
    const { fair, tally } = await testDice(async (count) => Array.from({ length: count }, roll));
    failed += Number(!fair);
    boards += tally.boards;
  }
  console.log(
    `${name}: ${failed} of ${rolls.length} fail, on ${Math.round(boards / rolls.length)} boards each`,
  );
}
