import { GenericStack } from './GenericStack';

export class Expression {
  private text: string;

  constructor(infix: string) {
    this.text = infix;
  }

  infixToPostfix(): string[] {
    const postfix: string[] = [];
    const stack = new GenericStack<string>();
    for (let i = 0; i < this.text.length; i++) {
      const c = this.text.charAt(i);
      switch (c) {
        case '+':
        case '-':
          while (!stack.isEmpty() && stack.peek() != '(') {
            postfix.push(stack.pop());
          }
          stack.push(c);
          break;
        case '*':
        case '/':
          while (!stack.isEmpty() && (stack.peek() == '*' || stack.peek() == '/')) {
            postfix.push(stack.pop());
          }
          stack.push(c);
          break;
        case '(':
          stack.push(c);
          break;
        case ')':
          for (let top = stack.pop(); top != '('; top = stack.pop()) postfix.push(top);
          break;
        default:
          if (i > 0 && !isNaN(+this.text[i - 1])) postfix[postfix.length - 1] += c;
          else postfix.push(c);
      }
    }
    while (!stack.isEmpty()) {
      postfix.push(stack.pop());
    }
    return postfix;
  }

  evaluate(): number {
    const postfix = this.infixToPostfix();
    const stack = new GenericStack<number>();
    for (let i = 0; i < postfix.length; i++) {
      if (postfix[i] == '+') {
        stack.push(stack.pop() + stack.pop());
      } else if (postfix[i] == '*') {
        stack.push(stack.pop() * stack.pop());
      } else if (postfix[i] == '-') {
        stack.push(-stack.pop() + stack.pop());
      } else if (postfix[i] == '/') {
        const divisor = stack.pop();
        stack.push(Math.floor(stack.pop() / divisor));
      } else {
        stack.push(parseInt(postfix[i]));
      }
    }
    return stack.pop();
  }
}
