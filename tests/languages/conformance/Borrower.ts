/* eslint-disable */
// @ts-nocheck
import Denque from 'denque';
import { Stack as Pile, Deque, Queue } from 'collections';

export class Borrower {
  declaredOnly?: Map<string, Deque>;

  sorts(items: number[]) {
    items.sort();
  }
  sortsIndirectly(items: number[]) {
    (items as any)['sort']();
  }
  ownSort() {
    new Own().sort();
  }
  makesMap() {
    return new Map<string, number>();
  }
  largest() {
    const { max } = Math;
    return max(1, 2);
  }
  text() {
    return ['Array.prototype.sort'].map((each) => each.length);
  }
  fromPackage() {
    return new Queue();
  }
  main() {
    [2, 1].sort();
  }

  stack() {
    return new Pile();
  }
  deque() {
    return new Denque();
  }
  passedOn() {
    const items: string[] = [];
    items.push('a');
    this.drain(items);
  }
  drain(rest: string[]) {
    rest.pop();
  }
  queue() {
    const items: string[] = [];
    items.push('a');
    items.shift();
  }
}

class Own {
  sort() {}
}
