/** A score as a person or a spreadsheet writes it: 7, 7.5 or 7,5. With three decimals it could be thousands. */
export function readNumber(typed: string): number | undefined {
  const text = typed.normalize('NFKC').trim().replace('−', '-');
  return /^[+-]?(\d+([.,]\d{0,2})?|[.,]\d{1,2})$/.test(text) ? Number(text.replace(',', '.')) : undefined;
}
