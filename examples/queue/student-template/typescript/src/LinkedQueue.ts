export class LinkedQueue<E> {
  enqueue(item: E): void {}

  dequeue(): E {
    throw new Error('Not written yet');
  }

  size(): number {
    return 0;
  }

  toList(): E[] {
    return [];
  }
}
