import fc from 'fast-check';
import { generateGame, STYLES } from '../../../grader/games/boggle/generate';
import { areNeighbours, CELLS, SNAKE, spell, SYMMETRIES } from '../../../grader/games/boggle/grid';
import { formatMoves, parseMoves } from '../../../grader/games/boggle/moves';
import { pointsFor, START, statesAfter, testedPaths } from '../../../grader/games/boggle/rules';
import { ScriptInput, scriptOf } from '../../../grader/games/boggle/script-input';
import { shorterGames } from '../../../grader/games/boggle/shrink';
import { SeededRandom } from '../../../grader/support/random';
import { conforms } from '../../../grader/support/validate';

const RUNS = { seed: 1, numRuns: 40 };
const games = fc
  .tuple(fc.constantFrom(...STYLES), fc.string())
  .map(([style, seed]) => generateGame(style, new SeededRandom(seed)));

function selectionsAfter(moves: string, words: string[] = []): string[] {
  const script = scriptOf({ moves, words });
  const last = script.moves.reduce((states, move) => statesAfter(script, states[0], move), [START]);
  return last.map(({ selection }) => spell(script.letters, selection));
}

test('the table scores by letters', () => {
  expect([1, 2, 3, 4, 5, 6, 7, 8, 17].map((length) => pointsFor('A'.repeat(length)))).toEqual([
    0, 0, 1, 1, 2, 3, 5, 11, 11,
  ]);
});

test('the model allows each way to deselect a middle tile and to treat a bad word', () => {
  expect(selectionsAfter('s 0 0, s 0 1, s 0 2, d 0 1')).toEqual(['P', 'PA', 'PLA']);
  expect(selectionsAfter('s 0 0, s 0 1, s 0 2, d 0 2')).toEqual(['PL']);
  expect(selectionsAfter('s 0 0, s 0 1, s 0 2, t')).toEqual(['', 'PLA']);
  expect(selectionsAfter('s 0 0, s 0 1, s 0 2, t', ['pla'])).toEqual(['']);
});

test('turning and mirroring keep neighbours together, in eight different ways', () => {
  expect(new Set(SYMMETRIES.map((turn) => JSON.stringify(SNAKE.map(turn)))).size).toBe(8);
  const pairs = CELLS.flatMap((a) => CELLS.map((b) => [a, b]));
  for (const turn of SYMMETRIES) {
    expect(pairs.filter(([a, b]) => areNeighbours(turn(a), turn(b)))).toEqual(
      pairs.filter(([a, b]) => areNeighbours(a, b)),
    );
  }
});

test('generated games are valid inputs that play every word of their dictionary', () => {
  fc.assert(
    fc.property(games, (game) => {
      expect(conforms(ScriptInput, game)).toBe(true);
      expect(formatMoves(parseMoves(game.moves))).toBe(game.moves);
      const script = scriptOf(game);
      const tested = testedPaths(script, script.moves).map((path) =>
        spell(script.letters, path).toLowerCase(),
      );
      expect(tested).toEqual(expect.arrayContaining([...script.words]));
    }),
    RUNS,
  );
});

test('shrinking gives only valid, shorter games, the shortest first', () => {
  fc.assert(
    fc.property(games, (game) => {
      const shorter = shorterGames(game);
      const lengths = shorter.map(({ moves }) => parseMoves(moves).length);
      expect(shorter.every((each) => conforms(ScriptInput, each))).toBe(true);
      expect(lengths).toEqual(lengths.toSorted((a, b) => a - b));
      expect(Math.max(...lengths)).toBeLessThan(parseMoves(game.moves).length);
    }),
    { ...RUNS, numRuns: 15 },
  );
});

test('a word that loses a tile is still a word', () => {
  const shorter = shorterGames({ words: ['plan'], moves: 's 0 0, s 0 1, s 0 2, s 0 3, t' });
  expect(shorter).toContainEqual({ words: ['lan'], moves: 's 0 1, s 0 2, s 0 3, t' });
});
