import fc from 'fast-check';
import { PNG } from 'pngjs';
import type { PlayContext } from '../../../grader/judge/play';
import { changesIn } from '../../../grader/games/memory/screen/changes';
import { frameOf, lookOf } from '../../../grader/games/memory/screen/looks';
import { surveyOf } from '../../../grader/games/memory/screen/opening';
import { encodePng } from '../../../grader/games/memory/screen/picture';
import type { Answer, Request } from '../../../grader/languages/protocol';

const colour = fc.integer({ min: 0, max: 0xffffff });

function tile(background: number, ...squares: [colour: number, inset: number][]): Int32Array {
  const pixels = new Int32Array(100 * 100).fill(background);
  for (const [ink, inset] of squares) {
    for (let y = inset; y < 100 - inset; y++) pixels.fill(ink, y * 100 + inset, (y + 1) * 100 - inset);
  }
  return pixels;
}

describe('reading the canvas', () => {
  test('eight colours are told apart, even where the back, the face and the rim use them too', () => {
    const design = fc.record({
      palette: fc.uniqueArray(colour, { minLength: 8, maxLength: 8 }),
      uses: fc.array(fc.nat(9), { minLength: 3, maxLength: 3 }),
      inset: fc.integer({ min: 15, max: 30 }),
    });
    fc.assert(
      fc.property(design, ({ palette, uses, inset }) => {
        const [back, face, rim] = uses.map((use) => palette[use] ?? -use);
        const cards = [...palette, ...palette].map((ink) =>
          changesIn(tile(back), tile(back, [face, 6], [rim, inset - 1], [ink, inset]), 4),
        );
        const labels = cards.map((changes) => lookOf(changes, frameOf(cards))?.label);
        expect(new Set(labels).size).toBe(8);
        expect(labels.slice(8)).toEqual(labels.slice(0, 8));
      }),
      { seed: 1, numRuns: 60 },
    );
  });

  test('a change on the grid line is no change', () => {
    expect(changesIn(tile(1), tile(2, [1, 3]), 4).size).toBe(0);
    expect([...changesIn(tile(1), tile(1, [2, 45]), 4)]).toEqual([[2, 100]]);
  });

  test('a picture holds each tile in its place', () => {
    const inks = Array.from({ length: 16 }, (_, cell) => 0x0f0b07 * (cell + 1));
    const { width, height, data } = PNG.sync.read(encodePng(inks.map((ink) => tile(0xffffff, [ink, 20]))));
    const middles = inks.map((_, cell) => ((cell >> 2) * 100 + 50) * 400 + (cell & 3) * 100 + 50);
    expect([width, height]).toEqual([400, 400]);
    expect(middles.map((pixel) => data.readUIntBE(pixel * 4, 3))).toEqual(inks);
  });
});

test('a game that deals anew on the same seed is unsupported, not wrong', async () => {
  const blank = tile(0xffffff);
  let games = 0;
  const open = async () => {
    const [ink, snapshot] = [games++, Array.from({ length: 16 }, () => blank)];
    const answer = (request: Request): Answer => {
      if (request.op === 'snapshot') return { kind: 'snapshot', snapshot: [...snapshot] };
      if (request.op === 'click') {
        snapshot[Math.floor(request.y / 100) * 4 + Math.floor(request.x / 100)] = tile(0xffffff, [ink, 20]);
      }
      return { kind: 'value', value: null };
    };
    return { run: async (requests: Request[]) => requests.map(answer), output: () => '' };
  };
  expect(await surveyOf({ open } as unknown as PlayContext, 'seed')).toMatchObject({
    verdict: 'unsupported',
  });
});
