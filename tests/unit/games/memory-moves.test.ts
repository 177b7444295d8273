import fc from 'fast-check';
import {
  foundBy,
  isFair,
  parseMoves,
  partnerOf,
  randomMoves,
  shorterGames,
} from '../../../grader/games/memory/logic/moves';
import { cellsFor } from '../../../grader/games/memory/logic/seating';
import { OTHER_TOUR, TOUR } from '../../../grader/games/memory/logic/tour';
import { loadAssignment } from '../../../grader/assignment/load';
import { SeededRandom } from '../../../grader/support/random';

const games = fc
  .tuple(fc.string(), fc.integer({ min: 2, max: 30 }))
  .map(([seed, turns]) => randomMoves(new SeededRandom(seed), turns));

/** The pairs that a game finds when the second card of a miss starts the next pair. */
function foundWhenChained(moves: string[]): string[] {
  const found: string[] = [];
  let open: string | undefined;
  for (const card of moves) {
    if (open === partnerOf(card)) found.push(open, card);
    open = open === partnerOf(card) ? undefined : card;
  }
  return found;
}

describe('written games', () => {
  test('a generated game avoids the moves that the handout excuses', () => {
    fc.assert(
      fc.property(games, (moves) => {
        moves.forEach((card, index) => {
          expect(card).not.toBe(moves[index - 1]);
          expect(foundWhenChained(moves.slice(0, index))).not.toContain(card);
        });
      }),
      { seed: 1 },
    );
  });

  test('both accepted ways of taking turns find the same pairs', () => {
    fc.assert(
      fc.property(games, (moves) => void expect(foundBy(moves)).toEqual(foundWhenChained(moves))),
      { seed: 2 },
    );
  });

  test('shrinking offers only fair, shorter games, shortest first', () => {
    fc.assert(
      fc.property(games, (moves) => {
        const shorter = shorterGames(moves);
        const lengths = shorter.map(({ length }) => length);
        expect(shorter.every(isFair)).toBe(true);
        expect(Math.max(...lengths)).toBeLessThan(moves.length);
        expect(lengths).toEqual([...lengths].sort((a, b) => a - b));
      }),
      { seed: 3, numRuns: 15 },
    );
  });

  test.each(['a1 a1', 'a1 a2 b1 c1 a1', 'a1 b1 b2', 'a1 b1 a1', 'a1 b1 c1 b1'])(
    '"%s" is not fair',
    (moves) => {
      expect(isFair(parseMoves(moves))).toBe(false);
    },
  );

  test('every scored game in the suite is fair, so none is skipped', () => {
    const scored = loadAssignment('memory')
      .checks.flatMap((check) => check.cases)
      .flatMap((each) =>
        each.kind === 'game' && each.play === 'game' ? (each.input as { moves: string }).moves : [],
      );
    expect(scored.length).toBeGreaterThan(5);
    expect([TOUR, OTHER_TOUR, ...scored.map(parseMoves)].filter((moves) => !isFair(moves))).toEqual([]);
  });

  test('a board with one whole pair gives it to the letter that needs both cards', () => {
    expect(cellsFor(parseMoves('a1 b1 c1 c2'), [[3, 9], [0], [1]])).toEqual([0, 1, 3, 9]);
    expect(cellsFor(parseMoves('a1 b1 c1 d1'), [[3, 9], [0], [1]])).toEqual([3, 0, 1]);
  });
});
