import { PASSED, skipped, wrong, type Outcome } from '../../judge/outcome';
import { definePlay, type Play } from '../../judge/play';
import { closed } from '../../support/schema';
import { counted, listed } from '../../support/words';
import { ALPHABET, shortage } from './dice';
import { diceSymptoms, STRIKING } from './dice-symptoms';
import { MIN_BOARDS, testDice, type DiceFindings } from './dice-test';
import { lettersFrom, showLetters, SIDE } from './grid';
import type { LetterTally } from './letter-tally';
import { rollerFor } from './roller';
import { firstRolled } from './survey';

/** Rolled boards fit the classic dice, and their letters turn up as often as they should. */
export const dicePlay: Play = definePlay({
  input: closed({}),
  generator: { options: closed({}), generate: () => [{}] },
  judge: async (_, context) => {
    const sample = await firstRolled(context);
    const findings = sample && (await testDice(rollerFor(sample, context)));
    if (findings?.fair === false)
      return findings.impossible.length > 0 ? impossible(findings) : skewed(findings.tally);
    const enough = findings !== undefined && findings.tally.boards >= MIN_BOARDS / 2;
    return enough ? PASSED : skipped('new Game() did not give enough different boards to test the dice.');
  },
});

function impossible({ impossible: boards, tally }: DiceFindings): Outcome {
  const [clearest] = boards
    .flatMap((board) => [shortage(board)].flatMap((lack) => (lack ? [{ board, ...lack }] : [])))
    .sort((a, b) => a.dice - b.dice);
  if (clearest === undefined) throw new Error('An impossible board has no shortage.');
  const { board, letters: crowded, dice } = clearest;
  const letters = lettersFrom(({ row, column }) => board.charAt(row * SIDE + column).replace('Q', 'Qu'));
  const evidence = {
    steps: [`new Game(), ${counted(tally.boards, 'time')}`],
    expected: 'only boards that the sixteen dice can show, each die once',
    observed:
      `${boards.length} that they cannot, such as ${showLetters(letters)}: ` +
      `${listed(crowded)} need a die each, but only ${counted(dice, 'die carries', 'dice carry')} any of them` +
      oddCounts(tally, '. Over all boards: '),
    picture: { kind: 'board' as const, letters, path: [] },
  };
  return wrong(evidence, { symptoms: diceSymptoms(tally, boards.length) });
}

function skewed(tally: LetterTally): Outcome {
  const evidence = {
    steps: [`new Game(), ${counted(tally.boards, 'time')}`],
    expected: 'each face of each die about once in six games',
    observed: oddCounts(tally, ''),
  };
  return wrong(evidence, { symptoms: diceSymptoms(tally, 0) });
}

/** The counts that are furthest from what is expected. After a `lead`, only striking ones. */
function oddCounts(tally: LetterTally, lead: string): string {
  const distance = (letter: string): number => Math.abs(tally.deviation(letter));
  const odd = ALPHABET.toSorted((a, b) => distance(b) - distance(a))
    .filter((letter, rank) => distance(letter) > STRIKING || (lead === '' && rank < 2))
    .slice(0, 5)
    .map(
      (letter) =>
        `${letter} ${counted(tally.count(letter), 'time')} (not about ${Math.round(tally.expected(letter))})`,
    );
  return odd.length > 0 ? lead + listed(odd) : '';
}
