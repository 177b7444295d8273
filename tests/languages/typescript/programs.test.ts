import { spawnSync } from 'node:child_process';
import path from 'node:path';
import ts from 'typescript';
import { tempFolder } from '../../support/folders';
import { AS_IN_NODE, PRINTED, STDIN } from './programs';
import { run } from './support';

const LIMITS = { steps: 200_000, memoryMegabytes: 32, outputCharacters: 100_000 };

/** Each text as a program of its own. */
async function inSandbox(texts: string[], stdin = STDIN) {
  const names = texts.map((_, index) => `p${index}.ts`);
  const { runs, notes } = await run(
    Object.fromEntries(names.map((name, index) => [name, `// @ts-nocheck\n${texts[index]}`])),
    names.map((main) => ({ requests: [{ op: 'program', main, args: ['-v', 'a b'], stdin }] })),
    { roots: names, limits: LIMITS },
  );
  expect(notes).toEqual([]);
  return runs.map(({ answers }) => JSON.parse(JSON.stringify(answers[0])));
}

function inNode(text: string) {
  const isModule = /^(import|await) /m.test(text);
  const compilerOptions = { target: ts.ScriptTarget.ES2022, module: ts.ModuleKind.ESNext };
  const file = isModule ? 'main.mjs' : 'main.cjs';
  const cwd = tempFolder({ [file]: ts.transpileModule(text, { compilerOptions }).outputText });
  const { stdout, status } = spawnSync(process.execPath, [path.join(cwd, file), '-v', 'a b'], {
    cwd,
    input: STDIN,
    encoding: 'utf8',
  });
  return { stdout, status };
}

const stdoutOf = ({ dialogue }) =>
  dialogue.map(({ stream, text }) => (stream === 'out' ? text : '')).join('');

test('programs print and end as in Node', async () => {
  const texts = [PRINTED, ...AS_IN_NODE];
  const answers = await inSandbox(texts);
  answers.forEach((answer, index) => {
    const status = answer.verdict === 'exception' ? 1 : (answer.value ?? answer.message);
    expect({ text: texts[index], stdout: stdoutOf(answer), status }).toEqual({
      text: texts[index],
      ...inNode(texts[index]),
    });
  });
});

// Through a pipe, Node would lose or merge these lines.
test.each([
  `const rl = require('readline/promises').createInterface({ input: process.stdin, output: process.stdout });
   const nap = () => new Promise((wake) => setTimeout(wake, 500));
   async function main() { await nap(); const a = await rl.question('? '); await nap(); console.log(+a + +(await rl.question('? '))); }
   main();`,
  `const rl = require('readline').createInterface(process.stdin, process.stdout), ask = require('util').promisify(rl.question).bind(rl);
   const late = setTimeout(() => process.exit(1), 5000);
   console.log(+(await ask('? ')) + +(await ask('? '))); clearTimeout(late); export {};`,
  `const ask = () => new Promise((done) => { process.stdout.write('? '); process.stdin.once('data', done); });
   ask().then((a) => ask().then((b) => console.log(+a + +b)));`,
  `const fs = require('fs'), ask = () => { const b = Buffer.alloc(99); fs.writeSync(1, '? '); return +b.toString('utf8', 0, fs.readSync(0, b)); };
   console.log(ask() + ask());`,
  `const rl = require('readline').createInterface(process.stdin, process.stdout), spinner = setInterval(() => {});
   rl.question('? ', (a) => rl.question('? ', (b) => { console.log(+a + +b); clearInterval(spinner); }));`,
  `import promptSync from 'prompt-sync'; const prompt = promptSync({ sigint: true }); console.log(+prompt('? ') + +prompt('? '));`,
  `import * as input from 'readline-sync'; console.log(input.questionInt('? ') + +input.question('? '));`,
])('lines arrive as if typed for %j', async (text) => {
  const [{ dialogue, value }] = await inSandbox([text]);
  expect([value, ...dialogue.map((turn) => turn.text)]).toEqual([0, '? ', '3\n', '? ', '4\n', '7\n']);
});

test('what a program lacks is never hidden by its exit, and a rejection names its line', async () => {
  expect(
    await inSandbox([
      'try { fetch("a"); } catch { process.exit(0); }',
      'try { JSON.parse("{"); } catch (error) { console.log(error.message); }',
      'async function main() {\n  throw new Error("lost");\n}\nmain();',
    ]),
  ).toMatchObject([
    { verdict: 'unsupported' },
    { verdict: 'unsupported' },
    { verdict: 'exception', location: { line: 3 } },
  ]);
});
