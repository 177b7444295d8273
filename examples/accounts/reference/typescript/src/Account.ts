import { Overdrawn } from './Overdrawn';

export class Account {
  constructor(private balance: number) {}

  getBalance(): number {
    return this.balance;
  }

  pay(other: Account, amount: number): void {
    if (amount < 1) throw new RangeError('The amount must be positive');
    if (amount > this.available()) throw new Overdrawn(amount - this.available());
    this.balance -= amount;
    other.balance += amount;
  }

  /** The most that this account can pay now. */
  protected available(): number {
    return this.balance;
  }
}
