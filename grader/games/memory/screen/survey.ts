import type { PlayContext } from '../../../judge/play';
import type { Fault, Snapshot } from '../../../languages/protocol';
import { at, CELLS, middleOf, PAIRS, type Point } from '../cells';
import { greatest, isEightPairs, type Layout } from '../layout';
import {
  areaOf,
  boxAround,
  changedCells,
  changedPixels,
  GRID_MARGIN,
  sameTile,
  spread,
  type Changes,
} from './changes';
import { BLANK, frameOf, isPicture, lookAt, type Look, type Reader } from './looks';
import { record, type Reaction, type Recording, type Setup } from './recording';
import type { View } from './view';

/** What a click shows when it is the first of a game. */
export interface Card extends Look {
  /** Where it is drawn: the clicked cell if it touches that, else the cell that holds most of it. */
  cell: number;
  /** Some of the pixels that it colours there. */
  pixels: number[];
  /** Pixels in and between its strokes, where other drawings in its colour may lie in the same place. */
  outline: number[] | undefined;
  /** Equal for cards in the same colours, whatever their form. */
  palette: string;
  picture: Snapshot;
}

/** How the window looks with every card face down. */
export interface Backdrop {
  /** Before any click. */
  start: Snapshot;
  /** After one: it differs where the backs of the cards are drawn at the first click. */
  resting: Snapshot;
  /** The width of the strip around each cell that is ignored. */
  margin: number;
}

/** One deal, learnt by starting it sixteen times and clicking a different cell first. */
export interface Survey extends Backdrop, Reader, Setup {
  kind: 'survey';
  /** The clicks that only start the game, if it needs any. */
  opening: Point[];
  /** These three are by the cell that was clicked. */
  recordings: Recording[];
  cards: (Card | undefined)[];
  labels: Layout;
  /** Whether the cards have no shape, or none that their colour is in. */
  isTextOnly: boolean;
}

/** What a click drew, before it is known which of its colours are the card's own. */
export interface Sighting {
  cell: number;
  changes: Changes;
  picture: Snapshot;
}

const SAMPLED_PIXELS = 61;
const SAMPLED_OUTLINE = 397;
// Each costs a whole step budget, and every later cell would most likely do the same.
const MAX_STOPS = 3;

export function shownCards({ cards }: Survey): Card[] {
  return cards.filter((card) => card !== undefined);
}

/** Looks at the settled picture first, then at those that a delay or an animation showed before it. */
export function sight(
  reaction: Reaction | undefined,
  clicked: number,
  backdrop: Backdrop,
): Sighting | undefined {
  for (const picture of reaction?.frames.toReversed() ?? []) {
    const changed = changedCells(backdrop.resting, picture, backdrop.margin);
    const largest = greatest([...changed].map(([cell, changes]) => [cell, areaOf(changes)]));
    const cell = changed.has(clicked) ? clicked : largest?.[0];
    const changes = cell === undefined ? undefined : changed.get(cell);
    if (cell !== undefined && changes !== undefined) return { cell, changes, picture };
  }
  return undefined;
}

export function labelOf(sighting: Sighting | undefined, survey: Survey): string {
  if (sighting === undefined) return BLANK;
  const { cell, picture } = sighting;
  return lookAt(at(survey.resting, cell), at(picture, cell), survey)?.label ?? BLANK;
}

export async function takeSurvey(
  context: PlayContext,
  setup: Setup,
  opening: Point[],
): Promise<Survey | Fault> {
  const recordings: Recording[] = [];
  for (const cell of CELLS) {
    const stops = recordings.filter(({ stopped }) => stopped !== undefined);
    const hopeless = stops.length >= MAX_STOPS && stops.length === recordings.length ? stops[0] : undefined;
    const recording = hopeless ?? (await record(context, setup, [...opening, middleOf(cell)]));
    if (recording.start === undefined && recording.stopped !== undefined) return recording.stopped;
    recordings.push(recording);
  }
  const start = recordings[0]?.start?.settled ?? [];
  const reactions = recordings.map((recording) => recording.reactions[opening.length]);
  const resting = restingPicture(start, reactions);

  const sightAll = (margin: number): (Sighting | undefined)[] =>
    reactions.map((reaction, cell) => sight(reaction, cell, { start, resting, margin }));
  const inside = sightAll(GRID_MARGIN);
  // A shape may be no more than a line around the very edge of its cell.
  const margin = inside.some((sighting) => sighting !== undefined) ? GRID_MARGIN : 0;
  const sightings = margin === 0 ? sightAll(0) : inside;

  const frame = frameOf(sightings.flatMap((sighting) => sighting?.changes ?? []));
  const { seed, view } = setup;
  const read = (byPattern: boolean): Survey => {
    const reader = { frame, margin, byPattern };
    const cards = sightings.map((sighting) => sighting && cardOf(sighting, resting, reader, view));
    const labels = cards.map((card) => card?.label ?? BLANK);
    return {
      kind: 'survey',
      seed,
      view,
      opening,
      start,
      resting,
      ...reader,
      recordings,
      cards,
      labels,
      isTextOnly: false,
    };
  };
  const byColour = read(false);
  if (isEightPairs(byColour.labels)) return byColour;
  const byPattern = read(true);
  const pictures = sightings.filter((sighting) => sighting && isPicture(sighting.changes));
  return isEightPairs(byPattern.labels) || pictures.length > PAIRS ? byPattern : byColour;
}

/** Each tile as most first clicks leave it. */
function restingPicture(start: Snapshot, reactions: readonly (Reaction | undefined)[]): Snapshot {
  return CELLS.map((cell) => {
    const tiles = reactions.flatMap((reaction) => (reaction ? [at(reaction.settled, cell)] : []));
    const isUsual = (tile: Int32Array): boolean =>
      tiles.filter((other) => sameTile(tile, other)).length > PAIRS;
    return tiles.find(isUsual) ?? at(start, cell);
  });
}

function cardOf(
  { cell, changes, picture }: Sighting,
  resting: Snapshot,
  reader: Reader,
  view: View,
): Card | undefined {
  const [before, after] = [at(resting, cell), at(picture, cell)];
  const look = lookAt(before, after, reader);
  if (look === undefined) return undefined;
  const inked = changedPixels(before, after, reader.margin).filter((pixel) => after[pixel] === look.colour);
  const isDetailed = reader.byPattern || view.withoutText !== true;
  return {
    ...look,
    palette: reader.byPattern && !isPicture(changes) ? [...changes.keys()].sort().join() : look.label,
    cell,
    pixels: spread(inked, SAMPLED_PIXELS),
    outline: isDetailed ? spread(boxAround(inked), SAMPLED_OUTLINE) : undefined,
    picture,
  };
}
