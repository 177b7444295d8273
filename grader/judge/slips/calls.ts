import type { Data, Expectation } from '../../assignment/schemas/steps';
import type { Answer, Request, Value } from '../../languages/protocol';
import { groupBy } from '../../support/group-by';
import { showData, type Context, type Shortfall } from '../cases/expectation';
import { isSame } from '../compare/values';
import { showValue, textOf } from '../values';
import type { Fit } from './miss';
import type { Inputs } from './numbers';
import { fitsOfPrinting, fitsOfText, lastItemFit } from './text';

// Shown values are cut there.
const MAX_COMPARED = 2000;

/** The slips that would give a step's shortfall. */
export function fitsOfStep(
  { compared }: Shortfall,
  expectation: Expectation,
  inputs: Inputs,
  context: Context,
): Fit[] {
  if (compared === undefined) return [];
  if (compared.kind === 'text') return fitsOfText(compared.wanted, compared.got, inputs);
  const { wanted, got } = compared;
  const { within, anyOrder } = expectation;
  if (Array.isArray(wanted) && Array.isArray(got) && got.length < wanted.length) {
    const isAllButLast = !anyOrder && isSame(got, wanted.slice(0, -1), { within, named: context.named });
    return isAllButLast ? [lastItemFit(got.length, JSON.stringify(wanted.at(-1)))] : [];
  }
  if (typeof wanted === 'string' && typeof got === 'string') return fitsOfText(wanted, got, inputs);
  const [text, own] = [showData(wanted, context, got), showValue(got, context.language)];
  if (Math.max(text.length, own.length) > MAX_COMPARED) return [];
  const fits = fitsOfText({ text, within }, own, inputs);
  // A list of the right length lacks no item.
  return Array.isArray(got) ? fits.filter(({ slip }) => slip !== 'last-item') : fits;
}

/** Whether a step may have printed its result, going by all that the session printed. */
export function mayHavePrinted({ equals }: Expectation, answer: Answer, output: () => string): boolean {
  if (equals === undefined || answer.kind !== 'value' || !isPlaceholder(answer.value)) return false;
  const [word] = /[\p{L}\p{N}]+/u.exec(plainText(equals)) ?? [];
  return word !== undefined && output().includes(word);
}

/** For the answer of a run that noted what each call printed. */
export function fitsOfPrinted({ equals = null }: Expectation, answer: Answer | undefined): Fit[] {
  if (answer?.kind !== 'value' || !isPlaceholder(answer.value)) return [];
  const fits = fitsOfPrinting(plainText(equals), answer.printed ?? '');
  // A 0 or a false may be a real answer, beside a line that was printed for debugging.
  return typeof answer.value === 'object' ? fits : fits.map((fit) => ({ ...fit, strength: 'likely' }));
}

function plainText(data: Data): string {
  if (Array.isArray(data)) return data.map(plainText).join(' ');
  return typeof data === 'string' ? data : JSON.stringify(data);
}

/** Nothing, or what a student returns only to satisfy the compiler. */
function isPlaceholder(value: Value): boolean {
  if (Array.isArray(value)) return value.length === 0;
  if (typeof value === 'object') return value === null || value.tag === 'undefined';
  return ['', '0', '-1', 'false'].includes(textOf(value) ?? '');
}

/** The lists that were passed, and all the numbers that each method was given. */
export function inputsOf(requests: readonly Request[]): Inputs {
  const calls = requests.flatMap((request) =>
    request.op === 'construct' || request.op === 'call' || request.op === 'call-static' ? [request] : [],
  );
  const numbersIn = (items: readonly unknown[]): number[] => items.filter((item) => typeof item === 'number');
  const lists = calls.flatMap(({ args }) => args.filter((arg) => Array.isArray(arg)));
  const series = [...groupBy(calls, sourceOf).values()].map((same) => same.flatMap(({ args }) => args));
  return [...lists, ...series].map(numbersIn).filter((numbers) => numbers.length > 0);
}

export function sourceOf(request: Request): string {
  if (request.op === 'read') return request.field;
  if (request.op === 'call-static') return `${request.className}.${request.method}`;
  if (request.op === 'construct') return `new ${request.className}`;
  return request.op === 'call' ? request.method : request.op;
}
