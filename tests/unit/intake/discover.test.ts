import fs from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';
import { discoverClass } from '../../../grader/intake/discover';
import { singleAttempt } from '../../../grader/intake/single-attempt';
import { loadAttempt } from '../../../grader/intake/load';
import { loadAssignment } from '../../../grader/assignment/load';
import { tempFolder, under, type Tree } from '../../support/folders';
import { many, nested, patched, withSize, zip } from '../../support/intake/archives';

const assignment = loadAssignment('twenty-four');
const work = { 'src/Expression.ts': 'export class Expression {}' };
const pair = { ...under('ada', work), 'bo.zip': zip(work) };

const discover = (tree: Tree, name = 'class', ignore: string[] = []) => {
  const folder = tempFolder(tree);
  return discoverClass(path.join(folder, name), assignment, {
    ignore: ignore.map((each) => path.join(folder, each)),
  });
};
const ids = async (...args: Parameters<typeof discover>) =>
  (await discover(...args)).entries.map(({ id }) => id);
const load = (content: Buffer) =>
  loadAttempt(singleAttempt(path.join(tempFolder({ 'w.zip': content }), 'w.zip')));
const paths = (loaded) => loaded.files?.map((file) => file.path) ?? loaded.reason;

describe('who is in the class', () => {
  test.each<[string, Tree, string[]]>([
    [
      'folders, archives and loose sources',
      { ...pair, 'cy.tar.gz': '', 'di.java': '', 'notes.pdf': '', '.DS_Store': '' },
      ['ada', 'bo', 'cy', 'di'],
    ],
    ['students named like build folders', { ...under('bin', work), ...under('out', work) }, ['bin', 'out']],
    ['a class wrapped in a folder', { ...under('submissions', pair), 'roster.csv': '' }, ['ada', 'bo']],
    ['a class of one', under('ada', { ...work, 'handin.zip': zip(work) }), ['ada']],
    ["one student's project", { ...work, 'package.json': '', 'tests/a.ts': '' }, ['class']],
    ["one student's loose files", { 'Expression.ts': '', 'GenericStack.ts': '' }, ['class']],
    ['a stray source file beside students', { ...pair, 'Expression.ts': '' }, ['Expression', 'ada', 'bo']],
    [
      'names that only look like Canvas',
      { 'cs_101_2026_ada.zip': '', 'cs_101_2026_bo.zip': '' },
      ['cs_101_2026_ada', 'cs_101_2026_bo'],
    ],
    [
      'names that only look like Sakai',
      { ...under('ada (1)', work), ...under('bo (1)', work) },
      ['ada (1)', 'bo (1)'],
    ],
  ])('%s, in a folder or a zip', async (_, tree, expected) => {
    expect(await ids(under('class', tree))).toEqual(expected);
    expect(await ids({ 'class.zip': zip(tree) }, 'class.zip')).toEqual(expected);
    expect(await ids({ 'class.zip': zip(under('class', tree)) }, 'class.zip')).toEqual(expected);
  });

  test('the output folder is left out, however deep it lies', async () => {
    const tree = under('class', { ...pair, 'graded/week1/index.html': '' });
    expect(await ids(tree, 'class', ['class/graded/week1'])).toEqual(['ada', 'bo']);
  });

  test('rivals for an id all stay, whatever their order, and late work renames nobody', async () => {
    const rivals = Object.entries({
      ...under('Doe', work),
      ...under('doe', work),
      'Doe.zip': zip(work),
      'Doe.jar': zip(work),
    });
    const idsOf = (entries) => ids({ 'c.zip': zip(Object.fromEntries(entries)) }, 'c.zip');
    const found = await idsOf(rivals);
    expect(found).toEqual(['Doe', 'Doe.jar', 'Doe.zip', expect.stringMatching(/^doe-\w{6}$/)]);
    expect(await idsOf([['Dan.zip', ''], ...rivals.toReversed()])).toEqual(['Dan', ...found]);
  });

  test('an unsafe path in a class zip stops only its own student', async () => {
    const listing = await discover({ 'c.zip': zip({ ...pair, 'ada/../../x': '', '../y': '' }) }, 'c.zip');
    const loaded = await Promise.all(listing.entries.map((entry) => loadAttempt(entry.attempts[0])));
    expect(loaded.map(paths)).toEqual([expect.stringContaining('unsafe path'), ['src/Expression.ts']]);
    expect(listing.warnings.join()).toContain('../y');
  });

  test.each<[Tree, string]>([
    [{}, 'no such file'],
    [{ 'class/.DS_Store': '' }, 'no submissions'],
    [{ class: zip(pair).subarray(0, 100) }, 'cut off'],
  ])('bad input is refused with its cause', async (tree, cause) => {
    await expect(discover(tree)).rejects.toMatchObject({
      name: 'InputError',
      message: expect.stringContaining(cause),
    });
  });
});

describe('loading', () => {
  test.each<[string, () => Buffer]>([
    ['limit of 2 MB', () => zip({ 'A.ts': ' '.repeat(2 ** 21 + 1) })],
    [
      'limit of 16 MB of source code',
      () => zip(Object.fromEntries([...'abcdefghi'].map((name) => [`${name}.ts`, Buffer.alloc(2 ** 21)])), 0),
    ],
    [
      'limit of 1,000 source files',
      () =>
        zip(
          many(1001, (index) => `${index}.java`),
          0,
        ),
    ],
    [
      'limit of 10,000 files',
      () =>
        zip(
          many(10_001, (index) => `${index}.png`),
          0,
        ),
    ],
    [
      'limit of 256 MB of unpacked data',
      () => patched(zip({ ...work, 'zeros.bin': '0' }), 'zeros.bin', withSize(2 ** 30)),
    ],
    [
      'limit of 256 MB of inner archives',
      () => patched(zip({ ...work, 'in.zip': '0' }), 'in.zip', withSize(2 ** 30)),
    ],
    ['archives are nested deeper than the limit of 5', () => nested(6, work)],
    ['nested deeper than the limit of 50', () => zip({ [`${'a/'.repeat(60)}A.ts`]: '' })],
    ['limit of 50 folders', () => zip({ [`${'a/'.repeat(20_000)}A.ts`]: '' })],
  ])('refuses past a limit: %s', async (limit, archive) => {
    expect(await load(archive())).toEqual({ kind: 'unreadable', reason: expect.stringContaining(limit) });
  });

  test('junk, build output and an old hand-in count for nothing', async () => {
    const junk = {
      ...many(1001, (index) => `node_modules/${index}.ts`),
      ...many(10_001, (index) => `bin/${index}.class`),
      '.fairmark/src/Expression.ts': '',
      'handin.zip': nested(6, work),
    };
    expect(paths(await load(zip({ ...work, ...junk }, 0)))).toEqual(['src/Expression.ts']);
  });

  test('a damaged extra archive is only a note', async () => {
    const loaded = await load(zip({ ...work, 'old.zip': 'PK' }));
    expect(loaded).toMatchObject({
      kind: 'loaded',
      notes: [{ message: expect.stringContaining('old.zip is cut off') }],
    });
  });

  (process.platform === 'linux' ? test : test.skip)(
    'links are not followed, and legacy names on disk open',
    async () => {
      const folder = tempFolder({ ...under('ada', work), 'bo/readme.txt': '' });
      fs.symlinkSync(path.join(folder, 'ada/src'), path.join(folder, 'bo/src'));
      fs.symlinkSync(path.join(folder, 'ada'), path.join(folder, 'cy'));
      fs.renameSync(path.join(folder, 'ada/src'), Buffer.from(`${folder}/ada/caf\xe9`, 'latin1'));
      const { entries } = await discoverClass(folder, assignment);
      const loaded = await Promise.all(entries.map((entry) => loadAttempt(entry.attempts[0])));
      const refusal = expect.stringContaining('links are never followed');
      expect(loaded.map(paths)).toEqual([['café/Expression.ts'], refusal, refusal]);
    },
  );

  test('any wrapping in folders and zips gives the same bytes', async () => {
    const name = fc.stringMatching(/^s[a-zA-Z0-9 '()[\]éß文_-]{1,8}$/);
    const layers = fc.array(fc.tuple(name, fc.constantFrom('/', '\\', '.zip', '.jar')), { maxLength: 4 });
    const property = fc.asyncProperty(layers, fc.uint8Array(), async (wrappers, bytes) => {
      const tree = wrappers.reduce<Tree>(
        (inner, [label, how]) =>
          how.startsWith('.')
            ? { [label + how]: zip(inner) }
            : { [label + how + Object.keys(inner)[0]]: Object.values(inner)[0] },
        { 'Expression.ts': bytes },
      );
      const loaded = await load(zip(tree));
      expect(loaded.kind === 'loaded' && loaded.files.map((file) => [...file.bytes])).toEqual([[...bytes]]);
    });
    await fc.assert(property, { seed: 7, numRuns: 60 });
  });

  test('a damaged byte anywhere never throws, and never changes the source unnoticed', async () => {
    const whole = zip(work);
    const property = fc.asyncProperty(
      fc.nat(whole.length - 1),
      fc.integer({ min: 1, max: 255 }),
      async (at, flip) => {
        const damaged = Buffer.from(whole);
        damaged[at] ^= flip;
        const loaded = await load(damaged);
        const texts =
          loaded.kind === 'loaded' ? loaded.files.map((file) => Buffer.from(file.bytes).toString()) : [];
        expect(texts.filter((text) => text !== '' && text !== work['src/Expression.ts'])).toEqual([]);
      },
    );
    await fc.assert(property, { seed: 7, numRuns: 200 });
  });
});
