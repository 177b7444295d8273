// The guest shares a realm with the student's code, so all that it sends is checked. Ajv is too slow for each answer.
import type { Value, WatchedCall } from '../../protocol';

const TAGS: unknown[] = ['undefined', 'NaN', 'Infinity', '-Infinity'];
const MAX_DEPTH = 32;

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
  if (!('handle' in value)) return TAGS.includes(value.tag);
  const hasText = 'text' in value && (value.text === null || typeof value.text === 'string');
  return (
    value.tag === 'object' &&
    typeof value.handle === 'number' &&
    (!('fields' in value) || (Array.isArray(value.fields) && isValue(value.fields, depth + 1))) &&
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
