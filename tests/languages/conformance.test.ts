import fc from 'fast-check';
import type { Argument, Request } from '../../grader/languages/protocol';
import { inEveryLanguage, staticOf } from './conformance';

const invoke = staticOf('Main');
const make = (refuses: boolean): Request => ({
  op: 'construct',
  className: 'Main',
  args: [refuses],
  as: 'it',
});
const call = (method: string, ...args: Argument[]): Request => ({ op: 'call', target: 'it', method, args });

inEveryLanguage('Main', ({ text, file, run, results, recompile }) => {
  const lineOf = (part: string) => text.split('\n').findIndex((line) => line.includes(part)) + 1;

  test('any text, number or list survives the way there and back', async () => {
    const sample = <T>(values: fc.Arbitrary<T>) => fc.sample(values, { seed: 1, numRuns: 40 });
    const sent = [
      ...sample(fc.string({ unit: 'binary' })).map((value) => ['echoText', value] as const),
      ...sample(fc.double({ noNaN: true, noDefaultInfinity: true })).map(
        (value) => ['echoNumber', value + 0] as const,
      ),
      ...sample(fc.array(fc.integer())).map((value) => ['echoList', value] as const),
    ];
    expect(await results(sent.map(([method, value]) => invoke(method, value)))).toEqual(
      sent.map(([, value]) => value),
    );
  });

  test('an object keeps its state, and its private fields can be read', async () => {
    const answers = await results([
      make(false),
      call('add', 4),
      call('size'),
      { op: 'read', target: 'it', field: 'items' },
    ]);
    expect(answers.slice(1)).toMatchObject([{ tag: 'undefined' }, 1, [4]]);
  });

  test('an exception names its line and ends nothing', async () => {
    const [failed, next] = (await run({ requests: [invoke('fail'), invoke('count')] })).runs[0].answers;
    expect(failed).toMatchObject({
      verdict: 'exception',
      message: expect.stringContaining('on purpose'),
      location: { file, line: lineOf('on purpose') },
    });
    expect(next).toMatchObject({ value: 1 });
  });

  test('an object that was never made repeats its fault, and an absent member is named as such', async () => {
    expect(await results([make(true), call('size'), invoke('absent')])).toEqual([
      'exception',
      'exception',
      'missing-member',
    ]);
  });

  test.each([
    ['spin', 'step-limit'],
    ['hog', 'memory-limit'],
    ['flood', 'output-limit'],
    ['exit', 'early-exit'],
  ])('%s ends the session with %s, and the next is whole', async (method, verdict) => {
    expect(await results([invoke(method), invoke('count')])).toEqual([verdict, verdict]);
    expect(await results([invoke('count')])).toEqual([1]);
  });

  test('endless recursion meets the depth limit', async () => {
    expect(await results([invoke('recurse', 0)])).toEqual(['depth-limit']);
  });

  test('sessions share no state', async () => {
    expect(await results([invoke('count'), invoke('count')])).toEqual([1, 2]);
    expect(await results([invoke('count')])).toEqual([1]);
  });

  test('chance follows the seed, and the time zone is UTC', async () => {
    const draw = (seed: string) => results([invoke('chance'), invoke('chance')], { seed });
    const [first, again, other] = [await draw('a'), await draw('a'), await draw('b')];
    expect(again).toEqual(first);
    expect(new Set([...first, ...other]).size).toBe(4);
    expect(await results([invoke('hour')])).toEqual([0]);
  });

  test('what is printed is output, never an answer', async () => {
    const forged = '{"kind":"value","value":2}';
    const { answers, output } = (await run({ requests: [invoke('say', forged)] })).runs[0];
    expect([answers, output]).toMatchObject([[{ value: 1 }], `${forged}\n`]);
  });

  test("the session's files can be read, and the machine's cannot", async () => {
    const files = [{ name: 'data.txt', text: 'é\n' }];
    expect(await results([invoke('read', 'data.txt'), invoke('read', __filename)], { files })).toEqual([
      'é\n',
      'exception',
    ]);
  });

  test('the outline has the members and their shapes', async () => {
    const main = (await run()).outline.classes.find(({ name, kind }) => name === 'Main' && kind === 'class');
    expect(main?.members).toEqual(
      expect.arrayContaining([
        expect.objectContaining({ name: 'items', kind: 'field', visibility: 'private' }),
        expect.objectContaining({ name: 'constructor', requiredParameters: 1 }),
        expect.objectContaining({
          name: 'echoList',
          isStatic: true,
          type: expect.objectContaining({ kind: 'list' }),
        }),
      ]),
    );
  });

  test('a syntax error has its line, and a missing brace is called one', async () => {
    expect((await recompile(text.replace('return ++calls;', 'return ++calls +;'))).problems).toMatchObject([
      { kind: 'compile', location: { file, line: lineOf('return ++calls') } },
    ]);
    expect((await recompile(text.replace(/(return \+\+calls;\s*)\}/, '$1'))).problems[0].message).toMatch(
      /brace/i,
    );
  });
});
