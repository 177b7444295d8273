import { GenericStack } from './GenericStack';

function isOperator(token: string): boolean {
  return ['+', '-', '*', '/'].includes(token);
}

function goesFirst(top: string, next: string): boolean {
  return isOperator(top) && !('+-'.includes(top) && '*/'.includes(next));
}

function calculate(operator: string, left: number, right: number): number {
  switch (operator) {
    case '+':
      return left + right;
    case '-':
      return left - right;
    case '*':
      return left * right;
    default:
      return Math.trunc(left / right);
  }
}

export class Expression {
  constructor(private readonly infix: string) {}

  infixToPostfix(): string[] {
    const operators = new GenericStack<string>();
    const result: string[] = [];
    operators.push('(');
    for (const token of `${this.infix})`.split(/(\D)/).filter((part) => part.length > 0)) {
      if (isOperator(token)) {
        while (goesFirst(operators.peek(), token)) result.push(operators.pop());
        operators.push(token);
      } else if (token === ')') {
        while (operators.peek() !== '(') result.push(operators.pop());
        operators.pop();
      } else if (token === '(') operators.push(token);
      else result.push(token);
    }
    return result;
  }

  evaluate(): number {
    const values = new GenericStack<number>();
    for (const token of this.infixToPostfix()) {
      if (isOperator(token)) {
        const [right, left] = [values.pop(), values.pop()];
        values.push(calculate(token, left, right));
      } else values.push(Number(token));
    }
    return values.getSize() === 1 ? values.pop() : NaN;
  }
}
