import type { Notation } from '../notation';

export const notation: Notation = {
  nothing: 'undefined',
  integer: (digits) => `${digits}n`,
  set: (items) => `new Set([${items.join(', ')}])`,
  map: (entries) => `new Map([${entries.map((entry) => `[${entry.join(', ')}]`).join(', ')}])`,
  object: (className, fields) => {
    const inside = fields.map(
      ([name, value]) => `${/^[\w$]+$/.test(name) ? name : JSON.stringify(name)}: ${value}`,
    );
    const braces = inside.length === 0 ? '{}' : `{ ${inside.join(', ')} }`;
    return className === undefined ? braces : `${className} ${braces}`;
  },
};
