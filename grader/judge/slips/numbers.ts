import type { Fit } from './miss';

/** The lists of numbers that the code was given. A lone number is a list of one. */
export type Inputs = readonly (readonly number[])[];

// From here on, a wrong answer is unlikely to land next to the right one by chance.
const LARGE = 100;
const NOISE = 1e-12;

const sum = (items: readonly number[]): number => items.reduce((total, each) => total + each, 0);

/** What first courses make of a list. `count` is the length of the whole list. */
const SUMMARIES: ((items: readonly number[], count: number) => number)[] = [
  sum,
  (items, count) => sum(items) / count,
  (items) => sum(items) / items.length,
  (items) => items.reduce((product, each) => product * each, 1),
  (items) => items.reduce((most, each) => Math.max(most, each), -Infinity),
  (items) => items.reduce((least, each) => Math.min(least, each), Infinity),
];

/** The slips that turn one number into another. Both are as they were written, since 2.50 is not 2.5 on a receipt. */
export function fitsOfNumber(wantedText: string, gotText: string, inputs: Inputs): Fit[] {
  const [wanted, got] = [Number(wantedText), Number(gotText)];
  if (![wanted, got].every((each) => Math.abs(each) <= Number.MAX_SAFE_INTEGER)) return [];
  const examples = [String(got)];
  const fits: Fit[] = [];

  const strength = roundingStrength(wantedText, gotText);
  if (strength) fits.push({ slip: 'rounding', strength, examples });
  if (isNear(wanted, got)) return fits;

  if (inputs.some((items) => lacksLast(items, wantedText, gotText)))
    fits.push({ slip: 'last-item', strength: 'possible', examples });
  if (got === Math.trunc(wanted)) {
    // A stub's 0, or an argument that is handed back, proves nothing.
    const isComputed = Math.abs(got) > 1 && inputs.length > 0 && !inputs.some((items) => items.includes(got));
    fits.push({ slip: 'integer-division', strength: isComputed ? 'likely' : 'possible', examples });
  }
  if (Number.isInteger(wanted) && Math.abs(got - wanted) === 1) {
    const strength = Math.abs(wanted) >= LARGE ? 'likely' : 'possible';
    fits.push({ slip: 'off-by-one', strength, examples, direction: got - wanted });
  }
  return fits;
}

function roundingStrength(wanted: string, got: string): Fit['strength'] | undefined {
  const [short, long] = placesOf(wanted) <= placesOf(got) ? [wanted, got] : [got, wanted];
  const [places, extra] = [placesOf(short), placesOf(long) - placesOf(short)];
  // 05 for 5 is padding, and 1,250.5 for 1250.5 is grouping.
  if (placesOf(long) === 0 || (extra === 0 && Number(wanted) === Number(got))) return undefined;
  if (isNear(Number(wanted), Number(got))) return 'certain';
  if (/e/i.test(wanted + got)) return undefined;

  const units = Math.abs(Number(short)) * 10 ** places;
  const gap = Math.abs(Number(short) - Number(long)) * 10 ** places;
  if (extra === 0) return units >= LARGE && isNear(gap, 1, 1e-6) ? 'possible' : undefined;
  const isCut = gap < 1 && Math.abs(Number(short)) < Math.abs(Number(long));
  if (!isCut && gap > 0.5 + 1e-6) return undefined;
  return places > 0 && (units >= LARGE || extra > 2) ? 'likely' : 'possible';
}

/** Whether the right answer sums up the whole list, and the wrong one all of it but the last. */
function lacksLast(items: readonly number[], wanted: string, got: string): boolean {
  const isWritten = (value: number, text: string): boolean =>
    isNear(value, Number(text)) ||
    (placesOf(text) > 0 && Math.abs(value - Number(text)) <= 0.5 * 10 ** -placesOf(text));
  return SUMMARIES.some(
    (summary) =>
      items.length > 0 &&
      isWritten(summary(items, items.length), wanted) &&
      isWritten(summary(items.slice(0, -1), items.length), got),
  );
}

function placesOf(text: string): number {
  return /\.(\d+)/.exec(text)?.[1]?.length ?? 0;
}

function isNear(a: number, b: number, share = NOISE): boolean {
  if (Number.isInteger(a) && Number.isInteger(b)) return a === b;
  return Number.isFinite(a - b) && Math.abs(a - b) <= share * Math.max(Math.abs(a), Math.abs(b));
}
