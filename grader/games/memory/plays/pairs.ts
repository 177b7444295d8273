import { Type } from '@sinclair/typebox';
import { PASSED, wrong, type Failed } from '../../../judge/outcome';
import { definePlay } from '../../../judge/play';
import { closed } from '../../../support/schema';
import { counted, listed } from '../../../support/words';
import { onDeal } from '../board/deal';
import { boardPicture } from '../board/picture';
import { canReadColours, sampleBoards } from '../board/sample';
import { CELLS, rowsOf } from '../cells';
import { NEW_GAME } from '../failure';
import { groupsOf, isEightPairs, type Layout } from '../layout';

// Reading a board from its colours takes a whole game.
const MAX_BOARDS_BY_COLOUR = 4;

/** Passes when each of `boards` new games holds eight pairs. */
export const pairs = definePlay({
  input: closed({ boards: Type.Integer({ minimum: 1, maximum: 200 }) }),
  judge: ({ boards: count }, context) =>
    onDeal(context, async (deal) => {
      const byColour = deal.field === undefined && canReadColours(deal.survey);
      // Two values that share a colour spoil every board read by colour, and that is the colour check's matter.
      if (byColour && isEightPairs(deal.values) && !isEightPairs(deal.survey.labels)) return PASSED;
      const boards = await sampleBoards(
        context,
        deal,
        byColour ? Math.min(count, MAX_BOARDS_BY_COLOUR) : count,
      );
      if (!Array.isArray(boards)) return boards;
      const board = boards.find((each) => !isEightPairs(each));
      if (board === undefined) return PASSED;
      return notPairs(
        board,
        boards,
        deal.field ? `Look at ${deal.field.name}` : 'Note the colour of each card',
      );
    }),
});

function notPairs(board: Layout, boards: readonly Layout[], look: string): Failed {
  const groups = [...groupsOf(board)];
  const odd = groups
    .filter(([, cells]) => cells.length !== 2)
    .map(([value, cells]) => `${value} appears ${cells.length === 1 ? 'once' : `${cells.length} times`}`);
  const examples = listed(odd.length > 3 ? [...odd.slice(0, 3), 'so on'] : odd);
  return wrong(
    {
      steps: [NEW_GAME, look],
      expected: '8 different values, each of them twice',
      observed: `${counted(groups.length, 'different value')}: ${examples}`,
      ...boardPicture(board),
    },
    { symptoms: symptomsOf(boards) },
  );
}

function symptomsOf(boards: readonly Layout[]): string[] {
  const different = (board: Layout): number => new Set(board).size;
  if (boards.every((board) => different(board) === 1)) return [];
  if (boards.every((board) => new Set(rowsOf(board).map(String)).size === 1)) return ['rows-alike'];
  if (boards.every((board) => different(board) === CELLS.length)) return ['sixteen-values'];
  const packs = new Set(boards.map((board) => board.toSorted().join()));
  return [packs.size > 1 ? 'counts-vary' : 'wrong-pack'];
}
