import { PASSED, skipped, type Outcome } from '../../../checks/outcome';
import { definePlay, type PlayContext } from '../../../checks/play';
import { closed } from '../../../support/schema';
import { onDeal, type Deal } from '../board/deal';
import { at, CELLS, middleOf, nameOf } from '../cells';
import { cardName, failedAt, type Complaint } from '../failure';
import { tableOf } from '../logic/table';
import { tourOf } from '../logic/tour';
import { firstClick, isInvisible } from '../screen/first-click';
import { colourName } from '../screen/picture';
import { record } from '../screen/recording';
import { shownCards } from '../screen/survey';
import { NOTHING_SHOWN } from './placement';

/** Passes when each value has one colour, which no other value has. */
export const colours = definePlay({
  input: closed({}),
  judge: (_, context) =>
    onDeal(context, async (deal) => {
      if (shownCards(deal.survey).length < 2) return skipped(NOTHING_SHOWN);
      const clash = findClash(deal);
      if (clash === undefined) return keepsColours(context, deal);
      const { survey } = deal;
      const clicks = [...survey.opening, ...clash.cells.map(middleOf)];
      const recording = await record(context, survey.seed, clicks);
      return failedAt({ survey, recording, clicks }, clash.complaint);
    }),
});

/** Passes when every card can be seen. A card in the background's colour can still be played, so this only advises. */
export const visible = definePlay({
  input: closed({}),
  judge: (_, context) =>
    onDeal(context, async ({ survey }) => {
      const cell = CELLS.find((each) => isInvisible(each, survey));
      if (cell === undefined) return PASSED;
      return failedAt(await firstClick(context, survey, middleOf(cell)), {
        expected: `a shape in ${nameOf(cell)}`,
        observed: 'nothing that differs from the background, for both cards of this pair',
      });
    }),
});

function findClash({ survey, values, field }: Deal): { cells: number[]; complaint: Complaint } | undefined {
  const shown = CELLS.filter((cell) => survey.cards[cell] !== undefined);
  const couples = shown.flatMap((first) => shown.filter((cell) => cell > first).map((cell) => [first, cell]));
  const isSame = (list: readonly string[], cells: number[]): boolean =>
    at(list, at(cells, 0)) === at(list, at(cells, 1));
  const colourAt = (cell: number): string => colourName(survey.cards[cell]?.colour ?? 0);
  const valueAt = (cell: number): string => at(values, cell);

  const split = couples.find((cells) => isSame(values, cells) && !isSame(survey.labels, cells));
  if (split !== undefined) {
    const expected = `one colour for both cards, since both hold ${valueAt(at(split, 0))}`;
    const observed = split.map(colourAt).join(' and ');
    return { cells: split, complaint: { expected, observed, symptoms: ['colour-not-from-value'] } };
  }
  const isOneColour = couples.every((cells) => isSame(survey.labels, cells));
  const shared = couples.find((cells) => !isSame(values, cells) && isSame(survey.labels, cells));
  const cells = shared ?? (isOneColour ? couples[0] : undefined);
  if (cells === undefined) return undefined;

  const reason = field ? `the cards hold ${cells.map(valueAt).join(' and ')}` : 'the cards are not a pair';
  const complaint = {
    expected: shared ? `two colours, since ${reason}` : 'eight colours on the board',
    observed: `${colourAt(at(cells, 0))} for ${isOneColour ? 'every card' : 'both'}`,
    symptoms: shared ? [isOneColour ? 'one-colour' : 'shared-colour'] : [],
  };
  return { cells, complaint };
}

/** A value that sets no colour looks fine on a first click, and later takes the colour of the card before it. */
async function keepsColours(context: PlayContext, deal: Deal): Promise<Outcome> {
  const game = await tourOf(context, await tableOf(context, deal));
  for (const [index, move] of game.moves.entries()) {
    const card = deal.survey.cards[move.cell];
    const states = move.reaction.frames.map((picture) => game.table.stateOf(move.cell, picture));
    if (index % 2 === 1 || card === undefined || states.includes('face') || !states.includes('marked'))
      continue;
    return failedAt(game.sceneAt(index), {
      expected: `${cardName(move.cell, deal.survey)}, as when it is the first to be clicked`,
      observed: 'another colour',
      symptoms: ['colour-left-over'],
    });
  }
  return PASSED;
}
