/** A tank of water, which starts empty. */
export class Tank {
  private held: number = 0;

  constructor(private readonly capacity: number) {}

  pour(litres: number): void {
    this.held = Math.min(this.capacity, this.held + litres);
  }

  draw(litres: number): void {
    if (litres > this.held) throw new RangeError('There is not that much water');
    this.held -= litres;
  }

  level(): number {
    return this.held;
  }
}
