// TODO: make this class implement GenericStackInterface, and give it somewhere to keep its items.
export class GenericStack<E> {
  getSize(): number {
    throw new Error('getSize is not written yet.');
  }

  isEmpty(): boolean {
    throw new Error('isEmpty is not written yet.');
  }

  push(item: E): void {
    throw new Error('push is not written yet.');
  }

  pop(): E {
    throw new Error('pop is not written yet.');
  }

  peek(): E {
    throw new Error('peek is not written yet.');
  }
}
