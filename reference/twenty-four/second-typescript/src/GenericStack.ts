import type { GenericStackInterface } from './GenericStackInterface';

/** The top is at the front of the array. An empty stack answers undefined. */
export class GenericStack<T> implements GenericStackInterface<T> {
  #cells: T[] = [];

  push(value: T): void {
    this.#cells.unshift(value);
  }

  pop(): T | undefined {
    return this.#cells.shift();
  }

  peek(): T | undefined {
    return this.#cells[0];
  }

  size(): number {
    return this.#cells.length;
  }

  isEmpty(): boolean {
    return this.size() < 1;
  }
}
