export enum Colour {
  RED,
  GREEN,
}

export class Point {
  constructor(
    readonly x: number,
    readonly y: number,
  ) {}
}

export class Account {
  #owner = '';
  private colour = Colour.RED;

  describe(): string {
    return `${this.#owner} ${Colour[this.colour]}`;
  }
}

export class Link {
  next: Link | null = null;
}

export class Pair {
  private first = 1;

  *[Symbol.iterator](): Iterator<number> {
    yield this.first;
    yield this.first + 1;
  }
}

class BankError extends Error {}
class Overdrawn extends BankError {}

export class Values {
  static increment(number: bigint): bigint {
    return number + 1n;
  }

  static square(number: bigint): bigint {
    return number * number;
  }

  static negate(number: number): number {
    return -number;
  }

  static invert(map: Map<number, string>): Map<string, number> {
    return new Map([...map].map(([key, value]) => [value, key]));
  }

  static withZero(set: Set<number>): Set<number> {
    return set.add(0);
  }

  static other(colour: Colour): Colour {
    return colour === Colour.RED ? Colour.GREEN : Colour.RED;
  }

  static flip(points: Point[]): Point[] {
    return points.map(({ x, y }) => new Point(y, x));
  }

  static describe(account: Account): string {
    return account.describe();
  }

  static same(account: Account): Account {
    return account;
  }

  static ring(): Link {
    const link = new Link();
    return (link.next = link);
  }

  static pair(): Pair {
    return new Pair();
  }

  static *upTo(last: number): Generator<number> {
    for (let number = 1; number <= last; number++) yield number;
  }

  static *naturals(): Generator<number> {
    for (let number = 1; ; number++) yield number;
  }

  static async later(fails: boolean): Promise<number> {
    await new Promise((wake) => setTimeout(wake, 5000));
    if (fails) throw new Overdrawn('too late');
    return 7;
  }

  static withdraw(): void {
    throw new Overdrawn('short by: 5');
  }

  static sort(numbers: number[]): void {
    numbers.sort((a, b) => a - b);
  }

  static greet(name: string): void {
    console.log(`Hello, ${name}`);
    console.error('greeted');
  }

  static count(turns: number): number {
    let sum = 0;
    for (let turn = 0; turn < turns; turn++) sum += turn % 2;
    return sum;
  }

  static first(numbers: number[]): number {
    return numbers[0];
  }

  static find(numbers: number[], wanted: number): number {
    return numbers.indexOf(wanted);
  }
}
