import type { Argument, CallOptions, Request } from '../../grader/languages/protocol';
import { inEveryLanguage } from './conformance';

const invoke = (method: string, args: Argument[] = [], options: Partial<CallOptions> = {}): Request => ({
  op: 'call-static',
  className: 'Values',
  method,
  args,
  structure: true,
  ...options,
});
const integer = (digits: string) => ({ tag: 'integer', digits }) as const;
const record = (fields: Record<string, Argument>): Argument => ({
  tag: 'record',
  entries: Object.entries(fields),
});
const object = (className: string, fields: object) => ({
  tag: 'object',
  className,
  properties: Object.entries(fields),
});
const colour = (name: string) => ({ tag: 'enum', className: 'Colour', name });

inEveryLanguage('Values', ({ run, results }) => {
  const answersTo = async (requests: Request[], options = {}) =>
    (await run({ requests, ...options })).runs[0].answers;

  test('integers are exact in both directions, whatever the request asks', async () => {
    expect(
      await results([
        invoke('increment', [integer('9007199254740992')], { structure: false }),
        invoke('increment', [41]),
        invoke('square', [integer('-100000000000000000001')]),
      ]),
    ).toEqual([integer('9007199254740993'), 42, integer('10000000000000000000200000000000000000001')]);
  });

  test('NaN and the infinities can be passed', async () => {
    expect(
      await results([invoke('negate', [{ tag: 'NaN' }]), invoke('negate', [{ tag: 'Infinity' }])]),
    ).toEqual([{ tag: 'NaN' }, { tag: '-Infinity' }]);
  });

  test('maps, sets and enums are built to fit, and shown', async () => {
    const [map, set, other] = await results([
      invoke('invert', [record({ 1: 'one' })]),
      invoke('withZero', [[0, 0]]),
      invoke('other', ['RED']),
    ]);
    expect(map).toEqual({ tag: 'map', entries: [['one', 1]] });
    expect(set).toEqual({ tag: 'set', items: [0] });
    expect(other).toMatchObject(colour('GREEN'));
  });

  test('an instance is built from its fields, and shows them, however private', async () => {
    const account = record({ owner: 'Ada', colour: 'GREEN' });
    const [points, described, same] = await results([
      invoke('flip', [[record({ y: 2, x: 1 })]]),
      invoke('describe', [account]),
      invoke('same', [account]),
    ]);
    expect(points).toMatchObject([object('Point', { x: 2, y: 1 })]);
    expect(described).toBe('Ada GREEN');
    expect(Object.fromEntries(Object(same).properties)).toMatchObject({
      owner: 'Ada',
      colour: colour('GREEN'),
    });
  });

  test('an object that holds itself is shown once', async () => {
    const [ring] = await results([invoke('ring')]);
    const { handle } = Object(ring);
    expect(Object(ring).properties).toEqual([
      ['next', { tag: 'object', className: 'Link', handle, text: null }],
    ]);
  });

  test('iterators are read, an endless one up to a count', async () => {
    expect(
      await results([
        invoke('upTo', [3]),
        invoke('naturals', [], { take: 2 }),
        invoke('pair'),
        invoke('naturals'),
      ]),
    ).toMatchObject([
      [1, 2, 3],
      [1, 2],
      { ...object('Pair', { first: 1 }), items: [1, 2] },
      expect.stringMatching(/-limit$/),
    ]);
  });

  test('a result that comes later is waited for, and so is its failure', async () => {
    expect(await answersTo([invoke('later', [false]), invoke('later', [true])])).toMatchObject([
      { value: 7 },
      { verdict: 'exception', thrown: { types: expect.arrayContaining(['Overdrawn']), message: 'too late' } },
    ]);
  });

  test('an exception has its bare message, and its types from the nearest', async () => {
    const [fault] = await answersTo([invoke('withdraw')]);
    const { types, message } = Object(fault).thrown;
    expect([types.slice(0, 2), message]).toEqual([['Overdrawn', 'BankError'], 'short by: 5']);
  });

  test('an earlier result can be passed on, and looked at again', async () => {
    const [, described, looked] = await results([
      invoke('same', [record({ owner: 'Ada', colour: 'RED' })], { as: 'it' }),
      invoke('describe', [{ tag: 'target', target: 'it' }]),
      { op: 'look', target: 'it', structure: true },
    ]);
    expect(described).toBe('Ada RED');
    expect(Object(looked).properties).toContainEqual(['owner', 'Ada']);
  });

  test('a call tells what it printed, and what became of its arguments', async () => {
    expect(
      await answersTo([
        invoke('greet', ['Ada'], { printed: true }),
        invoke('sort', [[3, 1, 2]], { printed: true, argsAfter: true }),
      ]),
    ).toMatchObject([{ printed: 'Hello, Ada\n' }, { printed: '', argsAfter: [[1, 2, 3]] }]);
  });

  test("steps follow the code's work, a library's search too, and not the size of its arguments", async () => {
    const numbers = Array.from({ length: 20_000 }, (_, index) => index);
    const requests = [
      invoke('count', [100]),
      invoke('count', [10_000]),
      invoke('first', [numbers]),
      invoke('find', [numbers, 19_999]),
    ];
    const measure = async () =>
      (await answersTo(requests, { countSteps: true })).map((each) => Object(each).steps);
    const steps = await measure();
    const [few, many, first, find] = steps;
    expect(many / few).toBeGreaterThan(30);
    expect(first).toBeLessThan(few);
    expect(find).toBeGreaterThan(1000);
    expect(await measure()).toEqual(steps);
  });

  test("a session's own limits replace the program's, upwards and downwards", async () => {
    expect(await results([invoke('count', [100_000])], { limits: { steps: 10_000 } })).toEqual([
      'step-limit',
    ]);
    expect(await results([invoke('count', [2_500_000])], { limits: { steps: 10_000_000 } })).toEqual([
      1_250_000,
    ]);
  });
});
