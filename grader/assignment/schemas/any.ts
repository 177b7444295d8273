import { Type, type Static } from '@sinclair/typebox';
import { closed } from '../../support/schema';

/** Any JSON. data.ts says what an object with a `$` key means. */
export type Data = null | boolean | number | string | Data[] | { [key: string]: Data };
export const Data = Type.Unsafe<Data>({});

export const ANY_KINDS = ['integer', 'number', 'boolean', 'text', 'oneOf', 'list'] as const;

const PAIR = { minItems: 2, maxItems: 2, description: 'The least and the most.' };
const Length = Type.Integer({ minimum: 0, maximum: 100_000 });

/** What follows `$any`: one of the kinds, with its options. */
export const AnySpec = closed({
  integer: Type.Optional(Type.Array(Type.Integer({ minimum: -1e15, maximum: 1e15 }), PAIR)),
  number: Type.Optional(Type.Array(Type.Number({ minimum: -1e9, maximum: 1e9 }), PAIR)),
  decimals: Type.Optional(Type.Integer({ minimum: 0, maximum: 6 })),
  boolean: Type.Optional(Type.Literal(true)),
  text: Type.Optional(Type.String({ minLength: 1, description: 'The characters to draw from.' })),
  oneOf: Type.Optional(Type.Array(Data, { minItems: 1 })),
  list: Type.Optional(Data),
  length: Type.Optional(
    Type.Unsafe<number | number[]>({ if: { type: 'array' }, then: Type.Array(Length, PAIR), else: Length }),
  ),
  distinct: Type.Optional(Type.Boolean()),
  sorted: Type.Optional(Type.Boolean()),
  counted: Type.Optional(Type.Boolean({ description: "The list's length comes first in it." })),
});
export type AnySpec = Static<typeof AnySpec>;
