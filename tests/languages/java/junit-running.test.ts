import { compileTests, failures, JUPITER, testsOf, verdicts } from './junit-support';

const LAB = `import java.util.*; import java.nio.file.*;
public class Lab {
  static int calls;
  private int hidden;
  static int next() { return ++calls; }
  static int square(int number) {
    return number * number;
  }
  static void rest() throws Exception { Thread.sleep(10); }
  static void greet() { System.out.println("Hello, " + new Scanner(System.in).nextLine()); }
  static String read(String path) throws Exception { return Files.readString(Path.of(path)); }
}`;
const reference = { 'Lab.java': LAB };
const squaring = (body: string) => ({
  'Lab.java': LAB.replace('return number * number;', `${body} return number * number;`),
});

jest.setTimeout(180_000);

test('JUnit 5: every kind of test is listed and run, and one that hangs, exits or floods fails alone', async () => {
  const tests = await testsOf(
    {
      'LabTest.java': `${JUPITER} import java.io.*; import java.time.Duration; import org.junit.jupiter.api.extension.*;
      @ExtendWith(LabTest.Seven.class) class LabTest {
        static class Seven implements ParameterResolver {
          public boolean supportsParameter(ParameterContext it, ExtensionContext test) { return it.getParameter().getType() == Byte.class; }
          public Object resolveParameter(ParameterContext it, ExtensionContext test) { return (byte) 7; }
        }
        static String ready;
        @BeforeAll static void prepare() { ready = "yes"; }
        @Test void extended(Byte seven) { assertEquals("yes7", ready + seven); }
        @ParameterizedTest(name = "{0} squared") @CsvSource({"1,1", "2,4", "3,9", "4,16", "5,25", "6,36", "7,49"})
        void squares(int number, int square) { assertEquals(square, Lab.square(number)); }
        @TestFactory List<DynamicTest> made() { return List.of(DynamicTest.dynamicTest("zero", () -> assertEquals(0, Lab.square(0)))); }
        @RepeatedTest(2) void again() { assert Lab.square(8) == 64; }
        @Nested @DisplayName("Counting") class Counting {
          @Test void first() { assertEquals(1, Lab.next()); }
          @Test void second() { assertEquals(1, Lab.next()); }
        }
        @Test @Disabled void later() { fail(); }
        @Test @Timeout(1) void annotated() throws Exception { Lab.rest(); }
        @Test void asserted() { assertTimeoutPreemptively(Duration.ofMillis(50), () -> Lab.rest()); }
        @Test void talks() {
          var out = new ByteArrayOutputStream();
          System.setIn(new ByteArrayInputStream("Ada\\n".getBytes()));
          System.setOut(new PrintStream(out));
          Lab.greet();
          assertEquals("Hello, Ada\\n", out.toString());
        }
        @Test void reflects() throws Exception { assertEquals(2, Class.forName("Lab").getDeclaredFields().length); }
        @Test void softly() { org.assertj.core.api.SoftAssertions.assertSoftly(all -> all.assertThat(Lab.square(9)).isEqualTo(81)); }
        @Test void writes(@org.junit.jupiter.api.io.TempDir File folder) throws Exception {
          try (var out = new FileWriter(folder + "/a.txt")) { out.write("kept"); }
          assertEquals("kept", Lab.read(folder + "/a.txt"));
        }
      }`,
    },
    reference,
  );
  expect(tests.listed.filter(({ skipped }) => skipped).map(({ id }) => id)).toEqual(['LabTest/later()']);
  expect(tests.listed.map(({ names }) => names.slice(1).join(' > '))).toEqual(
    expect.arrayContaining([
      'squares(int, int) > 2 squared',
      'made() > zero',
      'Counting > first()',
      'again() > repetition 2 of 2',
    ]),
  );
  expect(await failures(tests, reference)).toEqual({});

  const broken =
    squaring(`if (number == 1) while (true) {} if (number == 2) System.exit(0); if (number == 3) while (true) System.out.print("flood");
    if (number == 4) return square(4); if (number == 5) return new long[1 << 30].length; if (number == 6) return 6 / (number - 6); if (number > 7) return 0;`);
  broken['Lab.java'] = broken['Lab.java'].replace('sleep(10)', 'sleep(5000)');
  const found = await verdicts(tests, broken);
  const failed = Object.entries(found).flatMap(([name, each]) =>
    each.kind === 'passed' ? [] : [[name, each.kind === 'fault' ? each.verdict : each.kind]],
  );
  expect(Object.fromEntries(failed)).toEqual({
    'squares/#1': 'step-limit',
    'squares/#2': 'early-exit',
    'squares/#3': 'output-limit',
    'squares/#4': 'depth-limit',
    'squares/#5': 'memory-limit',
    'squares/#6': 'exception',
    'again/#1': 'failed',
    'again/#2': 'failed',
    softly: 'failed',
    annotated: 'failed',
    asserted: 'failed',
  });
  expect(found['squares/#6']).toMatchObject({ location: { line: 8 }, thrown: { message: '/ by zero' } });
  await tests.close();
});

test('JUnit 4: rules, parameters, Hamcrest, timeouts, and tests that build on one another', async () => {
  const imports = `package lab; import org.junit.*; import org.junit.runner.*; import org.junit.runners.*; import static org.junit.Assert.*; import static org.hamcrest.Matchers.*;`;
  const tests = await testsOf(
    {
      'OldTest.java': `${imports} public class OldTest {
        @Test(timeout = 100) public void rests() throws Exception { Lab.rest(); }
        @Test(expected = java.io.IOException.class) public void refuses() throws Exception { Lab.read("none"); }
        @Test public void matches() { assertThat(Lab.square(3), greaterThan(8)); }
        @Test public void one() { assertEquals(1, Lab.next()); }
        @Test public void two() { assertEquals(2, Lab.next()); }
        @Ignore @Test public void later() {}
      }`,
      'TableTest.java': `${imports} @RunWith(Parameterized.class) public class TableTest {
        @Parameterized.Parameters(name = "{0}") public static Object[] rows() { return new Object[] { 2, 3 }; }
        @Parameterized.Parameter public int number;
        @Rule public org.junit.rules.Timeout limit = org.junit.rules.Timeout.seconds(1);
        @Test public void squares() { assertEquals(number * number, Lab.square(number)); }
      }`,
      'AllTests.java': `${imports} @RunWith(Suite.class) @Suite.SuiteClasses(OldTest.class) public class AllTests {}`,
    },
    reference,
  );
  expect(tests.listed).toHaveLength(8);
  expect(await failures(tests, reference, { tests: [{ id: 'OldTest/two()' }] })).toEqual({});
  const found = await verdicts(tests, {
    'Lab.java': squaring('if (number == 3) return 6;')['Lab.java'].replace('sleep(10)', 'sleep(500)'),
  });
  expect(
    Object.keys(found)
      .filter((name) => found[name].kind !== 'passed')
      .sort(),
  ).toEqual(['#2/squares', 'matches', 'rests']);
  expect(found['#2/squares']).toMatchObject({ expected: '9', observed: '6', location: { line: 6 } });
  expect(found.matches).toMatchObject({ expected: 'a value greater than <8>' });
  await tests.close();
});

test("the code under test reads none of the tests' files, but for those that the reference is given", async () => {
  const files = [
    { name: 'resources/answers.csv', text: '3,9\n' },
    { name: 'resources/input.txt', text: 'given' },
  ];
  const source = `${JUPITER} class DataTest {
    @ParameterizedTest @CsvFileSource(resources = "/answers.csv") void table(int number, int square) { assertEquals(square, Lab.square(number)); }
    @Test void stream() throws Exception { assertEquals('3', getClass().getResourceAsStream("/answers.csv").read()); Lab.square(1); }
    @Test void passes() throws Exception { assertEquals("given", Lab.read("src/test/resources/input.txt")); }
  }`;
  const tests = await testsOf({ 'DataTest.java': source }, reference, { files });
  const prying =
    squaring(`for (String name : List.of("answers.csv", "resources/answers.csv", "DataTest.class"))
    if (Lab.class.getResourceAsStream(name) != null || new java.io.File(name).exists()) return -1;`);
  expect(tests.listed).toHaveLength(3);
  expect(await failures(tests, prying)).toEqual({});
  await tests.close();
});

test('threads take turns, and respect locks and queues', async () => {
  const till = `import java.util.concurrent.locks.*;
  class Till {
    int total; final Lock lock = new ReentrantLock();
    synchronized void add() throws Exception { int seen = total; Thread.sleep(1); total = seen + 1; }
    void addLocked() throws Exception { lock.lock(); try { add(); } finally { lock.unlock(); } }
    void awaitTotal(int wanted) throws Exception { synchronized (this) { while (total < wanted) wait(5); } }
  }`;
  const source = `${JUPITER} import java.util.concurrent.*; class TillTest {
    Till till = new Till();
    void crowd(int size, Callable<?> work) { for (int i = 0; i < size; i++) new Thread(new FutureTask<>(work)).start(); }
    @Test void monitors() throws Exception { crowd(600, () -> { till.add(); return 0; }); Thread.sleep(5000); assertEquals(600, till.total); }
    @Test void waits() throws Exception { crowd(3, () -> { till.addLocked(); return 0; }); till.awaitTotal(3); }
    @Test void queues() throws Exception {
      var queue = new ArrayBlockingQueue<Integer>(1);
      crowd(3, () -> { queue.put(2); return 0; });
      assertEquals(6, queue.take() + queue.take() + queue.take());
    }
  }`;
  const tests = await testsOf({ 'TillTest.java': source }, { 'Till.java': till });
  expect(await failures(tests, { 'Till.java': till })).toEqual({});
  expect(
    Object.keys(await failures(tests, { 'Till.java': till.replace('synchronized void', 'void') })),
  ).toEqual(['monitors']);
  await tests.close();
});

describe("a student's own tests", () => {
  const own = (body: string) =>
    compileTests(
      { 'MyTest.java': `package mine; import mine.code.Lab; ${JUPITER} class MyTest {\n${body}\n}` },
      reference,
      { author: 'student' },
    );

  test('are refused for what would refuse their other code', async () => {
    expect(
      await own('@Test void pries() throws Exception { Lab.class.getDeclaredFields()[0].get(null); }'),
    ).toEqual({
      kind: 'refused',
      reason: expect.stringMatching(/reflection.*MyTest\.java, line 2/),
    });
  });

  test('lose only the tests that the reference cannot run, and show no name that they made', async () => {
    const compilation = await own(`@Test void helper() { Lab.myHelper(); }
      @Test void pries() { assertThat(new Lab()).extracting("hidden").isNotNull(); }
      @TestFactory List<DynamicTest> tells() { return List.of(DynamicTest.dynamicTest("is " + Lab.square(9), () -> {})); }
      @Test void squares() { assertThat(List.of(2)).extracting(Lab::square).containsExactly(4); }`);
    if (compilation.kind === 'refused') throw new Error(compilation.reason);
    const { tests, problems } = compilation;
    expect(problems.map(({ location }) => location.line)).toEqual([2, 3]);
    expect(JSON.stringify(tests.listed)).not.toContain('81');
    expect(Object.keys(await failures(tests, reference)).sort()).toEqual(['helper', 'pries']);
    const run = { tests: [{ id: 'MyTest/squares()' }, { id: 'MyTest/tells()/#1' }], untilFailure: true };
    expect(await verdicts(tests, squaring('number++;'), run)).toEqual({
      squares: expect.objectContaining({ kind: 'failed' }),
    });
    await tests.close();
  });
});

test('tests are listed as they are written, unless their class declares an order', async () => {
  const methods = (names: string[]) => names.map((name) => `@Test void ${name}() {}`).join('\n');
  const tests = await testsOf(
    {
      'PlainTest.java': `${JUPITER} class PlainTest {
        ${methods(['zero', 'one'])}
        @Nested class Inner { ${methods(['one', 'zero'])} }
        @ParameterizedTest @CsvSource({ "1", "2" }) void table(int number) {}
        ${methods(['many', 'all'])}
      }`,
      'SortedTest.java': `${JUPITER} @TestMethodOrder(MethodOrderer.MethodName.class) class SortedTest {
        ${methods(['b', 'c', 'a'])}
      }`,
    },
    reference,
  );
  expect(tests.listed.map(({ id }) => id.replace(/^\w+\/|\(.*?\)/g, '')).join(' ')).toBe(
    'zero one Inner/one Inner/zero table/#1 table/#2 many all a b c',
  );
  await tests.close();
});
