/** Common mistakes that are recognised on any assignment. Where several fit, the earlier is named. */
export const SLIPS = [
  'printed',
  'case',
  'spacing',
  'case-and-spacing',
  'integer-division',
  'last-item',
  'rounding',
  'off-by-one',
] as const;
export type Slip = (typeof SLIPS)[number];

/** Fixed words, with no value in them, so that a student may read them beside a hidden case. */
export const SLIP_MESSAGES: Record<Slip, string> = {
  printed: 'The right answer is printed instead of returned. Give it back to the caller with "return".',
  case: 'The text differs only in upper and lower case. Copy the capitals exactly.',
  spacing: 'The text differs only in spacing. Compare its spaces, tabs and line breaks.',
  'case-and-spacing':
    'The text differs only in upper and lower case and in spacing. Compare its capitals, spaces and line breaks.',
  'last-item':
    'The last item is missed. Check whether a loop stops one turn early, or leaves something to do after it.',
  'integer-division':
    'The fraction is lost, as in integer division. Look for a division of two whole numbers, or a cast or rounding that cuts it off.',
  rounding: 'A number differs only in its rounding. Check where you round, and to how many decimal places.',
  'off-by-one': 'A number is off by one. Check where counting starts and stops, and < against <=.',
};

/** The slips in how a right answer is handed over. */
export const SLIPS_OF_FORM: readonly Slip[] = ['printed', 'case', 'spacing', 'case-and-spacing', 'rounding'];

/** What staff see it as. No diagnosis can have such an id. */
export function slipId(slip: Slip): string {
  return `slip:${slip}`;
}
