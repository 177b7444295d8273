import { jdkIdentity } from '../../../grader/languages/java/jdk';
import { describeWithJdk } from '../../support/tools';
import { call, compile, make, run } from './runtime';

const inMethod = (
  body: string,
  imports = '',
) => `import java.util.*; import java.util.concurrent.*; ${imports}
  class Sample { record Point(int x) {} enum Suit { HEARTS }
    List<Integer> list = new ArrayList<>(List.of(1, 7)); Object seven = 7; int count;
    Object answer() throws Exception { ${body} } }`;

/** Each answers 7 on a JDK that has the feature. */
const FEATURES: [string, number, string][] = [
  ['List.getLast', 21, inMethod('return list.getLast();')],
  ['List.removeLast', 21, inMethod('Callable<Integer> last = list::removeLast; return last.call();')],
  [
    'getLast',
    21,
    'class Sample extends java.util.ArrayList<Integer> { int answer() { add(7); return getLast(); } }',
  ],
  ['firstEntry', 21, inMethod('return new LinkedHashMap<>(Map.of(1, 7)).firstEntry().getValue();')],
  ['Math.clamp', 21, inMethod('return clamp(9, 1, 7);', 'import static java.lang.Math.*;')],
  ['String.indexOf', 21, inMethod('return "0123456x".indexOf("x", 1, 8);')],
  ['Thread.sleep', 19, inMethod('Thread.sleep(java.time.Duration.ofDays(1)); return 7;')],
  ['Math.TAU', 19, inMethod('return Math.ceil(Math.TAU);')],
  ['SequencedCollection', 21, inMethod('SequencedCollection<Integer> all = list; return all.getLast();')],
  [
    'Gatherers',
    24,
    inMethod(
      'return list.stream().gather(java.util.stream.Gatherers.windowFixed(2)).toList().get(0).get(1);',
    ),
  ],
  ['class IO', 25, inMethod('IO.println("a"); return 7;')],
  [
    'Thread.ofVirtual',
    21,
    inMethod(`Thread one = Thread.ofVirtual().name("one").start(() -> { try { Thread.sleep(60000); } catch (Exception e) {} count *= 7; });
      Thread.startVirtualThread(() -> count++).join(); one.join(); return one.isVirtual() ? count : 0;`),
  ],
  [
    'newVirtualThreadPerTaskExecutor',
    21,
    inMethod(`CountDownLatch done = new CountDownLatch(300);
      try (var pool = Executors.newVirtualThreadPerTaskExecutor()) {
        for (int i = 0; i < 300; i++) pool.submit(() -> { Thread.sleep(60000); count++; done.countDown(); return 0; });
        done.await(); } return count - 293;`),
  ],
  ['switch', 21, inMethod('return switch (seven) { case Integer n when n > 0 -> n; default -> 0; };')],
  ['switch', 21, inMethod('String none = null; return switch (none) { case null -> 7; default -> 0; };')],
  ['record pattern', 21, inMethod('Object p = new Point(7); return p instanceof Point(int x) ? x : 0;')],
  ['enum constant', 21, inMethod('return switch (Suit.HEARTS) { case Suit.HEARTS -> 7; };')],
  ['instanceof', 21, inMethod('return seven instanceof Object same ? same : 0;')],
  ['unnamed variable', 22, inMethod('try { return list.get(9); } catch (RuntimeException _) { return 7; }')],
  [
    'before super',
    25,
    'class Sample { int n; Sample() { int m = 7; this(m); } Sample(int m) { n = m; } int answer() { return n; } }',
  ],
  [
    'module import',
    25,
    'import module java.base;\nclass Sample { int answer() { return List.of(7).get(0); } }',
  ],
  [
    'compact source file',
    25,
    'record Card(int n) {}\nint answer() { return List.of(new Card(7)).get(0).n(); }\nvoid main() { } // end',
  ],
];

describeWithJdk()('newer releases of Java', () => {
  test.each(FEATURES)('%s works from JDK %i, and is unsupported before', async (name, release, text) => {
    const running = Number(/^JAVA_VERSION="(\d+)/m.exec((await jdkIdentity()) ?? '')?.[1]);
    const program = await compile({ 'Sample.java': text });
    const [, answer] = await run(program, [make('Sample'), call('answer')]);
    await program.close();
    const message = expect.stringMatching(new RegExp(`needs JDK ${release} or later.* JDK ${running}`));
    if (running >= release) return expect([program.problems, answer]).toMatchObject([[], { value: 7 }]);
    expect(answer).toMatchObject({ verdict: 'unsupported', message });
    expect(program.problems).toContainEqual(
      expect.objectContaining({ kind: 'unsupported', message: expect.stringContaining(name) }),
    );
  });

  test('a name that no release has is the mistake of the student', async () => {
    const typos = [
      'list.getLsat()',
      'list.getLast(1)',
      '"a".getLast()',
      'getLast()',
      'Math.clamp("a", 1, 2)',
      'Thread.sleep("long")',
    ];
    const { problems } = await compile({ 'Sample.java': inMethod(`${typos.join(';\n')}; return 7;`) });
    expect(problems).toMatchObject(typos.map(() => ({ kind: 'compile' })));
  });
});
