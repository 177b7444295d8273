/** Those that pass the test, or all when none does. */
export function preferring<T>(items: T[], test: (item: T) => boolean): T[] {
  const passing = items.filter(test);
  return passing.length > 0 ? passing : items;
}

export function withLeast<T>(items: T[], measure: (item: T) => number): T[] {
  const measures = items.map(measure);
  const least = measures.reduce((a, b) => Math.min(a, b), Infinity);
  return items.filter((_, index) => measures[index] === least);
}
