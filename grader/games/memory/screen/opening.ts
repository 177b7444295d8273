import type { PlayContext } from '../../../checks/play';
import type { Fault, Snapshot } from '../../../runtimes/protocol';
import { at, CELLS, middleOf, PAIRS, SIDE } from '../cells';
import { isEightPairs } from '../layout';
import { areaOf, changedCells, changesIn, GRID_MARGIN, MIN_SHAPE_PIXELS } from './changes';
import { record } from './recording';
import { shownCards, takeSurvey, type Survey } from './survey';

const UNREPEATABLE: Fault = {
  kind: 'fault',
  verdict: 'unsupported',
  message: 'a deal that the grader cannot repeat, as its randomness comes from no random number generator',
};

/** Surveys a deal from the start of a turn, which some games reach only after a click. */
export async function surveyOf(context: PlayContext, seed: string): Promise<Survey | Fault> {
  const direct = await takeSurvey(context, seed, []);
  if (direct.kind === 'fault') return direct;
  if (!isEightPairs(direct.labels) && !(await isRepeatable(context, direct))) return UNREPEATABLE;

  if (showsCornerCard(direct.start)) {
    // A miss ends the turn that the first painting began, and one of two cells is sure to give one.
    for (const cell of CELLS.slice(-2)) {
      const opened = await takeSurvey(context, seed, [middleOf(cell)]);
      if (isPlayable(opened) && !showsCornerCard(opened.resting)) return opened;
    }
  } else if (
    shownCards(direct).length === 0 &&
    changedCells(direct.start, direct.resting, GRID_MARGIN).size > 0
  ) {
    // The first click drew something but turned no card, so it may only have laid out the table.
    const opened = await takeSurvey(context, seed, [middleOf(0)]);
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
async function isRepeatable(context: PlayContext, { seed, recordings }: Survey): Promise<boolean> {
  const answered = recordings.flatMap(({ reactions }) => reactions).slice(0, SIDE);
  for (const { click, settled } of answered) {
    const [again] = (await record(context, seed, [click])).reactions;
    if (again !== undefined && changedCells(settled, again.settled, 0).size > 0) return false;
  }
  return true;
}

function isPlayable(survey: Survey | Fault): survey is Survey {
  return survey.kind === 'survey' && shownCards(survey).length > PAIRS;
}
