// Measures the Boggle dice test on simulated dice. Run `npm run build` first.
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';

const require = createRequire(import.meta.url);
const { bundlePlays } = require('../dist/assignment/bundle-plays.js');
const author = require('../dist/author/index.js');

function playModule(name) {
  const { code } = bundlePlays(fileURLToPath(new URL(`../fixtures/boggle/plays/${name}`, import.meta.url)));
  const module = {};
  new Function('module', 'require', code)(module, () => author);
  return module.exports;
}

const { ALPHABET, DICE } = playModule('dice.ts');
const { testDice } = playModule('dice-test.ts');
const { SeededRandom } = author;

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
