import { PASSED, skipped, type Failed, type Outcome } from '../../../judge/outcome';
import { definePlay, type PlayContext } from '../../../judge/play';
import { closed } from '../../../support/schema';
import { onDeal, type Deal } from '../board/deal';
import { readCandidates } from '../board/fields';
import { at, CELLS, middleOf } from '../cells';
import { cardName, failedAt, type Complaint } from '../failure';
import { playGame, tableOf, type PlayedGame } from '../logic/table';
import { OTHER_TOUR, tourOf } from '../logic/tour';
import { isInBlankPair, isInvisible } from '../screen/blank-pair';
import { hasItsColour } from '../screen/card-state';
import { firstClick } from '../screen/first-click';
import { colourName } from '../screen/picture';
import { record } from '../screen/recording';
import { shownCards, type Survey } from '../screen/survey';
import { NOTHING_SHOWN } from './placement';

interface Clash {
  cells: number[];
  complaint: Complaint;
  /** Whether it is more than a fault in one value's colour. */
  isGeneral: boolean;
}

/** Passes when each value has one colour, which no other value has. */
export const colours = definePlay({
  input: closed({}),
  judge: (_, context) =>
    onDeal(context, async (deal) => {
      if (shownCards(deal.survey).length < 2) return skipped(NOTHING_SHOWN);
      const clash = findClash(deal);
      const { survey } = deal;
      const dealtAgain = clash?.isGeneral ? await boardMoves(context, deal) : undefined;
      if (dealtAgain !== undefined) return dealtAgain;
      const table = await tableOf(context, deal);
      const changed = clash?.isGeneral ? undefined : changedColour(await tourOf(context, table));
      if (changed !== undefined) return changed;
      if (clash === undefined) return drawsEveryValue(context, survey);

      // A value that sets no colour is black on a first click, and stays so if it follows the card that is.
      const again = clash.isGeneral ? undefined : changedColour(await playGame(context, table, OTHER_TOUR));
      if (again !== undefined) return again;
      const clicks = [...survey.opening, ...clash.cells.map(middleOf)];
      const recording = await record(context, survey, clicks);
      return failedAt({ survey, recording, clicks }, clash.complaint);
    }),
});

/** A board that is shuffled at each click gives colours that fit no board, however well they are chosen. */
async function boardMoves(context: PlayContext, { survey, field }: Deal): Promise<Failed | undefined> {
  const candidates = await readCandidates(context, survey.seed);
  const [before, after] = candidates.filter(({ name }) => name === field?.name).map(({ layout }) => layout);
  if (before === undefined || after === undefined || before.join() === after.join()) return undefined;
  if (before.toSorted().join() !== after.toSorted().join()) return undefined;
  return failedAt(await firstClick(context, survey, middleOf(0)), {
    expected: `the board to stay ${before.join(' ')}`,
    observed: after.join(' '),
    symptoms: ['dealt-again'],
  });
}

function findClash({ survey, values, field }: Deal): Clash | undefined {
  const shown = CELLS.filter((cell) => survey.cards[cell] !== undefined);
  const palettes = survey.cards.map((card) => card?.palette ?? '');
  const couples = shown.flatMap((first) => shown.filter((cell) => cell > first).map((cell) => [first, cell]));
  const isSame = (list: readonly string[], cells: number[]): boolean =>
    at(list, at(cells, 0)) === at(list, at(cells, 1));
  const colourAt = (cell: number): string => colourName(survey.cards[cell]?.colour ?? 0);
  const valueAt = (cell: number): string => at(values, cell);

  const split = couples.find((cells) => isSame(values, cells) && !isSame(palettes, cells));
  if (split !== undefined) {
    const expected = `one colour for both cards, since both hold ${valueAt(at(split, 0))}`;
    const observed = split.map(colourAt).join(' and ');
    return {
      cells: split,
      isGeneral: true,
      complaint: { expected, observed, symptoms: ['colour-not-from-value'] },
    };
  }
  const isOneColour = couples.every((cells) => isSame(palettes, cells));
  const shared = couples.find((cells) => !isSame(values, cells) && isSame(palettes, cells));
  const cells = shared ?? (isOneColour ? couples[0] : undefined);
  if (cells === undefined) return undefined;

  const reason = field ? `the cards hold ${cells.map(valueAt).join(' and ')}` : 'the cards are not a pair';
  const complaint = {
    expected: shared ? `two colours, since ${reason}` : 'eight colours on the board',
    observed: `${colourAt(at(cells, 0))} for ${isOneColour ? 'every card' : 'both'}`,
    symptoms: shared ? [isOneColour ? 'one-colour' : 'shared-colour'] : [],
  };
  return { cells, complaint, isGeneral: isOneColour };
}

async function drawsEveryValue(context: PlayContext, survey: Survey): Promise<Outcome> {
  const cell = CELLS.find((each) => isInBlankPair(each, survey) && !isInvisible(each, survey));
  if (cell === undefined) return PASSED;
  return failedAt(await firstClick(context, survey, middleOf(cell)), {
    expected: 'a coloured shape for this value, as for the other seven',
    observed: 'no shape',
    symptoms: ['value-without-colour'],
  });
}

/** A value that sets no colour looks fine on a first click, and later takes the colour of the card before it. */
function changedColour(game: PlayedGame): Failed | undefined {
  const { table, moves } = game;
  const index = moves.findIndex(({ cell, reaction }, move) => {
    const card = table.survey.cards[cell];
    // Only the first card of a turn is sure to be drawn as it is.
    if (move % 2 === 1 || !card || reaction.frames.some((picture) => hasItsColour(card, picture)))
      return false;
    return reaction.frames.some((picture) => table.stateOf(cell, picture) === 'marked');
  });
  if (index < 0) return undefined;
  return failedAt(game.sceneAt(index), {
    expected: `${cardName(at(moves, index).cell, table.survey)}, as when it is the first to be clicked`,
    observed: 'another colour',
    symptoms: ['value-without-colour'],
  });
}
