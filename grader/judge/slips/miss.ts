import { SLIPS, type Slip } from '../../model/slip';
import { groupBy } from '../../support/group-by';

/** A slip that would give one wrong answer. */
export interface Fit {
  slip: Slip;
  /**
   * `certain` describes the answer, whatever else is wrong. The others infer a cause, which every wrong answer of the
   * same code must fit: `likely` needs no more, and `possible` needs two different `examples` among them.
   */
  strength: 'certain' | 'likely' | 'possible';
  /** Chosen so that code which always gives one answer has only one. */
  examples: string[];
  /** One too many and one too few are not the same slip. */
  direction?: number;
}

/** One wrong answer. It stays in the grader, as it may hold a hidden case's values. */
export interface Miss {
  /** The code that gave it, such as a method's name. */
  source: string;
  fits: Fit[];
}

const MIN_EXAMPLES = 2;

/**
 * Weighs all of a submission's wrong answers, and gives the slip behind any one of them. The assignment's own
 * diagnoses account for those that are `diagnosed`, so nothing else is inferred about the code that gave them.
 */
export function slipFinder(
  misses: readonly Miss[],
  diagnosed: readonly Miss[] = [],
): (miss: Miss | undefined) => Slip | undefined {
  const certainOf = ({ fits }: Miss): Fit | undefined => fits.find(({ strength }) => strength === 'certain');
  const open = groupBy(
    misses.filter((miss) => certainOf(miss) === undefined),
    ({ source }) => source,
  );
  for (const { source } of diagnosed) open.delete(source);
  const inferred = new Map([...open].map(([source, same]) => [source, agreedOn(same)]));
  return (miss) => miss && (certainOf(miss)?.slip ?? inferred.get(miss.source));
}

function agreedOn(misses: readonly Miss[]): Slip | undefined {
  return SLIPS.find((slip) => {
    const fit = jointFit(
      slip,
      misses.map(({ fits }) => fits),
    );
    return fit !== undefined && (fit.strength !== 'possible' || fit.examples.length >= MIN_EXAMPLES);
  });
}

/** The slip's fit to several differences together, if it fits each of them in the same way. */
export function jointFit(slip: Slip, differences: readonly Fit[][]): Fit | undefined {
  const fits = differences.flatMap((each) => each.find((fit) => fit.slip === slip) ?? []);
  const [first] = fits;
  if (first === undefined || fits.length < differences.length) return undefined;
  if (fits.some(({ direction }) => direction !== first.direction)) return undefined;
  const isCertain = fits.every(({ strength }) => strength === 'certain');
  const isLikely = fits.some(({ strength }) => strength !== 'possible');
  return {
    ...first,
    strength: isCertain ? 'certain' : isLikely ? 'likely' : 'possible',
    examples: [...new Set(fits.flatMap(({ examples }) => examples))],
  };
}
