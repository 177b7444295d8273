// Provided and locked: puts what you have drawn into words, for a screen reader.

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

interface Mark {
  words: string;
  box: Box;
}

const MAX_MARKS = 500;
const MAX_TOLD = 4;
/** Each name holds up to that many degrees round the colour wheel. */
const HUES = {
  15: 'red',
  45: 'orange',
  70: 'yellow',
  165: 'green',
  200: 'cyan',
  255: 'blue',
  290: 'purple',
  345: 'pink',
  361: 'red',
};

export class Description {
  private marks: Mark[] = [];

  constructor(private readonly changed: () => void) {}

  add(words: string, box: Box): void {
    this.marks = [...this.marks.slice(-MAX_MARKS), { words, box }];
    this.changed();
  }

  /** Forgets whatever lies under the box. */
  cover(box: Box): void {
    this.marks = this.marks.filter((mark) => !liesIn(mark.box, box));
    this.changed();
  }

  /** Such as "red circle", or "blank". */
  of(cell: Box): string {
    const words = this.marks.filter(({ box }) => liesIn(box, cell)).map((mark) => mark.words);
    return [...new Set(words)].slice(-MAX_TOLD).join(', ') || 'blank';
  }
}

/** Whether it has its middle there and is not much larger. */
function liesIn(inner: Box, outer: Box): boolean {
  const [x, y] = [inner.x + inner.width / 2 - outer.x, inner.y + inner.height / 2 - outer.y];
  const fits = inner.width <= outer.width * 1.5 && inner.height <= outer.height * 1.5;
  return fits && x >= 0 && x < outer.width && y >= 0 && y < outer.height;
}

/** Names a colour that the canvas gives as #rrggbb. The code stays, as two cards may be near in colour. */
export function colorName(code: string): string {
  const [red, green, blue] = [1, 3, 5].map((at) => parseInt(code.slice(at, at + 2), 16));
  const [most, least] = [Math.max(red, green, blue), Math.min(red, green, blue)];
  if (!code.startsWith('#')) return code;
  if (most - least < 24) return `${most < 48 ? 'black' : least > 224 ? 'white' : 'grey'} (${code})`;
  const angle = Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue);
  const degrees = ((angle * 180) / Math.PI + 360) % 360;
  return `${Object.entries(HUES).find(([end]) => degrees < Number(end))?.[1]} (${code})`;
}
