import { GenericStack } from './GenericStack';

export class Expression {
  constructor(private infix: string) {}

  private splitInput(): string[] {
    const pieces: string[] = [];
    let digits = '';
    for (const symbol of this.infix) {
      if (symbol >= '0' && symbol <= '9') {
        digits += symbol;
        continue;
      }
      if (digits !== '') pieces.push(digits);
      digits = '';
      pieces.push(symbol);
    }
    if (digits !== '') pieces.push(digits);
    return pieces;
  }

  private strength(symbol: string): number {
    if (symbol === '*' || symbol === '/') return 2;
    if (symbol === '+' || symbol === '-') return 1;
    return 0;
  }

  infixToPostfix(): string[] {
    const waiting = new GenericStack<string>();
    const ordered: string[] = [];
    for (const piece of this.splitInput()) {
      if (piece === '(') {
        waiting.push(piece);
      } else if (piece === ')') {
        while (waiting.peek() !== '(') ordered.push(waiting.pop());
        waiting.pop();
      } else if (this.strength(piece) > 0) {
        while (!waiting.isEmpty() && this.strength(waiting.peek()) >= this.strength(piece)) {
          ordered.push(waiting.pop());
        }
        waiting.push(piece);
      } else {
        ordered.push(piece);
      }
    }
    while (!waiting.isEmpty()) ordered.push(waiting.pop());
    return ordered;
  }

  evaluate(): number {
    const numbers = new GenericStack<number>();
    for (const piece of this.infixToPostfix()) {
      if (this.strength(piece) === 0) {
        numbers.push(Number(piece));
        continue;
      }
      const second = numbers.pop();
      const first = numbers.pop();
      if (piece === '+') numbers.push(first + second);
      if (piece === '-') numbers.push(first - second);
      if (piece === '*') numbers.push(first * second);
      if (piece === '/') numbers.push(Math.trunc(first / second));
    }
    return numbers.pop();
  }
}
