// The guest shares a realm with the student's code, so all that it sends is checked. Ajv is too slow for each answer.
import type { Value, WatchedCall } from '../../protocol';

const TAGS: unknown[] = ['undefined', 'NaN', 'Infinity', '-Infinity'];
const MAX_DEPTH = 1000;

export function parseJson(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}

export function parseList(json: string): unknown[] {
  const list = parseJson(json);
  return Array.isArray(list) ? list : [];
}

export function isValue(value: unknown, depth = 0): value is Value {
  if (typeof value !== 'object') return value !== undefined;
  if (value === null) return true;
  if (Array.isArray(value)) return depth < MAX_DEPTH && value.every((item) => isValue(item, depth + 1));
  if (!('tag' in value)) return false;
  const isList = (list: unknown): list is Value[] => Array.isArray(list) && isValue(list, depth + 1);
  const isPairs = (list: unknown, isKey = (_key: unknown): boolean => true): boolean =>
    isList(list) && list.every((pair) => Array.isArray(pair) && pair.length === 2 && isKey(pair[0]));
  if (value.tag === 'integer')
    return 'digits' in value && typeof value.digits === 'string' && /^-?\d+$/.test(value.digits);
  if (value.tag === 'set') return 'items' in value && isList(value.items);
  if (value.tag === 'map') return 'entries' in value && isPairs(value.entries);
  if (!('handle' in value)) return TAGS.includes(value.tag);
  const hasText = 'text' in value && (value.text === null || typeof value.text === 'string');
  return (
    value.tag === 'object' &&
    typeof value.handle === 'number' &&
    (!('fields' in value) || isList(value.fields)) &&
    (!('items' in value) || isList(value.items)) &&
    (!('properties' in value) || isPairs(value.properties, (name) => typeof name === 'string')) &&
    hasText &&
    'className' in value &&
    typeof value.className === 'string'
  );
}

export function isWatchedCall(call: unknown): call is WatchedCall {
  if (typeof call !== 'object' || call === null || !('method' in call && 'args' in call && 'result' in call))
    return false;
  return (
    typeof call.method === 'string' && Array.isArray(call.args) && isValue(call.args) && isValue(call.result)
  );
}
