import { SeededRandom } from '../../support/random';

/** Something made from random choices, with the ways to make a simpler one. */
export interface Drawn<T> {
  value: T;
  simpler(): Drawn<T>[];
}

/** Where a list's length and each of its items lie among the choices. */
interface ListPlace {
  lengthAt: number;
  items: [start: number, end: number][];
}

/** These choices lead to no input. */
export class DeadEnd extends Error {}

// Of each sort, so that a long list's shrinking stays quick.
const MAX_MOVES = 60;
const WIDE_RANGE = 20;
const EDGE_CHANCE = 0.15;

/**
 * Randomness that remembers its choices. Running the same code on fewer or smaller choices gives a simpler input that
 * still keeps the code's own rules, so nothing that is drawn needs a shrinker of its own.
 */
export class Draws extends SeededRandom {
  /** Each as its distance from the simplest that it could have been. */
  private readonly choices: number[] = [];
  private readonly lists: ListPlace[] = [];

  private constructor(private readonly source: SeededRandom | readonly number[]) {
    super('');
  }

  static of<T>(make: (draws: Draws) => T, source: SeededRandom | readonly number[]): Drawn<T> {
    return new Draws(source).run(make);
  }

  /** Both ends are included. It shrinks towards 0. */
  override integer(min: number, max: number): number {
    return this.choose(min, max, (random) => {
      // Mistakes live at the edges, which an even draw from a wide range would miss.
      const isEdge = max - min > WIDE_RANGE && random.chance(EDGE_CHANCE);
      return isEdge ? random.pick([min, max, 0, 1, -1]) : random.integer(min, max);
    });
  }

  /** It shrinks to false. */
  override chance(probability: number): boolean {
    const [least, most] = [Number(probability >= 1), Number(probability > 0)];
    return this.choose(least, most, (random) => Number(random.chance(probability))) === 1;
  }

  /** From `least` to `most` items. Shrinking takes items out. */
  list<T>(least: number, most: number, item: (index: number) => T): T[] {
    const place: ListPlace = { lengthAt: this.choices.length, items: [] };
    this.lists.push(place);
    return Array.from({ length: this.integer(least, most) }, (_, index) => {
      const start = this.choices.length;
      const value = item(index);
      place.items.push([start, this.choices.length]);
      return value;
    });
  }

  private choose(min: number, max: number, fresh: (random: SeededRandom) => number): number {
    const within = (value: number): number => Math.min(Math.max(value, min), max);
    const { source, choices } = this;
    const simplest = within(0);
    // Code that draws until it is content would never be, on the same choice again and again.
    if (!(source instanceof SeededRandom) && choices.length > source.length + MAX_MOVES) throw new DeadEnd();
    const value = within(
      source instanceof SeededRandom ? fresh(source) : simplest + (source[choices.length] ?? 0),
    );
    choices.push(value - simplest);
    return value;
  }

  private run<T>(make: (draws: Draws) => T): Drawn<T> {
    return {
      value: make(this),
      simpler: () =>
        [...this.shorter(), ...this.smaller()].flatMap((choices) => {
          const draws = new Draws(choices);
          try {
            const drawn = draws.run(make);
            return isSimpler(draws.choices, this.choices) ? [drawn] : [];
          } catch (error) {
            if (error instanceof DeadEnd) return [];
            throw error;
          }
        }),
    };
  }

  private shorter(): number[][] {
    const cuts = this.lists.flatMap(({ lengthAt, items }) => {
      const spare = this.choices[lengthAt] ?? 0;
      const found: { lengthAt: number; size: number; start: number; end: number }[] = [];
      for (let size = spare; size >= 1; size = size === 1 ? 0 : Math.ceil(size / 2)) {
        for (let last = items.length; last >= size; last -= size) {
          found.push({ lengthAt, size, start: items[last - size]?.[0] ?? 0, end: items[last - 1]?.[1] ?? 0 });
        }
      }
      return found;
    });
    return cuts
      .slice(0, MAX_MOVES)
      .map(({ lengthAt, size, start, end }) =>
        this.choices.with(lengthAt, (this.choices[lengthAt] ?? 0) - size).toSpliced(start, end - start),
      );
  }

  private smaller(): number[][] {
    const moves = this.choices.flatMap((choice, at) => {
      if (this.lists.some(({ lengthAt }) => lengthAt === at)) return [];
      const nearer = [1, 2, 4, 16].map((part) => choice - Math.trunc(choice / part));
      const all = [0, Math.sign(choice), ...nearer, choice - Math.sign(choice)];
      return [...new Set(all)].filter((each) => each !== choice).map((each) => ({ at, each }));
    });
    return moves.slice(0, MAX_MOVES).map(({ at, each }) => this.choices.with(at, each));
  }
}

function isSimpler(choices: readonly number[], than: readonly number[]): boolean {
  if (choices.length !== than.length) return choices.length < than.length;
  const at = choices.findIndex((choice, index) => choice !== than[index]);
  return at >= 0 && Math.abs(choices[at] ?? 0) < Math.abs(than[at] ?? 0);
}
