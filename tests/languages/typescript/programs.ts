// Programs whose output and exit code are compared with Node's own.
export const STDIN = '3\n4\nZoë\n';

export const PRINTED = `
class Shape { static count = 0; #id = 1; name = 'shape'; get area() { return 1; } }
class Circle extends Shape { radius = 2.5; }
class Pile extends Array {}
class Money { toString() { return '$5'; } [Symbol.for('nodejs.util.inspect.custom')]() { return 'five'; } }
enum Colour { Red, Green }
const ring = { name: 'ring', all: [] }; ring.all.push(ring);
const shared = { a: { b: 1 } };
const upTo = (length) => Array.from({ length }, (_, index) => index);
for (const value of [
  -0, 1e21, 5n, Symbol('s'), null, undefined, '', [], {}, [[]], [-0, NaN, 5n, Symbol('s'), undefined, null],
  ['a', "it's", 'two\\nlines', '"\\'', 'é😀\\0'], upTo(7), upTo(30), upTo(101), upTo(5000), upTo(30).map(String), [1, , 3], new Array(5),
  [[1, [2, [3, [4]]]]], { a: { b: { c: { d: 1 }, e: {}, f: [], g: [1], h: new Map([[1, 2]]), i: new Circle() } } }, { deep: { deep: shared }, shared },
  { 'a-b': 1, 2: 2, [Symbol('k')]: 3, f() {}, g: () => 1, get x() { return 1; }, set y(_) {} }, upTo(8).map((id) => ({ id, name: 'student ' + id })),
  new Circle(), Circle, Shape, Pile.from([1]), [new Money()], Colour, ring, Object.create(null), Object.assign([1], { extra: true }),
  new Map([['a', { b: 1 }], [[1], new Set('xy')]]), new Map(), new Set(upTo(150)), new WeakMap(), new Date(0), [new Date(NaN)], /a\\/b/gi,
  'a1'.match(/(?<d>\\d)/), new Uint8Array(3), new Float64Array([0.5]), Buffer.from('ab'), new Number(1), new String('a'), Math.max, function () {},
  new Promise(() => {}), (function* () {})(), { text: 'long '.repeat(30) }, [upTo(3), upTo(3), upTo(3)],
]) console.log(value);
console.log();
console.log('a', 1, [2], 'b');
console.log(1, '%s', 2);
console.log('100%', 5, '%%');
console.log('%s|%s|%s|%s|%s|%s', 'a', -0, 1n, { a: { b: 1 } }, new Money(), null);
console.log('%d|%i|%f|%j|%o|%O|%c|%%|%s', '4.5', 4.5, '1.5x', { a: 1 }, [1], { a: 1 }, 'color: red');
console.table([{ a: 1, b: 'x' }, { a: 22, c: [1] }]);
console.table([[1, 2], [3, 4]]);
console.table({ ada: { age: 36, town: 'London' } }, ['age']);
console.table(new Map([['a', 1]]));
console.table('plain');
console.group('Group'); console.log({ a: upTo(40) }); console.groupEnd();
console.count(); console.count(); console.error('apart');
console.dir({ a: { b: { c: { d: 1 } } } }, { depth: null });
console.log(require('util').inspect(upTo(200), { maxArrayLength: null, breakLength: Infinity }));
for (const name of 'exp expm1 log log1p log2 log10 cbrt sqrt sin cos tan asin acos atan sinh cosh tanh asinh acosh atanh'.split(' '))
  console.log(name, upTo(60).map((n) => Math[name](n / 7.3 - 1)).join());
console.log(upTo(200).map((n) => { let x = 1.05; x **= n; return [x, Math.pow(n / 3, 2.7), 10 ** -n, Math.atan2(n, 7)]; }).join(), 2n ** 70n);
`;

const READLINE = `const rl = require('readline').createInterface({ input: process.stdin, output: process.stdout });`;

export const AS_IN_NODE = [
  `${READLINE} rl.question('a? ', (a) => rl.question('b? ', (b) => { console.log(+a + +b); rl.close(); })); rl.on('close', () => console.log('bye'));`,
  `${READLINE} rl.setPrompt('$ '); rl.prompt(); rl.on('line', (line) => { console.log([line]); rl.prompt(); }).on('close', () => process.exit(4));`,
  `${READLINE} const ask = () => rl.question('? ', ask); ask();`,
  `${READLINE} const lines = rl[Symbol.asyncIterator](); (async () => { for (let n = 0; n < 4; n++) console.log(await lines.next()); })();`,
  `import { createInterface } from 'node:readline/promises'; import { stdin as input, stdout as output } from 'node:process';
   const rl = createInterface({ input, output }); console.log(await rl.question('a? ')); rl.close();`,
  `console.log(require('fs').readFileSync(0, 'utf8').split('\\n'), require('fs').readFileSync(0).length);`,
  `const fs = require('fs'), byte = Buffer.alloc(1); for (let n = 0; n < 3; n++) console.log(fs.readSync(0, byte, 0, 1), byte); console.log(fs.readFileSync(0));`,
  `let all = ''; process.stdin.setEncoding('utf8'); process.stdin.on('data', (part) => (all += part)).on('end', () => console.log([all]));`,
  `let all = ''; process.stdin.on('readable', () => { for (let part; (part = process.stdin.read()) !== null; ) all += part; }).on('end', () => console.log([all]));`,
  `import process from 'process'; const parts = []; for await (const part of process.stdin) parts.push(part); console.log(Buffer.concat(parts).toString());`,
  `function main() { console.log(process.argv.slice(2)); process.exitCode = 2; } if (require.main === module) main();`,
  `import { fileURLToPath } from 'url'; if (process.argv[1] === fileURLToPath(import.meta.url)) console.log('entry');`,
  `setTimeout(() => console.log(5), 20); const id = setInterval(() => { console.log(4); clearInterval(id); }, 5); setInterval(() => {}, 9).unref();
   Promise.resolve().then(() => console.log(3)); process.nextTick(() => console.log(2)); console.log(1); process.on('exit', (code) => console.log(code));`,
  `try { process.exit(-1); } finally { console.log('never'); }`,
  `await new Promise(() => {}); export {};`,
  `class A { async f() { await 0; throw new Error('lost'); } } new A().f().then(() => {}); setTimeout(() => console.log('never'), 9);`,
  `[1].forEach(async () => { null.x; }); console.log('first');`,
  `const fail = async () => { throw new Error('no'); }; const early = fail();
   (async () => { await 0; try { await early; } catch { console.log('caught'); } console.log((await Promise.allSettled([fail()]))[0].status); return fail(); })().catch(() => console.log('too'));`,
  `setTimeout(() => { throw 'text'; }); process.on('uncaughtException', (error) => console.log(error)); Promise.reject(1); process.on('unhandledRejection', (reason) => console.log(reason));`,
  `require('fs/promises').readFile('absent.txt').then(() => console.log('never'));`,
  `const fs = require('fs'), out = fs.createWriteStream('a.txt'); out.write('é'); out.end('!', () => { fs.renameSync('a.txt', 'b.txt'); console.log(fs.readFileSync('b.txt', 'utf8'), fs.existsSync('a.txt')); });`,
];
