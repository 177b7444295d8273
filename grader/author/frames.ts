import { TiledFrame } from '../languages/frame';
import type { Answer } from '../languages/protocol';
import type { Frame } from '../languages/window';
import type { PictureOf } from '../model/picture';
import { imagePicture } from './images';

/** The window at the last `snapshot` among the answers. Look for a fault first: one that ends the session leaves none. */
export function lastFrame(answers: readonly Answer[]): Frame {
  const answer = answers.findLast((each) => each.kind === 'snapshot');
  if (answer === undefined) throw new Error("No answer holds a frame. Send { op: 'snapshot' } for one.");
  return answer.snapshot;
}

/** The window as a failure's picture, with its texts in real letters and the clicks numbered. */
export function framePicture(
  frame: Frame,
  shown: Pick<PictureOf<'image'>, 'description' | 'clicks' | 'cell'>,
): PictureOf<'image'> {
  const { width, height } = frame;
  let pixels: Int32Array | undefined;
  const colourAt = (x: number, y: number): number =>
    (pixels ??= frame instanceof TiledFrame ? frame.pixelsBehindTexts() : frame.region().pixels)[
      y * width + x
    ] ?? 0;
  return imagePicture({ width, height, colourAt }, { ...shown, labels: frame.region().texts });
}
