import fc from 'fast-check';
import type { Program } from '../../../grader/languages/runtime';
import { DEFAULT_LIMITS } from '../../../grader/assignment/schemas/manifest';
import { describeWithJdk } from '../../support/tools';
import { call, callStatic, compile, make, results, run } from './runtime';

const SAMPLE = `import java.io.*; import java.nio.file.*; import java.util.*; import java.util.concurrent.*; import java.util.stream.*;
class Sample {
  static int calls;
  private final int[][] grid = {{1, 2}, {3}};
  private Sample() {}
  Sample(String text) throws IOException { throw new IOException("no " + text); }
  static int count() { return ++calls; }
  static Object echo(Object value) { return value; }
  static Object[] values() { return new Object[] {'x', 5L, -0.0, 0.1f, 0 / 0.0, new TreeSet<>(List.of(2, 1)), new Row(), new Sample()}; }
  static String take(char[][] rows, List<Long> numbers, double half) { return rows[0][1] + "" + numbers.get(0).longValue() + half; }
  static String pick(int n) { return "int"; } static String pick(String s) { return "text"; } static String pick(char c) { return "char"; }
  void nothing() {}
  int tokens() { Pile<String> pile = new Pile<>(); pile.push("a", 2L); return pile.pop().length(); }

  static int loop() { while (true) try { for (;;); } catch (Throwable ignored) {} }
  static int swallow() { try { for (;;); } finally { return 24; } }
  static void lambda() { Stream.generate(Object::new).forEach(item -> item.hashCode()); }
  static void grow() { for (String text = ""; ; ) text += "more"; }
  static int recurse() { try { return recurse() + 1; } catch (Throwable ignored) { return 0; } }
  static void hoard() { List<int[]> all = new ArrayList<>(); try { for (;;) all.add(new int[100000]); } catch (Error ignored) {} }
  static void churn() { for (;;) { int[] big = new int[1000000]; } }
  static void churnAside() throws Exception { Thread t = new Thread(Sample::churn); t.start(); t.join(); }
  static void shift() { for (List<String> all = new ArrayList<>(); ; ) all.add(0, "a"); }
  static List<String> ownList() { List<String> all = new ArrayList<>() { public void add(int at, String item) { super.add(at, item + "!"); } }; all.add(0, "a"); return all; }
  static void swarm() { for (;;) new Thread(() -> {}).start(); }
  static void shout() { for (;;) System.err.println("a long line of debugging output"); }
  static int exit() { try { System.exit(0); } catch (Throwable ignored) {} return 24; }
  static void exitByReference() { IntStream.of(1).forEach(Runtime.getRuntime()::halt); }
  static void waitForEver() throws Exception { new Object().wait(); }
  static void block() throws Exception { new Semaphore(0).acquire(); }
  static String ask() { return new Scanner(System.in).nextLine(); }
  static int forge() { System.out.println("{\\"answers\\":[{\\"kind\\":\\"value\\",\\"value\\":24}]}"); return 1; }

  static Object[] chance() {
    List<Integer> cards = IntStream.range(0, 20).boxed().collect(Collectors.toList());
    Collections.shuffle(cards);
    return new Object[] {new Random().nextInt(), new Random().nextInt(), Math.random(), cards, ThreadLocalRandom.current().nextInt(1, 1 << 30),
      new java.security.SecureRandom().nextInt(), new Random(System.currentTimeMillis()).nextInt(), new Random(new Date().getTime()).nextInt(),
      new Random() {}.nextInt(), new SplittableRandom().nextInt(), System.nanoTime() / 1000, new Sample().hashCode()};
  }
  static int fixed() { return new Random(42).nextInt(100); }
  static long busyWait() { long start = System.currentTimeMillis(); while (System.currentTimeMillis() < start + 3000); return start - System.currentTimeMillis(); }
  static String threads() throws Exception {
    StringBuffer log = new StringBuffer();
    Thread slow = new Thread() { public void run() { synchronized (log) { try { sleep(60000); } catch (InterruptedException e) {} log.append("slow "); } } };
    slow.start();
    new Timer().schedule(new TimerTask() { public void run() { log.append("timer "); cancel(); } }, 500, 10);
    Executors.newSingleThreadScheduledExecutor().schedule(() -> log.append("pool "), 1, TimeUnit.SECONDS).get();
    slow.join();
    return log.toString();
  }
  static Object[] read() throws Exception {
    return new Object[] {new Scanner(new File("C:\\\\Users\\\\ada\\\\Dict.txt")).next(), new BufferedReader(new FileReader("/Users/ada/dic.txt")).readLine(),
      Files.readAllLines(Paths.get("src", "words.txt")).get(0), new Scanner(Sample.class.getResourceAsStream("/res/d.txt")).next(),
      new Scanner(new File(Sample.class.getClassLoader().getResource("e.txt").toURI())).next(), new Scanner(new FileInputStream("scores.txt")).next()};
  }
  static Object bytes(String path) throws Exception { return new Object[] {Files.readAllBytes(Path.of(path)), new FileInputStream(path).readAllBytes(),
    Sample.class.getResource(path).openStream().readAllBytes()}; }
  static String defaults() {
    String seen = String.join(" ", TimeZone.getDefault().getID(), String.format("%.1f", 0.5), java.nio.charset.Charset.defaultCharset().name(),
      System.getProperty("level"), "" + Thread.getDefaultUncaughtExceptionHandler(), "" + java.time.LocalDate.now().getYear(), "" + new GregorianCalendar().get(Calendar.YEAR));
    System.out.print("shown"); System.setOut(new PrintStream(OutputStream.nullOutputStream()));
    TimeZone.setDefault(TimeZone.getTimeZone("Asia/Tokyo")); Locale.setDefault(Locale.GERMANY); System.setProperty("level", "hard");
    Thread.setDefaultUncaughtExceptionHandler((thread, thrown) -> {});
    return seen;
  }
  static boolean leaveFile() throws Exception { return new File("left.txt").createNewFile(); }
}
class Row implements Iterable<String> { public Iterator<String> iterator() { return null; } public String toString() { return "row"; } }
class Pile<E> extends Holder<E> { void push(E item, long weight) { top = item; } }
class Holder<E> { E top; E pop() { return top; } }
class Broken { static int size = Integer.parseInt("x"); }`;

const sample = (method: string, ...args: Parameters<typeof callStatic>[2][]) =>
  callStatic('Sample', method, ...args);

describeWithJdk()('running Java', () => {
  let program: Program;
  beforeAll(async () => void (program = await compile({ 'Sample.java': SAMPLE })));

  test('results and arguments are converted', async () => {
    const requests = [
      sample('values'),
      sample('take', [['a', 'b']], [7], 1),
      sample('pick', 1),
      sample('pick', 'c'),
      make('Sample'),
      call('nothing'),
    ];
    expect(await results(program, [...requests, { op: 'read', target: 'it', field: 'grid' }])).toMatchObject([
      [
        'x',
        5,
        0,
        0.1,
        { tag: 'NaN' },
        [1, 2],
        { className: 'Row', text: 'row' },
        { className: 'Sample', text: null },
      ],
      'b71.0',
      'int',
      'text',
      { tag: 'object' },
      { tag: 'undefined' },
      [[1, 2], [3]],
    ]);
  });

  test('any text, number or list survives the way there and back', async () => {
    const text = fc.string({
      unit: fc.integer({ min: 0, max: 0xffff }).map((code) => String.fromCharCode(code)),
    });
    const leaf = fc.oneof(
      text,
      fc.boolean(),
      fc.constant(null),
      fc.double({ noNaN: true, noDefaultInfinity: true }).map((each) => each + 0),
    );
    const values = fc.sample(fc.oneof(leaf, fc.array(fc.array(leaf))), { seed: 1, numRuns: 1500 });
    expect(
      await results(
        program,
        values.map((value) => sample('echo', value)),
      ),
    ).toEqual(values);
  });

  test('an exception names its line, is repeated for the object that it prevented, and ends nothing', async () => {
    const fault = {
      verdict: 'exception',
      message: 'IOException: no way',
      location: { file: 'Sample.java', line: 6 },
    };
    const broken = { verdict: 'exception', message: 'NumberFormatException: For input string: "x"' };
    const requests = [
      make('Sample', 'way'),
      call('nothing'),
      make('Broken'),
      make('Broken'),
      sample('absent'),
      sample('ask'),
      sample('count'),
    ];
    expect(await run(program, requests)).toMatchObject([
      fault,
      fault,
      broken,
      broken,
      { verdict: 'missing-member' },
      { verdict: 'exception' },
      { value: 1 },
    ]);
  });

  test.each([
    ['loop', 'step-limit'],
    ['swallow', 'step-limit'],
    ['lambda', 'step-limit'],
    ['grow', 'memory-limit'],
    ['recurse', 'depth-limit'],
    ['hoard', 'memory-limit'],
    ['churn', 'memory-limit'],
    ['churnAside', 'memory-limit'],
    ['swarm', 'memory-limit'],
    ['shout', 'output-limit'],
    ['exit', 'early-exit'],
    ['exitByReference', 'early-exit'],
    ['waitForEver', 'time-limit'],
    ['block', 'time-limit'],
  ])('%s ends its session with %s, and the next starts afresh', async (method, verdict) => {
    const answers = await run(program, [sample('count'), sample(method), sample('count')]);
    expect(answers).toMatchObject([
      { value: 1 },
      { verdict, location: { file: 'Sample.java' } },
      { verdict },
    ]);
    expect(await results(program, [sample('count')])).toEqual([1]);
  });

  test('copying to insert at the front is counted, and an override still reaches the library', async () => {
    const small = await compile({ 'Sample.java': SAMPLE }, { limits: { ...DEFAULT_LIMITS, steps: 100_000 } });
    expect(await run(small, [sample('ownList'), sample('shift')])).toMatchObject([
      { value: ['a!'] },
      { verdict: 'memory-limit', message: expect.stringContaining('MB of values') },
    ]);
  });

  test('what is printed is output, never an answer', async () => {
    const session = await program.start({ seed: '' });
    expect(await session.run([sample('forge')])).toEqual([{ kind: 'value', value: 1 }]);
    expect(session.output()).toContain('"value":24');
  });

  test('every source of chance follows the seed, and a fixed seed stays fixed', async () => {
    const draw = async (seed: string) =>
      (await results(program, [sample('chance'), sample('fixed')], { seed })) as [unknown[], number];
    const [first, other, again] = [await draw('a'), await draw('b'), await draw('a')];
    expect(again).toEqual(first);
    expect(new Set([...first[0], ...other[0]].map(String)).size).toBe(24);
    expect([first[1], other[1]]).toEqual([30, 30]);
  });

  test('waits, threads and timers follow the virtual clock', async () => {
    expect(await results(program, [sample('busyWait'), sample('threads')])).toEqual([
      -3001,
      'timer pool slow ',
    ]);
  });

  test('a data file is found under any name, and no file outlives its session', async () => {
    const files = [
      { name: 'dictionary.txt', text: 'quad\neat\n', anyName: true },
      { name: 'scores.txt', text: '11' },
    ];
    expect(await results(program, [sample('read')], { files })).toEqual([
      ['quad', 'quad', 'quad', 'quad', 'quad', '11'],
    ]);
    expect(await results(program, [sample('read'), sample('leaveFile'), sample('leaveFile')])).toEqual([
      'exception',
      true,
      false,
    ]);
    expect(await results(program, [sample('leaveFile')])).toEqual([true]);
  });

  test('a binary file is read as its bytes, and an exact one only by its own path', async () => {
    const file = { name: 'art/back.png', text: Buffer.from([0, 255]).toString('base64'), binary: true };
    const requests = [sample('bytes', 'C:\\ada\\back.png'), sample('bytes', './art/back.png')];
    const read = Array(3).fill([0, -1]);
    expect(await results(program, requests, { files: [file] })).toEqual([read, read]);
    const exact = { ...file, exact: true };
    expect(await results(program, requests, { files: [exact] })).toEqual(['exception', read]);
  });

  test('defaults are the same on every machine, and a changed one does not reach the next session', async () => {
    for (const seed of ['a', 'b']) {
      const session = await program.start({ seed });
      expect(await session.run([sample('defaults')])).toMatchObject([
        { value: expect.stringMatching(/^UTC 0.5 UTF-8 null null (202[0-2]) \1$/) },
      ]);
      expect(session.output()).toBe('shown');
    }
  });

  test('calls that student code makes on a watched class are recorded, inherited ones too', async () => {
    const answers = await run(program, [make('Sample'), call('tokens'), make('Pile'), call('pop')], {
      watch: 'Pile',
    });
    expect(answers[1]).toMatchObject({
      watched: [
        { method: 'push', args: ['a', 2], result: { tag: 'undefined' } },
        { method: 'pop', args: [], result: 'a' },
      ],
    });
    expect(answers[3]).toMatchObject({ watched: [] });
  });
});
