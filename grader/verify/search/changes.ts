import { meaningOf } from '../../assignment/data';
import type { Data, Question, WrittenStep } from '../../assignment/schemas/steps';
import { inputOf } from '../../judge/answers/record-program';
import { textOfLines } from '../../judge/compare/text';

/** What each sort of value in an input may become. Varying and shrinking differ only in these. */
export interface Moves {
  number?(value: number): number[];
  word?(value: string): string[];
  truth?(value: boolean): boolean[];
  /** New lists, each as the positions of its items in the old one. */
  list?(length: number): number[][];
  /** How often a step is repeated. */
  times?(times: number): number[];
  /** A last typed line that ends the program, and so stays as it is. */
  closing?: string;
}

/** Made only when it is wanted, as a long input has thousands. */
type Change<T> = () => T;

const NUMBER = /^-?\d{1,15}(\.\d+)?$/;
const TOKEN = /(?<![\w.)])-?\d+(?:\.\d+)?|\d+|\p{L}+|(?<!\S)\S(?!\S)/gu;

/** The question with one move made in one place, for every move and place. Those of outer lists come first. */
export function changesTo(question: Question, moves: Moves): Change<Question>[] {
  const files = inFields(question.files ?? {}, (text) => inLines(linesOf(text), moves));
  const inFiles = into(files, (changed): Question => ({ ...question, files: changed }));
  if (question.kind === 'calls') {
    const steps = inList(question.steps, moves, (step) => inStep(step, moves));
    return [...into(steps, (changed) => ({ ...question, steps: changed })), ...inFiles];
  }
  const { args = [] } = inputOf(question);
  const inArgs = inList(args, moves, (arg) => (question.files?.[arg] ? [] : inLine(arg, moves)));
  const typed = typedIn(question);
  const closing = typed.at(-1) === moves.closing ? typed.splice(-1) : [];
  return [
    ...into(inLines(typed, moves), (changed) => ({ ...question, stdin: [...changed, ...closing] })),
    ...into(inArgs, (changed) => ({ ...question, args: changed })),
    ...inFiles,
  ];
}

/** The numbers and words of an input, without those that only count its items. */
export function valuesIn(question: Question): { numbers: number[]; words: string[] } {
  const [numbers, words] = [new Array<number>(), new Array<string>()];
  const noting =
    <T>(found: T[]) =>
    (value: T): T[] => {
      found.push(value);
      return [];
    };
  changesTo(question, { number: noting(numbers), word: noting(words) });
  return { numbers, words };
}

export function typedIn(question: Question): string[] {
  return question.kind === 'program' ? linesOf(inputOf(question).stdin ?? '') : [];
}

function linesOf(text: string | string[]): string[] {
  const whole = textOfLines(text);
  return whole === '' ? [] : whole.replace(/\r?\n$/, '').split(/\r?\n/);
}

function into<Part, Whole>(changes: Change<Part>[], wrap: (part: Part) => Whole): Change<Whole>[] {
  return changes.map((change) => () => wrap(change()));
}

function each<T>(values: T[] = []): Change<T>[] {
  return values.map((value) => () => value);
}

function inItems<T>(items: T[], inItem: (item: T) => Change<T>[]): Change<T[]>[] {
  return items.flatMap((item, at) => into(inItem(item), (changed) => items.with(at, changed)));
}

function inList<T>(items: T[], moves: Moves, inItem: (item: T) => Change<T>[]): Change<T[]>[] {
  const orders = each(items.length > 0 ? moves.list?.(items.length) : []);
  return [
    ...into(orders, (order) => order.flatMap((at) => items.slice(at, at + 1))),
    ...inItems(items, inItem),
  ];
}

function inFields<T>(
  fields: Record<string, T>,
  inField: (held: T) => Change<T>[],
): Change<Record<string, T>>[] {
  return Object.entries(fields).flatMap(([name, held]) =>
    into(inField(held), (changed) => ({ ...fields, [name]: changed })),
  );
}

function inStep(step: WrittenStep, moves: Moves): Change<WrittenStep>[] {
  if (step.do === 'read') return [];
  const repeats = each(step.do === 'call' ? moves.times?.(step.times ?? 1) : []);
  const args = inItems(step.args ?? [], (arg) => inData(arg, moves));
  return [
    ...into(repeats, (times) => ({ ...step, times: times > 1 ? times : undefined })),
    ...into(args, (changed) => ({ ...step, args: changed })),
  ];
}

function inData(data: Data, moves: Moves): Change<Data>[] {
  const inPart = (part: Data): Change<Data>[] => inData(part, moves);
  if (typeof data === 'number') return each(moves.number?.(data));
  if (typeof data === 'boolean') return each(moves.truth?.(data));
  if (typeof data === 'string') {
    const letters = inList(Array.from(data), moves, () => []);
    return [...into(letters, (changed) => changed.join('')), ...inTokens(data, moves)];
  }
  const meaning = meaningOf(data);
  switch (meaning.kind) {
    case 'list': {
      // The code may be entitled to a sorted list, as a binary search is.
      const isSorted =
        meaning.items.length > 2 && sorted(meaning.items)?.every((item, at) => item === meaning.items[at]);
      return into(inList(meaning.items, moves, inPart), (items) => (isSorted && sorted(items)) || items);
    }
    case 'set':
      return into(inList(meaning.items, moves, inPart), (items) => ({ $set: [...new Set(items)] }));
    case 'each':
      return into(inItems(meaning.items, inPart), (items) => ({ $each: items }));
    case 'map':
      return into(
        inList<Data[]>(meaning.entries, moves, (pair) => inItems(pair, inPart)),
        (pairs) => ({ $map: pairs }),
      );
    case 'fields':
      return inFields(Object.fromEntries(meaning.entries), inPart);
    default:
      return [];
  }
}

function sorted(items: Data[]): number[] | undefined {
  return items.every((item) => typeof item === 'number') ? items.toSorted((a, b) => a - b) : undefined;
}

/** A line that says how many items follow is kept true, since no solution has to cope with a false one. */
function inLines(lines: string[], moves: Moves): Change<string[]>[] {
  const at = lines.findIndex((_, index) => countedAfter(lines, index) !== undefined);
  const counted = countedAfter(lines, at);
  if (counted === undefined) return inList(lines, moves, (line) => inLine(line, moves));

  const { items, isOneLine } = counted;
  const end = at + 1 + (isOneLine ? 1 : items.length);
  const [before, after] = [lines.slice(0, at), lines.slice(end)];
  const inPlace = (line: string): Change<string>[] => inTokens(line, moves);
  return [
    ...into(inList(items, moves, inPlace), (changed) => [
      ...before,
      String(changed.length),
      ...(isOneLine ? [changed.join(' ')] : changed),
      ...after,
    ]),
    ...into(inItems(before, inPlace), (changed) => [...changed, ...lines.slice(at)]),
    ...into(inItems(after, inPlace), (changed) => [...lines.slice(0, end), ...changed]),
  ];
}

function countedAfter(lines: string[], at: number): { items: string[]; isOneLine: boolean } | undefined {
  // Further down, a number that happens to fit is more likely than a count.
  if (at > 1 || !/^\s*[1-9]\d*\s*$/.test(lines[at] ?? '')) return undefined;
  const [count, rest] = [Number(lines[at]), lines.slice(at + 1)];
  const words = wordsOf(rest[0] ?? '');
  if (rest.length !== count && words.length === count && count > 1) return { items: words, isOneLine: true };
  const shapes = rest.slice(0, count + 1).map(shapeOf);
  const fits = rest.length === count || shapes.findIndex((shape) => shape !== shapes[0]) === count;
  return fits ? { items: rest.slice(0, count), isOneLine: false } : undefined;
}

function wordsOf(line: string): string[] {
  return line.match(/\S+/g) ?? [];
}

function shapeOf(line: string): string {
  return wordsOf(line)
    .map((word) => NUMBER.test(word))
    .join();
}

/** Three or more words of a sort are a list. Fewer, or a mixture, are a record's fields. */
function inLine(line: string, moves: Moves): Change<string>[] {
  const words = wordsOf(line);
  const isList = words.length > 2 && new Set(words.map(shapeOf)).size === 1;
  const lists = isList ? inList(words, moves, () => []) : [];
  return [...into(lists, (changed) => changed.join(' ')), ...inTokens(line, moves)];
}

function inTokens(text: string, moves: Moves): Change<string>[] {
  return [...text.matchAll(TOKEN)].flatMap(({ 0: token, index }) => {
    const others = NUMBER.test(token) ? moves.number?.(Number(token)).map(String) : moves.word?.(token);
    return into(each(others), (other) => text.slice(0, index) + other + text.slice(index + token.length));
  });
}
