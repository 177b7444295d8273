import type { Question } from '../../assignment/schemas/steps';
import type { SourceTree } from '../../assignment/solutions';
import type { Mutant } from '../../languages/mutants';
import type { SeededRandom } from '../../support/random';
import { changesTo, typedIn, valuesIn, type Moves } from './changes';

const BOUNDARIES = [0, 1, -1, 2, 3, 10, 100, 1000];
// The condition that leads to a statement is seldom further up.
const LINES_ABOVE = 2;
const LONGEST = 130;
const MOST_CUTS = 40;
const MOST_WORDS = 6;
const LITERAL = /"((?:[^"\\\n]|\\.)*)"|'((?:[^'\\\n]|\\.)*)'|(?<![\w.])(\d[\d_]*(?:\.\d+)?)/g;

interface Literals {
  numbers: number[];
  words: string[];
}

/** The values that are worth trying on one mutant. */
export class Values {
  private readonly near: Literals;
  private readonly far: Literals;
  private readonly ownWords: string[];
  private readonly closing: string | undefined;

  constructor(
    { file, line }: Pick<Mutant, 'file' | 'line'>,
    reference: SourceTree,
    questions: readonly Question[],
    private readonly random: SeededRandom,
  ) {
    const lines = (reference[file] ?? '').split('\n');
    const around = lines.slice(Math.max(0, line - 1 - LINES_ABOVE), line).reverse();
    const names = new Set(around.join(' ').match(/\b[A-Z][A-Z\d_]+\b/g));
    const constants = lines.filter((each) => names.has(/(\w+)(?:: \w+)?\s*=/.exec(each)?.[1] ?? ''));
    this.near = literalsIn([...around, ...constants].join('\n'));
    const all = [literalsIn(Object.values(reference).join('\n')), ...questions.map(valuesIn)];
    this.ownWords = [...new Set(all.slice(1).flatMap(({ words }) => words))];
    this.closing = closingLineOf(questions);
    this.far = {
      numbers: [...new Set(all.flatMap(({ numbers }) => numbers))],
      words: [...new Set(all.flatMap(({ words }) => words))],
    };
  }

  /** The question with a literal of the mutated line, or a neighbour of one, in each place and as each length. */
  aimed(question: Question): Question[] {
    const { numbers, words } = this.near;
    const lengths = numbers
      .flatMap((literal) => besides(literal, 1))
      .filter((each) => each > 2 && each <= LONGEST);
    const changes = changesTo(question, {
      number: (value) => numbers.flatMap((literal) => besides(literal, value)),
      word: () => words,
      list: (length) => lengths.flatMap((wanted) => [cycled(length, wanted), cycled(1, wanted)]),
      times: () => lengths,
      closing: this.closing,
    });
    return this.random
      .shuffled(changes)
      .slice(0, LONGEST)
      .map((change) => change());
  }

  /** The question with one change, of any sort. */
  varied(question: Question): Question {
    const { random } = this;
    const own = valuesIn(question);
    const number: Moves = { number: (value) => [this.numberFor(value, own.numbers)] };
    const sorts: Moves[] = [
      number,
      number,
      { word: (value) => [this.wordFor(value, own.words)], truth: (value) => [!value] },
      { list: (length) => [this.orderFor(length)] },
      { times: () => [this.length()] },
    ];
    const changes = random
      .shuffled(sorts)
      .map((moves) => changesTo(question, { ...moves, closing: this.closing }))
      .find(({ length }) => length > 0);
    return changes ? random.pick(changes)() : question;
  }

  /** Shorter, rounder or more like the author's own. No list is emptied, as an empty one is seldom a fair example. */
  *simpler(question: Question): Generator<Question> {
    const { ownWords, closing } = this;
    const word = (value: string): string[] => (ownWords.includes(value) ? [] : ownWords.slice(0, MOST_WORDS));
    for (const change of changesTo(question, { ...SMALLER, word, closing })) yield change();
  }

  /** Whole if `like` is. `others` are the numbers of the same input. */
  numberFor(like: number, others: readonly number[] = []): number {
    const { random } = this;
    const literal = this.among(this.near.numbers, this.far.numbers) ?? 0;
    const sum = others.reduce((total, each) => total + each, 0);
    const target = random.pick([
      literal,
      literal,
      literal,
      // What is compared with a literal is often a total, a mean or a remainder.
      like + literal - sum,
      like + literal * others.length - sum,
      literal * random.integer(2, 20),
      random.pick([like, ...others]),
      random.pick(BOUNDARIES),
      // Room for another number to be large, as a balance is for a payment.
      10 * Math.max(literal, like),
      random.integer(0, 2 * Math.ceil(Math.abs(like)) + 10),
      -like,
    ]);
    const [exact = 0, ...neighbours] = besides(target, like);
    return random.chance(0.6) ? exact : random.pick(neighbours);
  }

  wordFor(like: string, others: readonly string[] = []): string {
    const { random } = this;
    const known = this.among(this.near.words, this.far.words) ?? 'a';
    return random.pick([
      known,
      known,
      known,
      random.pick([like, ...others]),
      like === like.toLowerCase() ? like.toUpperCase() : like.toLowerCase(),
      like + known,
      like + Array.from(like).reverse().join(''),
      Array.from(like.repeat(LONGEST)).slice(0, this.length()).join(''),
    ]);
  }

  /** A small one, or one just beside a literal, which may be a capacity. */
  private length(): number {
    const literal = Math.round(this.among(this.near.numbers, this.far.numbers) ?? 0);
    const length = literal + this.random.integer(-1, 1);
    return length > 1 && length <= LONGEST ? length : this.random.integer(1, 5);
  }

  private orderFor(length: number): number[] {
    const { random } = this;
    const [all, one] = [positions(length), random.integer(0, length - 1)];
    return random.pick([
      [],
      [one],
      all.toSpliced(one, 1),
      all.toSpliced(random.integer(0, length), 0, one),
      all.toSpliced(one, 0, one),
      all.toReversed(),
      [...all.toSpliced(one, 1), one],
      cycled(length, this.length()),
    ]);
  }

  private among<T>(near: readonly T[], far: readonly T[]): T | undefined {
    const pool = near.length > 0 && this.random.chance(0.5) ? near : far;
    return pool.length > 0 ? this.random.pick(pool) : undefined;
  }
}

const SMALLER: Moves = {
  list: (length) => {
    const cuts: number[][] = [];
    for (let size = length >> 1; size >= 1; size >>= 1)
      for (let end = length; end >= size && cuts.length < MOST_CUTS; end -= size)
        cuts.push(positions(length).toSpliced(end - size, size));
    return cuts;
  },
  number: (value) => {
    const smaller = [1, 2, Math.trunc(value / 10), Math.trunc(value / 2), Math.trunc(value)];
    const kept = smaller.filter((each) => each !== 0 && Math.abs(each) < Math.abs(value));
    return value < 0 ? [-value, ...kept] : kept;
  },
  times: (times) => [1, times >> 1, times - 1].filter((each) => each >= 1 && each < times),
};

function positions(length: number): number[] {
  return Array.from({ length }, (_, at) => at);
}

function cycled(length: number, wanted: number): number[] {
  return positions(wanted).map((at) => at % length);
}

/** Such as "quit": the line on which every typed input ends. Of a lone input, only what cannot be data counts. */
function closingLineOf(questions: readonly Question[]): string | undefined {
  const [last, ...others] = questions.flatMap((question) => typedIn(question).slice(-1));
  const isShared =
    others.length > 0 ? others.every((each) => each === last) : /^(\p{L}*|0|-1)$/u.test(last ?? '');
  return isShared ? last : undefined;
}

/** The target and the number on each side of it, whole if `like` is. */
function besides(target: number, like: number): number[] {
  const scale = Number.isInteger(like) ? 1 : 100;
  return [0, 1, -1].map((step) => (Math.round(target * scale) + step) / scale);
}

function literalsIn(code: string): Literals {
  const found = [...code.replace(/^\s*(import\b|\/\/|\/?\*).*/gm, '').matchAll(LITERAL)];
  const numbers = found.flatMap(({ 3: digits }) => (digits ? Number(digits.replaceAll('_', '')) : []));
  // Longer text is a message, and no input.
  const words = found.flatMap(([, double, single]) => /^[^\s\\]{1,20}$/.exec(double ?? single ?? '') ?? []);
  return { numbers: [...new Set(numbers.filter((each) => each < 1e9))], words: [...new Set(words)] };
}
