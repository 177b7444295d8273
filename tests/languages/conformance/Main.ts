import { readFileSync } from 'node:fs';

let calls = 0;

export class Main {
  private items: number[] = [];

  constructor(refuses: boolean) {
    if (refuses) throw new Error('refused');
  }

  add(item: number): void {
    this.items.push(item);
  }

  size(): number {
    return this.items.length;
  }

  static echoText(text: string): string {
    return text;
  }

  static echoNumber(number: number): number {
    return number;
  }

  static echoList(list: number[]): number[] {
    return list;
  }

  static count(): number {
    return ++calls;
  }

  static chance(): number {
    return Math.random();
  }

  static hour(): number {
    return new Date(0).getHours();
  }

  static read(name: string): string {
    return readFileSync(name, 'utf8');
  }

  static say(text: string): number {
    console.log(text);
    return 1;
  }

  static fail(): void {
    throw new Error('on purpose');
  }

  static spin(): void {
    try {
      for (;;) calls++;
    } catch {
      calls = 0;
    }
  }

  static recurse(depth: number): number {
    return Main.recurse(depth + 1) + 1;
  }

  static hog(): void {
    const kept: number[][] = [];
    for (;;) kept.push(new Array<number>(100_000).fill(1));
  }

  static flood(): void {
    for (;;) console.log('and another line of output');
  }

  static exit(): void {
    process.exit(0);
  }
}
