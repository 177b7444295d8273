import { Type, type Static } from '@sinclair/typebox';
import { tagged } from '../support/schema';
import { conforms } from '../support/validate';
import type { Picture, Shape } from './picture';

/** The kinds that results of release 1.0 hold. */
const EarlierPicture = tagged('kind', [
  Type.Object({ kind: Type.Literal('cards'), cards: Type.Array(Type.Integer()) }),
  Type.Object({
    kind: Type.Literal('canvas'),
    png: Type.String(),
    clicks: Type.Array(Type.Object({ x: Type.Integer(), y: Type.Integer() })),
    description: Type.String(),
  }),
  Type.Object({
    kind: Type.Literal('board'),
    letters: Type.Array(Type.Array(Type.String())),
    path: Type.Array(Type.Object({ row: Type.Integer(), column: Type.Integer() })),
  }),
]);

const MAY_HOLD_ONE = /"kind":\s*"(cards|canvas|board)"/;
const RANKS = ['A', '2', '3', '4', '5', '6', '7', '8', '9', '10', 'J', 'Q', 'K'];
const CARD = { width: 50, height: 70, pitch: 56 };

/** Parses stored JSON, with any picture of an earlier kind as one of today's. */
export function parseStored(text: string): unknown {
  if (!MAY_HOLD_ONE.test(text)) return JSON.parse(text);
  return JSON.parse(text, (key, value: unknown) =>
    key === 'picture' && conforms(EarlierPicture, value) ? current(value) : value,
  );
}

function current(picture: Static<typeof EarlierPicture>): Picture {
  switch (picture.kind) {
    case 'board':
      return { kind: 'grid', cells: picture.letters, path: picture.path };
    case 'canvas':
      return { ...picture, kind: 'image', width: 400, height: 400, cell: { width: 100, height: 100 } };
    case 'cards':
      return hand(picture.cards.map((card) => `${RANKS[(card - 1) % 13]}${'♠♥♦♣'.charAt((card - 1) / 13)}`));
  }
}

function hand(cards: string[]): Picture {
  const { width, height, pitch } = CARD;
  const shapes = cards.flatMap((text, index): Shape[] => {
    const [x, fill] = [index * pitch + 1, /[♥♦]/.test(text) ? '#c0212b' : '#1b1d22'];
    return [
      { kind: 'box', x, y: 1, width, height, radius: 5, fill: '#fffefb', stroke: '#b9b6ac' },
      { kind: 'text', x: x + width / 2, y: height / 2, text, size: 20, font: 'serif', fill },
    ];
  });
  const description = cards.join(' ');
  return {
    kind: 'drawing',
    width: Math.max(cards.length, 1) * pitch,
    height: height + 2,
    shapes,
    description,
  };
}
