import { jdkIdentity } from '../../../grader/languages/java/jdk';
import type { Program, SessionOptions } from '../../../grader/languages/runtime';
import { describeWithJdk } from '../../support/tools';
import { callStatic, compile, run } from './runtime';

const TASKS: Record<string, string> = {
  readers: `int age = KEYS.nextInt(); String name = new BufferedReader(new InputStreamReader(System.in)).readLine();
    char letter = (char) System.in.read(); System.in.read();
    Console console = System.console(); console.printf("%d %s %c %s%n", age, name, letter, console.readLine("%s? ", "Town"));`,
  poll: 'BufferedReader in = new BufferedReader(new InputStreamReader(System.in)); while (in.ready()) System.out.print(in.readLine());',
  closed: 'new Scanner(System.in).close(); new Scanner(System.in).nextLine();',
  write: `try (PrintWriter out = new PrintWriter("a.txt")) { out.printf("%.1f%n", 0.5); }
    try (PrintStream out = new PrintStream(new FileOutputStream("log.txt", true))) { out.println("é"); }
    File folder = new File("out"); folder.mkdir();
    try (Writer out = new BufferedWriter(new FileWriter(new File(folder, "b.txt")))) { out.write("b"); }
    Files.write(Paths.get("out").resolve("in.txt"), Files.lines(Path.of("data", "in.txt")).map(String::toUpperCase).toList());
    File copy = new File("backup/log.txt"); copy.getParentFile().mkdirs(); Files.copy(Path.of("src/log.txt"), copy.toPath());
    new PrintWriter("lost.txt").print("never flushed");`,
  names: `File file = new File("data/in.txt"); System.out.println(file + " " + Path.of("log.txt") + " " + Arrays.toString(new File("data").list()));
    System.out.println(new Scanner(new File("C:\\\\Users\\\\ada\\\\in.txt")).next());
    try { new Scanner(new File("absent.txt")); } catch (FileNotFoundException e) { System.out.println(e.getMessage()); }
    System.out.println(new Refusal() + " " + Lab.class.getName().length()); new Refusal().printStackTrace();`,
  exit: `Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.print("hook")));
    try (Writer out = new FileWriter("a.txt")) { out.write("unflushed"); System.exit(-1); } finally { System.out.print("never"); }`,
  threads: `Thread daemon = new Thread(() -> { for (;;) nap(1000); }); daemon.setDaemon(true); daemon.start();
    new Timer(true).schedule(new TimerTask() { public void run() {} }, 0, 1000);
    new Timer().schedule(new TimerTask() { public void run() { System.out.print("timer "); } }, 2000);
    new Thread(() -> new Thread(() -> { nap(5000); System.out.print("grandchild"); }).start()).start();
    System.out.print(CompletableFuture.supplyAsync(() -> { nap(100); return "future "; }).join());`,
  named: 'Thread thread = new Thread(); thread.start(); System.out.print(thread.getName());',
  exitAside: 'new Thread(() -> System.exit(4)).start(); nap(1000); System.out.print("never");',
  fill: 'Files.writeString(Path.of("big.txt"), "x".repeat(2000));',
};

const LAB = `import java.io.*; import java.nio.file.*; import java.util.*; import java.util.concurrent.*;
class Refusal extends Exception { Refusal() { super("no"); } }
class Modern { String word = "instance"; void main() { System.out.print(word); } }
class Lab {
  static final Scanner KEYS = new Scanner(System.in);
  static void nap(int time) { try { Thread.sleep(time); } catch (InterruptedException e) {} }
  static void add(BufferedReader in, PrintStream out) { out.print(new Scanner(in).nextInt() + new Scanner(in).nextInt()); }
  public static void main(String... args) throws Exception { switch (args[0]) {
    ${Object.entries(TASKS)
      .map(([name, body]) => `case "${name}" -> { ${body} }`)
      .join('\n')} } }
}`;

const files = [
  { name: 'data/in.txt', text: 'one\n' },
  { name: 'log.txt', text: 'old\n' },
];
const [out, err, typed] = ['out', 'err', 'in'].map((stream) => (text: unknown) => ({ stream, text }));
const launch = async (program: Program, main: string, args: string[] = [], stdin = '', options = {}) =>
  (await run(program, [{ op: 'program', main, args, stdin }], options))[0];

describeWithJdk()('whole Java programs', () => {
  let lab: Program;
  beforeAll(async () => void (lab = await compile({ 'Lab.java': LAB })));
  const task = (name: string, stdin = '', options: Partial<SessionOptions> = {}) =>
    launch(lab, 'Lab', [name], stdin, options);

  test('every kind of reader gets its own line, and a static Scanner starts afresh', async () => {
    for (const age of [7, 8]) {
      const lines = [`${age}\n`, 'Zoë\n', 'y\n'];
      expect(await task('readers', `${lines.join('')}Leeds\n`)).toMatchObject({
        dialogue: [...lines.map(typed), out('Town? '), typed('Leeds\n'), out(`${age} Zoë y Leeds\n`)],
      });
    }
    const input = ['1', '2'];
    expect(await run(lab, [{ op: 'converse', className: 'Lab', method: 'add', args: [], input }])).toEqual([
      { kind: 'value', value: '3' },
    ]);
  });

  test('code that asks whether there is input gets it, and closed input stays closed', async () => {
    expect(await task('poll', 'a\nb\n')).toMatchObject({
      dialogue: [typed('a\n'), out('a'), typed('b\n'), out('b')],
    });
    expect(await task('closed', 'a\n')).toMatchObject({ message: 'NoSuchElementException: No line found' });
  });

  test('files are written by every usual route, and hold only what was flushed', async () => {
    const written = {
      'a.txt': '0.5\n',
      'backup/log.txt': 'old\né\n',
      'log.txt': 'old\né\n',
      'lost.txt': '',
      'out/b.txt': 'b',
      'out/in.txt': 'ONE\n',
    };
    expect(await task('write', '', { files })).toMatchObject({
      value: 0,
      files: Object.entries(written).map(([path, text]) => ({ path, text })),
    });
    expect(await task('fill', '', { limits: { outputCharacters: 1000 } })).toMatchObject({
      verdict: 'output-limit',
    });
  });

  test('files and classes are printed under their own names', async () => {
    expect(await task('names', '', { files })).toMatchObject({
      dialogue: [
        out('data/in.txt log.txt [in.txt]\none\nabsent.txt (No such file or directory)\nRefusal: no 3\n'),
        err(expect.stringMatching(/^Refusal: no\n\tat Lab\.main\(Lab\.java:\d+\)\n$/)),
      ],
      files: [],
    });
  });

  test('an exit runs the shutdown hooks and nothing else, from any thread', async () => {
    expect(await task('exit')).toMatchObject({
      value: 255,
      dialogue: [out('hook')],
      files: [{ path: 'a.txt', text: '' }],
    });
    expect(await task('exitAside')).toMatchObject({ value: 4, dialogue: [] });
  });

  test('it ends with its last thread that is no daemon', async () => {
    expect(await task('threads')).toMatchObject({ value: 0, dialogue: [out('future timer grandchild')] });
    expect(await task('named')).toMatchObject({ dialogue: [out('Thread-0')] });
  });

  test('an instance main is run, and a class without one is named', async () => {
    expect(await launch(lab, 'Modern')).toMatchObject({ value: 0, dialogue: [out('instance')] });
    expect(await launch(lab, 'Refusal')).toMatchObject({ verdict: 'missing-member' });
  });

  test('a main method that does not compile says why, and the rest of its class still runs', async () => {
    const broken = await compile({
      'App.java':
        'class App { static int one() { return 1; } public static void main(String[] a) { Menu.show(); } }',
      'Menu.java': 'class Menu {\n static void show() { int n = "text"; } }',
    });
    expect(await launch(broken, 'App')).toMatchObject({
      verdict: 'compile-error',
      location: { file: 'Menu.java', line: 2 },
    });
    expect(await run(broken, [callStatic('App', 'one')])).toMatchObject([{ value: 1 }]);
  });

  test('a compact file reads with IO in every session, or is held for a newer JDK', async () => {
    const compact = await compile({
      'Hello.java': 'void main() { IO.println("Hi " + IO.readln("Name? ")); }',
    });
    const release = Number(/JAVA_VERSION="(\d+)/.exec((await jdkIdentity()) ?? '')?.[1]);
    for (const name of ['Ada\n', 'Bo\n']) {
      expect(await launch(compact, 'Hello', [], `${name}unread\n`)).toMatchObject(
        release < 25
          ? { verdict: 'unsupported' }
          : { dialogue: [out('Name? '), typed(name), out(`Hi ${name}`)] },
      );
    }
  });
});
