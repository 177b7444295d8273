/** Cuts one part out of a text, or gives nothing where the part is not there. */
export type Frame = (text: string) => string;

export type Span = [start: number, end: number];

const TOKEN = /\p{L}+|\d+|\n|[^\s\p{L}\d]/gu;
// In tokens. A tile or a word may have its position or its points between it and the label.
const REACH = 12;
const LABEL_LENGTHS = [3, 2, 1];
const MAX_LINES = 30;

/** Ways to find, in other texts of the same game, the part that is at `span` in this one. */
export function framesAround(text: string, span: Span): Frame[] {
  const closings = [...new Set([...tokensAfter(text, span), '\\n', '$'])].map(
    (each) => new RegExp(each, 'u'),
  );
  return openingsOf(text, span).flatMap((pattern) => {
    const opening = new RegExp(pattern, 'u');
    return closings.map((closing): Frame => (other) => {
      const found = opening.exec(other);
      const onward = found ? other.slice(found.index + found[0].length) : '';
      return onward.slice(0, closing.exec(onward)?.index).trim();
    });
  });
}

/** The same for a number, whose label may also come after it. */
export function framesAroundNumber(text: string, span: Span): Frame[] {
  const [next = '$'] = tokensAfter(text, span);
  const after = `(?= ?${next})`;
  const patterns = openingsOf(text, span).flatMap((opening) =>
    [after, ''].map((closing) => `${opening} ?(-?\\d+)${closing}`),
  );
  return [...patterns, `(?<!\\d)(\\d+)${after}`].map((pattern): Frame => {
    const frame = new RegExp(pattern, 'u');
    return (other) => frame.exec(other)?.[1] ?? '';
  });
}

/** What comes before the span, nearest and longest first; then its line, counted from the top and the bottom. */
function openingsOf(text: string, [start, end]: Span): string[] {
  const before = (text.slice(0, start).match(TOKEN) ?? []).slice(-REACH).map(patternOf);
  const labels = before.flatMap((_, skipped) => {
    const nearer = before.slice(0, before.length - skipped);
    return LABEL_LENGTHS.map((length) => nearer.slice(-length).join(' ?'));
  });
  const linesIn = (part: string): number => Math.min(part.split('\n').length - 1, MAX_LINES);
  const fromTop = `^(?:.*\\n){${linesIn(text.slice(0, start))}}`;
  const fromBottom = `\\n(?=(?:.*\\n){${linesIn(text.slice(end))}}.*$)`;
  return [...new Set([...labels, fromTop, fromBottom])];
}

function tokensAfter(text: string, [, end]: Span): string[] {
  return (text.slice(end).match(TOKEN) ?? []).slice(0, REACH).map(patternOf);
}

function patternOf(token: string): string {
  if (/^\d/.test(token)) return '(?<!\\d)\\d+(?!\\d)';
  if (/^\p{L}/u.test(token)) return `(?<![A-Za-z])${token}(?![A-Za-z])`;
  return token.replace(/[$()*+./?[\\\]^{|}]/, '\\$&');
}
