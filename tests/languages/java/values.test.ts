import type { TypeOutline } from '../../../grader/languages/outline';
import type { Argument, CallOptions, Request } from '../../../grader/languages/protocol';
import type { Program } from '../../../grader/languages/runtime';
import { describeWithJdk } from '../../support/tools';
import { compile, results, run } from './runtime';

const LAB = `import java.math.*; import java.time.*; import java.util.*; import java.util.stream.*;
enum Shade { DARK_RED { } }
class Node<T> { T item; Node<T> next; Node(T first) { item = first; } }
class Pet { static int made; final String name; final List<String> tricks = new ArrayList<>(); Pet(String n) { name = n; made++; } }
class Dog extends Pet { private Iterator<Integer> ages = List.of(1).iterator(); Dog(String called) { super(called); } }
class Naturals implements Iterable<Integer> { public Iterator<Integer> iterator() { return Stream.iterate(1, n -> n + 1).iterator(); } }
interface Sized { default int last(int[] all) { return Arrays.stream(all.clone()).max().getAsInt(); } }
class Lab implements Sized {
  static Object dates(LocalDate day, Duration time, DayOfWeek name) { return List.of(day.plusDays(1), time.toMinutes(), name.getValue()); }
  static Object maybe(Optional<Long> some, Optional<String> none) { return List.of(some.map(n -> n + 1), none, OptionalInt.of(2)); }
  static Object keys(TreeMap<Character, List<Shade>> letters, Map<Long, Boolean> numbers) { return letters.firstKey() + 1 + "" + letters.values() + numbers.get(2L); }
  static Object money(BigDecimal price) { return List.of(price.add(new BigDecimal("0.2")), new BigDecimal("1e20"), Long.MIN_VALUE); }
  static long total(Node<Long> node) { return node == null ? 0 : node.item + total(node.next); }
  static Object pet(Pet pet) { return pet.name + pet.tricks + Pet.made; } static Object pet(Dog dog, int unused) { return dog; }
  static Object naturals() { return new Naturals(); }
  static String pick(int n) { return "int"; } static String pick(double n) { return "double"; }
  static <T> String open(T item) { return item.getClass().getSimpleName(); }
  static void swap(int[] first, int[]... rest) { first[0] = rest[0][0]++; }
  static Object chain(int length) { Node<Integer> head = null; for (int i = 0; i < length; i++) { Node<Integer> n = new Node<>(i); n.next = head; head = n; } return head; }
  static int search(List<Integer> all) { return all.contains(-1) ? 1 : 0; }
  static int lookUp(Set<Integer> all) { return all.contains(-1) ? 1 : 0; }
  static int halve(List<Integer> all) { return Collections.binarySearch(all, -1); }
  static int pop(List<Integer> all) { return all.remove(all.size() - 1); }
  static int shift(List<Integer> all) { return all.remove(0); }
  static int middle(LinkedList<Integer> all) { return all.get(all.size() / 2); }
  static int copy(int[] all) { return new Lab().last(all); }
}`;

const lab = (method: string, args: Argument[] = [], options: Partial<CallOptions> = {}): Request => ({
  op: 'call-static',
  className: 'Lab',
  method,
  args,
  structure: true,
  ...options,
});
const record = (fields: Record<string, Argument>): Argument => ({
  tag: 'record',
  entries: Object.entries(fields),
});
const taking = (text: string): { signature: TypeOutline[] } => ({ signature: [{ kind: 'number', text }] });

describeWithJdk()("Java's values", () => {
  let program: Program;
  beforeAll(async () => void (program = await compile({ 'Lab.java': LAB })));

  test("the library's types are built from texts, numbers and objects", async () => {
    expect(
      await results(program, [
        lab('dates', ['2024-02-28', 'PT2H', 'tuesday']),
        lab('maybe', [4, null]),
        lab('keys', [record({ b: [], a: ['DarkRed'] }), [[2, true]]]),
        lab('money', [0.1]),
        lab('dates', ['28 February', 'PT2H', 'tuesday']),
      ]),
    ).toMatchObject([
      [{ className: 'LocalDate', text: '2024-02-29' }, 120, 2],
      [5, null, 2],
      '98[[DARK_RED], []]true',
      [0.3, { digits: '100000000000000000000' }, { digits: '-9223372036854775808' }],
      'missing-member',
    ]);
  });

  test('an instance is made once, through a constructor where one fits, and no field is dropped', async () => {
    expect(
      await results(program, [
        lab('pet', [record({ name: 'Rex' })]),
        lab('total', [record({ item: 1, next: record({ item: 2, next: null }) })]),
        lab('pet', [record({ name: 'Rex', legs: 4 })]),
      ]),
    ).toEqual(['Rex[]1', 3, 'missing-member']);
  });

  test('inherited fields come first, an iterator in a field is spared, and an endless class is cut', async () => {
    expect(
      await results(program, [lab('pet', [record({ called: 'Rex' }), 0]), lab('naturals', [], { take: 2 })]),
    ).toMatchObject([
      { properties: Object.entries({ name: 'Rex', tricks: [], ages: { tag: 'object' } }) },
      { className: 'Naturals', items: [1, 2] },
    ]);
  });

  test('a deep structure is shown whole or not at all', async () => {
    const [deep, deeper] = await results(program, [lab('chain', [400]), lab('chain', [5000])]);
    expect([JSON.stringify(deep).match(/"item"/g)?.length, deeper]).toEqual([400, 'output-limit']);
  });

  test("the reference's signature chooses the overload, and fills an open type", async () => {
    expect(
      await results(program, [
        lab('pick', [1]),
        lab('pick', [1], taking('double')),
        lab('open', [1], taking('long')),
        lab('open', ['a'], taking('char')),
        lab('open', [1], taking('number')),
      ]),
    ).toEqual(['int', 'double', 'Long', 'Character', 'Integer']);
  });

  test('arguments gathered for a varargs method are told one by one', async () => {
    expect(await run(program, [lab('swap', [[0], [5], [7]], { argsAfter: true })])).toMatchObject([
      { argsAfter: [[5], [6], [7]] },
    ]);
  });

  test("the library's work counts where it grows with the input, and only there", async () => {
    const all = Array.from({ length: 4000 }, (_, index) => index);
    const grows = {
      search: true,
      shift: true,
      middle: true,
      copy: true,
      lookUp: false,
      halve: false,
      pop: false,
    };
    const requests = Object.keys(grows).map((method) => lab(method, [all]));
    const steps = (await run(program, requests, { countSteps: true })).map((answer) => Object(answer).steps);
    expect(steps.map((each) => (each >= 2000 ? true : each < 20 ? false : each))).toEqual(
      Object.values(grows),
    );
  });
});
