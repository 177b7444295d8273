import { closed, definePlay, faulted, framePicture, lastFrame, PASSED, Type, wrong } from 'fairmark/author';
import type { Box, Frame, Plays, Request } from 'fairmark/author';

const SQUARE = 110;
const STATUS: Box = { x: 0, y: 0, width: 330, height: 50 };

/** Squares are numbered 1 to 9 in reading order. */
function middleOf(square: number): { x: number; y: number } {
  const [row, column] = [Math.floor((square - 1) / 3), (square - 1) % 3];
  return { x: (column + 0.5) * SQUARE, y: STATUS.height + (row + 0.5) * SQUARE };
}

/** Only a cross runs through the middle of its square. The edges belong to the grid. */
function markIn(frame: Frame, square: number): string {
  const { x, y } = middleOf(square);
  const isPlainWithin = (reach: number): boolean => {
    const { pixels } = frame.region({ x: x - reach, y: y - reach, width: 2 * reach, height: 2 * reach });
    return pixels.every((colour) => colour === pixels[0]);
  };
  return isPlainWithin(45) ? '-' : isPlainWithin(15) ? 'O' : 'X';
}

/** Such as "X-- / -O- / ---". */
function boardIn(frame: Frame): string {
  return [1, 4, 7].map((first) => [0, 1, 2].map((next) => markIn(frame, first + next)).join('')).join(' / ');
}

function statusIn(frame: Frame): string {
  return frame
    .region(STATUS)
    .texts.map(({ text }) => text)
    .join(' ');
}

const wordsOf = (text: string): string => (text.toLowerCase().match(/[a-z]+/g) ?? []).join(' ');

const game = definePlay({
  input: closed({
    clicks: Type.Array(
      Type.Union([
        Type.Integer({ minimum: 1, maximum: 9 }),
        closed({ x: Type.Integer(), y: Type.Integer() }),
      ]),
    ),
    shows: Type.Union([
      closed({ board: Type.String({ pattern: '^[XO-]{3}( / [XO-]{3}){2}$' }) }),
      closed({ status: Type.String() }),
    ]),
  }),

  async judge({ clicks, shows }, context) {
    const points = clicks.map((click) => (typeof click === 'number' ? middleOf(click) : click));
    const steps = ['Start a new game', ...points.map(({ x, y }) => `Click at (${x}, ${y})`)];
    const expected = 'board' in shows ? `the rows ${shows.board}` : `the status "${shows.status}"`;

    const session = await context.open();
    const answers = await session.run([
      { op: 'construct', className: 'NoughtsAndCrosses', args: [], as: 'game' },
      { op: 'show', target: 'game' },
      ...points.map((point): Request => ({ op: 'click', ...point })),
      { op: 'snapshot' },
    ]);
    const fault = answers.find((answer) => answer.kind === 'fault');
    if (fault) return faulted(fault, { steps, expected });

    const frame = lastFrame(answers);
    const [board, status] = [boardIn(frame), statusIn(frame)];
    if ('board' in shows ? board === shows.board : wordsOf(status) === wordsOf(shows.status)) return PASSED;
    return wrong({
      steps,
      expected,
      observed: 'board' in shows ? `the rows ${board}` : status ? `"${status}"` : 'no text above the board',
      picture: framePicture(frame, { description: `The rows are ${board}.`, clicks: points }),
    });
  },
});

export const plays: Plays = { clicks: game };
