interface Link<E> {
  item: E;
  next?: Link<E>;
}

/** A queue of linked nodes. It remembers both ends, so neither has to be looked for. */
export class LinkedQueue<E> {
  private front?: Link<E>;
  private back?: Link<E>;
  private count: number = 0;

  enqueue(item: E): void {
    const link: Link<E> = { item };
    if (this.back === undefined) this.front = link;
    else this.back.next = link;
    this.back = link;
    this.count++;
  }

  dequeue(): E {
    if (this.front === undefined) throw new RangeError('The queue is empty');
    const leaving = this.front;
    this.front = leaving.next;
    if (this.front === undefined) this.back = undefined;
    this.count--;
    return leaving.item;
  }

  size(): number {
    return this.count;
  }

  toList(): E[] {
    const items: E[] = [];
    for (let link = this.front; link !== undefined; link = link.next) items.push(link.item);
    return items;
  }
}
