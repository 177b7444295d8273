import { withoutHidden } from '../../../grader/assignment/tests/cut';
import { mutantsOf } from '../../../grader/languages/java/mutants';
import { starterOf as javaStarter } from '../../../grader/languages/java/starter';
import { partsOf as javaParts } from '../../../grader/languages/java/test-parts';
import { starterOf } from '../../../grader/languages/typescript/starter';
import { partsOf } from '../../../grader/languages/typescript/test-parts';

/** Each test is its id's parts, and hidden if it starts with "!". */
function cut(find, files, file, ids) {
  const tests = ids
    .map((id) => id.replace('!', ''))
    .map((id) => ({ id, names: id.split('/'), file, onReference: 'passes' }));
  const parts = Object.entries(files).flatMap(([name, text]) => find(name, text, tests));
  const hidden = new Set(ids.flatMap((id, at) => (id.startsWith('!') ? at : [])));
  const { files: given, kept } = withoutHidden(files, { tests, parts }, hidden);
  return { text: JSON.stringify(given), kept: [...kept].map((at) => ids[at]) };
}

describe('the test files that students get', () => {
  test.each([
    ['a table', "test.each([[1], [777]])('row %i', (n) => f(n));", ['row 1', '!row 777']],
    ['a loop', 'for (const n of [1, 777]) test(`row ${n}`, () => f(n));', ['row 1', '!row 777']],
    ['forEach', '[1, 777].forEach((n) => test(`row ${n}`, () => f(n)));', ['row 1', '!row 777']],
    ['a helper', "function row(n) { test('row ' + n, () => f(n)); }\nrow(777);", ['!row 777']],
    ['a group', "describe('g', () => { beforeEach(() => f(777)); it('a', () => {}); });", ['!g/a']],
    ['a table of groups', "describe.each([777])('g %i', (n) => { it('a', () => {}); });", ['!g 777/a']],
    ['a chain of constants', "const a = 777, b = 1;\nconst c = () => a;\ntest('x', c); /* 777 */", ['!x']],
    ['a data file', "import rows from './rows.json';\ntest('x', () => f(rows));", ['!x']],
    ['an assignment', "let a;\na = 777;\ntest('x', () => f(a));", ['!x']],
  ])('lose a hidden test in %s', (_, code, ids) => {
    const files = {
      'a.test.ts': `const shared = 5;\n${code}\ntest('open', () => f(shared));`,
      'rows.json': '[777]',
    };
    const { text, kept } = cut(partsOf, files, 'a.test.ts', [...ids, 'open']);
    expect(kept).toEqual(['open']);
    expect(text).toContain('shared = 5');
    expect(text).not.toContain('777');
  });

  test('a file goes whole if a hidden test cannot be found in it', () => {
    const files = { 'a.test.ts': "const made = test('x', () => f(777));\ntest('open', () => {});" };
    expect(cut(partsOf, files, 'a.test.ts', ['!x', 'open'])).toEqual({ text: '{}', kept: [] });
  });

  test("lose a hidden JUnit test's parameters, nested class and helpers", () => {
    const code = `class T {
      static final int[] SHARED = {5}, MORE = {6};
      static IntStream rows() { return IntStream.of(777); }
      @BeforeEach void start() { prepare(); }
      void prepare() {}
      @ParameterizedTest @MethodSource("rows") void table(int n) { Secrets.use(n); }
      @Nested class Inner { int n = 777; @Test void open() { f(n); } }
      @Test void open() { f(SHARED, "}"); }
    }`;
    const files = { 'T.java': code, 'Secrets.java': 'class Secrets { static void use(int n) { f(777); } }' };
    const { text, kept } = cut(javaParts, files, 'T.java', [
      '!T/table(int)/#1',
      '!T/Inner/open()',
      'T/open()',
    ]);
    expect(kept).toEqual(['T/open()']);
    expect(text).toMatch(/SHARED = .*void prepare.*void open/);
    expect(text).not.toContain('777');
  });
});

describe('a starter', () => {
  test('keeps the signatures of TypeScript, and no value, body or helper', () => {
    const code = `import { secret } from './secret';
      interface Pair { a: number }
      export const TABLE: number[] = [777];
      export const twice = (n: number): number => n * 777;
      export class A extends Error { private x = 777; y = 777; constructor() { super('777'); } get z(): Pair { return secret; } }
      console.log(777);`;
    const starter = starterOf(
      { 'src/a.ts': code, 'src/secret.ts': 'export const secret = 1;' },
      (file) => file === 'src/a.ts',
    );
    expect(Object.keys(starter)).toEqual(['src/a.ts']);
    expect(starter['src/a.ts']).toMatch(
      /interface Pair[^]*TABLE: number\[\][^]*twice = \(n: number\)[^]*get z\(\): Pair/,
    );
    expect(starter['src/a.ts']).not.toMatch(/777|secret/);
  });

  test('keeps the signatures of Java, and no value, body or helper', () => {
    const code = `import java.util.TreeMap;
      public class A extends B {
        static final int[] TABLE = {777};
        enum E { X(777) { int f() { return 777; } }; E(int n) {} abstract int f(); }
        private static class Node {}
        static { new TreeMap<>(); }
        A() { super(777); }
      }
      class B { B(long n) {} }`;
    const { 'src/A.java': text } = javaStarter({ 'src/A.java': code }, () => true);
    expect(text).toMatch(/TABLE = null;[^]*X;[^]*int f\(\) \{[^]*super\(\(long\) 0\);/);
    expect(text).not.toMatch(/777|Node|TreeMap/);
  });
});

test("Java's mutants leave types, text, comments and declarations alone", () => {
  const code =
    'class A { void f(List<String> all) { List<String> b = all; /* a + b */ if (n < m) g("x < " + n); } }';
  expect(mutantsOf({ 'src/A.java': code }).map(({ name }) => name.replace(/ in .*/, ''))).toEqual([
    'A.f: n < m => true',
    'A.f: n < m => false',
    'A.f: < => <=',
    'A.f: < => >=',
    'A.f: drop g("x < " + n);',
  ]);
});
