import { PASSED, type Outcome } from '../../judge/outcome';
import { definePlay, type Memo, type Play, type PlayContext } from '../../judge/play';
import type { Request } from '../../languages/protocol';
import { closed, oneOf } from '../../support/schema';
import { areNeighbours, CELLS, inLine, sameCell, SIDE, type Cell } from './grid';
import { PLAIN_BOARD } from './habits';
import { judgeMoves } from './judge-moves';
import { selecting } from './moves';
import { askThenAdd, call, dictionaryFile, isYes, newGame, PADDING, valueOf } from './requests';
import { stage, type Staging } from './staging';

interface Pair {
  from: Cell;
  to: Cell;
}

const PAIRS: readonly Pair[] = CELLS.flatMap((from) =>
  CELLS.filter((to) => !sameCell(from, to)).map((to) => ({ from, to })),
);

/** Mistaken rules, by the rows and columns from the last tile to the next. */
const WRONG_RULES: Record<string, (down: number, right: number) => boolean> = {
  'no-diagonals': (down, right) => Math.abs(down) + Math.abs(right) === 1,
  'either-gap': (down, right) => Math.abs(down) <= 1 || Math.abs(right) <= 1,
  'gaps-added': (down, right) => Math.abs(down) + Math.abs(right) <= 2,
  'signed-gaps': (down, right) => down <= 1 && right <= 1,
  'signed-gaps-reversed': (down, right) => down >= -1 && right >= -1,
  'wraps-round': (down, right) => [1, SIDE - 1, SIDE, SIDE + 1].includes(Math.abs(down * SIDE + right)),
  'any-tile': () => true,
};

const SWEEPS: Memo<boolean[]> = new WeakMap();

/** Every ordered pair of tiles that share a row or column, or every other pair. */
export const neighboursPlay: Play = definePlay({
  input: closed({ pairs: oneOf(['in-line', 'diagonal']) }),
  judge: async ({ pairs }, context) => {
    const staging = await stage({ letters: PLAIN_BOARD, words: [], moves: [] }, context, false);
    if (staging.kind !== 'staged') return staging;
    const answers = await context.remember(SWEEPS, 'any seed', () => sweep(staging, context));
    const mine = (pair: Pair): boolean => inLine(pair.from, pair.to) === (pairs === 'in-line');
    const doubtful = PAIRS.filter(
      (pair, index) => mine(pair) && answers[index] !== areNeighbours(pair.from, pair.to),
    );

    // The sweep shares one session, so only a fresh game can convict.
    const excused: Outcome[] = [];
    for (const { from, to } of doubtful) {
      const outcome = await judgeMoves({ ...staging, moves: selecting([from, to]) }, [pairs], context);
      if (outcome.kind === 'failed')
        return { ...outcome, symptoms: [...(outcome.symptoms ?? []), ...rulesThatGive(answers)] };
      if (outcome.kind === 'skipped') excused.push(outcome);
    }
    const neighbours = PAIRS.filter((pair) => mine(pair) && areNeighbours(pair.from, pair.to));
    return excused.length >= neighbours.length ? (excused[0] ?? PASSED) : PASSED;
  },
});

/** Clearing between pairs is quick. A new game for each is the surer way, for when that shows anything wrong. */
async function sweep(staging: Staging, context: PlayContext): Promise<boolean[]> {
  const { rolled, letters } = staging;
  const opening = [newGame(rolled ? undefined : letters), call('toString')];
  const askAll = async (between: Request[]): Promise<boolean[]> => {
    const session = await context.open({
      files: dictionaryFile(PADDING),
      ...(rolled && { seed: rolled.seed }),
    });
    await session.run(opening);
    const tries = PAIRS.map(({ from, to }) => [
      ...askThenAdd(from),
      call('isValidSelection', to),
      ...between,
    ]);
    const answers = await session.run(tries.flat());
    return PAIRS.map((_, index) => isYes(valueOf(answers[index * (3 + between.length) + 2])));
  };
  const quick = await askAll([call('clearSelected')]);
  const allRight = PAIRS.every(({ from, to }, index) => quick[index] === areNeighbours(from, to));
  return allRight ? quick : askAll([call('clearSelected'), ...opening]);
}

function rulesThatGive(answers: readonly boolean[]): string[] {
  return Object.entries(WRONG_RULES)
    .filter(([, rule]) =>
      PAIRS.every(({ from, to }, at) => answers[at] === rule(to.row - from.row, to.column - from.column)),
    )
    .map(([name]) => name);
}
