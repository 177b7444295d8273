import { GenericStack } from './GenericStack';

const RANK: Record<string, number> = { '(': 0, '+': 1, '-': 1, '*': 2, '/': 2 };
const APPLY: Record<string, (a: number, b: number) => number> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => (a / b) | 0,
};

export class Expression {
  tokens: string[];

  constructor(infix: string) {
    this.tokens = infix.match(/\d+|[+\-/*()]/g) ?? [];
  }

  infixToPostfix(): string[] {
    const out: string[] = [];
    const ops = new GenericStack<string>();
    const drain = (rank: number) => {
      while (ops.getSize() > 0 && RANK[ops.peek()] >= rank) out.push(ops.pop());
    };
    this.tokens.forEach((t) => {
      if (/\d/.test(t)) return out.push(t);
      if (t != '(') drain(RANK[t] ?? 1);
      return t == ')' ? ops.pop() : ops.push(t);
    });
    drain(0);
    return out;
  }

  evaluate(): number {
    const s = new GenericStack<number>();
    this.infixToPostfix().forEach((t) => {
      const right = t in APPLY ? s.pop() : 0;
      s.push(t in APPLY ? APPLY[t](s.pop(), right) : parseInt(t, 10));
    });
    return s.peek();
  }
}
