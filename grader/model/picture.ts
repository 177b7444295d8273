import { Type, type Static } from '@sinclair/typebox';
import { closed, oneOf, tagged } from '../support/schema';

const POINT = { x: Type.Number(), y: Type.Number() };
const SIZE = { width: Type.Number({ exclusiveMinimum: 0 }), height: Type.Number({ exclusiveMinimum: 0 }) };
const Colour = Type.Optional(Type.String({ pattern: '^(#[0-9a-fA-F]{3,8}|[a-z]+)$' }));
const Description = Type.String({ description: 'The picture in words, for readers who cannot see it.' });

const PAINTED = {
  fill: Colour,
  stroke: Colour,
  strokeWidth: Type.Optional(Type.Number()),
  at: Type.Optional(
    Type.Array(closed({ ...POINT, scale: Type.Optional(Type.Number()) }), {
      description: 'Draws it once with its origin at each of these. A negative scale turns it upside down.',
    }),
  ),
};

export const Shape = tagged('kind', [
  closed({ kind: Type.Literal('box'), ...POINT, ...SIZE, radius: Type.Optional(Type.Number()), ...PAINTED }),
  closed({ kind: Type.Literal('path'), d: Type.String({ description: "As SVG's." }), ...PAINTED }),
  closed({
    kind: Type.Literal('text'),
    ...POINT,
    text: Type.String({ description: 'Centred on the point.' }),
    size: Type.Number(),
    font: Type.Optional(oneOf(['sans', 'serif'])),
    ...PAINTED,
  }),
]);
export type Shape = Static<typeof Shape>;

export const Picture = tagged('kind', [
  closed({
    kind: Type.Literal('grid'),
    cells: Type.Array(Type.Array(Type.String()), { description: 'A short text for each cell, row by row.' }),
    path: Type.Optional(Type.Array(closed({ row: Type.Integer(), column: Type.Integer() }))),
  }),
  closed({
    kind: Type.Literal('image'),
    png: Type.String({ pattern: '^[A-Za-z0-9+/=]*$', description: 'In base64.' }),
    ...SIZE,
    description: Description,
    clicks: Type.Optional(Type.Array(closed(POINT))),
    labels: Type.Optional(
      Type.Array(closed({ ...POINT, text: Type.String() }), {
        description: 'Each starts at its point, on the baseline.',
      }),
    ),
    cell: Type.Optional(closed(SIZE, 'Rules the image into cells of this size.')),
  }),
  closed({
    kind: Type.Literal('drawing'),
    ...SIZE,
    shapes: Type.Array(Shape),
    description: Description,
    text: Type.Optional(
      Type.Array(Type.String(), { description: 'Its lines in a terminal; the description by default.' }),
    ),
  }),
]);
export type Picture = Static<typeof Picture>;
export type PictureOf<Kind extends Picture['kind']> = Extract<Picture, { kind: Kind }>;
