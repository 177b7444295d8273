// To use your stack here: import { GenericStack } from './GenericStack';

export class Expression {
  constructor(infix: string) {
    // TODO: keep the text for the two methods below.
  }

  infixToPostfix(): string[] {
    throw new Error('infixToPostfix is not written yet.');
  }

  evaluate(): number {
    throw new Error('evaluate is not written yet.');
  }
}
