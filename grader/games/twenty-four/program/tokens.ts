import { isObject, textOf } from '../../../judge/values';
import type { Value } from '../../../languages/protocol';

const SYMBOL = /^[-+*/()]$/;
const NUMBER = /^\d+$/;
const SYMBOL_NAMES: [RegExp, string][] = [
  [/^(op_?)?(plus|add|sum)/i, '+'],
  [/^(op_?)?(minus|sub)/i, '-'],
  [/^(op_?)?(times|star|mul|prod)/i, '*'],
  [/^(op_?)?(slash|div)/i, '/'],
];

/** An unpacked postfix as a list of plain tokens, whatever held them. Anything else stays as it is. */
export function plainTokens(value: Value, infix: string): Value {
  const items = itemsOf(value);
  if (items === undefined) return value;
  const operands = infix.match(/\d+/g) ?? [];
  let operandsSeen = 0;
  return items.map((item) => {
    const token = isObject(item) || Array.isArray(item) ? tokenIn(item, operands[operandsSeen]) : item;
    if (NUMBER.test(textOf(token) ?? '')) operandsSeen++;
    return token;
  });
}

/** A list, or the one list in an object such as a queue of the student's own, without its spare room. */
function itemsOf(value: Value): Value[] | undefined {
  if (Array.isArray(value)) return value;
  const [only, rival] = (isObject(value) ? (value.fields ?? []) : [])
    .map(itemsOf)
    .filter((list) => list !== undefined);
  return rival === undefined ? only?.filter((item) => textsIn(item).length > 0) : undefined;
}

/** A token may hold other numbers too, such as its kind or its place, so the operand that is due is preferred. */
function tokenIn(item: Value, operandDue: string | undefined): Value {
  const texts = textsIn(item);
  return (
    texts.find((text) => SYMBOL.test(text)) ??
    SYMBOL_NAMES.find(([name]) => texts.some((text) => name.test(text)))?.[1] ??
    texts.find((text) => text === operandDue) ??
    texts.findLast((text) => NUMBER.test(text)) ??
    item
  );
}

function textsIn(value: Value): string[] {
  if (Array.isArray(value)) return value.flatMap(textsIn);
  const text = textOf(value)?.trim();
  const inside = isObject(value) ? [...textsIn(value.fields ?? []), value.className] : [];
  return text === undefined ? inside : [text, ...inside];
}
