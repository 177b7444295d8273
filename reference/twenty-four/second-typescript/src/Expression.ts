import { GenericStack } from './GenericStack';

// A bracket ranks below every operator, so that no operator can move it.
const RANK: Record<string, number> = { '(': 0, '+': 1, '-': 1, '*': 2, '/': 2 };

const ACTIONS: Record<string, (a: number, b: number) => number> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => (a - (a % b)) / b,
};

// Flaws that the postfix can hide: no operand where one is due, or two with no operator between them.
const MISSING_OPERAND = /(^|[-+*/(])[-+*/)]/;
const MISSING_OPERATOR = /[\d)]\(|\)\d/;

/** Throws nothing: a flaw in the text becomes NaN, which spreads to the result. */
export class Expression {
  constructor(private readonly source: string) {}

  infixToPostfix(): string[] {
    const out: string[] = [];
    const held = new GenericStack<string>();
    const release = (): void => {
      out.push(held.pop() ?? '?');
    };
    const topRank = (): number => RANK[held.peek() ?? '('];

    for (const symbol of scan(this.source)) {
      switch (isDigit(symbol.charAt(0)) ? 'number' : symbol) {
        case 'number':
          out.push(symbol);
          break;
        case '(':
          held.push(symbol);
          break;
        case ')':
          while (topRank() > 0) release();
          if (held.pop() === undefined) out.push(symbol);
          break;
        default:
          while (topRank() >= RANK[symbol]) release();
          held.push(symbol);
      }
    }
    for (let left = held.size(); left > 0; left--) release();
    return out;
  }

  evaluate(): number {
    const values = new GenericStack<number>();
    const take = (): number => values.pop() ?? NaN;
    this.infixToPostfix().forEach((symbol) => {
      if (symbol in ACTIONS) {
        const [b, a] = [take(), take()];
        values.push(ACTIONS[symbol](a, b));
      } else {
        values.push(parseInt(symbol, 10));
      }
    });
    const isMisordered = [MISSING_OPERAND, MISSING_OPERATOR].some((flaw) => flaw.test(this.source));
    const answer = isMisordered ? NaN : take();
    return values.isEmpty() && !Number.isNaN(answer) ? answer : -1;
  }
}

/** Hands out the tokens of a text, reading it one character at a time. */
function* scan(text: string): Generator<string> {
  let at = 0;
  while (at < text.length) {
    let end = at + 1;
    if (isDigit(text.charAt(at))) {
      while (isDigit(text.charAt(end))) end++;
    }
    yield text.slice(at, end);
    at = end;
  }
}

function isDigit(character: string): boolean {
  return character >= '0' && character <= '9';
}
