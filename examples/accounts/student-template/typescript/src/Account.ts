export class Account {
  constructor(balance: number) {}

  getBalance(): number {
    throw new Error('Not written yet');
  }

  pay(other: Account, amount: number): void {}
}
