/** Keeps a running total. */
export class Counter {
  private total: number = 0;

  /** Adds an amount, which may be negative. */
  add(amount: number): void {
    this.total += amount;
  }

  /** Returns the sum of all the amounts so far. */
  getTotal(): number {
    return this.total;
  }
}
