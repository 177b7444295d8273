import { at, CELLS, PAIRS, transposed } from '../cells';
import { isEightPairs, type Layout } from '../layout';
import { shownCards, type Survey } from '../screen/survey';
import { BOARD, type Candidate } from './fields';

/** The field that holds the board, if one does. The others are tables of colours, states and the like. */
export function chooseField(candidates: readonly Candidate[], survey: Survey): Candidate | undefined {
  const grids = candidates.filter(({ isGrid }) => isGrid);
  const ranked = [...grids, ...candidates.filter(({ isGrid }) => !isGrid)];
  const named = ranked.filter(({ name }) => name === BOARD);
  const holdsPairs = ({ layout }: Candidate): boolean => isEightPairs(layout);
  const asAsked = named.find((each) => each.isGrid && holdsPairs(each));
  if (asAsked !== undefined) return asAsked;

  if (shownCards(survey).length < PAIRS) {
    // A flat list beside a grid is the pack from which the grid is dealt.
    const likely = grids.length > 0 ? grids : ranked;
    return likely.find(holdsPairs) ?? [...named, ...likely].find(isVaried) ?? named[0] ?? grids[0];
  }
  const behindColours = ranked.filter(
    (each) => isVaried(each) && valuesByClick(each.layout, survey).length > 0,
  );
  const paired = behindColours.find(holdsPairs);
  if (paired !== undefined || isEightPairs(survey.labels)) return paired;
  return behindColours[0] ?? grids.find(holdsPairs) ?? named.find(isVaried);
}

/**
 * The board's value for each click, in every reading under which the colours follow from the values. The
 * look-up may be transposed, and a faulty click may show another cell's card.
 */
export function valuesByClick(board: Layout, survey: Survey): Layout[] {
  const drawnAt = (cell: number): number => survey.cards[cell]?.cell ?? cell;
  const lookUps = [(cell: number) => cell, transposed, drawnAt, (cell: number) => transposed(drawnAt(cell))];
  return lookUps
    .map((lookUp) => CELLS.map((cell) => at(board, lookUp(cell))))
    .filter((values) => decidesColours(values, survey));
}

function decidesColours(values: Layout, { cards }: Survey): boolean {
  const labels = new Map<string, string>();
  return cards.every((card, cell) => {
    if (card === undefined) return true;
    const value = at(values, cell);
    if (!labels.has(value)) labels.set(value, card.label);
    return labels.get(value) === card.label;
  });
}

function isVaried({ layout }: Candidate): boolean {
  return new Set(layout).size > 1;
}
