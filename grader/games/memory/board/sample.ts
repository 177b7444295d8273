import { faulted, wrong, type Failed } from '../../../judge/outcome';
import type { Memo, PlayContext } from '../../../judge/play';
import { showValue } from '../../../judge/values';
import { deriveSeed } from '../../../support/random';
import { at, CELLS, middleOf, PAIRS } from '../cells';
import { NEW_GAME, neverOpened } from '../failure';
import type { Layout } from '../layout';
import { habitsOf } from '../logic/habits';
import { BLANK, lookAt, type Look } from '../screen/looks';
import { record, type Reaction } from '../screen/recording';
import { labelOf, shownCards, sight, type Survey } from '../screen/survey';
import type { Deal } from './deal';
import { BOARD, contentsOf, readField, type Field } from './fields';

type Reading = { kind: 'read'; layout: Layout } | Failed;

const READINGS: Memo<Reading> = new WeakMap();

/** The boards of `count` new games. A longer sample begins with the shorter one. */
export async function sampleBoards(
  context: PlayContext,
  deal: Deal,
  count: number,
): Promise<Layout[] | Failed> {
  const field = deal.field ?? (canReadColours(deal.survey) ? undefined : { name: BOARD, afterClick: false });
  const boards: Layout[] = [];
  while (boards.length < count) {
    const seed = deriveSeed(context.seed, 'board', boards.length);
    const reading = await context.remember(READINGS, seed, () =>
      field ? fromField(context, seed, field) : fromColours(context, seed, deal),
    );
    if (reading.kind === 'failed') return reading;
    boards.push(reading.layout);
  }
  return boards;
}

export function canReadColours(survey: Survey): boolean {
  return shownCards(survey).length >= PAIRS;
}

async function fromField(context: PlayContext, seed: string, field: Field): Promise<Reading> {
  const answers = await readField(context, seed, field);
  const last = answers.at(-1);
  const contents = last?.kind === 'value' ? contentsOf(last.value) : undefined;
  const fault = answers.find((answer) => answer.kind === 'fault');
  // A board that an exception left half made is better explained by the exception.
  const isWhole = contents !== undefined && (fault === undefined || new Set(contents.layout).size >= PAIRS);
  if (isWhole) return { kind: 'read', layout: contents.layout };

  const shown = { steps: [NEW_GAME, `Look at ${field.name}`], expected: 'four rows of four values' };
  if (fault !== undefined) return faulted(fault, shown);
  return wrong({ ...shown, observed: last?.kind === 'value' ? showValue(last.value) : 'nothing' });
}

/**
 * Clicks through a game, noting each card that shows. A card that does not, as the second of a miss may not,
 * is tried again in the same game started afresh. The first click of a game always counts, so this ends.
 */
async function fromColours(context: PlayContext, seed: string, deal: Deal): Promise<Reading> {
  const { survey } = deal;
  const { cover } = await habitsOf(context, deal);
  const labels = new Map<number, string>();
  while (labels.size < CELLS.length) {
    const unknown = CELLS.filter((cell) => !labels.has(cell));
    const recording = await record(context, { seed, view: survey.view }, [
      ...survey.opening,
      ...unknown.map(middleOf),
    ]);
    if (recording.start === undefined && recording.stopped) return neverOpened(recording.stopped);
    const reactions = recording.reactions.slice(survey.opening.length);

    unknown.forEach((cell, index) => {
      if (index === 0) {
        const sighting = sight(reactions[0], cell, survey);
        labels.set(cell, labelOf(sighting, survey));
        return;
      }
      const look = looksAt(cell, reactions[index], survey).find(
        ({ colour, label }) => survey.labels.includes(label) && (survey.byPattern || !cover.has(colour)),
      );
      if (look !== undefined) labels.set(cell, look.label);
    });
  }
  return { kind: 'read', layout: CELLS.map((cell) => labels.get(cell) ?? BLANK) };
}

function looksAt(clicked: number, reaction: Reaction | undefined, survey: Survey): Look[] {
  const cell = survey.cards[clicked]?.cell ?? clicked;
  const tiles = new Set(reaction?.frames.map((picture) => at(picture, cell)));
  return [...tiles].flatMap((tile) => lookAt(at(survey.resting, cell), tile, survey) ?? []);
}
