import type { Data } from './schemas/steps';

export const SPECIAL_NUMBERS = ['NaN', 'Infinity', '-Infinity'] as const;

/** What a piece of JSON in `args` or an expectation means. JSON has no word for most of these, so a `$` key names them. */
export type Meaning =
  | { kind: 'plain'; value: null | boolean | number | string }
  | { kind: 'list' | 'set'; items: Data[] }
  | { kind: 'fields'; entries: [string, Data][] }
  | { kind: 'map'; entries: [Data, Data][] }
  | { kind: 'integer'; digits: string }
  | { kind: 'special'; name: (typeof SPECIAL_NUMBERS)[number] }
  | { kind: 'ref'; name: string }
  | { kind: 'between'; low: number; high: number }
  | { kind: 'matches'; pattern: string }
  | { kind: 'count'; from: number; by: number }
  | { kind: 'each'; items: Data[] }
  | { kind: 'any'; spec: Data }
  | { kind: 'invalid'; cause: string; fix: string };

const FORMS: Record<string, string> = {
  $ref: '{"$ref": "name"}',
  $integer: '{"$integer": "9007199254740993"}',
  $number: '{"$number": "NaN"}, or "Infinity" or "-Infinity"',
  $set: '{"$set": [1, 2]}',
  $map: '{"$map": [[key, value]]}',
  $between: '{"$between": [lowest, highest]}',
  $matches: '{"$matches": "a regular expression"}',
  $count: '{"$count": [first, step]}',
  $each: '{"$each": [first, second]}',
  $any: '{"$any": {"integer": [0, 9]}}',
};

export function meaningOf(data: Data): Meaning {
  if (data === null || typeof data !== 'object') return { kind: 'plain', value: data };
  if (Array.isArray(data)) return { kind: 'list', items: data };
  const entries = Object.entries(data);
  const marked = entries.find(([key]) => /^\$[a-z]/i.test(key));
  if (marked === undefined) return { kind: 'fields', entries };

  const [key, value] = marked;
  const meaning = entries.length === 1 ? markedMeaning(key, value) : undefined;
  const form = FORMS[key];
  if (meaning !== undefined) return meaning;
  return form === undefined
    ? {
        kind: 'invalid',
        cause: `has the unknown key "${key}"`,
        fix: `Use one of: ${Object.keys(FORMS).join(', ')}.`,
      }
    : { kind: 'invalid', cause: `is not a valid ${key}`, fix: `Write it as ${form}.` };
}

function markedMeaning(key: string, value: Data): Meaning | undefined {
  if (key === '$any') return { kind: 'any', spec: value };
  if (typeof value === 'string' || typeof value === 'number') {
    const text = String(value);
    const name = SPECIAL_NUMBERS.find((each) => each === text);
    if (key === '$matches') return { kind: 'matches', pattern: text };
    if (key === '$ref') return { kind: 'ref', name: text };
    if (key === '$integer' && /^-?\d+$/.test(text)) return { kind: 'integer', digits: String(BigInt(text)) };
    return key === '$number' && name ? { kind: 'special', name } : undefined;
  }
  // A long number without quotes has already been read as an $integer.
  if (!Array.isArray(value))
    return key === '$integer' && value !== null && typeof value === 'object'
      ? markedMeaning(key, value.$integer ?? null)
      : undefined;
  const [first, second] = value;
  if (value.length === 2 && typeof first === 'number' && typeof second === 'number') {
    if (key === '$count') return { kind: 'count', from: first, by: second };
    if (key === '$between' && first <= second) return { kind: 'between', low: first, high: second };
  }
  if (key === '$each' && value.length > 0) return { kind: 'each', items: value };
  if (key === '$set') return { kind: 'set', items: value };
  const entries = value.flatMap((pair): [Data, Data][] =>
    Array.isArray(pair) && pair.length === 2 ? [[pair[0] ?? null, pair[1] ?? null]] : [],
  );
  return key === '$map' && entries.length === value.length ? { kind: 'map', entries } : undefined;
}

/** The data and all that it holds, each with its path from `pointer`. */
export function partsOf(data: Data, pointer: string): { meaning: Meaning; pointer: string }[] {
  const meaning = meaningOf(data);
  const holdsMore = ['list', 'set', 'fields', 'map', 'each'].includes(meaning.kind);
  const inner = holdsMore && typeof data === 'object' && data !== null ? Object.entries(data) : [];
  return [{ meaning, pointer }, ...inner.flatMap(([key, part]) => partsOf(part, `${pointer}/${key}`))];
}

/** What `$any` draws for each item of a list: what would follow `$any`, or data that has some of its own. */
export function itemOf(list: Data): Data {
  return partsOf(list, '').some(({ meaning }) => meaning.kind === 'any') ? list : { $any: list };
}

/** The data as it is in one turn of a repeated step, counting from 0. */
export function inTurn(data: Data, turn: number): Data {
  if (data === null || typeof data !== 'object') return data;
  if (Array.isArray(data)) return data.map((item) => inTurn(item, turn));
  const meaning = meaningOf(data);
  if (meaning.kind === 'count') return meaning.from + meaning.by * turn;
  if (meaning.kind === 'each') return inTurn(meaning.items[turn % meaning.items.length] ?? null, turn);
  return Object.fromEntries(Object.entries(data).map(([key, part]) => [key, inTurn(part, turn)]));
}
