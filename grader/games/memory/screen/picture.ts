import colorString from 'color-string';
import { PNG } from 'pngjs';
import type { Picture } from '../../../model/evidence';
import { CANVAS_SIZE, TILE_SIZE, type Snapshot } from '../../../languages/protocol';
import { at, columnOf, nameOf, rowOf, type Point } from '../cells';
import { changedCells } from './changes';
import { hexOf, lookOf } from './looks';
import type { Survey } from './survey';

const GRID_COLOUR = 0x8fa3d6;
const RGB = 2;
const CHANNELS = 3;
/** Java's constants, where CSS has no name for the colour or one that a beginner would not know. */
const PLAIN_NAMES = new Map([
  [0xffc800, 'orange'],
  [0xffafaf, 'pink'],
  [0x404040, 'dark gray'],
  [0x00ff00, 'bright green'],
  [0x00ffff, 'cyan'],
  [0xff00ff, 'magenta'],
]);

/** Shrinking throws most failures away, so the image is encoded only when somebody reads it. */
export function canvasPicture(snapshot: Snapshot, clicks: readonly Point[], survey: Survey): Picture {
  let png: string | undefined;
  return {
    kind: 'canvas',
    get png() {
      return (png ??= encodePng(snapshot).toString('base64'));
    },
    clicks: clicks.map(({ x, y }) => ({ x, y })),
    description: describe(snapshot, survey),
  };
}

/** Such as "red", or "#12a0c8" for a colour that has no name. */
export function colourName(colour: number): string {
  const keyword = colorString.to.keyword([colour >> 16, (colour >> 8) & 0xff, colour & 0xff]);
  return PLAIN_NAMES.get(colour) ?? (keyword || hexOf(colour));
}

/** The snapshot under the grid, which the provided windows draw above the canvas. */
export function encodePng(snapshot: Snapshot): Buffer {
  const image = new PNG({ width: CANVAS_SIZE, height: CANVAS_SIZE });
  const { data } = image;
  snapshot.forEach((tile, cell) => {
    const [left, top] = [columnOf(cell) * TILE_SIZE, rowOf(cell) * TILE_SIZE];
    for (let y = 0; y < TILE_SIZE; y++) {
      for (let x = 0; x < TILE_SIZE; x++) {
        const onGrid = (x === 0 && left > 0) || (y === 0 && top > 0);
        const colour = onGrid ? GRID_COLOUR : (tile[y * TILE_SIZE + x] ?? 0);
        const offset = ((top + y) * CANVAS_SIZE + left + x) * CHANNELS;
        data[offset] = colour >> 16;
        data[offset + 1] = colour >> 8;
        data[offset + 2] = colour;
      }
    }
  });
  const format = { colorType: RGB, inputColorType: RGB, inputHasAlpha: false } as const;
  return PNG.sync.write(image, { ...format, filterType: 0, deflateLevel: 4, deflateStrategy: 0 });
}

function describe(snapshot: Snapshot, survey: Survey): string {
  const shapes = [...changedCells(survey.resting, snapshot, survey.margin)].flatMap(([cell, changes]) => {
    const look = lookOf(changes, survey.frame);
    const isBackground = look === undefined || at(survey.start, cell).every((each) => each === look.colour);
    return isBackground ? [] : `${colourName(look.colour)} in ${nameOf(cell)}`;
  });
  return [
    shapes.length === 0 ? 'No card is face up.' : `The window shows ${shapes.join('; ')}.`,
    ...(survey.view.withoutText === true ? [] : ['Each character of text is shown as a pattern of dots.']),
    ...(survey.view.grid ? ['Your cells are stretched to the size in the handout.'] : []),
  ].join(' ');
}
