/** Scores have two decimals, so that every output shows the same number. */
export function roundPoints(points: number): number {
  // toPrecision drops binary noise, so that 1.005 rounds as the decimal that it stands for. Adding 0 drops -0.
  return Math.round(Number((points * 100).toPrecision(12))) / 100 + 0;
}

export function sumPoints(points: readonly number[]): number {
  return roundPoints(points.reduce((total, each) => total + each, 0));
}
