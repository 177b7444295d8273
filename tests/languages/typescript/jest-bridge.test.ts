import fs from 'node:fs';
import path from 'node:path';
import type { Request } from '../../../grader/languages/protocol';
import { tempFolder } from '../../support/folders';
import { AS_IN_NODE, PRINTED, STDIN } from './programs';
import { run } from './support';
import { CALLS, VALUES } from './values';

// The native runtime reads the sandbox's driver from the built files.
const { nativeProgram } = jest.requireActual('../../../dist/languages/typescript/jest/native-program');
const limits = { steps: 200_000, memoryMegabytes: 32, outputCharacters: 100_000 };

/** The answers to each request, in a session of its own, from the sandbox and from the jest bridge. */
async function bothViews(files: Record<string, string>, requests: Request[]) {
  const roots = Object.keys(files);
  const sessions = requests.map((request) => ({ requests: [request] }));
  const { runs, problems } = await run(files, sessions, { roots, limits });
  const sources = roots.map((name) => ({
    path: `src/${name}`,
    origin: name,
    text: files[name],
    provided: false,
  }));
  const program = nativeProgram({ sources, roots, limits }, tempFolder(files), jest);
  const bridge = [];
  for (const request of requests)
    bridge.push(...(await (await program.start({ seed: 'test' })).run([request])));
  return JSON.parse(JSON.stringify({ sandbox: runs.map(({ answers }) => answers[0]), bridge, problems }));
}

test('whole programs run alike in both', async () => {
  const whole = fs.readFileSync(path.join(__dirname, '../conformance/Whole.ts'), 'utf8');
  const files = Object.fromEntries(
    [PRINTED, ...AS_IN_NODE, whole].map((text, index) => [`p${index}.ts`, `// @ts-nocheck\n${text}`]),
  );
  const { sandbox, bridge } = await bothViews(
    files,
    Object.keys(files).map((main) => ({ op: 'program', main, args: ['fail'], stdin: STDIN })),
  );
  expect(bridge).toEqual(sandbox);
  expect(bridge.at(-1)).toMatchObject({
    thrown: { message: 'on purpose' },
    location: { source: expect.stringContaining('throw') },
  });
});

test('arguments fit their types, and results show their structure, in both', async () => {
  const { sandbox, bridge, problems } = await bothViews(
    { 'Main.ts': VALUES },
    CALLS.map(([method, args, , options]) => ({
      op: 'call-static',
      className: 'Main',
      method,
      args,
      structure: true,
      ...options,
    })),
  );
  expect(problems).toEqual([]);
  expect(sandbox).toMatchObject(CALLS.map(([, , answer]) => answer));
  expect(bridge).toEqual(sandbox);
});
