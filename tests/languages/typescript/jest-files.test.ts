import { jestFramework } from '../../../grader/languages/typescript/tests';
import { otherThan, runJest, testsOf } from './jest-files';

const LAB = `export function add(a: number, b: number): number {
  return a + b;
}
export class Tally {
  count = 0;
  up(): number {
    return ++this.count;
  }
  down(): number {
    if (this.count === 0) throw new RangeError('empty');
    return --this.count;
  }
}
export const later = (value: unknown, wait = 1000) => new Promise((resolve) => setTimeout(resolve, wait, value));
export const greet = (name: string) => console.log('Hello', name);
export const roll = () => Math.floor(Math.random() * 6) + 1;`;
const IMPORT = `import { add, Tally, later, greet, roll } from './lab';`;

describe('listing', () => {
  test('names tests as jest does, and says which are switched off', async () => {
    const { listed, problems } = await runJest(
      LAB,
      {
        'a.test.ts': `import { describe, it, test, xit } from '@jest/globals';
        describe(class Sums {}, () => {
          it.each([[1, 'a'], [2, { b: 1 }]])('%# %i and %p', () => {});
          test.each\`
            a    | b
            \${1} | \${{ c: 'x' }}
          \`('$a $b.c', () => {});
          for (const _ of [1, 2]) it('twin', () => {});
          xit('off', () => {}); it.skip.each([1])('off %d', () => {}); test.todo('to do');
        });
        describe.skip.each(['x'])('group %s', () => { it.only('inside', () => {}); });`,
        'b.spec.js': `test('other', () => {}); describe.only('focus', () => test('one', () => {})); fit('two', () => {});`,
      },
      { versions: [] },
    );
    expect(problems).toEqual([]);
    expect(listed.map(({ id, skipped }) => (skipped ? `(${id})` : id))).toEqual([
      'a.test.ts > Sums > 0 1 and "a"',
      'a.test.ts > Sums > 1 2 and {"b": 1}',
      'a.test.ts > Sums > 1 x',
      'a.test.ts > Sums > twin',
      'a.test.ts > Sums > twin (2)',
      '(a.test.ts > Sums > off)',
      '(a.test.ts > Sums > off 1)',
      '(a.test.ts > Sums > to do)',
      '(a.test.ts > group x > inside)',
      '(b.spec.js > other)',
      'b.spec.js > focus > one',
      'b.spec.js > two',
    ]);
  });

  test('names what is not supported or does not load, and lists the rest', async () => {
    const { listed, problems } = await runJest(
      LAB,
      {
        'a.test.ts': `test('fine', () => {});\ntest('snap', () => { expect(1).toMatchSnapshot(); });\ntest.each([1])('retry', () => jest.retryTimes(2));`,
        'b.test.ts': `import _ from 'lodash'; test('x', () => _.noop());`,
        'c.test.ts': `test('x', () => {`,
        'd.test.ts': `import type { T } from 'types-only'; const check = () => expect(1).not.toBeArray(); test('x', check);`,
        'f.test.ts': `test('x', () => {\n let a; let a; });`,
        'e.test.ts': `describe('bad', () => { test('x', () => {}); throw new Error('no'); }); test('good', () => {});`,
      },
      { versions: [] },
    );
    expect(listed.map(({ id }) => id)).toEqual(['a.test.ts > fine', 'e.test.ts > good']);
    expect(
      problems.map(({ kind, location, message }) => `${kind} ${location.file}:${location.line} ${message}`),
    ).toEqual([
      expect.stringMatching(/^unsupported a.test.ts:2 .*toMatchSnapshot/),
      expect.stringMatching(/^unsupported a.test.ts:3 jest.retryTimes/),
      expect.stringMatching(/^unsupported b.test.ts:1 .*lodash/),
      expect.stringMatching(/^compile c.test.ts:1/),
      expect.stringMatching(/^unsupported d.test.ts:1 .*toBeArray/),
      expect.stringMatching(/^compile e.test.ts:1 .*Error: no/),
      expect.stringMatching(/^compile f.test.ts:2 SyntaxError/),
    ]);
  });

  test.each([
    ['lab.test.ts', '', true],
    ['__tests__/lab.js', `describe('x', () => {});`, true],
    ['lab.ts', `class Rule {\n  test(text: string) { return /a/.test('a'); }\n}`, false],
    ['shared.ts', `export function common() {\n  it('x', () => {});\n}`, false],
    ['lab.test.json', '', false],
  ])('tells whether %s holds tests', (path, text, holds) => {
    expect(jestFramework.isTestFile(path, text)).toBe(holds);
  });
});

describe('running', () => {
  test('has what jest has', async () => {
    const tests = testsOf(
      `${IMPORT} import assert from 'node:assert/strict'; import fs from 'fs'; import * as lab from '../src/lab.ts';
      expect.extend({ toBeEven: (n) => ({ pass: n % 2 === 0, message: () => 'odd' }) });
      afterEach(() => { jest.restoreAllMocks(); jest.useRealTimers(); });
      test('done', (done) => { later(1).then(() => done()); });
      test.each([1])('done in a table', (n, done) => { setTimeout(done, n); });
      test.failing('failing', () => expect(1).toBe(2));
      test.concurrent('slow', () => later(1, 9000), 10_000);`,
      [
        `expect({ a: [add(1, 2), new Set([{}])] }).toStrictEqual({ a: [expect.any(Number), new Set([{}])] });`,
        `expect(new Map([[1, 2]])).toMatchObject({ size: 1 }); expect([1, 2]).toEqual(expect.arrayContaining([2]));`,
        `expect(() => new Tally().down()).toThrow(RangeError); expect(() => new Tally().down()).toThrowError('empty');`,
        `expect(() => add(...[null].map((x) => x.y))).toThrow();`,
        `expect.assertions(2); await expect(later(3)).resolves.not.toBe(4); await expect(Promise.reject(new Error('x'))).rejects.toThrow('x');`,
        `expect(2).toBeEven(); expect([3]).toEqual([expect.not.toBeEven()]);`,
        `class Odd { asymmetricMatch(n) { return n % 2 === 1; } } expect([1, 2]).toEqual([new Odd(), { asymmetricMatch: (n) => n === 2 }]);`,
        `try { expect(1).toBe(2); } catch (error) { expect(error.message).toContain('Expected: 2'); }`,
        `const f = jest.fn().mockReturnValueOnce(1); [5].forEach((n) => f(n)); expect(f).toHaveBeenCalledWith(5); expect(f).toHaveReturnedWith(1);`,
        `const log = jest.spyOn(console, 'log').mockImplementation(); greet('Ada'); expect(log).toHaveBeenLastCalledWith('Hello', 'Ada');`,
        `jest.spyOn(Math, 'random').mockReturnValue(0.99); expect(roll()).toBe(6);`,
        `expect(Math.random()).not.toBe(0.99);`,
        `const own = Math.random; (Math as any).random = () => 0; expect(roll()).toBe(1); Math.random = own;`,
        `jest.spyOn(Date, 'now').mockReturnValue(5); expect(Date.now()).toBe(5); global.fetch = jest.fn(); fetch();`,
        `const sort = jest.spyOn(Array.prototype, 'sort'); [1].sort(); expect(sort).toHaveBeenCalledTimes(1);`,
        `const up = jest.spyOn(Tally.prototype, 'up'); new Tally().up(); expect(up).toBeCalled(); jest.spyOn(lab, 'add').mockReturnValue(0); expect(lab.add(1, 1)).toBe(0);`,
        `jest.useFakeTimers({ now: 0 }); const f = jest.fn(); later(1).then(f); await jest.advanceTimersByTimeAsync(999); expect(f).not.toHaveBeenCalled(); jest.runAllTimers(); await 0; expect([f.mock.calls, +new Date()]).toEqual([[[1]], 1000]);`,
        `jest.spyOn(fs, 'readFileSync').mockReturnValue('text'); expect(require('node:fs').readFileSync('a')).toBe('text');`,
        `expect(await Array.fromAsync([later(1)], (n) => n + 1)).toEqual([2]);`,
        `expect(await later(2)).toBe(2); expect(Date.now()).toBeGreaterThan(1e12);`,
        `assert.deepEqual([add(1, 1)], [2]); assert.throws(() => new Tally().down(), RangeError); expect(Buffer.from('a').toString('hex')).toBe('61');`,
      ],
    );
    const ran = await runJest(LAB, tests);
    expect(ran.problems).toEqual([]);
    expect(otherThan('passed', ran)).toEqual([]);
  });

  test('fails what jest fails', async () => {
    const ran = await runJest(
      LAB,
      testsOf(
        `${IMPORT} import assert from 'assert';
      test('in a callback', (done) => { later(1).then((n) => { expect(n).toBe(2); done(); }); });
      test('in a timer', (done) => { setTimeout(() => { expect(1).toBe(2); done(); }); });
      test.failing('failing', () => {});
      describe('after', () => { afterAll(() => expect(1).toBe(2)); test('all', () => {}); });
      describe('before', () => { beforeAll(() => expect(1).toBe(2)); test('all', () => {}); test('too', () => {}); });`,
        [
          `expect.assertions(1);`,
          `const all = [...Array(600).keys()]; expect(all).toEqual(all.map((n) => -n));`,
          `expect(Promise.resolve(1)).resolves.toBe(2);`,
          `await expect(later(1)).rejects.toThrow();`,
          `expect('1').toBeGreaterThan(0);`,
          `assert.equal(add(1, 1), 3);`,
        ],
      ),
    );
    expect(otherThan('failed', ran)).toEqual([]);
  });

  test('runs hooks in order, and shares a file’s state even across a test that halts', async () => {
    const { outcomes } = await runJest(
      LAB,
      `const seen = [];
      beforeAll(() => { seen.push('all'); }); beforeEach(() => { seen.push('b'); }); afterEach(() => { seen.push('a'); });
      describe('inner', () => { beforeEach(() => { seen.push('ib'); }); afterEach(() => { seen.push('ia'); }); test('1', () => {}); });
      test('hangs', () => { for (;;); });
      test('exits', () => process.exit(0));
      test('floods', () => { for (;;) console.log('more'); });
      test('grows', () => { for (const all = []; ; ) all.push(new Array(1e5).fill(0)); });
      test('recurses', () => { const f = () => f() + 1; expect(f).toThrow(); });
      test('2', () => expect(seen.join()).toBe('all,b,ib,ia,a,b'));
      test('waits', () => new Promise(() => setInterval(() => {}, 100)));`,
    );
    expect(outcomes).toEqual([
      [
        'passed',
        'step-limit',
        'early-exit',
        'output-limit',
        'memory-limit',
        'depth-limit',
        'passed',
        'exception',
      ],
    ]);
  });

  test('shows expected against got, and the student’s line', async () => {
    const wrong = LAB.replace('a + b', 'a - b')
      .replace("RangeError('empty')", "Error('oops')")
      .replace('++this.count', 'this.no.up');
    const {
      runs: [verdicts],
    } = await runJest(
      LAB,
      testsOf(IMPORT, [
        `console.log('hi'); expect([add(1, 2)]).toEqual([3]);`,
        `expect(() => new Tally().down()).toThrow('empty');`,
        `new Tally().up();`,
        `expect(add(1, 2)).toBeGreaterThan(2);`,
        `add(1, 2).x.y;`,
      ]),
      { versions: [wrong] },
    );
    expect(verdicts).toMatchObject([
      {
        expected: '[3]',
        observed: '[-1]',
        output: 'hi\n',
        location: { file: 'lab.ts', line: 1 },
        at: { file: 'lab.test.ts', line: 2 },
      },
      { expected: 'an error like "empty"', observed: 'Error: oops', location: { line: 10 } },
      {
        verdict: 'exception',
        message: "TypeError: Cannot read properties of undefined (reading 'up')",
        location: { line: 7 },
      },
      { expected: 'greater than 2', observed: '-1' },
      { verdict: 'exception', location: { line: 1 } },
    ]);
  });

  test('mocks modules, and reads helpers and data', async () => {
    const code = {
      'lab.ts': `import { die } from './util/die'; export const twice = () => die() * 2;`,
      'io.ts': `import * as fs from 'fs'; import prompt from 'prompt-sync'; export const both = () => [fs.readFileSync('a'), prompt()()];`,
      'util/die.ts': `export const die = () => 1;`,
    };
    const ran = await runJest(
      code,
      {
        'a.test.ts': `import { jest } from '@jest/globals'; import { twice } from '@/lab'; jest.mock('../lib/util/die', () => ({ die: () => 4 }));
        test('factory', () => expect(twice()).toBe(8));`,
        'b.test.js': `const { twice } = require('./lab'); const { die } = require('./die.js'); jest.mock('./die');
        test('automatic', () => { die.mockReturnValue(5); expect(twice()).toBe(10); });
        test('reset', () => { jest.unmock('./die').resetModules(); expect(require('./lab').twice()).toBe(2); });`,
        'c.test.ts': `import fs from 'fs'; import path from 'path'; import rows from './data/rows.json'; import { same } from './help/same';
        test('data', async () => { same(JSON.parse(fs.readFileSync(path.join(__dirname, 'data', 'rows.json'), 'utf8')), rows);
          same(await fs.promises.readFile('tests/data/rows.json', 'utf8'), '[7]'); same(fs.readdirSync('tests/data'), ['rows.json']); });`,
        'd.test.js': `jest.mock('fs'); jest.mock('prompt-sync', () => () => () => 'typed', { virtual: true });
        test('packages', () => { require('fs').readFileSync.mockReturnValue('read'); require('prompt-sync');
          undeclared = require('./io').both(); expect(undeclared).toEqual(['read', 'typed']); });`,
        'help/same.ts': `export const same = (a, b) => expect(a).toEqual(b);`,
      },
      { data: [{ name: 'tests/data/rows.json', text: '[7]' }] },
    );
    expect(ran.listed).toHaveLength(5);
    expect(otherThan('passed', ran)).toEqual([]);
  });

  test('counts steps that suffice as a limit, and can stop at the first failure', async () => {
    const tests = testsOf(IMPORT, [`for (let n = 0; n < 1e5; n++) add(n, n);`, `expect(1).toBe(2);`, ``]);
    const {
      runs: [[{ steps = 0 }]],
    } = await runJest(LAB, tests, { countSteps: true, limits: { steps: 1e7 } });
    expect((await runJest(LAB, tests, { limits: { steps }, untilFailure: true })).outcomes).toEqual([
      ['passed', 'failed'],
    ]);
    expect((await runJest(LAB, tests, { limits: { steps: steps / 2 } })).outcomes).toEqual([
      ['step-limit', 'failed', 'passed'],
    ]);
  });
});

describe('one mistake costs once', () => {
  const TESTS = `${IMPORT}
    const shared = new Tally(); let fresh;
    beforeEach(() => { fresh = new Tally(); });
    test('add', () => expect(add(1, 2)).toBe(3));
    test('shared', () => expect(shared).toBeDefined());
    test('throws', () => expect(() => fresh.down()).toThrow());
    test.each([[Tally.name]])('table', () => {});
    describe('group', () => { new Tally().up(); test('inside', () => {}); });
    test('last', () => {});`;
  const [PASSED, MISSING] = ['passed', 'missing-member'];

  test('a missing class, method or file fails only the tests that use it, by name', async () => {
    const versions = [
      LAB.replace('class Tally', 'class Count'),
      LAB.replace('down()', 'less()'),
      { 'other.ts': '' },
      `${LAB} }`,
    ];
    const { outcomes, runs } = await runJest(LAB, TESTS, { versions });
    expect(outcomes).toEqual([
      [PASSED, MISSING, MISSING, MISSING, MISSING, PASSED],
      [PASSED, PASSED, MISSING, PASSED, PASSED, PASSED],
      [...Array(5).fill(MISSING), PASSED],
      [...Array(5).fill('compile-error'), PASSED],
    ]);
    expect(runs.slice(0, 3).map((verdicts) => verdicts[2])).toMatchObject([
      { message: 'no export named Tally in lab.ts' },
      { message: 'no method named down in Tally' },
      { message: 'no file named lab.ts' },
    ]);
  });

  test('a hang while the file loads fails only the tests that need that part', async () => {
    const { outcomes } = await runJest(LAB, TESTS, {
      versions: [LAB.replace('return ++this.count', 'for (;;)')],
    });
    expect(outcomes).toEqual([[PASSED, PASSED, PASSED, PASSED, 'step-limit', PASSED]]);
  });

  test('aliases and a forgotten export are followed', async () => {
    const versions = [
      LAB.replace('export function add', 'function sum')
        .replace('class Tally', 'class Count')
        .replace('down()', 'less()'),
    ];
    const aliases = [
      { className: 'lab', expected: 'add', actual: 'sum' },
      { className: 'Count', expected: 'Tally', actual: 'Count' },
      { className: 'Count', expected: 'down', actual: 'less' },
    ];
    expect(otherThan(PASSED, await runJest(LAB, TESTS, { versions, aliases }))).toEqual([]);
  });

  test('tests that are made from the student’s data keep their places', async () => {
    const tests = `import { all } from './lab'; for (const n of all) test('n ' + n, () => expect(n).toBeLessThan(5)); test('end', () => {});`;
    const { outcomes } = await runJest('export const all = [1, 2];', tests, {
      versions: ['export const all = [9];'],
    });
    expect(outcomes).toEqual([['failed', 'exception', PASSED]]);
  });

  test('runs a test that could not be listed on the starter', async () => {
    const ids = ['lab.test.ts > group > inside'];
    const { outcomes } = await runJest('export {};', TESTS, { versions: [LAB, 'export {};'], ids });
    expect(outcomes).toEqual([[PASSED], [MISSING]]);
  });
});
