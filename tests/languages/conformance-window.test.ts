import type { Argument, Frame, Request } from '../../grader/languages/protocol';
import type { WindowSpec, WindowStep } from '../../grader/model/window';
import { inEveryLanguage } from './conformance';
import { revived } from './frames';

const [WHITE, RED, BLUE] = [0xffffff, 0xff0000, 0x0000ff];
const SIZE = { width: 230, height: 70 };
const LOOK: Request = { op: 'snapshot' };
const PRESS: WindowStep = { do: 'call', method: 'press', args: ['y', 'x'] };

const draws = (method: string) => ({ do: 'call' as const, method, args: ['graphics' as const] });
const click = (x: number, y: number): Request => ({ op: 'click', x, y });
const draw = (method: string, ...args: Argument[]): Request => ({
  op: 'call',
  target: 'it',
  method,
  args: [{ tag: 'graphics' }, ...args],
});
const show = (window: Partial<WindowSpec>): Request => ({
  op: 'show',
  target: 'it',
  window: { ...SIZE, click: [PRESS], ...window },
});
const MAKE: Request = { op: 'construct', className: 'Sketch', args: [], as: 'it' };

const placesOf = (colour: number, frame: Frame) =>
  [...frame.region().pixels].flatMap((each, at) =>
    each === colour ? [[at % frame.width, Math.floor(at / frame.width)]] : [],
  );
const textsOf = (frame: Frame) => frame.region().texts.map(({ text }) => text);

inEveryLanguage('Sketch', ({ run, results }) => {
  async function frames(...requests: Request[]): Promise<Frame[]> {
    const { answers } = (await run({ requests: [MAKE, ...requests] })).runs[0];
    expect(answers.filter(({ kind }) => kind === 'fault')).toEqual([]);
    return answers.flatMap((answer) => (answer.kind === 'snapshot' ? [revived(answer.snapshot)] : []));
  }

  test('a window has the size that it is given, is opened as it says, and is white beyond its edges', async () => {
    const [wide, tall] = await frames(
      show({ open: [draws('begin')] }),
      LOOK,
      show({ width: 30, height: 101 }),
      LOOK,
    );
    expect([wide.width, wide.height, placesOf(BLUE, wide).length]).toEqual([230, 70, 230 * 70]);
    expect([...wide.region({ x: 229, y: 69, width: 2, height: 2 }).pixels]).toEqual([
      BLUE,
      WHITE,
      WHITE,
      WHITE,
    ]);
    expect([...wide.region({ x: -1, y: -1, width: 2, height: 2 }).pixels]).toEqual([
      WHITE,
      WHITE,
      WHITE,
      BLUE,
    ]);
    expect([tall.width, tall.height, placesOf(WHITE, tall).length]).toEqual([30, 101, 30 * 101]);
  });

  test.each<[string, WindowStep[]]>([
    ['arguments', [PRESS, draws('paint')]],
    [
      'fields',
      [{ do: 'set', field: 'across', to: 'x' }, { do: 'set', field: 'down', to: 'y' }, draws('paint')],
    ],
  ])('a click is delivered by %s', async (_, steps) => {
    const [frame] = await frames(show({ click: steps }), click(198, 31), LOOK);
    expect(placesOf(RED, frame)).toEqual([31, 32].flatMap((y) => [198, 199, 200, 201].map((x) => [x, y])));
  });

  test('what is drawn stays, unless a step clears it', async () => {
    const twice = (...steps: WindowStep[]) => [
      show({ click: [PRESS, ...steps, draws('paint')] }),
      click(9, 9),
      click(98, 9),
      LOOK,
    ];
    const [kept, cleared] = await frames(...twice(), ...twice({ do: 'clear' }));
    const around = (frame: Frame, x: number) => frame.region({ x: x - 5, y: 0, width: 20, height: 20 });
    expect([kept, cleared].map((frame) => around(frame, 9).looksLike(around(frame, 98)))).toEqual([
      true,
      false,
    ]);
  });

  test('a step that the object cannot take is its fault', async () => {
    const opening = show({ open: [{ do: 'call', method: 'absent' }] });
    expect((await results([MAKE, opening]))[1]).toBe('missing-member');
  });

  test('a region lists the texts that have their middle in it, with their places', async () => {
    const [frame] = await frames(
      show({}),
      draw('write', 'right', 110, 40),
      draw('write', 'left', 10, 40),
      draw('write', 'top', 150, 12),
      LOOK,
    );
    expect(textsOf(frame)).toEqual(['top', 'left', 'right']);
    expect(frame.region({ x: 115, y: 20, width: 100, height: 50 }).texts).toEqual([
      { text: 'right', x: 110, y: 40 },
    ]);
  });

  test('a text is listed for as long as it can be read', async () => {
    const after = (...requests: Request[]) => [
      show({ width: 100 }),
      draw('write', 'Score 10', 10, 40),
      ...requests,
      LOOK,
    ];
    const wipe = draw('cover', true, 0, 0, 100, 70);
    const seen = await frames(
      ...after(wipe),
      ...after(draw('cover', false, 0, 0, 100, 70)),
      ...after(wipe, draw('write', 'Score 1', 10, 40)),
      ...after(wipe, draw('write', 'Score 100', 10, 40)),
      ...after(wipe, draw('write', 'Score 20', 10, 40)),
      ...after(draw('write', 'Score 20', 10, 40)),
      ...after(draw('cover', true, 0, 36, 100, 1)),
    );
    expect(seen.map(textsOf)).toEqual([
      [],
      [],
      ['Score 1'],
      ['Score 100'],
      ['Score 20'],
      ['Score 10', 'Score 20'],
      ['Score 10'],
    ]);
  });

  test('a frame keeps the texts of its own moment', async () => {
    const opening = show({ click: [PRESS, { do: 'clear' }, draws('count')] });
    const seen = await frames(opening, click(1, 1), LOOK, click(1, 1), LOOK);
    expect(seen.map(textsOf)).toEqual([['Clicks: 1'], ['Clicks: 2']]);
  });
});
