import fs from 'node:fs';
import path from 'node:path';
import { randomUUID } from 'node:crypto';
import { ROOT, run } from '../../support/cli';

const CACHE = path.join(fs.realpathSync(path.join(ROOT, 'node_modules')), '.cache', 'fairmark');

/** Validates a right and a wrong value in a fresh process, and says whether that loaded Ajv's compiler. */
async function validateOnce(word) {
  const script = `
    const { conforms } = require('./dist/support/validate');
    const schema = { type: 'string', minLength: 2, const: '${word}' };
    const verdicts = [conforms(schema, '${word}'), conforms(schema, 'other')];
    console.log(JSON.stringify({ verdicts, compiled: require.resolve('ajv') in require.cache }));`;
  return JSON.parse((await run(process.execPath, ['-e', script], { cwd: ROOT })).stdout);
}

test('a validator is compiled once, and again if its file is damaged', async () => {
  const word = randomUUID();
  const verdicts = [true, false];
  expect(await validateOnce(word)).toEqual({ verdicts, compiled: true });
  const [file] = fs
    .readdirSync(CACHE)
    .filter((name) => name.endsWith('.cjs'))
    .map((name) => path.join(CACHE, name))
    .filter((each) => fs.readFileSync(each, 'utf8').includes(word));
  try {
    expect(await validateOnce(word)).toEqual({ verdicts, compiled: false });
    for (const damaged of ['', 'module.exports = function (']) {
      fs.writeFileSync(file, damaged);
      expect(await validateOnce(word)).toEqual({ verdicts, compiled: true });
    }
  } finally {
    fs.rmSync(file);
  }
});
