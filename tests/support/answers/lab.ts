import { tempFolder, type Tree } from '../folders';

export const any = (spec: object) => ({ $any: spec });
export const DIGITS = any({ list: { integer: [0, 99] } });

export const asks = (method: string, args: unknown[], expect: unknown = 'reference', rest: object = {}) => ({
  kind: 'calls',
  steps: [{ do: 'static', class: 'Lab', method, args, expect }],
  ...rest,
});

/** An assignment with no interface, and a check of one point for each case. */
export function labWith(cases: Record<string, object>, files: Tree, manifest: object = {}): string {
  const ids = Object.keys(cases);
  const json = (value: object) => JSON.stringify({ formatVersion: 2, ...value });
  return tempFolder({
    'assignment.json': json({
      id: 'lab',
      title: 'Lab',
      points: ids.length,
      languages: { typescript: { files: ['src/Lab.ts'] }, java: { files: ['src/Lab.java'] } },
      requirements: [{ id: 'rule', text: 'The rule.' }],
      rubric: ids.map((id) => ({ id, title: id, points: 1, requirement: 'rule' })),
      suites: ['cases.json'],
      ...manifest,
    }),
    'cases.json': json({
      checks: ids.map((id) => ({
        id,
        cases: [cases[id]]
          .flat()
          .map((each, at) => ({ id: `case-${at}`, description: id, visibility: 'public', ...each })),
      })),
    }),
    'student-template/typescript/src/Lab.ts': 'export class Lab {}\n',
    'student-template/java/src/Lab.java': 'public class Lab {}\n',
    ...files,
  });
}

const TYPESCRIPT = `import { readFileSync } from 'node:fs';
class Negative extends RangeError {}
export class Price {
  private secretCents: number;
  constructor(cents: number) { this.secretCents = cents; }
  getCents(): number { return this.secretCents; }
}
export class Lab {
  static largest(all: number[]): number { let top = -1; for (let at = 0; at < all.length; at++) top = Math.max(top, all[at]); return top; }
  static root(n: number): number { if (n < 0) throw new Negative('below zero'); return Math.sqrt(n); }
  static tenth(n: number): number { return n / 10; }
  static sort(all: number[]): void { all.sort((a, b) => a - b); }
  static greet(name: string): void { console.log('Hello, ' + name); }
  static prices(all: number[]): Price[] { return all.map((each) => new Price(each)); }
  static evens(all: number[]): number[] { return all.filter((each) => each % 2 === 0); }
  static spin(n: number): number { let turns = 0; for (let at = 0; at < n; at++) turns++; return turns; }
  static twice(n: number): number { return 2 * n; }
  static kind(n: number): string { return 'real'; }
}
if (process.argv[2] === 'sum') {
  const [, ...numbers] = readFileSync(0, 'utf8').trim().split('\\n').map(Number);
  console.log('Sum: ' + numbers.reduce((sum, each) => sum + each, 0));
}
`;

const JAVA = `import java.util.*;
class Negative extends IllegalArgumentException { Negative(String text) { super(text); } }
class Price {
  private int secretCents;
  Price(int cents) { this.secretCents = cents; }
  public int getCents() { return this.secretCents; }
}
public class Lab {
  public static int largest(int[] all) { int top = -1; for (int at = 0; at < all.length; at++) top = Math.max(top, all[at]); return top; }
  public static double root(int n) { if (n < 0) throw new Negative("below zero"); return Math.sqrt(n); }
  public static double tenth(double n) { return n / 10; }
  public static void sort(int[] all) { Arrays.sort(all); }
  public static void greet(String name) { System.out.println("Hello, " + name); }
  public static List<Price> prices(int[] all) { List<Price> made = new ArrayList<>(); for (int each : all) made.add(new Price(each)); return made; }
  public static int[] evens(int[] all) { return Arrays.stream(all).filter(each -> each % 2 == 0).toArray(); }
  public static int spin(int n) { int turns = 0; for (int at = 0; at < n; at++) turns++; return turns; }
  public static int twice(int n) { return 2 * n; }
  public static String kind(double n) { return "real"; }
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int sum = 0;
    for (int left = in.nextInt(); left > 0; left--) sum += in.nextInt();
    System.out.println("Sum: " + sum);
  }
}
`;

export const SOURCES = { typescript: { 'src/Lab.ts': TYPESCRIPT }, java: { 'src/Lab.java': JAVA } };
export const REFERENCES = {
  'reference/typescript/src/Lab.ts': TYPESCRIPT,
  'reference/java/src/Lab.java': JAVA,
};

/** The reference with each text that it has replaced. */
export function edited(language: keyof typeof SOURCES, edits: Record<string, string>): Tree {
  const [[name, text]] = Object.entries(SOURCES[language]);
  return { [name]: Object.entries(edits).reduce((code, [from, to]) => code.replaceAll(from, to), text) };
}

export const CASES = {
  largest: asks('largest', [DIGITS]),
  root: asks('root', [any({ integer: [-3, 3] })]),
  tenth: asks('tenth', [any({ number: [0, 9] })]),
  sort: asks('sort', [DIGITS]),
  greet: asks(
    'greet',
    [any({ text: 'ab', length: [1, 4] })],
    { reference: true, ignoreCase: true },
    { count: 3 },
  ),
  prices: asks('prices', [[5, 250]]),
  evens: asks('evens', [[2, 3, 4]], { reference: true, anyOrder: true }),
  spin: asks('spin', [2_500_000], { equals: 2_500_000 }),
  twice: asks('twice', [5000], { reference: true, maxSteps: { timesReference: 5 } }),
  kind: asks('kind', [2], { equals: 'real' }),
  typed: { kind: 'generated', play: 'typed', count: 3 },
  names: { kind: 'members', class: 'Lab' },
  sum: {
    kind: 'program',
    main: 'Lab',
    args: ['sum'],
    stdin: [any({ list: { integer: [0, 99] }, counted: true })],
    count: 5,
    expect: 'reference',
  },
};

export const WRONG = {
  'at = 0; at < all.length': 'at = 1; at < all.length',
  'n < 0': 'n < -1',
  'n / 10': 'n / 10.001',
  'all.sort((a, b) => a - b)': '[...all].sort()',
  'Arrays.sort(all)': 'Arrays.sort(all.clone())',
  Hello: 'Bye',
  'return this.secretCents': 'return this.secretCents % 100',
  '% 2': '% 4',
  'return 2 * n': 'return n + Lab.spin(n)',
  kind: 'Kind',
  'sum + each': 'each',
  'sum += in': 'sum = in',
};

export const failuresOf = ({ checks }) =>
  Object.fromEntries(checks.flatMap(({ id, failures }) => failures.map((each) => [id, each])));
