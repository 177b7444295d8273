import { unsafeUniformIntDistribution, xoroshiro128plus, type RandomGenerator } from 'pure-rand';
import { hashOf } from './hash';
import { memoByText } from './memo';

// Every submission of a class starts hundreds of sessions on the same seeds.
const hashing = memoByText<string>({ entries: 2000, characters: 100 });

/** One-way, so a derived seed can be shown to a student without giving away the course seed. */
export function deriveSeed(seed: string, ...labels: (string | number)[]): string {
  return hashOf([seed, ...labels.map(String)]).slice(0, 16);
}

/** Four 32-bit words of generator state for a seed of any length. */
export function seedWords(seed: string): number[] {
  const bytes = Buffer.from(
    hashing(seed, () => hashOf([seed])),
    'hex',
  );
  return [0, 4, 8, 12].map((offset) => bytes.readInt32BE(offset));
}

export class SeededRandom {
  private readonly generator: RandomGenerator;

  constructor(seed: string) {
    this.generator = xoroshiro128plus.fromState(seedWords(seed));
  }

  /** Both ends are included. */
  integer(min: number, max: number): number {
    return unsafeUniformIntDistribution(min, max, this.generator);
  }

  chance(probability: number): boolean {
    return this.integer(0, 999_999) < probability * 1_000_000;
  }

  pick<T>(items: readonly T[]): T {
    const item = items.length > 0 ? items[this.integer(0, items.length - 1)] : undefined;
    if (item === undefined) throw new Error('There is nothing to pick from.');
    return item;
  }

  shuffled<T>(items: readonly T[]): T[] {
    const result: T[] = [];
    for (const item of items) result.splice(this.integer(0, result.length), 0, item);
    return result;
  }
}
