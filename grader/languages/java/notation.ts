import type { Notation } from '../notation';

export const notation: Notation = {
  nothing: 'no result',
  integer: (digits) =>
    BigInt.asIntN(64, BigInt(digits)) === BigInt(digits) ? `${digits}L` : `new BigInteger("${digits}")`,
  set: (items) => `Set.of(${items.join(', ')})`,
  map: (entries) => `Map.of(${entries.flat().join(', ')})`,
  object: (className, fields) => {
    const inside = fields.map((field) => field.join('=')).join(', ');
    return className === undefined ? `{${inside}}` : `${className}[${inside}]`;
  },
};
