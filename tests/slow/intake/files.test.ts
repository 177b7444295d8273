import fs from 'node:fs';
import path from 'node:path';
import iconv from 'iconv-lite';
import { reference, tempFolder, template, under, type Tree } from '../../support/folders';
import { grade, type Graded } from '../../support/grading';
import { describeWithJdk } from '../../support/tools';
import { asEncrypted, asLink, mapTree, patched, renamed, withSize, zip } from '../../support/intake/archives';

function messyClass(language: 'typescript' | 'java', extension: string): Tree {
  const good = reference('twenty-four', language);
  const starter = template('twenty-four', language);
  const main = `src/Expression.${extension}`;
  const other = `${good[main]}\nclass Unused {}\n`;
  const locked = Object.keys(starter).find((name) => name.includes('provided/') && name.endsWith(extension));
  const accented = mapTree(good, (text) => `// café\n${text}`.replaceAll('\n', '\r\n')) as Record<
    string,
    string
  >;
  const junk = {
    [`__MACOSX/src/._Expression.${extension}`]: '\0\x05',
    [`node_modules/x/Expression.${extension}`]: 'x'.repeat(3 * 2 ** 20),
    [`.git/Expression.${extension}`]: other,
    [`dist/Expression.${extension}`]: other,
    [`${main}~`]: other,
    'src/Expression.class': 'stale',
    'tests/Expression.test.ts': 'not even code',
    'tsconfig.json': '{"compilerOptions": {"noCheck": true}}',
  };
  const legacy = zip(under('caf#', good));
  return {
    ...under('clean', good),
    'junk.zip': zip({ ...good, ...junk }),
    'zip in zip.zip': zip({
      'work/final.zip': zip(renamed(under('hw', good), (name) => name.replaceAll('/', '\\'))),
    }),
    'legacy.zip': Buffer.from(legacy.toString('latin1').replaceAll('caf#/', 'caf\x82/'), 'latin1'),
    ...under(
      "Zoë O'Neil [2] (late)",
      renamed(
        mapTree(accented, (text) => iconv.encode(text, 'utf-16le', { addBOM: true })),
        (name) => path.posix.basename(name).toLowerCase(),
      ),
    ),
    ...under('edited', {
      ...mapTree(accented, (text) => iconv.encode(text, 'windows-1252')),
      [locked]: `${starter[locked]}// my change\n`,
    }),
    ...under('two', { ...under('a', good), ...under('b', { ...good, [main]: other }) }),
    'empty.zip': '',
    'nothing.zip': zip({}),
    'cut.zip': zip(good).subarray(0, 500),
    'secret.zip': patched(zip(good), main, asEncrypted),
    'packed.rar': 'Rar!\x1a\x07\0',
    'renamed.zip': 'Rar!\x1a\x07\0',
    'escape.zip': zip({ ...good, '../outside.txt': 'x' }),
    'absolute.zip': zip({ ...good, '/outside.txt': 'x' }),
    'link.zip': patched(zip({ ...good, [main]: `../../clean/${main}` }), main, asLink),
    'bomb.zip': patched(zip(good), main, withSize(2 ** 31)),
    'liar.zip': patched(zip({ [main]: ' '.repeat(2 ** 22) }), main, withSize(100)),
    'Doe_HW4.jar': zip({ 'Expression.class': 'compiled', 'META-INF/MANIFEST.MF': '' }),
    'roster.csv': 'id\nclean\n',
  };
}

function suite(language: 'typescript' | 'java', extension: string) {
  let run: Graded;
  let folder: string;
  beforeAll(async () => {
    folder = tempFolder(under('class', messyClass(language, extension)));
    const options = language === 'java' ? ['--unconfined'] : [];
    const out = path.join(folder, 'class', 'out');
    run = await grade(path.join(folder, 'class'), ['-a', 'twenty-four', '--jobs', '1', ...options], { out });
  });

  test.each(['clean', 'junk', 'zip in zip', 'legacy', "Zoë O'Neil [2] (late)"])(
    '%s gets full marks',
    (id) => {
      expect(run.of(id)).toMatchObject({ status: 'graded', score: 100, language });
    },
  );

  test('names are kept as the student wrote them, and a wrong case gets a note', () => {
    expect(run.graded('legacy').files).toContain(`café/src/Expression.${extension}`);
    expect(JSON.stringify(run.of("Zoë O'Neil [2] (late)").notes)).toContain(
      `expression.${extension} was graded as Expression`,
    );
  });

  test('an edited locked file is shown, and costs only its own check', () => {
    const { lockedEdits, checks } = run.graded('edited');
    expect(lockedEdits).toEqual([
      { file: expect.stringContaining('provided/'), diff: expect.stringContaining('\n+// my change\n') },
    ]);
    expect(checks.filter((check) => check.score < check.maxScore)).toHaveLength(1);
  });

  test.each([
    ['two', `a/src/Expression.${extension} and b/src/Expression.${extension}`],
    ['empty', '0 bytes'],
    ['nothing', 'empty archive'],
    ['cut', 'cut off'],
    ['secret', 'encrypted'],
    ['packed', 'packed.rar is a kind of archive that is not read'],
    ['renamed', 'RAR archive'],
    ['escape', 'outside its archive'],
    ['absolute', 'outside its archive'],
    ['link', 'links are never followed'],
    ['bomb', 'limit of 2 MB'],
    ['liar', 'does not match the size'],
    ['Doe_HW4', 'Compiled files are never run'],
  ])('%s needs review: %s', (id, cause) => {
    expect(run.of(id)).toMatchObject({
      status: 'needs-review',
      score: null,
      reason: expect.stringContaining(cause),
    });
  });

  test('the roster and the output folder are no students, and nothing is written outside', () => {
    expect(run.results.submissions).toHaveLength(19);
    expect(run.results.warnings.join()).toContain('roster.csv');
    expect(fs.readdirSync(folder)).toEqual(['class']);
  });
}

describe('a messy TypeScript class', () => suite('typescript', 'ts'));
describeWithJdk()('a messy Java class', () => suite('java', 'java'));
