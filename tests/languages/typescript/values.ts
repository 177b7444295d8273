// Parameters and results of the types that only TypeScript has, each with what a call should give.
import type { Argument, CallOptions } from '../../../grader/languages/protocol';

export const VALUES = `
export enum Suit { Hearts = 'h', Spades = 's' }
enum Size { Small, ExtraLarge }
enum Only { One }
interface Order { id: bigint; sizes: Size[]; at?: Date; tags: ReadonlySet<string> }
type Tree = { label: Size; children: Tree[] };
abstract class Named { protected constructor(protected _name: string) {} get name() { return this._name; } }
class Cat extends Named { lives = 9; purr = () => 1; constructor(called: string) { super(called); } }
class Money { private cents: number; constructor(amount: number, readonly unit = 'EUR') { this.cents = amount; } }
class Counter { count = 0; next() { return ++this.count; } }
class Countdown { constructor(private left: number) {} next(): IteratorResult<number> { return this.left ? { value: this.left-- } : { value: undefined, done: true }; } }
const shown = (value: unknown) => require('util').inspect(value, { depth: 9, breakLength: Infinity, compact: 9 });
export const order = (value: Order) => shown(value);
export const tuple = (value: [bigint, Suit, Float64Array], ...rest: bigint[]) => shown([value, rest]);
export const table = (value: Record<string, Map<Size, number>>) => shown(value);
export const either = (...values: (Size | Set<number> | undefined)[]) => shown(values);
export const instances = (cat: Cat, money: Money) => shown([cat, money]);
export const plain = (value: number, list: number[]) => shown([value, list]);
export const open = (value: any) => shown(value);
export const tree = (value: Tree) => value;
export const suits = async () => new Map([[Suit.Spades, Only.One]]);
export const things = () => [new Date(0), { a: undefined }, new Map([[1, 2]]).keys(), new Counter(), new Countdown(2)];
export async function* slowly() { for (let n = 1; ; n++) yield await new Promise((wake) => setTimeout(wake, 99, n)); }
export const never = () => new Promise(() => {});
export const refuse = () => Promise.reject('no');
export function grow(sizes: Set<Size>) { sizes.add(Size.Small); }
export function chain() { let link: object | null = null; for (let n = 0; n < 100; n++) link = { link }; return link; }
`;

const record = (fields: Record<string, Argument>): Argument => ({
  tag: 'record',
  entries: Object.entries(fields),
});
const five = { tag: 'integer', digits: '5' } as const;
const size = (name: string) => ({ tag: 'enum', className: 'Size', name });
const nested = (depth: number): unknown =>
  depth === 0 ? null : { properties: [['link', nested(depth - 1)]] };

export const CALLS: [method: string, args: Argument[], answer: object, options?: Partial<CallOptions>][] = [
  [
    'order',
    [record({ id: 1, sizes: ['EXTRA_LARGE', 0], at: '2024-03-05T10:00', tags: ['a'] })],
    { value: "{ id: 1n, sizes: [ 1, 0 ], at: 2024-03-05T10:00:00.000Z, tags: Set(1) { 'a' } }" },
  ],
  [
    'tuple',
    [[1, 'Hearts', [0.5]], 2, '3'],
    { value: "[ [ 1n, 'h', Float64Array(1) [ 0.5 ] ], [ 2n, 3n ] ]" },
  ],
  [
    'table',
    [record({ a: record({ Small: 2 }), b: [['ExtraLarge', 3]] })],
    { value: '{ a: Map(1) { 0 => 2 }, b: Map(1) { 1 => 3 } }' },
  ],
  ['either', ['Small', [1], null], { value: '[ 0, Set(1) { 1 }, undefined ]' }],
  [
    'instances',
    [record({ name: 'Tom', lives: 3 }), record({ cents: 5 })],
    { value: "[ Cat { _name: 'Tom', lives: 3 }, Money { unit: 'EUR', cents: 5 } ]" },
  ],
  ['plain', [five, [five]], { value: '[ 5, [ 5 ] ]' }],
  [
    'open',
    [record({ 1: 2 })],
    { value: 'Map(1) { 1 => 2 }' },
    { signature: [{ kind: 'class', text: 'Map<number, number>' }] },
  ],
  ['open', [record({ ['__proto__']: 2 })], { value: "{ ['__proto__']: 2 }" }],
  [
    'tree',
    [record({ label: 'Small', children: [record({ label: 1, children: [] })] })],
    {
      value: {
        properties: [
          ['label', size('Small')],
          [
            'children',
            [
              {
                properties: [
                  ['label', size('ExtraLarge')],
                  ['children', []],
                ],
              },
            ],
          ],
        ],
      },
    },
  ],
  [
    'suits',
    [],
    {
      value: {
        tag: 'map',
        entries: [
          [
            { name: 'Spades', value: 's' },
            { name: 'One', value: 0 },
          ],
        ],
      },
    },
  ],
  [
    'things',
    [],
    {
      value: [
        { text: '1970-01-01T00:00:00.000Z' },
        { properties: [['a', { tag: 'undefined' }]] },
        [1],
        { properties: [['count', 0]] },
        [2, 1],
      ],
    },
  ],
  ['slowly', [], { value: [1, 2] }, { take: 2 }],
  ['never', [], { verdict: 'exception', message: 'a promise that is never resolved or rejected' }],
  ['refuse', [], { thrown: { types: [], message: 'no' } }],
  ['grow', [[]], { argsAfter: [{ items: [size('Small')] }] }, { argsAfter: true }],
  ['chain', [], { value: nested(100) }],
];
