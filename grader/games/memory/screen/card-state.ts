import type { Snapshot } from '../../../languages/protocol';
import { at } from '../cells';
import type { Backdrop, Card } from './survey';

/** `marked` is neither the card's face nor its back: a found card that has been greyed or ticked, say. */
export type CardState = 'face' | 'marked' | 'down';

/** The colours that a game paints over a card to hide it. */
export type Cover = ReadonlySet<number>;

const WHITE = 0xffffff;
// A quarter of a shape gives its colour away, and leaves room for a tick or a banner on top.
const MIN_FACE_SHARE = 0.25;
const MIN_MARK_SHARE = 0.1;
// Any two characters share about half of their dots.
const MIN_OUTLINE_SHARE = 0.9;

/** How much of the card's shape has the card's colour. */
export function faceShare(card: Card, picture: Snapshot): number {
  const tile = at(picture, card.cell);
  return card.pixels.filter((pixel) => tile[pixel] === card.colour).length / card.pixels.length;
}

export function showsFace(card: Card, picture: Snapshot): boolean {
  const { cell, colour, outline = [] } = card;
  const [now, face] = [at(picture, cell), at(card.picture, cell)];
  const agreeing = outline.filter((pixel) => (now[pixel] === colour) === (face[pixel] === colour));
  return hasItsColour(card, picture) && agreeing.length >= outline.length * MIN_OUTLINE_SHARE;
}

export function hasItsColour(card: Card, picture: Snapshot): boolean {
  return faceShare(card, picture) >= MIN_FACE_SHARE;
}

/** A plain shape in the colour that hides a miss looks the same when it is hidden. */
export function canBeSeen({ colour, outline }: Card, cover: Cover): boolean {
  return outline !== undefined || !cover.has(colour);
}

export function stateOf(card: Card, picture: Snapshot, backdrop: Backdrop, cover: Cover): CardState {
  if (showsFace(card, picture)) return 'face';
  const marks = newColours(card, picture, backdrop).filter(
    (colour) => colour !== WHITE && !cover.has(colour),
  );
  return marks.length / card.pixels.length >= MIN_MARK_SHARE ? 'marked' : 'down';
}

/** The colour of each of the card's pixels that does not look as it did before the card was turned. */
export function newColours(card: Card, picture: Snapshot, { resting }: Backdrop): number[] {
  const [now, before] = [at(picture, card.cell), at(resting, card.cell)];
  return card.pixels.filter((pixel) => now[pixel] !== before[pixel]).map((pixel) => now[pixel] ?? 0);
}
