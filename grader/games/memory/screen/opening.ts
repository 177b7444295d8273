import type { PlayContext } from '../../../judge/play';
import type { Fault, Snapshot } from '../../../languages/protocol';
import { at, CELLS, middleOf, PAIRS, SIDE } from '../cells';
import { isEightPairs } from '../layout';
import { areaOf, changedCells, changesIn, GRID_MARGIN, MIN_SHAPE_PIXELS } from './changes';
import { findOwnGrid } from './find-grid';
import { record, type Setup } from './recording';
import { shownCards, takeSurvey, type Survey } from './survey';
import { PLAIN_VIEW } from './view';

// One pair may have the colour of the background.
const ENOUGH_IN_PLACE = CELLS.length - 2;

const UNREPEATABLE: Fault = {
  kind: 'fault',
  verdict: 'unsupported',
  message: 'a deal that the grader cannot repeat, as its randomness comes from no random number generator',
};

/** Surveys a deal in the view that shows its cards: on the handout's cells or its own, with its text or without. */
export async function surveyOf(context: PlayContext, seed: string): Promise<Survey | Fault> {
  const usual = await surveyIn(context, { seed, view: PLAIN_VIEW });
  if (usual.kind === 'fault' || cardsInPlace(usual) >= ENOUGH_IN_PLACE) return usual;
  const ownGrid = usual.recordings.some(({ stopped }) => stopped) ? undefined : await findOwnGrid(context);
  if (ownGrid === undefined) return usual;
  const own = await surveyIn(context, { seed, view: { ...PLAIN_VIEW, ...ownGrid } });
  return own.kind === 'survey' && cardsInPlace(own) > Math.max(PAIRS, cardsInPlace(usual)) ? own : usual;
}

/** How many first clicks draw in their own cell, and in no other. */
function cardsInPlace({ cards, resting }: Survey): number {
  return cards.filter(
    (card, cell) => card?.cell === cell && changedCells(resting, card.picture, GRID_MARGIN).size <= 1,
  ).length;
}

/** Looks at the text too, if the shapes alone do not tell the cards apart. */
async function surveyIn(context: PlayContext, { seed, view }: Setup): Promise<Survey | Fault> {
  const shapes = await surveyFromTurn(context, { seed, view });
  if (shapes.kind === 'fault' || isEightPairs(shapes.labels) || !writesText(shapes)) return shapes;
  const written = await surveyFromTurn(context, { seed, view: { ...view, withoutText: false } });
  if (written.kind === 'fault') return written;

  const count = (survey: Survey, key: 'cell' | 'label' | 'palette'): number =>
    new Set(shownCards(survey).map((card) => card[key])).size;
  // A line that reports each click changes too, but always in the same place.
  const showsCards = count(written, 'cell') > SIDE && count(written, 'label') > count(shapes, 'label');
  if (!showsCards) return shapes;
  const shapeColours = count(shapes, 'palette');
  return { ...written, isTextOnly: shapeColours <= 1 && count(written, 'palette') > shapeColours };
}

function writesText({ recordings }: Survey): boolean {
  return recordings.some(({ start, reactions }) => [start, ...reactions].some((each) => each?.texts.length));
}

/** Surveys from the start of a turn, which some games reach only after a click. */
async function surveyFromTurn(context: PlayContext, setup: Setup): Promise<Survey | Fault> {
  const direct = await takeSurvey(context, setup, []);
  if (direct.kind === 'fault') return direct;
  if (!isEightPairs(direct.labels) && !(await isRepeatable(context, direct))) return UNREPEATABLE;

  if (showsCornerCard(direct.start)) {
    // A miss ends the turn that the first painting began, and one of two cells is sure to give one.
    for (const cell of CELLS.slice(-2)) {
      const opened = await takeSurvey(context, setup, [middleOf(cell)]);
      if (isPlayable(opened) && !showsCornerCard(opened.resting)) return opened;
    }
  } else if (
    shownCards(direct).length === 0 &&
    changedCells(direct.start, direct.resting, GRID_MARGIN).size > 0
  ) {
    // The first click drew something but turned no card, so it may only have laid out the table.
    const opened = await takeSurvey(context, setup, [middleOf(0)]);
    if (isPlayable(opened)) return opened;
  }
  return direct;
}

/** Whether the top left cell alone holds a shape, as when `paint` takes the mouse's first place, (0, 0), for a click. */
export function showsCornerCard(picture: Snapshot): boolean {
  const standsOut = (cell: number): boolean =>
    areaOf(changesIn(at(picture, 1), at(picture, cell), GRID_MARGIN)) >= MIN_SHAPE_PIXELS;
  return standsOut(0) && !CELLS.slice(2).some(standsOut);
}

/** A survey of sixteen different deals would blame a correct game, so staff must hear of it instead. */
async function isRepeatable(context: PlayContext, survey: Survey): Promise<boolean> {
  const answered = survey.recordings.flatMap(({ reactions }) => reactions).slice(0, SIDE);
  for (const { click, settled } of answered) {
    const [again] = (await record(context, survey, [click])).reactions;
    if (again !== undefined && changedCells(settled, again.settled, 0).size > 0) return false;
  }
  return true;
}

function isPlayable(survey: Survey | Fault): survey is Survey {
  return survey.kind === 'survey' && shownCards(survey).length > PAIRS;
}
