import { faulted, wrong, type Failed } from '../../../judge/outcome';
import { showValue, textOf } from '../../../judge/values';
import type { Evidence } from '../../../model/evidence';
import { isLimit } from '../../../model/verdict';
import type { Value } from '../../../languages/protocol';
import type { Reply } from './ask';

/** A number, or text that spells one: a wrong return type costs its naming points and no more. */
export function numberOf(value: Value): number | undefined {
  const text = textOf(value)?.trim() ?? '';
  return /^-?\d+(\.\d+)?$/.test(text) ? Number(text) : undefined;
}

export function givesNumber(reply: Reply, expected: number): boolean {
  return reply.kind === 'value' && numberOf(reply.value) === expected;
}

/** Exactly these tokens, one in each item of a list. */
export function givesTokenList(reply: Reply, tokens: readonly string[]): boolean {
  if (reply.kind !== 'value' || !Array.isArray(reply.value)) return false;
  const items = reply.value;
  return items.length === tokens.length && items.every((item, index) => textOf(item) === tokens[index]);
}

/** The postfix as words with single spaces between, whether it came as a list, a text or a printable object. */
export function spelling(reply: Reply): string {
  if (reply.kind !== 'value') return '';
  const items = Array.isArray(reply.value) ? reply.value : [reply.value];
  const text = items.map((item) => textOf(item) ?? '?').join(' ');
  return text.replace(/[\s,[\]]+/g, ' ').trim();
}

/** These tokens in this order, in any form that shows the order. Numbers of one digit need no separator. */
export function givesOrder(reply: Reply, tokens: readonly string[], infix: string): boolean {
  const spelt = spelling(reply);
  return /\d\d/.test(infix) ? spelt === tokens.join(' ') : spelt.replaceAll(' ', '') === tokens.join('');
}

export function hitLimit(reply: Reply): boolean {
  return reply.kind === 'fault' && isLimit(reply.verdict);
}

export function failureOf(reply: Reply, shown: Pick<Evidence, 'steps' | 'expected' | 'picture'>): Failed {
  return reply.kind === 'fault'
    ? faulted(reply, shown)
    : wrong({ ...shown, observed: showValue(reply.value) });
}
