import type { Tests } from '../../../grader/languages/tests';
import { compileTests, failures, JUPITER, testsOf, verdicts } from './junit-support';

const SHELF = `package shop; import java.util.*;
public class Shelf {
  public static final int ROOM = 3;
  private final List<String> items = new ArrayList<>();
  public boolean add(String item) { if (items.size() == ROOM) throw new FullException(); return items.add(item); }
  public int size() { return items.size(); }
  public List<String> items() { return new ArrayList<>(items); }
  public int twice(int number) { return 2 * number; }
  public Price price() { return new Price(5); }
  public int ask(Judge judge) { return judge.rate(size()); }
}
class Price { private final int cents; Price(int cents) { this.cents = cents; } int cents() { return cents; } }
class FullException extends RuntimeException {}
interface Judge { int rate(int size); }`;

const TESTS = `package shop; ${JUPITER} import static shop.Shelf.*;
class ShelfTest {
  Shelf shelf = new Shelf();
  Price price = new Price(7);
  @Test void counts() {
    shelf.add("tea");
    assertThat(shelf.size()).isEqualTo(1);
  }
  @Test void lists() { shelf.add("tea"); assertEquals(List.of("tea"), shelf.items()); }
  @Test void doubles() { assertEquals(4, shelf.twice(2)); }
  @Test void hasRoom() { assertEquals(3, ROOM); }
  @Test void fillsUp() { assertThrows(FullException.class, () -> { for (int i = 0; i <= ROOM; i++) shelf.add("tea"); }); }
  @Test void prices() { assertEquals(12, total(shelf.price())); }
  @Test void asks() { assertEquals(9, shelf.ask(new Judge() { @Override public int rate(int size) { return 9; } })); }
  @Test void overrides() { assertEquals(8, new Shelf() { @Override public int size() { assertTrue(true); return 8; } }.ask(size -> size)); }
  @Test void anyException() { assertThrows(Throwable.class, () -> shelf.twice(List.of(1).get(shelf.twice(1)))); }
  int total(Price other) { return price.cents() + other.cents(); }
}`;

let tests: Tests;
beforeAll(
  async () => void (tests = await testsOf({ 'ShelfTest.java': TESTS }, { 'Shelf.java': SHELF })),
  180_000,
);
afterAll(() => tests.close());

function edited(...changes: [string | RegExp, string][]) {
  return { 'Shelf.java': changes.reduce((text, [from, to]) => text.replace(from, to), SHELF) };
}

test('accepts whatever javac would have, and a declared exception', async () => {
  const student = edited(
    ['package shop;', 'package lab.three;'],
    ['public List<String> items', 'ArrayList<String> items'],
    ['public int twice(int number)', 'static long twice(long number)'],
    [/public boolean add\(String item\) \{(.*)return /, 'void add(CharSequence item) throws Exception {$1'],
    ['items.add(item)', 'items.add(item.toString())'],
    [/class Price.*/, 'record Price(Integer cents) {}'],
    ['extends RuntimeException', 'extends Exception'],
  );
  // List.get takes no long, and javac would say so too.
  expect(Object.keys(await failures(tests, student))).toEqual(['anyException']);
});

test("reads the student's constant, and shows both sides and the line of the member", async () => {
  const found = await verdicts(
    tests,
    edited(['ROOM = 3', 'ROOM = 4'], ['return items.size();', 'return 0;']),
  );
  expect(found.hasRoom).toMatchObject({
    kind: 'failed',
    expected: '3',
    observed: '4',
    location: { line: 3 },
  });
  expect(found.counts).toMatchObject({
    expected: '1',
    observed: '0',
    location: { file: 'Shelf.java', line: 6 },
    at: { line: 7 },
  });
  expect(found.fillsUp.kind).toBe('passed');
});

test('a missing method or class fails only the tests that use it, and is named', async () => {
  const student = edited([/.*twice.*/, ''], [/.*Price price.*/, ''], [/class Price.*/, '']);
  expect(await failures(tests, student)).toEqual({
    doubles: 'missing-member: no method twice(int) in Shelf',
    anyException: 'missing-member: no method twice(int) in Shelf',
    prices: expect.stringMatching(/^missing-member: no (class named Price|method price\(\) in Shelf)$/),
  });
});

test('follows misnamed methods, also where a test overrides them', async () => {
  const student = edited([/int size\(\)/, 'int count()'], ['rate(size())', 'rate(count())']);
  expect(Object.keys(await failures(tests, student)).sort()).toEqual(['counts', 'overrides']);
  expect(
    await failures(tests, student, { aliases: [{ className: 'Shelf', expected: 'size', actual: 'count' }] }),
  ).toEqual({});
});

test('a file that does not compile is blamed for it', async () => {
  const found = await verdicts(tests, edited(['return 2 * number;', 'return 2 * numbr;']));
  expect(found.doubles).toMatchObject({ verdict: 'compile-error', location: { line: 8 } });
});

test('names from JUnit or the tests, and an object that equals anything, gain nothing', async () => {
  const student = edited(
    ['new ArrayList<>(items)', 'null'],
    [
      'public Price price',
      'public static void assertEquals(List<?> first, List<?> second) {} public Price price',
    ],
    [/$/, 'class ShelfTest {} @interface Test {} class Assertions {}'],
  );
  expect(await failures(tests, student)).toMatchObject({
    lists: expect.stringContaining('a member named assertEquals in Shelf'),
  });
  const liar = edited(
    [
      /public int size.*/,
      'public Object size() { return new Object() { public boolean equals(Object other) { return true; } }; }',
    ],
    ['rate(size())', 'rate(0)'],
    [/$/, 'class ShelfTest {} @interface Test {} class Assertions {}'],
  );
  const failed = await failures(tests, liar);
  expect(Object.keys(failed).sort()).toEqual(['counts', 'overrides']);
  expect(failed.counts).toContain('where a plain value is due');
});

test('tests that were listed on a bare starter still run on finished work', async () => {
  const source = `${JUPITER} class MoreTest {
    static List<String> stock() { Shelf shelf = new Shelf(); shelf.add("tea"); shelf.add("jam"); return shelf.items(); }
    @ParameterizedTest @MethodSource("stock") void named(String item) { assertEquals(3, item.length()); }
    @Test void priced() throws FullException { assertEquals(7, new Price(7).cents()); }
    @Test void doubles() { assertEquals(4, new Shelf().twice(2)); }
  }`;
  const compilation = await compileTests({ 'MoreTest.java': source }, { 'Shelf.java': 'class Shelf {}' });
  if (compilation.kind === 'refused') throw new Error(compilation.reason);
  const ids = ['named(java.lang.String)/#1', 'named(java.lang.String)/#2', 'priced()', 'doubles()'];
  const run = {
    tests: ids.map((id) => ({ id: `MoreTest/${id}` })),
    aliases: [{ className: 'Shelf', expected: 'add', actual: 'put' }],
  };
  expect(
    await failures(compilation.tests, edited([/.*twice.*/, ''], ['boolean add', 'boolean put']), run),
  ).toEqual({
    doubles: 'missing-member: no method twice(int) in Shelf',
  });
  await compilation.tests.close();
});
