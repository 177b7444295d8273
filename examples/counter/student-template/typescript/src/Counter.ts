export class Counter {
  add(amount: number): void {
    throw new Error('add is not written yet');
  }

  getTotal(): number {
    throw new Error('getTotal is not written yet');
  }
}
