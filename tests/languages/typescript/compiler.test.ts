import { call, invoke, make, run } from './support';

const HELPER = 'export class Helper { get() { return 7; } }';
const main = (imports: string, exported = 'export') =>
  `${imports}\n${exported} class Main { run() { return new Helper().get(); } }`;
const RUN = { requests: [make(), call('run')] };

describe('slips in imports and exports are graded with a note', () => {
  test.each([
    ['the wrong letter case', main(`import { Helper } from './helper';`), HELPER],
    ['a .ts ending', main(`import { Helper } from './Helper.ts';`), HELPER],
    ['no leading dot', main(`import { Helper } from 'Helper';`), HELPER],
    ['the wrong folder', main(`import { Helper } from '../lib/Helper';`), HELPER],
    ['a default root', main(`import { Helper } from './Helper';`, 'export default'), HELPER],
    [
      'a default imported by name',
      main(`import { Helper } from './Helper';`),
      HELPER.replace('export', 'export default'),
    ],
    ['a name imported as default', main(`import Helper from './Helper';`), HELPER],
    ['a root that nothing imports has no export', main(`import { Helper } from './Helper';`, ''), HELPER],
    ['no import or export', main('', ''), HELPER.replace('export', '')],
  ])('%s', async (_, Main, Helper) => {
    const { results, problems, notes } = await run({ 'Main.ts': Main, 'Helper.ts': Helper }, [RUN]);
    expect(problems).toEqual([]);
    expect(results[0][1]).toBe(7);
    expect(notes.length).toBeGreaterThan(0);
  });
});

test.each([
  'export default class { run() { return 7; } }',
  `import { createRequire } from 'module';\nconst require = createRequire(import.meta.url);\nexport class Main { run() { return require('os').EOL.length + 6; } }`,
  'export const Main = class { run = () => 7; };',
  'class Main { run() { return 7; } }\nmodule.exports = { Main };',
  'class Main { run() { return 7; } }\nexport = Main;',
  '#!/usr/bin/env node\nconst __dirname = 7;\nclass Main { run() { return __dirname; } }\nexport { Main };',
])('runs the class in %j', async (Main) => {
  expect((await run({ 'Main.ts': Main }, [RUN])).results[0][1]).toBe(7);
});

test.each(['my (2) "é"/Helper.ts', 'Helper.TS', 'Helper.mts', 'Helper.tsx'])(
  'a file may be named %s',
  async (name) => {
    const files = {
      'Main.ts': main(`import { Helper } from './Helper';`),
      [name]: HELPER.replace('return 7', 'throw new Error()'),
    };
    const { runs, problems } = await run(files, [RUN]);
    expect(problems).toEqual([]);
    expect(runs[0].answers[1]).toMatchObject({ verdict: 'exception', location: { file: name } });
  },
);

test('an import may end in .js', async () => {
  const files = { 'Main.ts': main(`import { Helper } from './Helper.js';`), 'Helper.ts': HELPER };
  expect(await run(files, [RUN])).toMatchObject({ problems: [], notes: [], results: [[{}, 7]] });
});

describe('problems', () => {
  test('a program that never calls its main is told so, and not to export it', async () => {
    const { notes } = await run({ 'Main.ts': 'function ask() {}\nfunction main() { ask(); }' }, []);
    expect(notes).toMatchObject([
      { message: expect.stringContaining('never called'), location: { line: 2 } },
    ]);
  });

  test('what is imported without an export is graded, and is a type error in its own file', async () => {
    const files = {
      'Main.ts': main(`import { Helper } from './Helper';`, ''),
      'Helper.ts': HELPER.replace('export', ''),
      'provided/Start.ts': `import { Main } from '../Main'; import { Helper } from '../Helper';`,
    };
    expect(await run(files, [RUN])).toMatchObject({
      problems: [
        {
          kind: 'type',
          message: expect.stringContaining('Main is not exported'),
          location: { file: 'Main.ts', line: 2 },
        },
        { kind: 'type', location: { file: 'Helper.ts', line: 1 } },
      ],
      notes: [],
      results: [[{}, 7]],
    });
  });

  test('a file that was not handed in is named', async () => {
    const { problems } = await run({ 'Main.ts': main(`import { Helper } from './Helper.js';`) });
    expect(problems).toMatchObject([
      { kind: 'compile', message: expect.stringMatching(/^Helper\.ts is missing/) },
    ]);
  });

  const BRACED = [
    'export class Main {',
    '  run(a: number,',
    '      b: number) {',
    '    if (/[{]/.test(`${a}}`)) { // }',
    '      return "{";',
    '    }',
    '    return b;',
    '  }',
    '  other() {',
    '  }',
    '}',
  ];
  test.each([
    [BRACED.toSpliced(5, 1), 4, /closing brace .* missing.* before line 6/],
    [BRACED.toSpliced(7, 1), 3, /closing brace .* missing.* before line 8/],
    [BRACED.toSpliced(10, 1), 1, /closing brace .* missing.* end of the file/],
    [BRACED.toSpliced(6, 0, '    }'), 7, /extra closing brace/],
    [[...BRACED, '}'], 12, /extra closing brace/],
  ])('an odd brace is called one (%#)', async (lines, line, message) => {
    const { problems } = await run({ 'Main.ts': lines.join('\n') });
    expect(problems).toMatchObject([
      { kind: 'compile', message: expect.stringMatching(message), location: { line } },
    ]);
  });

  test('a type error is reported, and the code still runs', async () => {
    const { problems, results } = await run(
      { 'Main.ts': 'export class Main {\n run(): string { return 7; } }' },
      [RUN],
    );
    expect(problems).toMatchObject([{ kind: 'type', location: { file: 'Main.ts', line: 2 } }]);
    expect(results[0][1]).toBe(7);
  });

  test('whatever an editor accepts of Node and the DOM is no error', async () => {
    const Main = `import { readdirSync } from 'node:fs'; import pad from 'left-pad';
      export class Main { canvas?: HTMLCanvasElement; timer?: NodeJS.Timer; run() { return [readdirSync('.'), pad, process.pid, name]; } }`;
    expect((await run({ 'Main.ts': Main })).problems).toEqual([]);
    expect((await run({ 'Main.ts': `${Main}\nconsole.log(typo);` })).problems).toMatchObject([
      { location: { line: 3 } },
    ]);
  });

  test.each([
    ['a syntax error', 'export class Broken {\n get( { } }', 2],
    ['a name declared twice', 'export class Broken {}\nlet a = 1; let a = 2;', 2],
    ['deep nesting', `export class Broken { a = ${'('.repeat(50_000)}1${')'.repeat(50_000)}; }`, 1],
  ])('%s fails only what needs the file', async (_, Broken, line) => {
    const files = {
      'Broken.ts': Broken,
      'Main.ts': `import { Broken } from './Broken'; export class Main { run(unused?: Broken) { return 7; } }`,
      'User.ts': `import { Broken } from './Broken'; export class User { part = new Broken(); }`,
    };
    const { results, problems } = await run(
      files,
      [{ requests: [make('User'), make('Broken'), make('User'), ...RUN.requests] }],
      { roots: ['Main', 'User'] },
    );
    expect(problems[0]).toMatchObject({ kind: 'compile', location: { file: 'Broken.ts', line } });
    expect(problems.filter(({ location }) => location.file !== 'Broken.ts')).toEqual([]);
    expect(results[0]).toMatchObject(['compile-error', 'compile-error', 'compile-error', {}, 7]);
  });

  test('files that no root needs are left out, unless a root is nowhere to be found', async () => {
    const files = {
      'MainOld.ts': 'export class Main { run() { return 1 +; } }',
      'Main.ts': 'export class Main { run() { return 7; } }',
    };
    expect(await run(files, [RUN])).toMatchObject({ problems: [], results: [[{}, 7]] });
    expect((await run(files, [], { roots: ['Other'] })).problems).toHaveLength(1);
  });

  test('the compiler reads nothing outside the submission', async () => {
    const outside = JSON.stringify(require.resolve('../../support/cli').replace(/\.ts$/, ''));
    const { problems, results } = await run(
      { 'Main.ts': `import { ROOT } from ${outside};\nexport const run = () => ROOT;` },
      [{ requests: [invoke('run')] }],
    );
    expect(problems).toMatchObject([{ message: expect.stringContaining('cli.ts is missing') }]);
    expect(results).toEqual([['compile-error']]);
  });
});

test.each([
  [
    'beside its user',
    {
      'Main.ts': `export class Pile { top() { return 0; } }\nexport class Main { run() { return new Pile().top(); } }`,
    },
  ],
  [
    'in a broken file',
    {
      'Pile.ts': 'export default class Pile { top( }',
      'Main.ts': `import Pile from './Pile'; export class Main { run() { return new Pile().top(); } }`,
    },
  ],
  [
    'that is missing',
    { 'Main.ts': `import { Pile } from './Pile'; export class Main { run() { return new Pile().top(); } }` },
  ],
])('a stand-in replaces a class %s', async (_, files) => {
  const text = `import { Shape } from './Shape';\nexport class Stack implements Shape { top() { return 7; } }`;
  expect((await run(files, [RUN], { substitute: { className: 'Pile', text } })).results[0][1]).toBe(7);
});

test('the outline holds members, types, comments and supertypes', async () => {
  const Main = `// By a sample student
    interface Sized { /** How many. */ size(): number }
    class Base { protected shared = true; }
    /** A pile. */
    export class Main<E> extends Base implements Sized {
      #items: E[] = [];
      constructor(private readonly name: string, bound = 9) { super(); }
      size() { return this.#items.length; }
      /**
       * The top.
       */
      static peek = <T,>(pile: Main<T>): T | undefined => pile.#items[0];
    }`;
  const { outline } = await run({ 'Main.ts': Main });
  expect(outline.classes.at(-1)).toMatchObject({
    name: 'Main',
    typeParameters: 1,
    supertypes: ['Base', 'Sized'],
    header: 'By a sample student\nA pile.',
    doc: 'A pile.',
    members: [
      { name: 'items', visibility: 'private', type: { kind: 'list', element: { kind: 'type-parameter' } } },
      { kind: 'constructor', requiredParameters: 1, parameters: [{ kind: 'string' }, { kind: 'number' }] },
      { name: 'name', kind: 'field', visibility: 'private' },
      { name: 'size', type: { kind: 'number' }, doc: null, inheritsDoc: true },
      { name: 'peek', kind: 'method', isStatic: true, doc: 'The top.', type: { kind: 'type-parameter' } },
      { name: 'shared', declaredIn: 'Base', type: { kind: 'boolean' } },
    ],
  });
});

test('uses come from resolved references', async () => {
  const Main = `import { Queue } from 'collections'; import * as fs from 'fs';
    import { Stack } from 'Stack';
    export class Main {
      harmless(console: { log(): void }, prompt: string) { console.log(); return [prompt, new Stack(), new Queue(), fs.readFileSync('stack.txt'), 'console.log']; }
      talk() { process.stdout.write('?'); console.error(fs.readFileSync(0, 'utf8')); }
    }`;
  const { outline } = await run({ 'Main.ts': Main, 'Stack.ts': 'export class Stack {}' });
  expect(outline.uses.map(({ kind, what, member }) => `${member} ${kind} ${what}`)).toEqual([
    'talk console-output process.stdout.write',
    'talk console-output console.error',
    'talk console-input fs.readFileSync(0)',
  ]);
});

test('handing text to the language is a use, under any name', async () => {
  const uses = [
    'return eval(text);',
    'return (0, eval)(text);',
    'const run = eval; return run(text);',
    'return new Function(text)();',
    'return (globalThis as any)["eval"](text);',
    'const { Function: Make } = globalThis; return Make(text)();',
    'return (() => 0).constructor(text)();',
    'return runInNewContext(text);',
    'return require("vm").runInThisContext(text);',
  ];
  const harmless = [
    'const own = { eval: (f: Function) => f instanceof Function }; return own.eval(Function.prototype.call);',
    'return [this.constructor, this.constructor.name, text.constructor === String];',
  ];
  const methods = [...uses, ...harmless].map((body, index) => `f${index}(text: string) { ${body} }`);
  const Main = `import { runInNewContext } from 'node:vm'; export class Main { ${methods.join('\n')} }`;
  const { outline } = await run({ 'Main.ts': Main });
  expect(outline.uses.map(({ kind, member }) => `${member} ${kind}`)).toEqual(
    uses.map((_, index) => `f${index} code-evaluation`),
  );
});

test('a member inherits its comment only where there is one to inherit from', async () => {
  const Main = `const Base = class { size() { return 0; } top() {} };
    export class Main extends Base {
      /** {@inheritDoc} */ size() { return 1; }
      /** @inheritdoc */ own() {}
    }`;
  expect((await run({ 'Main.ts': Main })).outline.classes.at(-1)?.members).toMatchObject([
    { name: 'size', doc: null, inheritsDoc: true },
    { name: 'own', inheritsDoc: false },
    { name: 'top', declaredIn: 'Base' },
  ]);
});
