import path from 'node:path';
import { zipSync } from 'fflate';
import { readTree, under, type Tree } from '../../support/folders';
import { grade, type Graded } from '../../support/grading';
import { describeWithJdk } from '../../support/tools';

type Files = Record<string, string>;

const samples = (folder: string): Files => readTree(path.join(__dirname, 'submissions', folder));

function edited(files: Files, ...edits: [string | RegExp, string][]): Files {
  return edits.reduce((tree, [find, replace]) => {
    const next = Object.fromEntries(
      Object.entries(tree).map(([name, text]) => [name, text.replace(find, replace)]),
    );
    expect(next).not.toEqual(tree);
    return next;
  }, files);
}

function archive(files: Tree): Uint8Array {
  return zipSync(
    Object.fromEntries(Object.entries(files).map(([name, content]) => [name, Buffer.from(content)])),
  );
}

function lost(run: Graded, id: string): Record<string, string> {
  const failed = run.graded(id).checks.filter(({ score, maxScore }) => score < maxScore);
  return Object.fromEntries(failed.map((check) => [check.id, check.verdict]));
}

const gradeAll = (assignment: string, tree: Tree) =>
  grade(tree, ['-a', assignment, '--seed', 'samples', '--unconfined']);
const STALE_CLASS = new Uint8Array([0xca, 0xfe, 0xba, 0xbe, 0, 0, 0, 52]);

describeWithJdk()('Java as it is handed in', () => {
  describe('memory', () => {
    const WINDOWS = [
      'sleeper',
      'swing-applet',
      'panel-with-main',
      'frame-with-canvas',
      'animated',
      'buttons',
    ];
    let run: Graded;
    beforeAll(async () => {
      const model = { 'Model.java': samples('memory')['Model.java'] };
      const applet = samples('memory/mouse-down');
      run = await gradeAll('memory', {
        ...Object.assign({}, ...WINDOWS.map((id) => under(id, { ...samples(`memory/${id}`), ...model }))),
        'Sample_HW4.jar': archive({
          ...applet,
          'Memory.class': STALE_CLASS,
          'META-INF/MANIFEST.MF': 'Manifest-Version: 1.0\n',
        }),
        ...under('update-clears', edited(applet, ['void update', 'void unused'])),
      });
    });

    test.each(['Sample_HW4', ...WINDOWS])('%s is a correct game', (id) => expect(lost(run, id)).toEqual({}));

    test('an applet whose update clears the window loses its matches, as it would on screen', () => {
      expect(lost(run, 'update-clears')).toMatchObject({ 'match-stays': 'wrong-answer' });
    });
  });

  describe('twenty-four', () => {
    let run: Graded;
    beforeAll(async () => {
      const own = samples('twenty-four/packaged');
      run = await gradeAll('twenty-four', {
        ...under('packaged', own),
        ...under('hangs', edited(own, ['rank(c)) postfix.add("" + operators.pop());', 'rank(c)) rank(c);'])),
        ...under('exits', edited(own, [/javax\.swing.*/, 'System.exit(0);'])),
        ...under(
          'library',
          edited(own, [
            'GenericStack<Integer> values = new GenericStack',
            'Stack<Integer> values = new Stack',
          ]),
        ),
        ...under('typo', edited(own, ['return postfix;', 'return postfx;'])),
        ...under(
          'process',
          edited(own, ['return -1;', 'try { new ProcessBuilder("none").start(); } finally { return -1; }']),
        ),
      });
    });

    test('packages, generics, checked exceptions, a queue and unused imports cost nothing', () => {
      expect(run.scores.packaged).toBe(100);
    });

    test('a loop or an exit costs only the cases that meet it', () => {
      expect(new Set(Object.values(lost(run, 'hangs')))).toEqual(new Set(['step-limit']));
      expect(run.scores.hangs).toBeGreaterThan(55);
      expect(Object.values(lost(run, 'exits'))).toEqual(['early-exit']);
    });

    test('a library stack scores zero, with its line', () => {
      expect(run.graded('library')).toMatchObject({ score: 0, violations: [{ location: { line: 45 } }] });
    });

    test('the stack is still graded when the expression does not compile', () => {
      expect(run.graded('typo')).toMatchObject({
        checks: expect.arrayContaining([expect.objectContaining({ id: 'stack-order', verdict: 'passed' })]),
        problems: [{ location: { line: 36, source: 'return postfx;' } }],
      });
    });

    test('code that starts a process is left for staff', () => {
      expect(run.of('process')).toMatchObject({
        status: 'needs-review',
        reason: expect.stringContaining('Expression.java, line 61'),
      });
    });
  });

  describe('boggle', () => {
    let run: Graded;
    beforeAll(async () => {
      const own = samples('boggle/eclipse');
      const strays = {
        'Boggle/bin/Game.class': STALE_CLASS,
        'Boggle/src/Scratch.java': 'class Scratch { int',
      };
      const fromResource = 'new Scanner(getClass().getResourceAsStream("/dic.txt"))';
      run = await gradeAll('boggle', {
        'eclipse.zip': archive({ 'inner.zip': archive({ ...own, ...strays }) }),
        ...under(
          'misnamed',
          edited(own, [/new Scanner.*\)/, fromResource], [/clearSelected/g, 'clearSelection']),
        ),
        ...under(
          'prints',
          edited(own, ['selected.clear();', 'selected.clear(); System.out.println("cleared");']),
        ),
      });
    });

    test('a nested zip with JavaFX, stray files and its own Random gets full marks', () =>
      expect(lost(run, 'eclipse')).toEqual({}));
    test('a misnamed method costs one check', () =>
      expect(Object.keys(lost(run, 'misnamed'))).toHaveLength(1));
    test('printing in Game costs its two points', () => expect(run.scores.prints).toBe(58));
  });
});
