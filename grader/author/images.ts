import colorString from 'color-string';
import { PNG } from 'pngjs';
import type { PictureOf } from '../model/picture';

/** Anything that has a colour, as 0xRRGGBB, at each point. */
export interface Pixels {
  width: number;
  height: number;
  colourAt(x: number, y: number): number;
}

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

/** Such as "red", or "#12a0c8" for a colour that has no name. */
export function colourName(colour: number): string {
  const keyword = colorString.to.keyword([colour >> 16, (colour >> 8) & 0xff, colour & 0xff]);
  return PLAIN_NAMES.get(colour) ?? (keyword || `#${colour.toString(16).padStart(6, '0')}`);
}

/** Shrinking throws most failures away, so the pixels are read only when somebody reads the picture. */
export function imagePicture(
  pixels: Pixels,
  shown: Omit<PictureOf<'image'>, 'kind' | 'png' | 'width' | 'height'>,
): PictureOf<'image'> {
  let png: string | undefined;
  return {
    kind: 'image',
    width: pixels.width,
    height: pixels.height,
    get png() {
      return (png ??= encodePng(pixels).toString('base64'));
    },
    ...shown,
  };
}

function encodePng(pixels: Pixels): Buffer {
  const { width, height } = pixels;
  const image = new PNG({ width, height });
  const { data } = image;
  for (let y = 0, offset = 0; y < height; y++) {
    for (let x = 0; x < width; x++, offset += CHANNELS) {
      const colour = pixels.colourAt(x, y);
      data[offset] = colour >> 16;
      data[offset + 1] = colour >> 8;
      data[offset + 2] = colour;
    }
  }
  const format = { colorType: RGB, inputColorType: RGB, inputHasAlpha: false } as const;
  return PNG.sync.write(image, { ...format, filterType: 0, deflateLevel: 4, deflateStrategy: 0 });
}
