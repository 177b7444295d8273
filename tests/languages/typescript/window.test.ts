import fc from 'fast-check';
import { Canvas } from '../../../grader/languages/typescript/canvas/canvas';
import { parseColour } from '../../../grader/languages/typescript/canvas/colour';
import type { Answer, Frame, Request } from '../../../grader/languages/protocol';
import type { WindowSpec } from '../../../grader/model/window';
import { cell, changedCells, revived } from '../frames';
import { make, run } from './support';

const [RED, WHITE] = [0xff0000, 0xffffff];
const SNAPSHOT: Request = { op: 'snapshot' };

const WINDOW: WindowSpec = {
  width: 400,
  height: 400,
  click: [{ do: 'call', method: 'press', args: ['x', 'y', 'graphics'] }],
};

function pixel(frame: Frame, x: number, y: number): number {
  return revived(frame).region({ x, y, width: 1, height: 1 }).pixels[0];
}

function drawn(...strokes: unknown[]): Frame {
  const canvas = new Canvas(400, 400);
  canvas.draw(strokes);
  return canvas.snapshot();
}

async function play(press: string): Promise<Answer[]> {
  const Main = `export class Main { x = 0; y = 0;
    show(g: any) { g.setColor('red'); g.fillOval(this.x - 20, this.y - 20, 40, 40); g.drawString('hi', 0, 0); }
    hide(g: any) { g.clearRect(0, 0, 400, 400); }
    async press(x: number, y: number, g: any) { this.x = x; this.y = y; ${press} } }`;
  const advance: Request = { op: 'advance', milliseconds: 600 };
  const requests: Request[] = [
    make(),
    { op: 'show', target: 'main', window: WINDOW },
    { op: 'click', x: 250, y: 150 },
    advance,
    SNAPSHOT,
    advance,
    SNAPSHOT,
  ];
  return (await run({ 'Main.ts': Main }, [{ requests }])).runs[0].answers.slice(2);
}

const colours = (answers: Answer[]) =>
  answers.flatMap((answer) => (answer.kind === 'snapshot' ? [pixel(answer.snapshot, 250, 150)] : []));

describe('the window', () => {
  test.each([
    'setTimeout(() => this.hide(g), 1000);',
    'await new Promise((done) => window.setTimeout(done, 1000)); this.hide(g);',
    'let n = 0; const id = setInterval(() => { if (++n === 10) { this.hide(g); clearInterval(id); } }, 100);',
  ])('follows the virtual clock in %s', async (hide) => {
    const answers = await play(`this.show(g); ${hide}`);
    expect(colours(answers)).toEqual([RED, WHITE]);
    expect(answers[0]).toMatchObject({ texts: ['hi'] });
  });

  test('a busy wait ends, and counts as one pause', async () => {
    const [click, ...later] = await play(
      'this.show(g); const end = Date.now() + 3000; while (Date.now() < end); this.hide(g);',
    );
    expect(click.kind === 'value' && click.pauses?.map((pause) => pixel(pause, 250, 150))).toEqual([RED]);
    expect(colours(later)).toEqual([WHITE, WHITE]);
  });

  test('an exception after an await fails the request during which it is thrown', async () => {
    const answers = await play('await new Promise((done) => setTimeout(done, 1000)); g.missing();');
    expect(answers[3]).toMatchObject({
      message: 'TypeError: g.missing is not a function',
      location: { line: 4 },
    });
  });
});

describe('the canvas', () => {
  test.each([
    [' Gold ', 0xffd700],
    ['#0f8', 0x00ff88],
    ['rgb(10.4, 300, 127.6)', 0x0aff80],
    ['rgb(100% 0% 0% / 50%)', 0xff8080],
    ['hsl(120, 100%, 25%)', 0x008000],
    ['hsl(-0.25turn 100% 50%)', 0x8000ff],
    ['hwb(0 0% 0%)', RED],
    ['transparent', WHITE],
    ['light blue', 0],
    ['hsl(120, 100, 50)', 0],
    ['constructor', 0],
  ])('paints %j as a browser does', (css, expected) => {
    expect(pixel(drawn(css, ['fillRect', 0, 0, 5, 5]), 1, 1)).toBe(expected);
  });

  test('any text is a colour in range or is ignored', () => {
    const call = fc
      .tuple(
        fc.constantFrom('rgb', 'hsl', 'hwb'),
        fc.array(fc.oneof(fc.double(), fc.constant('1e999')), { maxLength: 5 }),
      )
      .map(([name, parts]) => `${name}(${parts.join(' ')})`);
    const inRange = (css: string) => {
      const { rgb, alpha } = parseColour(css) ?? { rgb: 0, alpha: 0 };
      return Number.isInteger(rgb) && rgb >= 0 && rgb <= WHITE && alpha >= 0 && alpha <= 1;
    };
    fc.assert(fc.property(fc.oneof(fc.string(), call), inRange), { seed: 1, numRuns: 500 });
  });

  test('shapes cover their area, wherever the tiles divide them', () => {
    const area = (stroke: unknown[]) =>
      drawn(stroke)
        .region()
        .pixels.filter((rgb) => rgb === 0).length;
    const [corner, size] = [fc.integer({ min: 1, max: 200 }), fc.integer({ min: 20, max: 190 })];
    const covers = (x: number, y: number, width: number, height: number) => {
      expect(area(['fillRect', x + width, y, -width, height])).toBe(width * height);
      expect(area(['drawRect', x, y, width, height])).toBe(2 * (width + height));
      expect(area(['drawLine', x, y, x + width, y + height])).toBe(Math.max(width, height));
      expect(area(['fillOval', x, y, width, height]) / (width * height)).toBeCloseTo(Math.PI / 4, 1);
    };
    fc.assert(fc.property(corner, corner, size, size, covers), { seed: 1, numRuns: 10 });
  });

  test('every printable character is a pattern of its own, far from every other', () => {
    const patterns = Array.from({ length: 94 }, (_, index) =>
      [
        ...drawn(['drawString', String.fromCharCode(33 + index), 0, 8]).region({
          x: 0,
          y: 0,
          width: 8,
          height: 8,
        }).pixels,
      ].flatMap((rgb, at) => (rgb === 0 ? at : [])),
    );
    const shared = patterns.flatMap((a, index) =>
      patterns.slice(0, index).map((b) => a.filter((dot) => b.includes(dot)).length),
    );
    expect(new Set(patterns.map(({ length }) => length))).toEqual(new Set([24]));
    expect(Math.max(...shared) / 24).toBeLessThan(0.9);
  });

  test('text takes the colour of the ink, and an emoji its own', () => {
    const inks = (text: string) => [
      ...new Set(drawn('red', ['drawString', text, 10, 50]).region(cell(0)).pixels),
    ];
    expect(['A', '♠', ' '].map(inks)).toEqual([[WHITE, RED], [WHITE, RED], [WHITE]]);
    expect(new Set(['A', '🍎', '🍌', '⭐', '❤️'].map((text) => inks(text)[1])).size).toBe(5);
  });

  test('a tile that is redrawn as it was stays the same object', () => {
    const canvas = new Canvas(400, 400);
    const frame = (...more: unknown[]) => {
      canvas.draw([['clearRect', 0, 0, 400, 400], ['fillOval', 10, 10, 80, 80], ...more]);
      return canvas.snapshot();
    };
    const [before, after] = [frame(), frame(['fillOval', 110, 10, 80, 80])];
    expect(changedCells(before, after)).toEqual([1]);
    expect(pixel(before, 150, 50)).toBe(WHITE);
  });
});
