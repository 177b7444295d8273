import { Type, type Static } from '@sinclair/typebox';
import { closed, tagged } from '../support/schema';
import { Location } from './source';

const Cell = closed({ row: Type.Integer(), column: Type.Integer() });

export const Picture = tagged('kind', [
  closed({
    kind: Type.Literal('cards'),
    cards: Type.Array(Type.Integer({ minimum: 1, maximum: 52 }), {
      description: '1 to 52 run spades, hearts, diamonds, clubs.',
    }),
  }),
  closed({
    kind: Type.Literal('canvas'),
    png: Type.String({ pattern: '^[A-Za-z0-9+/=]*$', description: 'The 400 by 400 canvas in base64.' }),
    clicks: Type.Array(closed({ x: Type.Integer(), y: Type.Integer() })),
    description: Type.String({
      description: 'The picture in words, for readers who cannot see its colours.',
    }),
  }),
  closed({
    kind: Type.Literal('board'),
    letters: Type.Array(Type.Array(Type.String())),
    path: Type.Array(Cell),
  }),
]);
export type Picture = Static<typeof Picture>;

/** What a failure shows. Every string may hold student text. */
export const Evidence = closed({
  steps: Type.Array(Type.String(), {
    description: 'What to do by hand to see it, such as a call or a click.',
  }),
  expected: Type.String({ description: 'Follows the word "expected".' }),
  observed: Type.String({ description: 'Follows the word "got".' }),
  location: Type.Optional(Location),
  output: Type.Optional(Type.String({ description: "The student's own console output." })),
  picture: Type.Optional(Picture),
});
export type Evidence = Static<typeof Evidence>;
