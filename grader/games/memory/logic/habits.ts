import type { Memo, PlayContext } from '../../../judge/play';
import type { Deal } from '../board/deal';
import { middleOf } from '../cells';
import { newColours, showsFace, stateOf, type Cover } from '../screen/card-state';
import { record, type Reaction } from '../screen/recording';
import { parseMoves } from './moves';
import { cellsFor, seatingOf } from './seating';

/** The accepted ways in which one game differs from another, as far as a player has to allow for them. */
export interface Habits {
  cover: Cover;
  /** Whether the click after such a turn only ends it, so that the next card has to be clicked again. */
  swallowsClickAfter: { miss: boolean; match: boolean };
}

const HABITS: Memo<Habits> = new WeakMap();
const NO_COVER: Cover = new Set();

export function habitsOf(context: PlayContext, deal: Deal): Promise<Habits> {
  return context.remember(HABITS, deal.survey.seed, async () => ({
    cover: await coverOf(context, deal),
    swallowsClickAfter: {
      miss: await swallowsThirdClick(context, deal, 'a1 b1 c1'),
      match: await swallowsThirdClick(context, deal, 'a1 a2 b1'),
    },
  }));
}

/** Looks at what has become of the two cards of a miss, some clicks later. */
async function coverOf(context: PlayContext, deal: Deal): Promise<Cover> {
  const { survey } = deal;
  const cells = cellsOf('a1 b1 c1 d1 e1', deal);
  const last = (await play(context, deal, cells)).at(-1);
  const colours = cells.slice(0, 2).flatMap((cell) => {
    const card = survey.cards[cell];
    return card && last && !showsFace(card, last.settled) ? newColours(card, last.settled, survey) : [];
  });
  return new Set(colours);
}

async function swallowsThirdClick(context: PlayContext, deal: Deal, moves: string): Promise<boolean> {
  const cells = cellsOf(moves, deal);
  const card = deal.survey.cards[cells[2] ?? -1];
  if (card === undefined) return false;
  const [, , third, again] = await play(context, deal, [...cells, ...cells.slice(2)]);
  const shows = (reaction: Reaction | undefined): boolean =>
    reaction?.frames.some((picture) => stateOf(card, picture, deal.survey, NO_COVER) !== 'down') ?? false;
  return !shows(third) && shows(again);
}

function cellsOf(moves: string, deal: Deal): number[] {
  const seating = seatingOf(deal, () => true);
  return cellsFor(parseMoves(moves), seating);
}

async function play(context: PlayContext, { survey }: Deal, cells: readonly number[]): Promise<Reaction[]> {
  const { reactions } = await record(context, survey, [...survey.opening, ...cells.map(middleOf)]);
  return reactions.slice(survey.opening.length);
}
