import { roundPoints } from '../../model/points';

export interface Part {
  /** Of the assignment's points. A bonus takes it past 1. */
  share: number;
  weight: number;
  mayDrop: boolean;
}

/**
 * The weighted mean as a percentage, without the `drops` parts whose loss helps most. Dropping the lowest shares
 * instead would, under unequal weights, let a better score lower the total. One part always stays.
 */
export function weightedTotal<P extends Part>(
  all: readonly P[],
  drops: number,
): { total?: number; dropped: P[] } {
  const parts = all.filter(({ weight }) => weight > 0);
  if (parts.length === 0) return { dropped: [] };
  const droppable = parts.filter(({ mayDrop }) => mayDrop);
  const meanWithout = (dropped: P[]): number => {
    const kept = parts.filter((part) => !dropped.includes(part));
    const sum = (term: (part: P) => number): number => kept.reduce((total, part) => total + term(part), 0);
    return sum(({ share, weight }) => share * weight) / sum(({ weight }) => weight);
  };

  // Dinkelbach's method: drop what pulls the present mean down most, until that no longer raises it.
  let best = { mean: meanWithout([]), dropped: parts.slice(0, 0) };
  for (;;) {
    const { mean } = best;
    const pull = ({ share, weight }: P): number => (share - mean) * weight;
    const dropped = droppable
      .filter((part) => pull(part) < 0)
      .sort((a, b) => pull(a) - pull(b))
      .slice(0, Math.min(drops, parts.length - 1));
    const next = meanWithout(dropped);
    if (next <= mean + 1e-12) return { total: roundPoints(mean * 100), dropped: best.dropped };
    best = { mean: next, dropped };
  }
}
