import { spell } from './grid';
import { formatMoves } from './moves';
import { START, statesAfter } from './rules';
import { scriptOf, type ScriptInput } from './script-input';
import type { Script } from './staging';

/** Shorter games, shortest first: every run of moves left out, then a tile left out wherever it is named. */
export function shorterGames(input: ScriptInput): ScriptInput[] {
  const script = scriptOf(input);
  const wordTests = [...testsOf(script)].filter(([, word]) => script.words.includes(word)).map(([at]) => at);
  const indices = script.moves.map((_, index) => index);
  const texts = script.moves.map((move) => formatMoves([move]));
  // Every start and end can go, and short runs between. Longer runs go a piece at a time.
  const kept = [
    ...indices.flatMap((cut) => [indices.slice(0, cut), indices.slice(cut + 1)]),
    ...[3, 2, 1].flatMap((length) => indices.map((cut) => indices.toSpliced(cut, length))),
    ...texts.map((text) => indices.filter((index) => texts[index]?.slice(1) !== text.slice(1))),
  ];

  const games = kept
    .filter((some) => some.length > 0)
    .sort((a, b) => a.length - b.length)
    .map((some) => {
      const moves = some.flatMap((index) => script.moves[index] ?? []);
      // What was a word stays one, however it is now spelt.
      const tests = [...testsOf({ ...script, moves })].filter(([at]) => wordTests.includes(some[at] ?? -1));
      return { ...input, words: [...new Set(tests.map(([, word]) => word))], moves: formatMoves(moves) };
    });
  return [...new Map(games.map((game) => [game.moves, game])).values()];
}

/** The index of each test of a selection, and what the selection spells. */
function* testsOf(script: Script): Generator<[number, string]> {
  let state = START;
  for (const [index, move] of script.moves.entries()) {
    if (move.kind === 'test' && state.selection.length > 0) {
      yield [index, spell(script.letters, state.selection).toLowerCase()];
    }
    [state] = statesAfter(script, state, move);
  }
}
