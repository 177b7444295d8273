import path from 'node:path';
import fc from 'fast-check';
import { arrange } from '../../../grader/intake/arrange';
import { loadWork } from '../../../grader/judge/work';
import { loadAssignment } from '../../../grader/assignment/load';
import { ROOT } from '../../support/cli';
import { reference, tempFolder, template, under, type Tree } from '../../support/folders';
import { mapTree, renamed } from '../../support/intake/archives';

const [twentyFour, memory, boggle] = ['twenty-four', 'memory', 'boggle'].map((id) => loadAssignment(id));
const good = reference('twenty-four');
const java = reference('boggle', 'java');
const changed = (text: string) => `${text}\nclass Extra {}\n`;
const other = changed(good['src/Expression.ts']);
const flat = (tree: Tree) => renamed(tree, (name) => name.split('/').at(-1));
const raw = (tree: Tree) => Object.entries(tree).map(([path, text]) => ({ path, bytes: Buffer.from(text) }));

function ready(tree: Tree, assignment = twentyFour, options = {}) {
  const arranged = arrange(raw(tree), assignment, options);
  if (arranged.kind !== 'ready') throw new Error(arranged.reason);
  const at = (path: string) => arranged.sources.find((source) => source.path === path);
  return {
    ...arranged,
    at,
    own: arranged.sources.filter((each) => !each.provided).map((each) => each.origin),
  };
}

function reason(tree: Tree, assignment = twentyFour, options = {}) {
  const arranged = arrange(raw(tree), assignment, options);
  return arranged.kind === 'needs-review' ? arranged.reason : 'ready';
}

describe('a whole program under another name', () => {
  const receipt = loadAssignment(path.join(ROOT, 'examples', 'receipt'));
  const main = "import { money } from './money';\nconsole.log(money(1));\n";
  const tree = { 'lab3.ts': main, 'money.ts': 'export const money = String;\n' };

  test('is the one file that no other uses, and the student is told', () => {
    const { at, notes, missingFiles } = ready(tree, receipt);
    expect([at('src/Receipt.ts')?.origin, missingFiles]).toEqual(['lab3.ts', []]);
    expect(notes).toEqual([{ message: 'lab3.ts was graded as Receipt.ts. Give it exactly that name.' }]);
  });

  test('is not guessed between two, nor from a helper alone, nor where a class is asked for', () => {
    expect(ready({ ...tree, 'lab2.ts': 'console.log(2);' }, receipt).missingFiles).toEqual(['Receipt.ts']);
    expect(ready({ 'money.ts': tree['money.ts'] }, receipt).missingFiles).toEqual(['Receipt.ts']);
    expect(ready({ 'Money.java': 'class Money {}' }, receipt).missingFiles).toEqual(['Receipt.java']);
    expect(ready(tree).missingFiles).toContain('Expression.ts');
  });
});

describe('two versions of a file', () => {
  const helper = {
    ...good,
    'src/Expression.ts': `import { two } from './util';\n${good['src/Expression.ts']}`,
  };

  test.each([
    'Expression-1.ts',
    'Expression (2).ts',
    'Expression copy.ts',
    'Expression_final.ts',
    'SmithExpression.ts',
  ])('%s beside the plain name waits for staff, who can choose either', (name) => {
    const tree = { ...good, [`src/${name}`]: other };
    expect(reason(tree)).toContain(`src/Expression.ts and src/${name} differ`);
    for (const origin of ['src/Expression.ts', `src/${name}`]) {
      const { at, own } = ready(tree, twentyFour, { choose: [origin] });
      expect(at('src/Expression.ts')?.origin).toBe(origin);
      expect(own).toHaveLength(3);
    }
  });

  test('so does one in Java, and one of a helper', () => {
    const game = { ...flat(java), 'Game-1.java': changed(java['src/Game.java']) };
    expect(reason(game, boggle)).toContain('Game.java and Game-1.java differ');
    const tree = {
      ...helper,
      'src/util.ts': 'export const two = 3;',
      'src/util (1).ts': 'export const two = 2;',
    };
    expect(reason(tree)).toContain('src/util.ts and src/util (1).ts differ');
    expect(ready(tree, twentyFour, { choose: ['src/util (1).ts'] }).at('src/util.ts')?.text).toContain('= 2');
  });

  test.each<[string, Tree]>([
    ['an identical copy', { 'src/Expression-1.ts': good['src/Expression.ts'] }],
    ['one that calls itself old', { 'src/ExpressionOld.ts': other }],
    ['the starter', { 'src/Expression-1.ts': template('twenty-four')['src/Expression.ts'] }],
    ['another class with a longer name', { 'src/ExpressionError.ts': 'export class ExpressionError {}' }],
    ['two versions of a file that nothing needs', { 'src/try.ts': 'let a;', 'src/try-1.ts': 'let b;' }],
  ])('%s is no second version', (_, extra) => {
    expect(reason({ ...good, ...extra })).toBe('ready');
  });
});

describe('which file is graded', () => {
  test.each<[string, Tree, string]>([
    [
      'the expected path',
      { ...good, 'backup/Expression.ts': other, 'old/src/Expression.ts': other },
      'src/Expression.ts',
    ],
    [
      'the expected path in a wrapper',
      under('hw', { ...good, 'Expression.ts': other }),
      'hw/src/Expression.ts',
    ],
    ['the right case beside a wrong one', { ...good, 'src/expression.ts': other }, 'src/Expression.ts'],
    ['either of two identical copies', { ...under('b', good), ...under('a', good) }, 'a/src/Expression.ts'],
    [
      'work beside an untouched starter',
      { ...template('twenty-four'), ...under('mine', flat(good)) },
      'mine/Expression.ts',
    ],
    [
      'a renamed copy beside the starter',
      { ...template('twenty-four'), 'src/Expression (1).ts': other },
      'src/Expression (1).ts',
    ],
    [
      'loose work beside an old archive',
      { ...flat(good), 'hw.zip/src/Expression.ts': other },
      'Expression.ts',
    ],
    ['a file that Notepad renamed', renamed(good, (name) => `${name}.txt`), 'src/Expression.ts.txt'],
    ['the only source, in a build folder', under('out', good), 'out/src/Expression.ts'],
  ])('%s', (_, tree, origin) => {
    expect(ready(tree).at('src/Expression.ts').origin).toBe(origin);
  });

  test.each<[string, Tree]>([
    ['two folders', { ...under('a', flat(good)), 'b/Expression.ts': other }],
    ['two projects at different depths', { ...under('a', good), 'b/c/src/Expression.ts': other }],
    ['old loose files and an archive', { ...under('old', flat(good)), 'new.zip/Expression.ts': other }],
  ])('%s need review', (_, tree) => {
    expect(reason(tree)).toMatch(/Expression.ts and .*Expression.ts differ/);
  });

  test("staff's choice settles the files beside it too, and a misspelt one is refused", () => {
    const tree = { ...under('a', good), ...under('b', mapTree(good, changed)) };
    expect(ready(tree, twentyFour, { choose: ['b/src/Expression.ts'] }).own).toEqual(
      Object.keys(under('b', good)),
    );
    expect(reason(tree, twentyFour, { choose: ['c/Expression.ts'] })).toContain(
      'c/Expression.ts, which it does not hold',
    );
  });

  test('Game brings the classes beside it, and not those of the first phase', () => {
    const firstPhase = mapTree(java, changed);
    delete firstPhase['src/Game.java'];
    const { own } = ready({ ...firstPhase, ...under('phase2', flat(java)) }, boggle);
    expect(own).toEqual(Object.keys(under('phase2', flat(java))));
  });

  test('work in two languages needs review, but a starter in one is no work', () => {
    expect(reason({ ...good, ...reference('twenty-four', 'java') })).toContain('two languages');
    expect(ready({ ...template('twenty-four'), ...reference('twenty-four', 'java') }).language).toBe('java');
  });

  test('part of the work is graded, unless the rest may be in an archive that could not be opened', () => {
    const part = { 'GenericStack.ts': good['src/GenericStack.ts'] };
    expect(ready(part).missingFiles).toContain('Expression.ts');
    expect(reason({ ...part, 'rest.rar': '' })).toContain('rest.rar could not be opened');
  });

  test('work under another name is graded, but not one of two versions of it', () => {
    const tree = { 'a/Hw4.java': 'class Hw4 {}', 'b/Hw4.java': 'class Hw4 { int a; }' };
    expect(reason(tree, memory)).toContain('a/Hw4.java and b/Hw4.java differ');
    expect(ready(tree, memory, { choose: ['b/Hw4.java'] }).own).toEqual(['b/Hw4.java']);
  });

  test('provided files alone are no submission', () => {
    const provided = Object.entries(template('twenty-four')).filter(([name]) => name.includes('provided'));
    expect(reason(Object.fromEntries(provided))).toContain("source code of the student's own");
  });

  test('the order of the files never matters', () => {
    const files = raw({
      ...under('a', good),
      ...under('b', good),
      'c/Expression.ts': other,
      'c/x.ts': '',
      'a/x.ts': '',
    });
    const expected = arrange(files, twentyFour);
    const orders = fc.shuffledSubarray(files, { minLength: files.length });
    fc.assert(
      fc.property(orders, (order) => void expect(arrange(order, twentyFour)).toEqual(expected)),
      { seed: 1, numRuns: 20 },
    );
  });
});

describe('TypeScript imports', () => {
  test('follow files that moved, on the same lines', () => {
    const { at } = ready(
      {
        'game/Memory.ts':
          "import { Applet } from '../lib/Applet';\nimport { mix } from '../util/mix.js';\nexport class Memory {}",
        'util/mix.ts': "import type { Memory } from '../game/Memory';",
        'lib/Applet.ts': template('memory')['src/provided/Applet.ts'],
      },
      memory,
    );
    expect(at('src/Memory.ts').text).toBe(
      "import { Applet } from './provided/Applet';\nimport { mix } from './util/mix';\nexport class Memory {}",
    );
    expect(at('src/util/mix.ts').text).toBe("import type { Memory } from '../Memory';");
    expect(at('src/provided/Applet.ts').provided).toBe(true);
  });

  test('a stray copy of a class is left out, and a helper is kept', () => {
    const { own } = ready({ ...good, 'src/ExpressionOld.ts': other, 'src/scratch.ts': '' });
    expect(own).toEqual([...Object.keys(good), 'src/scratch.ts']);
  });
});

describe('Java files', () => {
  const user = (name: string) => ({
    ...java,
    'src/Game.java': `${java['src/Game.java']}\nclass User { ${name} used; }`,
  });

  test('a file is named after its public class and package', () => {
    const { at } = ready(
      {
        'x/game-2.java': '/* class Old */ package edu.cs; class Help {} public class Game { class Inner {} }',
      },
      boggle,
    );
    expect(at('src/edu/cs/Game.java').origin).toBe('x/game-2.java');
  });

  test('a class is declared once, by the file nearest to the work', () => {
    const tree = {
      ...user('Die'),
      'src/Die.java': 'class Die {}',
      'old/Die.java': 'class Die { int a; }',
      'src/DieOld.java': 'class Die { int b; }',
    };
    expect(ready(tree, boggle).own.filter((origin) => origin.includes('Die'))).toEqual(['src/Die.java']);
  });

  test('two versions of a helper need review only if the work uses it', () => {
    const versions = { 'a/Die.java': 'class Die {}', 'b/Die.java': 'class Die { int a; }' };
    expect(reason({ ...user('Die'), ...versions }, boggle)).toContain('a/Die.java and b/Die.java');
    expect(reason({ ...user('String'), ...versions }, boggle)).toBe('ready');
  });
});

describe('locked files', () => {
  const ours = template('boggle', 'java')['src/provided/BoggleText.java'];
  const courses =
    'public class BoggleText {\n  public static void main(String[] args) {\n    new Game();\n  }\n}\n';
  const edits = (extra: Tree, options = {}) => ready({ ...java, ...extra }, boggle, options).lockedEdits;

  test('whitespace, line endings, a package line and absence are no edit', () => {
    expect(edits({})).toEqual([]);
    expect(
      edits({
        'src/provided/BoggleText.java': `package hw;\n${ours}`
          .replaceAll('    ', '\t')
          .replaceAll('\n', ' \r\n\r\n'),
      }),
    ).toEqual([]);
  });

  test('an edit is found in any folder, and the original is used', () => {
    const arranged = ready(
      { ...java, 'src/BoggleText.java': `${ours}// mine\n`, 'backup/BoggleText.java': ours },
      boggle,
    );
    expect(arranged.lockedEdits).toEqual([
      { file: 'src/BoggleText.java', diff: expect.stringContaining('+// mine') },
    ]);
    expect(arranged.at('src/provided/BoggleText.java').text).toBe(ours);
  });

  test("the course's own file is set aside, and compared only with the instructor's original", () => {
    const handed = { 'src/BoggleText.java': courses.replace('new Game();', 'cheat();') };
    expect(ready({ ...java, ...handed }, boggle)).toMatchObject({ lockedEdits: [], own: Object.keys(java) });
    const originals = raw({ 'BoggleText.java': courses });
    expect(edits(handed, { originals })[0].diff).toContain('-    new Game();\n+    cheat();');
    expect(edits({ 'src/BoggleText.java': courses }, { originals })).toEqual([]);
  });

  test('an edit to a locked page is found, and the page is not compiled', async () => {
    const given = template('twenty-four');
    const style = 'src/provided/style.css';
    const editsIn = async (tree: Tree) => (await loadWork(tempFolder(tree), twentyFour)).arranged;
    expect(await editsIn({ ...given, ...good, 'style.css': 'p {}' })).toMatchObject({ lockedEdits: [] });
    const edited = { ...given, ...good, [style]: `${given[style]}p { color: red; }\n` };
    expect(await editsIn(edited)).toMatchObject({
      lockedEdits: [{ file: style, diff: expect.stringContaining('+p { color: red; }') }],
    });
    expect(ready(edited).at(style)).toBeUndefined();
  });

  test("a student's own main.ts is no edit of ours", () => {
    expect(ready({ ...good, 'src/main.ts': 'console.log(24);' }).lockedEdits).toEqual([]);
  });
});
