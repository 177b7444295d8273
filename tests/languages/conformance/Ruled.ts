/* eslint-disable */
interface Sized {
  size(): number;
}
class Shape implements Sized {
  width = 0;
  radius(): number {
    return 1;
  }
  size(): number {
    return 2;
  }
}
class Round extends Shape {
  size(): number {
    let sum = 0;
    while (sum < 3) sum++;
    return sum;
  }
}
class Disc extends Round {}
class Lookalike implements Shape {
  width = 0;
  radius(): number {
    return 0;
  }
  size(): number {
    return 0;
  }
}
class Other {
  static namesake(n: number): number {
    return n;
  }
}

const odd = (n: number): number => Ruled.mutual(n);

export class Ruled {
  static direct(n: number): number {
    return n === 0 ? 0 : this.direct(n - 1);
  }
  static mutual(n: number): number {
    if (n === 0) return 0;
    return odd(n - 1);
  }
  static helped(n: number): number {
    function down(left: number, sum: number): number {
      if (left === 0) return sum;
      return down(left - 1, sum + left);
    }
    return down(n, 0);
  }
  static overloaded(n: number): number {
    const overloaded = { length: n };
    return overloaded.length;
  }
  static namesake(n: number): number {
    return Other.namesake(n);
  }
  static dead(n: number): number {
    function unused(sum: number): number {
      do {
        sum++;
      } while (n < 0);
      return unused(sum);
    }
    return n;
  }
  static grid(n: number): number {
    for (let row = 0; row < n; row++) for (const each of [n]) if (each > 0) break;
    return n;
  }
  static chooses(n: number): number {
    for (let turn = 0; turn < 5; turn++)
      switch (n) {
        case 1:
          n++;
          break;
        default:
          n--;
      }
    return n;
  }
  static guards(n: number): number {
    try {
      throw new Error();
    } catch {
      return n;
    }
  }
  static hides(all: number[]): void {
    Ruled.tidy(all);
  }
  private static tidy(all: any): void {
    all.sort((a: number, b: number) => a - b);
  }
  static area(disc: Disc): number {
    return disc.radius();
  }
  static peeks(shape: Shape): number {
    return shape.width;
  }
  static measures(sized: Sized): number {
    return sized.size();
  }
}

function main(args: string[]): void {
  args.fill('');
}
main([]);
