import { describeWithJdk } from '../../support/tools';
import { callStatic, compile, results, run } from './runtime';

/** Each returns another value the second time, if the first session left anything behind. */
const CHANGING = {
  Counted: 'static int n; static int next() { return n++; }',
  Added: 'static int n = 1; static int next() { return (n) += 2; }',
  Qualified: 'static String s = ""; static String next() { return new Qualified().s = s + "x"; }',
  Indexed: 'static final int[] A = {1}; static int next() { return (A)[0]++; }',
  Nested: 'static final int[][] A = {{1}}; static int next() { return ++A[0][0]; }',
  Aliased: 'static final int[] A = {1}; static int next() { int[] a = A; return a[0]++; }',
  RowAliased: 'static final int[][] A = {{1}}; static int next() { int[] row = A[0]; return row[0]++; }',
  RowLooped:
    'static final int[][] A = {{1}}; static int next() { for (int[] row : A) row[0]++; return A[0][0]; }',
  RowCloned: 'static final int[][] A = {{1}}; static int next() { return A.clone()[0][0]++; }',
  Reversed:
    'static final String[] A = {"a", "b"}; static String next() { Collections.reverse(Arrays.asList(A)); return A[0]; }',
  Disguised: 'static final Object A = new int[] {1}; static int next() { return ((int[]) A)[0]++; }',
  InObjects: 'static final Object[] A = {new int[] {1}}; static int next() { return ((int[]) A[0])[0]++; }',
  InList: 'static final List<int[]> A = List.of(new int[] {1}); static int next() { return A.get(0)[0]++; }',
  Viewed: 'static final List<Integer> A = Arrays.asList(1); static int next() { return A.set(0, 2); }',
  FromInside:
    'static final int[] A = {1}; static class In { int next() { return A[0]++; } } static int next() { return new In().next(); }',
  InEnum: 'enum One { IT; int n; } static int next() { return One.IT.n++; }',
  InInterface: 'interface Has { int[] A = {1}; } static int next() { return Has.A[0]++; }',
  Rolled: 'static final double[] A = {Math.random()}; static double next() { return A[0] + Math.random(); }',
  InBlock: 'static { Math.random(); } static double next() { return Math.random(); }',
};

const TABLES = `
  static int size = 2;
  static final String[][] DICE = {{"a", "b"}, {"c"}};
  static final List<String> WORDS = List.of("one");
  static final java.awt.Color[] COLOURS = {java.awt.Color.RED, new java.awt.Color(1, 2, 3)};
  static String next() {
    for (String face : DICE[0]) WORDS.contains(face + size + DICE.length + COLOURS.clone()[0]);
    return Tables.class.getClassLoader().toString();
  }`;
const BAD_COLOUR = 'static final java.awt.Color C = new java.awt.Color(0, 0, 256); static void next() {}';

describeWithJdk()('static state in Java', () => {
  let program;
  const next = (name) => [callStatic(name, 'next')];
  beforeAll(async () => {
    const classes = Object.entries({ ...CHANGING, Tables: TABLES, BadColour: BAD_COLOUR });
    const text = classes.map(([name, body]) => `class ${name} { ${body} }`).join('\n');
    program = await compile({ 'Tables.java': `import java.util.*;\n${text}` });
    expect(program.problems).toEqual([]);
  });

  test.each(Object.keys(CHANGING))('%s starts afresh in each session', async (name) => {
    const first = await run(program, [...next(name), ...next(name)]);
    expect(first[1]).not.toEqual(first[0]);
    expect(await run(program, next(name))).toEqual([first[0]]);
  });

  test('a class that only reads its tables is loaded once', async () => {
    const first = await results(program, next('Tables'));
    expect(first).toEqual([expect.stringContaining('@')]);
    expect(await results(program, next('Tables'))).toEqual(first);
  });

  test('a table that cannot be made fails alike in each session', async () => {
    const first = await run(program, next('BadColour'));
    expect(first).toMatchObject([{ verdict: 'exception', message: expect.stringContaining('Blue') }]);
    expect(await run(program, next('BadColour'))).toEqual(first);
  });
});
