export class Overdrawn extends Error {
  constructor(lacking: number) {
    super(`${lacking} short`);
  }
}
