import path from 'node:path';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { loadAttempt } from '../../../grader/intake/load';
import { singleAttempt } from '../../../grader/intake/single-attempt';
import { tempFolder, under } from '../../support/folders';
import { tar, zip } from '../../support/intake/archives';

const WORK = { 'src/Counter.ts': 'export class Counter {}', [`café/${'long/'.repeat(30)}Größe.ts`]: '// é' };

async function load(name: string, bytes: Buffer) {
  const loaded = await loadAttempt(singleAttempt(path.join(tempFolder({ [name]: bytes }), name)));
  if (loaded.kind === 'unreadable') return loaded.reason;
  return Object.fromEntries(loaded.files.map((file) => [file.path, Buffer.from(file.bytes).toString()]));
}

test.each(['hw.tar', 'hw.tgz', 'HW.TAR.GZ', 'hw.tar-1.gz', 'hw.tar (1).gz', 'hw.zip'])(
  '%s gives the same files, whatever kind of archive it really is',
  async (name) => {
    const junk = { './._src': '\0\x05', './node_modules/x/Counter.ts': 'x'.repeat(3 * 2 ** 20) };
    const plain = await tar({ './': { type: 'directory' }, ...junk, ...under('.', WORK) });
    for (const bytes of [plain, gzipSync(plain), zip(WORK)]) expect(await load(name, bytes)).toEqual(WORK);
  },
);

test('tars and zips may hold each other', async () => {
  const inner = gzipSync(await tar({ 'b.zip': zip(WORK) }));
  expect(await load('hw.zip', zip({ 'a.tgz': inner }))).toEqual(under('a.tgz/b.zip', WORK));
});

test.each([
  ['outside its archive', { '../Counter.ts': 'x' }],
  ['outside its archive', { '/Counter.ts': 'x' }],
  ['links are never followed', { 'Counter.ts': { type: 'symlink', linkname: 'other.ts' } }],
  ['links are never followed', { 'Counter.ts': { type: 'link', linkname: 'other.ts' } }],
  ['limit of 2 MB', { 'Counter.ts': ' '.repeat(3 * 2 ** 20) }],
])('a tar is refused as a zip is: %s', async (cause, tree) => {
  expect(await load('hw.tgz', gzipSync(await tar(tree)))).toContain(cause);
});

test('an entry past the limit is refused by its header', async () => {
  const header = (await tar({ 'video.mp4': '' })).subarray(0, 512);
  header.write((300 * 2 ** 20).toString(8).padStart(11, '0'), 124);
  const sum = header.fill(' ', 148, 156).reduce((total, byte) => total + byte, 0);
  header.write(`${sum.toString(8).padStart(6, '0')}\0`, 148);
  expect(await load('hw.tar', header)).toContain('limit of 256 MB');
});

test('a gzipped file that is no tar is named as such', async () => {
  expect(await load('hw.tgz', gzipSync('class Counter {}'.repeat(99)))).toContain('holds no tar archive');
});

test('a tar.gz that is cut off anywhere is never graded in part', async () => {
  const whole = gzipSync(await tar(WORK));
  const property = fc.asyncProperty(fc.nat(whole.length - 1), async (length) => {
    expect(await load('hw.tgz', whole.subarray(0, length))).toMatch(/^hw.tgz is /);
  });
  await fc.assert(property, { seed: 5, numRuns: 40 });
});
