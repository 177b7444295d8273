import type { Answer, Argument, Fault, Request, Value } from '../../languages/protocol';
import type { DataFile } from '../../languages/runtime';
import type { Cell, Letters } from './grid';

export const GAME = 'game';

/** Without letters, the game rolls its dice. */
export function newGame(letters?: Letters, as: string = GAME): Request {
  return { op: 'construct', className: 'Game', args: letters ? [letters] : [], as };
}

export function call(method: string, cell?: Cell, target: string = GAME): Request {
  const args: Argument[] = cell ? [cell.row, cell.column] : [];
  return { op: 'call', target, method, args };
}

/** As the controller does it. Some games rely on being asked exactly once before each tile is added. */
export function askThenAdd(cell: Cell): Request[] {
  return [call('isValidSelection', cell), call('addToSelected', cell)];
}

export function valueOf(answer: Answer | undefined): Value | undefined {
  return answer?.kind === 'value' ? answer.value : undefined;
}

export function faultOf(answer: Answer | undefined): Fault | undefined {
  return answer?.kind === 'fault' ? answer : undefined;
}

/** As an `if` would take it, since any return type is accepted. */
export function isYes(value: Value | undefined): boolean {
  return (
    Boolean(value) &&
    !(typeof value === 'object' && value !== null && 'tag' in value && value.tag === 'undefined')
  );
}

/** Words that no case plays stand first and last, so that a reader which drops an end loses nothing else. */
export const PADDING: readonly string[] = ['aaaaaaaaa', 'mmmmmmmmm', 'zzzzzzzzz'];

export const DICTIONARY = 'dictionary.txt';

/** Sorted, as a binary search expects. It answers to any name, unless it is to be `onlyAt` one path. */
export function dictionaryFile(words: readonly string[], onlyAt?: string): DataFile[] {
  const lines = [...new Set(words)].sort().map((word) => `${word}\n`);
  const place = onlyAt === undefined ? { name: DICTIONARY, anyName: true } : { name: onlyAt, exact: true };
  return [{ ...place, text: lines.join('') }];
}
