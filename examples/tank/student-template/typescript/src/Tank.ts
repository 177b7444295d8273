export class Tank {
  constructor(capacity: number) {}

  pour(litres: number): void {
    throw new Error('pour is not written yet');
  }

  draw(litres: number): void {
    throw new Error('draw is not written yet');
  }

  level(): number {
    throw new Error('level is not written yet');
  }
}
