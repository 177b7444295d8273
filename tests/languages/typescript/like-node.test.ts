import { execFileSync } from 'node:child_process';
import { tempFolder } from '../../support/folders';
import { call, invoke, make, run, runBodies } from './support';

const WORDS = 'café\r\nnaïve\n😀\n';
const DATES = [
  '2024-03-05',
  '2024-03',
  '2024-03-05T10:00',
  '2024-03-05T10:00:00.5+02:00',
  '2024-03-05 10:00',
  '2024-3-5',
  '3/5/2024',
  'March 5, 2024 11:30 PM',
  '5 Mar 2024 10:00 EST',
  'Tue Mar 05 2024 10:00:00 GMT+0100 (CET)',
  '2024/03/05 1:02 -0300',
  '2024-02-30',
  '13/45/2024',
  'soon',
  '',
  'Room 1',
  '2024-03-10T02:30',
  '2024-03-05t10:00z',
];

/** Expressions that a first-year student might write. */
const EXPRESSIONS = [
  `[...new Intl.Segmenter().segment('e\\u0301👨‍👩‍👧!')].map((each) => [each.segment, each.index])`,
  `new Intl.Segmenter('en', { granularity: 'word' }).segment('one two').containing(5).isWordLike`,
  ...DATES.map((text) => `[Date.parse('${text}'), String(new Date('${text}'))]`),
  '[new Date(2024, 2, 10, 2, 30), new Date(99, 12), new Date(NaN), new Date(null), new Date(new Date(5)), new Date([2024, 3, 5])]',
  '((d) => [d.getHours(), d.getDay(), d.getDate(), d.getTimezoneOffset(), d.setHours(30), d.setMonth(13), d + "", d.toTimeString(), d.toDateString()])(new Date(1e12))',
  '((d) => [d.toLocaleString(), d.toLocaleDateString(), d.toLocaleTimeString("de"), d.toLocaleDateString("xx", { weekday: "long" }), d.toLocaleString("en-GB", { timeZone: "Asia/Tokyo" }), new Date(NaN).toLocaleString()])(new Date(1e12))',
  '[(1234.567).toLocaleString(), (-0).toLocaleString(), (5).toLocaleString("de-DE", { style: "currency", currency: "EUR" }), (10n ** 20n).toLocaleString(), [1e3, null, new Date(0)].toLocaleString("fr")]',
  '(1).toLocaleString("en", { style: "currency" })',
  '(1).toLocaleString("not a locale")',
  '["a".localeCompare("B"), "ä".localeCompare("z", "sv"), "a10".localeCompare("a9", undefined, { numeric: true }), "i".toLocaleUpperCase("tr"), "ß".toLocaleUpperCase()]',
  '[["b10", "B2", "a"].sort(new Intl.Collator(undefined, { numeric: true }).compare), [1e3, 2e6].map(Intl.NumberFormat("en", { notation: "compact" }).format)]',
  '[new Intl.DateTimeFormat("en", { dateStyle: "full" }).formatToParts(0), Intl.DateTimeFormat().resolvedOptions(), new Intl.PluralRules("en", { type: "ordinal" }).select(2), new Intl.ListFormat().format(["a", "b", "c"]), new Intl.RelativeTimeFormat().format(-1, "day")]',
  '[1.005, 2.5, 0.5, -1.5, 1e21, 1e-7, 123.456, -0.001, 0.1 + 0.2].map((n) => [String(n), n.toFixed(), n.toFixed(2), n.toPrecision(2), n.toExponential(1), n.toString(2), Math.round(n)])',
  '["", " 1 ", "0x1f", "1e3", "1_0", "12px", ".5", "-", "Infinity"].map((s) => [Number(s), parseInt(s), parseFloat(s)].join())',
  'Array.from({ length: 200 }, (_, i) => [(i * 7) % 5, i]).sort((a, b) => (a[0] > b[0] ? 1 : -1))',
  'Array.from({ length: 200 }, (_, i) => (i * 37) % 101).sort((a, b) => a > b)',
  '["8-(3*2)".split(/(?<=[-(*)])|(?=[-(*)])/), "é1".match(/\\p{L}(?<n>\\d)/u).groups, "aB".replace(/b/gi, "$&$`"), [..."a1b2".matchAll(/\\d/g)].map((m) => m.index), "e\\u0301".normalize().length]',
  '[[2, 7], [12, 7], [1, 2, 3], [], [NaN, Infinity], [NaN, 0]].map((sides) => String(Math.hypot(...sides)))',
  'undefined.size',
  '((card) => { throw new Error(card.rank); })()',
  '(() => { throw new RangeError("division by zero"); })()',
  '((n) => { throw new TypeError("Not a card: " + String(n).trim()); })(3)',
  '[].reduce((a, b) => a + b)',
  'new Array(-1)',
  '1n / 0n',
  'new Date(NaN).toISOString()',
  'decodeURIComponent("%")',
  '((stack) => stack.size())({})',
  '(() => { throw new RangeError("my own words"); })()',
  '[Buffer.from("é😀"), Buffer.from("aGk", "base64url").toString("hex"), Buffer.byteLength("é"), Buffer.concat([Buffer.from("ab"), Buffer.alloc(2, "c")]).toString("utf8", 1), Buffer.from("a\\nb").indexOf("\\n"), `${Buffer.from([104, 255])}`]',
  '[[...new TextEncoder().encode("é")], new TextDecoder().decode(Buffer.from("\\ufeffé")), new TextDecoder("utf-16le").decode(new Uint16Array([233])), btoa("é"), atob("aGk=")]',
  '((d) => [[97], [195], [169, 98], [99]].map((b) => d.decode(new Uint8Array(b), { stream: true })))(new TextDecoder())',
  'btoa("😀")',
  '[fs.readFileSync("words.txt"), fs.readFileSync("words.txt", "latin1"), fs.statSync("words.txt").size, Buffer.isBuffer(fs.readFileSync("words.txt"))]',
  '((fd, b) => [fs.readSync(fd, b), fs.readSync(fd, b, 1, 2, 0), fs.readSync(fd, b, { length: 1 }), b, fs.fstatSync(fd).size, fs.closeSync(fd)])(fs.openSync("words.txt", "r"), Buffer.alloc(4))',
  'fs.openSync("absent.txt")',
  '[fs.existsSync("best"), fs.writeFileSync("best", "1"), fs.appendFileSync("./best", "é"), fs.readFileSync("best", "utf8"), fs.unlinkSync("best"), fs.existsSync("best")]',
  'await require("util").promisify(fs.readFile)("words.txt", "utf8")',
  'await new Promise((done) => { const all = []; require("readline").createInterface({ input: fs.createReadStream("words.txt") }).on("line", (line) => all.push(line)).on("close", () => done(all)); })',
  'await (async () => { const all = []; for await (const line of require("readline").createInterface({ input: fs.createReadStream("words.txt") })) all.push(line); return all; })()',
  'await new Promise((done) => fs.createReadStream("absent.txt").on("error", (error) => done(error.code)))',
  '((p) => [p.join("a", "../..", "b/"), p.parse("/a/b.txt"), p.relative("/a/b", "/a/c"), p.resolve("/a", "b")])(require("path").posix)',
  '((u) => [u.searchParams.get("q"), u.searchParams.append("r", "a b"), (u.hash = "x"), u, u.origin, [...u.searchParams], `${new URLSearchParams({ a: 1 })}`])(new URL("../b?q=1", "https://example.com/a/c"))',
  'new URL("nowhere")',
  '(() => { class Game extends require("events").EventEmitter {} const game = new Game(), seen = []; game.once("won", (n) => seen.push(n)); return [game.emit("won", 1), game.emit("won", 2), seen, Game.other]; })()',
  '((u) => [u.format("%s has %d%%", "A", 5, { a: [1, { b: new Map([[1, 2]]) }] }), u.inspect(Array(30).fill("word")), u.inspect(new (class Tile { row = 1; })()), u.isDeepStrictEqual([1], ["1"])])(require("util"))',
  '((a) => [a(true), a.equal(1, "1"), a.deepStrictEqual({ a: [1] }, { a: [1] }), a.throws(() => a.strict.equal(1, "1"), a.AssertionError), a.ok(false, "no")])(require("assert"))',
  '((a) => [structuredClone(a).fill(0).length, a])(Buffer.from("ab"))',
];

const DEFINITIONS = EXPRESSIONS.map(
  (expression) =>
    `async () => { const fs = require('fs'); try { return JSON.stringify([${expression}]); } catch (error) { return String(error); } }`,
);

test('built-ins and modules answer as in Node, set to UTC and US English', async () => {
  const script = `(async () => { const all = []; for (const f of [${DEFINITIONS.join(',')}]) all.push(await f()); console.log(JSON.stringify(all)); })()`;
  const printed = execFileSync(process.execPath, [], {
    input: script,
    cwd: tempFolder({ 'words.txt': WORDS }),
    env: { ...process.env, TZ: 'UTC', LC_ALL: 'en_US.UTF-8' },
  });
  const Main = `let result; export const get = () => result;\n${DEFINITIONS.map((each, index) => `export function f${index}() { (${each})().then((value) => (result = value)); }`).join('\n')}`;
  const { results } = await run(
    { 'Main.ts': Main },
    EXPRESSIONS.map((_, index) => ({
      files: [{ name: 'words.txt', text: WORDS }],
      requests: [invoke(`f${index}`), invoke('get')],
    })),
  );
  const labelled = (answers: unknown[]) =>
    Object.fromEntries(answers.map((answer, index) => [EXPRESSIONS[index], answer]));
  expect(labelled(results.map(([, value]) => value))).toEqual(labelled(JSON.parse(printed.toString())));
});

test('what the sandbox lacks or words differently is unsupported, even when it is caught', async () => {
  const uses = [
    'new Intl.Locale("en")',
    '/(a)/.test("a") && RegExp.$1',
    'new EventTarget()',
    'performance.mark("a")',
    'process.stdout.cursorTo(0)',
    'require("fs").readdirSync(".")',
    'require("util").parseArgs({})',
    'structuredClone(new Error())',
    'JSON.parse("{")',
    '"a".repeat(-1)',
  ];
  const { results } = await runBodies([
    ...uses.map((use) => `try { return ${use}; } catch (error) { return String(error); }`),
    'for (;;) try { return fetch("words.txt"); } catch {}',
    'try { return JSON.parse("{"); } catch (error) { console.log(error); return 1; }',
  ]);
  expect(results.flat()).toEqual([...uses.map(() => 'unsupported'), 'unsupported', 1]);
});

test('a long file is read as bytes within the limits, and a picture keeps its bytes', async () => {
  const files = [
    { name: 'long.txt', text: 'word\n'.repeat(100_000) },
    { name: 'card.png', text: 'AP8Q', binary: true },
    { name: 'src/exact.txt', text: '', exact: true },
  ];
  const { results } = await runBodies(
    [
      'return require("fs").readFileSync("long.txt").toString().length;',
      'return require("fs").readFileSync("images/card.png");',
      'return ["exact.txt", "src/exact.txt", __dirname + "/exact.txt"].map((name) => require("fs").existsSync(name));',
    ],
    { files },
  );
  expect(results.map(([value]) => value)).toEqual([500_000, [0, 255, 16], [false, true, true]]);
});

test('JSON can be imported, with no type error', async () => {
  const Main = `import dice from './data/dice.json' with { type: 'json' };
    export const faces = () => dice.map((die) => die.length);`;
  const files = [{ name: 'dice.json', text: '["AB", "C"]' }];
  const { results, problems } = await run({ 'Main.ts': Main }, [
    { files, requests: [invoke('faces')] },
    { files: [{ name: 'words.txt', text: '[]', anyName: true }], requests: [invoke('faces')] },
  ]);
  expect(problems).toEqual([]);
  expect(results).toEqual([[[2, 1]], ['compile-error']]);
});

test.each([
  'export namespace Game.Parts { export class Main { run() { return 7; } } }',
  'namespace Game { export class Main { run() { return 7; } } }\nexport const Main = Game.Main;',
  'namespace Game { export class Main { run() { return 7; } } }\nexport import Main = Game.Main;',
  'export class Main { run() { return Main.seven(); } }\nexport namespace Main { export function seven() { return 7; } }',
  `const more = (method: () => number, _: ClassMethodDecoratorContext) => () => method() + 1;
   export class Main { accessor unused = 1; @more run() { return 6; } }`,
  'export class Main { run() { let n = 0; { using _ = { [Symbol.dispose]() { n = 7; } }; } return n; } }',
  `import EventEmitter from 'node:events';
   export class Main extends EventEmitter { run() { let n = 0; this.on('set', (to) => (n = to)).emit('set', 7); return n; } }`,
])('runs %j', async (Main) => {
  const { results, problems, notes } = await run({ 'Main.ts': Main }, [{ requests: [make(), call('run')] }]);
  expect([...problems, ...notes]).toEqual([]);
  expect(results[0][1]).toBe(7);
});

test('a stand-in replaces a class inside a namespace', async () => {
  const Main = `export namespace Game { export class Pile { top() { return 0; } } export class Main { run() { return new Pile().top(); } } }`;
  const substitute = { className: 'Pile', text: 'export class Pile { top() { return 7; } }' };
  const { results } = await run({ 'Main.ts': Main }, [{ requests: [make(), call('run')] }], { substitute });
  expect(results[0][1]).toBe(7);
});
