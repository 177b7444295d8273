import path from 'node:path';
import ts from 'typescript';
import { ROOT, run } from '../../support/cli';
import { readTree, reference, tempFolder, template, under } from '../../support/folders';
import { grade, type Graded } from '../../support/grading';

type Edit = [file: string, find: string, replace: string];

function edited(...edits: Edit[]): Record<string, string> {
  const files = reference('boggle');
  for (const [name, find, replace] of edits) {
    expect(files[`src/${name}.ts`]).toContain(find);
    files[`src/${name}.ts`] = files[`src/${name}.ts`].replace(find, replace);
  }
  return files;
}

const ROLLS_ONLY: Edit = ['Game', 'new Board(letters)', 'new Board()'];
const ADDED_RULES_BROKEN: Edit[] = [
  ['Board', 'ABJMOQ', 'ABJMEQ'],
  ['Word', 'return 5;', 'return 4;'],
  ['Game', ' && !this.hasFound(word)', ''],
];
const SEVERAL: Edit[] = [
  ['Game', 'if (this.selected.includes(tile)) return false;', ''],
  ['Word', 'this.text.length', "this.text.replace('QU', 'Q').length"],
  ['Game', 'if (index >= 0) this', 'this'],
];

describe('a class', () => {
  let graded: Graded;
  const failed = (id: string) => graded.graded(id).checks.filter(({ score, maxScore }) => score < maxScore);

  beforeAll(async () => {
    const scoreless = edited(
      ['Game', '`score: ${this.score}`,', ''],
      ['Game', 'this.score += word.getPoints();', ''],
      ['Game', 'private score = 0;', ''],
    );
    const submissions = {
      ...under('given', edited(...SEVERAL)),
      ...under('rolled', edited(...SEVERAL, ROLLS_ONLY)),
      ...under('scoreless', scoreless),
      ...under('no-deselect', edited(['Game', 'removeFromSelected(', 'somethingElse(extra: boolean, '])),
    };
    graded = await grade(submissions, ['-a', 'boggle', '--seed', 'three', '--jobs', '1']);
  }, 120_000);

  test('mistakes cost the same on rolled boards as on given letters', () => {
    const losses = (id: string) => failed(id).map((check) => [check.id, check.score]);
    expect(losses('given')).toEqual([
      ['reuse', 0],
      ['deselect', 3],
      ['qu', 1],
    ]);
    expect(losses('rolled')).toEqual([['board', 2], ...losses('given')]);
    expect(graded.of('rolled').diagnoses).toEqual(graded.of('given').diagnoses);
  });

  test('a random game shrinks to the fewest moves, with its path on the board', () => {
    const failure = failed('given')[0].failures.find((each) => each.case === 'random-paths');
    const picture = failure?.evidence?.picture;
    expect(picture?.kind === 'grid' && picture.path?.length).toBeLessThanOrEqual(3);
    expect(failure?.evidence?.steps).toHaveLength(3);
  });

  test('a random game in which no tile is taken back earns nothing for deselecting', () => {
    expect(failed('no-deselect').find(({ id }) => id === 'deselect')?.score).toBe(0);
  });

  test('a score is never computed for a game that keeps none', () => {
    expect(failed('scoreless').map(({ id, score }) => [id, score])).toEqual(
      expect.arrayContaining([
        ['scoring', 0],
        ['display', 3],
      ]),
    );
  });
});

test('with the added rules switched off, breaking them costs nothing', async () => {
  const fixtures = readTree(path.join(ROOT, 'fixtures', 'boggle'));
  fixtures['assignment.json'] = fixtures['assignment.json'].replaceAll(
    '"origin": "added"',
    '"enabled": false',
  );
  const submissions = under('lenient', edited(...ADDED_RULES_BROKEN));
  const graded = await grade(submissions, ['-a', tempFolder(fixtures), '--seed', 'test', '--jobs', '1']);
  expect(graded.graded('lenient')).toMatchObject({ score: 58, maxScore: 58, diagnoses: [] });
}, 120_000);

test('the console survives unknown commands, words for numbers, CRLF and the end of input', async () => {
  const sources = Object.entries({ ...template('boggle'), ...reference('boggle') }).filter(([name]) =>
    name.endsWith('.ts'),
  );
  const compilerOptions = { module: ts.ModuleKind.CommonJS, target: ts.ScriptTarget.ES2022 };
  const scripts = sources.map(([name, text]) => [
    name.replace(/ts$/, 'js'),
    ts.transpileModule(text, { compilerOptions }).outputText,
  ]);
  const cwd = tempFolder({ ...Object.fromEntries(scripts), 'dictionary.txt': 'quad\n' });

  const input = 'what\ns\none two\r\n S \r\n1, 2\r\ns\n9 9\nl\ns';
  const { code, stdout, stderr } = await run(process.execPath, [path.join('src', 'provided', 'main.js')], {
    cwd,
    input,
  });
  expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
  expect(stdout).toMatch(
    /Please type s, d.*Please type two.*selected\[\w+\].*Invalid selection!.*: \[\w+\]\n.*Please type two/s,
  );
}, 60_000);
