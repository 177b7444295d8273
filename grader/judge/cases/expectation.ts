import type { Fault, Value } from '../../languages/protocol';
import type { Data, Expectation } from '../../assignment/schemas/steps';
import { listed } from '../../support/words';
import { showValue, textOf } from '../values';

export function acceptsFault({ ends, mayThrow }: Expectation, fault: Fault): boolean {
  return ends === fault.verdict || (mayThrow === true && fault.verdict === 'exception');
}

export function acceptsValue(expectation: Expectation, value: Value): boolean {
  const { equals, notEquals, oneOf, contains, ends } = expectation;
  const is = (wanted: Data): boolean => same(value, wanted, expectation);
  return (
    ends === undefined &&
    (equals === undefined || is(equals)) &&
    (notEquals === undefined || !is(notEquals)) &&
    (oneOf === undefined || oneOf.some(is)) &&
    (contains === undefined || (textOf(value) ?? '').includes(contains))
  );
}

/** Reads on from "expected". */
export function describeExpectation(expectation: Expectation): string {
  const { equals, notEquals, oneOf, contains, within, ends, mayThrow } = expectation;
  if (ends !== undefined) return ends === 'exception' ? 'an exception' : `it to end with ${ends}`;
  const parts = [
    equals !== undefined && `${showValue(equals)}${within === undefined ? '' : ` (give or take ${within})`}`,
    notEquals !== undefined && `anything but ${showValue(notEquals)}`,
    oneOf !== undefined && listed(oneOf.map(showValue), 'or'),
    contains !== undefined && `text that contains ${showValue(contains)}`,
  ].filter((part) => part !== false);
  if (parts.length === 0) return 'it to finish';
  return listed(parts) + (mayThrow === true ? ' or an exception' : '');
}

function same(value: Value, wanted: Data, options: Expectation): boolean {
  if (Array.isArray(wanted)) {
    return (
      Array.isArray(value) &&
      value.length === wanted.length &&
      value.every((item, index) => same(item, wanted[index] ?? null, options))
    );
  }
  if (typeof wanted === 'number' && typeof value === 'number')
    return Math.abs(value - wanted) <= (options.within ?? 0);
  // Java has no undefined, so one suite could not tell the two apart in both languages.
  if (wanted === null) return value === null || showValue(value) === 'undefined';
  return options.asText === true ? textOf(value) === String(wanted) : value === wanted;
}
