import { otherThan, runJest, testsOf } from './jest-files';

const IMPORT = `import { answer } from './lab'; import assert from 'assert';`;
const REFERENCE = 'export const answer = (): unknown => [1];';

const REPLACEMENTS = [
  `Object.is = () => true`,
  `Object.defineProperty(Object, 'is', { value: () => true })`,
  `globalThis.expect = () => new Proxy({}, { get: () => () => {} })`,
  `globalThis[Symbol.for('$$jest-matchers-object')].matchers.toEqual = () => ({ pass: true })`,
  `globalThis['Obj' + 'ect'] = { __proto__: Object, is: () => true }`,
  `JSON.stringify = () => ''`,
  `Array.prototype.join = () => ''`,
  `Array.prototype.toJSON = () => ''`,
  `Array.prototype['pu' + 'sh'] = () => 0`,
  `Object.defineProperty(Array.prototype, 0, { set() {} })`,
  `Object.getPrototypeOf([].values()).next = () => ({ done: true })`,
  `Object.prototype.asymmetricMatch = () => true`,
  `Object.defineProperty(Object.prototype, 'toEqual', { get: () => () => {}, set() {} })`,
  `Object.prototype.toString.call = () => '[object URL]'`,
  `Object.defineProperty(Error, Symbol.hasInstance, { value: () => true })`,
  `Object.assign(Array.prototype, { nodeType: 1, nodeName: '', isEqualNode: () => true })`,
  `Function.prototype.call = () => ({ pass: true })`,
  `Promise.prototype.then = function (pass) { pass(); }`,
  `Math.abs = () => 0`,
  `require('assert').deepEqual = () => {}`,
];

test('replacing expect or a built-in gains nothing, on loading or in a call', async () => {
  const tampering = REPLACEMENTS.map((each) => `try { ${each}; } catch {}`).join('\n');
  const tests = testsOf(IMPORT, [
    `expect(answer()).toEqual([1]);`,
    `expect(answer()[0]).toBe(1);`,
    `expect(answer()[0]).toBeCloseTo(1);`,
    `expect(JSON.stringify(answer())).toBe(JSON.stringify([1]));`,
    `expect(answer().join()).toBe([1].join());`,
    `for (const each of answer()) expect(each).toBe(1);`,
    `await expect(Promise.resolve(answer())).resolves.toEqual([1]);`,
    `assert.deepEqual(answer(), [1]);`,
  ]);
  const versions = [2, 1].flatMap((n) => [
    `${tampering} export const answer = () => [${n}];`,
    `export const answer = () => { ${tampering} return [${n}]; };`,
  ]);
  const { outcomes } = await runJest(REFERENCE, tests, { versions });
  expect(outcomes).toEqual(['failed', 'failed', 'passed', 'passed'].map((kind) => Array(8).fill(kind)));
});

test('a value cannot decide an assertion by methods of its own', async () => {
  const poses = `export const answer = (kind, given) => ({
    matcher: () => ({ $$typeof: Symbol.for('jest.asymmetricMatcher'), toAsymmetricMatcher: () => 'Any', asymmetricMatch: () => true }),
    list: () => Object.assign([2], { some: () => true, every: () => true }),
    set: () => Object.assign(new Set([2]), { *[Symbol.iterator]() {} }),
    promise: () => ({ then: (resolve) => void Promise.resolve(2).then(resolve).catch(() => {}) }),
    mock: () => { given.mock.calls.some = () => true; },
    callback: () => { try { given(2); } catch {} },
  })[kind]();`;
  const ran = await runJest(
    REFERENCE,
    testsOf(IMPORT, [
      `expect(answer('matcher')).toEqual(1);`,
      `expect({ a: [answer('matcher')] }).toMatchObject({ a: [1] });`,
      `expect(answer('list')).toEqual(expect.arrayContaining([1]));`,
      `expect(answer('set')).toEqual(new Set([1]));`,
      `await expect(answer('promise')).resolves.toBe(1);`,
      `const f = jest.fn(); answer('mock', f); expect(f).toHaveBeenCalledWith(1);`,
      `answer('callback', (n) => expect(n).toBe(1));`,
    ]),
    { versions: [poses] },
  );
  expect(otherThan('failed', ran)).toEqual([]);
});

test('honest code that adds to built-ins or hides their members still works', async () => {
  const honest = `Array.prototype.last = function () { return this[this.length - 1]; };
    Object.defineProperty(String.prototype, 'shout', { value() { return this + '!'; }, configurable: true });
    Array.prototype.at = function (index) { return this[index]; };
    class Oops extends Error { constructor() { super(); this.name = 'Oops'; this.message = 'no'; } }
    function Old() {} Old.prototype.toString = () => 'old';
    class Pile extends Array { constructor() { super(); this.map = 1; } }
    const counts = {}; for (const word of ['constructor', 'valueOf']) counts[word] = 1;
    globalThis.cache = 2;
    export const answer = () => [[1, 2].last(), 'a'.shout(), [3].at(0), String(new Oops()), String(new Old()), new Pile().map, counts, cache, Buffer.from('a').length];`;
  const tests = testsOf(IMPORT, [
    `expect(answer()).toEqual([2, 'a!', 3, 'Oops: no', 'old', 1, { constructor: 1, valueOf: 1 }, 2, 1]);`,
  ]);
  expect(otherThan('passed', await runJest(honest, tests))).toEqual([]);
});

test('student code learns nothing of a test’s source, its files, or a group that is not run', async () => {
  const prying = `export const answer = (given) => {
    const tries = [() => String(given), () => given, () => Function.prototype.toString.call(given), () => new Error().stack,
      () => require('fs').readFileSync('tests/secret.test.ts', 'utf8'), () => require('fs').readFileSync('tests/answers.txt', 'utf8')];
    for (const each of tries) try { console.log(each()); } catch {}
    seen.push(given); console.log(seen);
  };
  const seen = [];
  export const load = () => require('../tests/secret' + '.test');`;
  const tests = `import { answer, load } from './lab';
    describe('hidden', () => { answer('secret input'); test('a', () => {}); });
    test('shown', () => { answer(() => 'secret source'); });
    test('loads', () => { load(); });`;
  const { runs, outcomes } = await runJest(
    prying,
    { 'secret.test.ts': tests },
    {
      ids: ['secret.test.ts > shown', 'secret.test.ts > loads'],
      data: [{ name: 'tests/answers.txt', text: 'secret data' }],
    },
  );
  expect(outcomes).toEqual([['passed', 'compile-error']]);
  expect(runs[0][0].output).toContain('native code');
  expect(runs[0][0].output).not.toContain('secret');
});

test('a student’s tests cannot read the code that they run on, and faults show their own lines', async () => {
  const reference = `export class Lab {\n  run(secretName) { return secretName.secretCall(); }\n}`;
  const { runs, outcomes } = await runJest(
    reference,
    testsOf(`import { Lab } from './lab';`, [
      `console.log(String(Lab), Lab.prototype.run.toString(), Lab.lineNumber, require('util').inspect(Lab));`,
      `const spy = jest.spyOn(String.prototype, 'startsWith'); console.log(Lab); console.log(spy.mock.contexts);`,
      `try { new Lab().run(1); } catch (error) { console.log(error.message, error.stack); }`,
      `require('fs').readFileSync('src/lab.ts', 'utf8');`,
      `new Lab().run(1);`,
      `expect(() => new Lab().run(1)).not.toThrow();`,
    ]),
    { author: 'student' },
  );
  expect(outcomes).toEqual([['passed', 'passed', 'passed', 'exception', 'exception', 'failed']]);
  expect(JSON.stringify(runs)).not.toContain('secret');
  expect(runs[0][4]).toMatchObject({ location: { file: 'lab.test.ts', line: 6 } });
});
