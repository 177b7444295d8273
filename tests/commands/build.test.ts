import { ROOT, run } from '../support/cli';

async function evaluate(script: string) {
  const { stdout, stderr } = await run(process.execPath, ['-e', script], { cwd: ROOT });
  expect(stderr).toBe('');
  return JSON.parse(stdout);
}

test("an assignment's schemas need no compiler, and any other schema gets one", async () => {
  const seen = await evaluate(`
    const { conforms } = require('./dist/support/validate');
    const { Manifest } = require('./dist/assignment/schemas/manifest');
    const manifest = require('./dist/support/read-json').readJson('fixtures/memory/assignment.json');
    const judge = (schema, ...values) => [...values.map((each) => conforms(schema, each)), require.resolve('ajv') in require.cache];
    console.log(JSON.stringify([
      judge(Manifest, manifest, { ...manifest, title: '' }),
      judge({ type: 'string', minLength: 2 }, 'ab', 'a'),
    ]));`);
  expect(seen).toEqual([
    [true, false, false],
    [true, false, true],
  ]);
});

test('a built validator agrees with Ajv on suites that are spoilt at random', async () => {
  const verdicts = await evaluate(`
    const { conforms } = require('./dist/support/validate');
    const { AJV_OPTIONS, validatorFile } = require('./dist/support/validators');
    const { Suite } = require('./dist/assignment/schemas/suite');
    const random = new (require('./dist/support/random').SeededRandom)('spoilt');
    const plain = new (require('ajv').Ajv)(AJV_OPTIONS).compile(Suite);
    const placesIn = (data) => Object.entries(data).flatMap(([key, part]) =>
      [[data, key], ...(typeof part === 'object' && part !== null ? placesIn(part) : [])]);
    fs.accessSync(validatorFile(Suite));
    console.log(JSON.stringify(Array.from({ length: 600 }, () => {
      const id = random.pick(['accounts', 'queue', 'receipt']);
      const suite = JSON.parse(fs.readFileSync('examples/' + id + '/suites/cases.json', 'utf8'));
      const [owner, key] = random.pick(placesIn(suite));
      owner[random.pick([key, key, 'extra'])] = random.pick([null, -1, 'text', [], {}, { $any: 1 }]);
      return [conforms(Suite, suite), plain(suite)].join();
    })));`);
  expect(new Set(verdicts)).toEqual(new Set(['true,true', 'false,false']));
});

test('the meter refuses a QuickJS in which its guesses were not checked', async () => {
  const message = await evaluate(`
    const wasm = fs.readFileSync(require.resolve('@jitl/quickjs-wasmfile-release-sync/wasm'));
    wasm[wasm.length - 1] ^= 1;
    import('./scripts/build/meter.mjs').then(({ metered }) => metered(wasm)).catch((error) => console.log(JSON.stringify(error.message)));`);
  expect(message).toContain('QuickJS has changed');
});
