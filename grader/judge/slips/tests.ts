import type { TestVerdict } from '../../languages/tests';
import type { Fit, Miss } from './miss';
import { fitsOfPrinting, fitsOfText } from './text';

type Assertion = Extract<TestVerdict, { kind: 'failed' }>;

// Frameworks cut what is longer, and mark where they left items out.
const MAX_SIDE = 1000;
const LIST_OF_NUMBERS = /(?<=[[{(]\s*)-?\d[\d.]*(?:\s*,\s*-?\d[\d.]*)*(?=\s*[\]})])/g;

/** A failed assertion of a test file. Its sides are known only as its framework wrote them. */
export function missOfAssertion(assertion: Assertion): Miss {
  const { location, at } = assertion;
  return {
    source: location ? `${location.file}:${location.line}` : (at?.file ?? ''),
    fits: fitsOf(assertion),
  };
}

function fitsOf({ expected, observed, message, output, at }: Assertion): Fit[] {
  if (expected === undefined || observed === undefined) return [];
  const isPartial =
    [expected, observed].some((side) => side.length > MAX_SIDE || side.includes('…')) ||
    /(array|iterable)s? (contents|lengths|first) differ/.test(message);
  if (isPartial) return [];
  const wanted = unquoted(expected.replace(/^close to ([^,]+).*/, '$1'));

  if (/^(undefined|null|0|0\.0|""|)$/.test(observed)) {
    // Any earlier call of the test may have printed it.
    const lastLines = output.trimEnd().split('\n').slice(-wanted.trimEnd().split('\n').length);
    const [printing] = fitsOfPrinting(wanted, lastLines.join('\n'));
    if (printing) return [{ ...printing, strength: 'possible' }];
  }
  if (expected.startsWith('"') !== observed.startsWith('"')) return [];
  const inputs = (at?.source.match(LIST_OF_NUMBERS) ?? []).map((list) => list.split(',').map(Number));
  return fitsOfText(wanted, unquoted(observed), inputs).map((fit) =>
    // The line may not show every input, so the answer may be one of them.
    fit.slip === 'integer-division' ? { ...fit, strength: 'possible' } : fit,
  );
}

function unquoted(side: string): string {
  const inner = /^"(.*)"$/s.exec(side)?.[1];
  return inner?.replace(/\\(.)/g, (_, escaped: string) => (escaped === 'n' ? '\n' : escaped)) ?? side;
}
