let [a, b, c, d] = [0, 0, 0, 0];
let firstCount = 0;

export function seedRandom(words: number[]): void {
  [a = 0, b = 0, c = 0, d = 0] = words;
  firstCount = d;
}

export function hasDrawn(): boolean {
  return d !== firstCount;
}

/** The sfc32 generator. Its state comes from a hash, so it needs no warming up. */
export function random(): number {
  const next = (a + b + d) | 0;
  d = (d + 1) | 0;
  a = b ^ (b >>> 9);
  b = (c + (c << 3)) | 0;
  c = (((c << 21) | (c >>> 11)) + next) | 0;
  return (next >>> 0) / 4294967296;
}

export function randomInt(first: number, second?: number): number {
  const [min, max] = second === undefined ? [0, first] : [first, second];
  if (!(min < max))
    throw new RangeError(`The value of "max" must be greater than "min" (${min}), but is ${max}`);
  return min + Math.floor(random() * (max - min));
}

export function getRandomValues(array: Uint32Array | Uint8Array): Uint32Array | Uint8Array {
  for (let index = 0; index < array.length; index++) array[index] = random() * 4294967296;
  return array;
}

export function randomUUID(): string {
  return 'xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx'.replace(/x/g, () => randomInt(16).toString(16));
}
