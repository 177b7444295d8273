import fs from 'node:fs';
import path from 'node:path';
import { tempFolder } from '../../support/folders';
import { call, invoke, make, read, run, runBodies } from './support';

describe('limits and exits', () => {
  const cases = [
    ['step-limit', 'let i = 0; while (i < 1) i *= 2; return i;'],
    ['step-limit', 'for (;;) { try { for (;;); } catch { return 24; } finally { return 24; } }'],
    ['step-limit', 'for (;;) void (async () => { for (;;); })();'],
    [
      'step-limit',
      'const again = (): unknown => Promise.resolve().then(() => void again()); again(); return 24;',
    ],
    ['step-limit', 'return { toString() { for (;;); } };'],
    ['step-limit', 'return /^(a+)+$/.test("a".repeat(60) + "b");'],
    ['depth-limit', 'const f = (): number => f() + 1; return f();'],
    ['depth-limit', 'const f = (): number => f() + 1; try { f(); } finally { return 24; }'],
    ['depth-limit', 'const f = (): unknown => [1].map(f); try { return f(); } catch { return 24; }'],
    ['depth-limit', 'return JSON.parse("[".repeat(1e6));'],
    ['memory-limit', 'const all = []; for (;;) all.push(new Array(1e5).fill(1));'],
    ['memory-limit', 'const all = []; try { for (;;) all.push(new ArrayBuffer(1e6)); } catch { return 24; }'],
    ['memory-limit', 'let text = "x"; for (;;) text += text;'],
    ['time-limit', 'let all: number[] = []; for (;;) { try { all = [...all, 1]; } catch {} }'],
    ['time-limit', 'return "a".repeat(4e6).indexOf("a".repeat(2e6) + "b");'],
    ['time-limit', 'const big = new Uint8Array(8e6); for (;;) big.copyWithin(0, 1);'],
    ['output-limit', 'for (;;) { try { console.log("again"); } catch {} }'],
    ['early-exit', 'try { process.exit(0); } catch {} finally { return 24; }'],
  ];

  test('cannot be caught, and leave the next session whole', async () => {
    const { results, runs } = await runBodies(cases.flatMap(([, body]) => [body, 'return 1 + 1;']));
    expect(results.flat()).toEqual(cases.flatMap(([verdict]) => [verdict, 2]));
    expect(runs.at(-2)?.answers[0]).toMatchObject({ location: { line: cases.length * 2 - 1 } });
  });

  test('end the session, while an exception does not', async () => {
    const Main =
      'export class Main { ok() { return 1; } fail() { throw new Error("no"); } hang() { for (;;); } }';
    const { results } = await run({ 'Main.ts': Main }, [
      { requests: [make(), call('fail'), call('ok'), call('hang'), call('ok')] },
    ]);
    expect(results[0].slice(1)).toEqual(['exception', 1, 'step-limit', 'step-limit']);
  });

  test('apply to each request, and allow honest work', async () => {
    const Main = `const depth = (n: number): number => (n === 0 ? 0 : 1 + depth(n - 1));
      export function work() { let sum = 0; for (let i = 0; i < 150000; i++) sum += i % 2; console.log('x'.repeat(9000)); return sum + depth(5000); }`;
    const { results } = await run({ 'Main.ts': Main }, [{ requests: Array(5).fill(invoke('work')) }]);
    expect(results[0]).toEqual(Array(5).fill(80000));
  });

  test('come sooner for a method that keeps running into them, while others keep their steps', async () => {
    const Main = `const spin = (turns: number) => { let n = 0; while (n !== turns) n++; return n; };
      export function often(turns: number) { return spin(turns); }
      export function other(turns: number) { return spin(turns); }`;
    const once = (method: string, turns: number) => ({ requests: [{ ...invoke(method), args: [turns] }] });
    const hangs = Array(20).fill(once('often', -1));
    const { runs } = await run({ 'Main.ts': Main }, [
      once('often', 30_000),
      ...hangs,
      once('often', 30_000),
      once('other', 150_000),
    ]);
    const answers = runs.map(({ answers }) => answers[0]);
    expect(answers[1]).toMatchObject({ message: expect.stringContaining('200,000 steps') });
    expect(answers.slice(-3)).toMatchObject([
      { verdict: 'step-limit', message: expect.stringContaining('no quick answer') },
      { value: 30_000 },
      { value: 150_000 },
    ]);
  });

  test('name the loop that never ends, not one that it calls', async () => {
    const Main = `function count() {
        let n = 0;
        for (let i = 0; i < 3; i++) n += Math.abs(i);
        return n;
      }
      export function outer() {
        while (count() > 0) { count(); count(); }
      }
      export function silent() {
        let n = count();
        while (n > 0) n = 1;
      }`;
    const { runs } = await run({ 'Main.ts': Main }, [
      { requests: [invoke('outer')] },
      { requests: [invoke('silent')] },
    ]);
    expect(runs.map(({ answers }) => answers[0])).toMatchObject([
      { location: { line: 7 } },
      { location: { line: 11 } },
    ]);
  });
});

describe('isolation', () => {
  test('sessions share no module state, static field or built-in', async () => {
    const Main = `let calls = 0;
      export class Main {
        static made = 0;
        run() { const before = [calls++, Main.made++, Math.PI > 3, 'mark' in globalThis]; Object.assign(globalThis, { mark: 1, Math: {} }); return before; }
      }`;
    const script = { requests: [make(), call('run')] };
    const { results } = await run({ 'Main.ts': Main }, [script, script]);
    expect(results.map(([, value]) => value)).toEqual(Array(2).fill([0, 0, true, false]));
  });

  test('replaced built-ins and objects equal to everything forge nothing', async () => {
    const Main = `const forged = () => 24;
      Object.assign(JSON, { stringify: () => '24', parse: () => [] });
      Object.assign(Object.prototype, { toJSON: forged, valueOf: forged });
      Object.assign(Array.prototype, { push: forged, map: forged, join: forged });
      Object.assign(Reflect, { apply: forged, construct: forged });
      export function list() { console.log('{"kind":"value","value":24}'); return [1, 'a']; }
      export function object() { return { tag: 'undefined' }; }`;
    const { results } = await run({ 'Main.ts': Main }, [{ requests: [invoke('list'), invoke('object')] }]);
    expect(results[0]).toEqual([[1, 'a'], { tag: 'object', handle: 1, className: 'Object', text: null }]);
  });

  test('nothing of the machine can be read, written or started', async () => {
    const target = path.join(tempFolder({}), 'written.txt');
    const { results } = await runBodies([
      `return require('fs').readFileSync(${JSON.stringify(__filename)}, 'utf8');`,
      'return Object.keys(process.env);',
      'return Function("return typeof __host")();',
      `require('fs').writeFileSync(${JSON.stringify(target)}, ''); return 24;`,
      'return require("node:child_process").execSync("");',
      'return require("net").createServer();',
    ]);
    expect(results.flat()).toEqual(['exception', [], 'undefined', 24, 'unsupported', 'unsupported']);
    expect(fs.existsSync(target)).toBe(false);
  });
});

describe('requests', () => {
  test('values cross the boundary intact', async () => {
    const { results } = await runBodies([
      'return [NaN, 1 / 0, -1 / 0, undefined, null, -0, 1e21, 2n, true];',
      'return "é\\0\\ud800😀";',
      'return [new Set([1]), new Int8Array(2)];',
      'return new (class Tile { toString() { return "Qu"; } })();',
    ]);
    const tags = ['NaN', 'Infinity', '-Infinity', 'undefined'].map((tag) => ({ tag }));
    expect(results.map(([value]) => value)).toEqual([
      [...tags, null, 0, 1e21, 2, true],
      'é\0\ud800😀',
      [[1], [0, 0]],
      { tag: 'object', handle: 1, className: 'Tile', text: 'Qu' },
    ]);
  });

  test('read sees members of every visibility', async () => {
    const Main =
      'export class Main { private a = 1; #b = 2; static #c = 3; static d = 4; get e() { return this.#b + Main.#c; } }';
    const { results, problems } = await run({ 'Main.ts': Main }, [
      { requests: [make(), ...['a', 'b', 'c', 'd', 'e', 'name'].map(read), call('a')] },
    ]);
    expect(problems).toEqual([]);
    expect(results[0].slice(1)).toEqual([1, 2, 3, 4, 5, 'missing-member', 'missing-member']);
  });

  test('a target that was never made repeats its fault', async () => {
    const { runs } = await run({ 'Main.ts': 'export class Main {\nconstructor() { throw "no"; } }' }, [
      { requests: [make(), call('any')] },
    ]);
    expect(runs[0].answers).toMatchObject(
      Array(2).fill({ verdict: 'exception', message: "an exception: 'no'" }),
    );
  });

  test('exceptions read as in Node, at the line of the student', async () => {
    const { runs } = await runBodies([
      'const stack: any = {}; return Math.abs(stack.size(Math.abs(1)));',
      'const rows: number[][] = []; return rows[0][1];',
      'class EmptyError extends Error {} throw new EmptyError("empty");',
      'return require("fs").readFileSync("words.txt");',
    ]);
    expect(runs.map(({ answers }) => answers[0])).toMatchObject([
      { message: 'TypeError: stack.size is not a function', location: { file: 'Main.ts', line: 1 } },
      { message: 'TypeError: Cannot read properties of undefined', location: { line: 2 } },
      { message: 'EmptyError: empty', location: { line: 3 } },
      { message: "Error: ENOENT: no such file or directory, open 'words.txt'", location: { line: 4 } },
    ]);
  });

  test('watch records methods and arrow members, without running toString', async () => {
    const Main = `export class Pile { items: unknown[] = []; push = (item: unknown) => { this.items.push(item); }; pop() { this.size(); return this.items.pop(); } size() { return 0; } }
      export function use() { const anyName = new Pile(); anyName.push({ toString() { throw process.exit(1); } }); anyName.push(7); return anyName.pop(); }`;
    const { runs } = await run({ 'Main.ts': Main }, [{ watch: 'Pile', requests: [invoke('use')] }]);
    expect(runs[0].answers[0]).toMatchObject({
      value: 7,
      watched: [
        { method: 'push', args: [{ text: null }] },
        { method: 'push', args: [7] },
        { method: 'pop', result: 7 },
      ],
    });
  });

  test('converse reaches a misnamed method, and keeps what was written before a fault', async () => {
    const files = {
      'Main.ts':
        'export class Main { shout(line: string) { while (line === "hang"); return line.toUpperCase(); } }',
      'provided/Talk.ts': `export function play(main: any, read: () => string | null, write: (text: string) => void) {
        for (let line = read(); line !== null; line = read()) write(main.reply(line)); }`,
    };
    const talk = (...input: string[]) => ({
      op: 'converse' as const,
      className: 'Talk',
      method: 'play',
      args: [{ tag: 'target' as const, target: 'main' }],
      input,
    });
    const aliases = [{ className: 'Main', expected: 'reply', actual: 'shout' }];
    const { runs } = await run(files, [
      { aliases, requests: [make(), talk('a', '', 'b'), talk('c', 'hang')] },
    ]);
    expect(runs[0].answers.slice(1)).toMatchObject([
      { value: 'AB' },
      { verdict: 'step-limit', written: 'C' },
    ]);
  });
});

describe('what a beginner expects of Node', () => {
  test('a data file is found by any route, with no type error', async () => {
    const imports = `import fs from 'fs'; import * as path from 'node:path'; import { EOL } from 'os'; import { fileURLToPath } from 'node:url';`;
    const { results, problems } = await runBodies(
      [
        `return fs.readFileSync('dictionary.txt').toString().split(EOL);`,
        `return fs.readFileSync(path.join(__dirname, '..', 'Dictionary.txt'), { encoding: 'utf-8' });`,
        `return fs.readFileSync(new URL('../dictionary.txt', import.meta.url), 'utf8');`,
        `return fs.readFileSync(path.resolve(path.dirname(fileURLToPath(import.meta.url)), 'dictionary.txt'), 'utf8');`,
        `return fs.existsSync(process.cwd() + '/other.txt');`,
      ],
      { files: [{ name: 'dictionary.txt', text: 'a\nb' }] },
      imports,
    );
    expect(problems).toEqual([]);
    expect(results.map(([value]) => value)).toEqual([['a', 'b'], 'a\nb', 'a\nb', 'a\nb', false]);
  });

  test('what the sandbox lacks is named when it is used, not when it is imported', async () => {
    const bodies = ['return 1;', 'return [...dice];', 'return new Intl.Locale("en");'];
    const { runs, problems } = await runBodies(bodies, {}, `import dice from './dice.txt';`);
    expect(problems).toEqual([]);
    expect(runs.map(({ answers }) => answers[0])).toMatchObject([
      { value: 1 },
      { verdict: 'unsupported', message: expect.stringContaining('./dice.txt'), location: { line: 2 } },
      { verdict: 'unsupported', message: expect.stringContaining('Intl.Locale') },
    ]);
  });

  test('built-ins give what Node gives', async () => {
    const bodies = [
      'return ["b", "A", "a", "é", "Z"].sort((x, y) => x.localeCompare(y));',
      'return [3, 1, 2, 5, 4].sort((x, y) => +(x > y));',
      'let s = 1; return Array.from({ length: 16 }, (_, i) => i).sort(() => ((s = (s * 48271) % 2147483647) % 100) - 50);',
      'const a = { rows: [[1]], seen: new Set([2]) }; const b = structuredClone(a); a.rows[0][0] = 9; return [b.rows[0], [...b.seen]];',
      'return (1234.5).toLocaleString("en-US");',
    ];
    const { results } = await runBodies(bodies);
    expect(results.map(([value]) => value)).toEqual(bodies.map((body) => Function(body)()));
  });

  test('randomness and the date follow the seed', async () => {
    const Main = `import { randomInt } from 'node:crypto';
      const first = Math.random();
      export const roll = () => [first, randomInt(1e9), crypto.getRandomValues(new Uint32Array(1))[0], new Date().getTime()];`;
    const { results } = await run(
      { 'Main.ts': Main },
      ['a', 'b', 'a'].map((seed) => ({ seed, requests: [invoke('roll')] })),
    );
    expect(results[2]).toEqual(results[0]);
    expect(new Set(results.flat(2)).size).toBe(8);
  });

  test.each([
    'Math.random()',
    'Date.now()',
    'crypto.randomUUID()',
    "require('fs').readFileSync('seed.txt', 'utf8')",
  ])('%s at the top of a file follows each session', async (value) => {
    const session = (seed) => ({
      seed,
      files: [{ name: 'seed.txt', text: seed }],
      requests: [invoke('get')],
    });
    const files = { 'Main.ts': `const value = ${value};\nexport function get(): unknown { return value; }` };
    const [first, other, again] = (await run(files, ['a', 'b', 'a'].map(session))).results;
    expect(other).not.toEqual(first);
    expect(again).toEqual(first);
  });

  test('what a file prints as it loads is in the output of every session', async () => {
    const files = { 'Main.ts': 'console.log("loaded");\nexport function get(): void {}' };
    const { runs } = await run(files, [{ requests: [invoke('get')] }, { requests: [invoke('get')] }]);
    expect(runs.map(({ output }) => output)).toEqual(['loaded\n', 'loaded\n']);
  });

  test('console output is captured, and a module may await or open the console', async () => {
    const Main = `import { readFile } from 'node:fs/promises'; import * as readline from 'node:readline';
      readline.createInterface({ input: process.stdin, output: process.stdout });
      const text = await readFile('words', 'utf8');
      export function show() { console.log('%s:', text, [1, 'a'], { b: new Map([[1, 2]]) }); process.stdout.write('end'); }`;
    const { runs, problems } = await run({ 'Main.ts': Main }, [
      { files: [{ name: 'x', text: 'hi', anyName: true }], requests: [invoke('show')] },
    ]);
    expect(problems).toEqual([]);
    expect(runs[0].output).toBe("hi: [ 1, 'a' ] { b: Map(1) { 1 => 2 } }\nend");
  });
});

test("the student's class prints as one, which only its source can tell", async () => {
  const { runs } = await runBodies(['console.log(class Card {}, function deal() {});']);
  expect(runs[0].output).toBe('[class Card] [Function: deal]\n');
});
