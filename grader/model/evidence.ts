import { Type, type Static } from '@sinclair/typebox';
import { closed, oneOf } from '../support/schema';
import { Picture } from './picture';
import { Location } from './source';

/** One row of a terminal in which a program ran. */
export const DialogueRow = closed({
  parts: Type.Array(closed({ stream: oneOf(['out', 'err', 'in'], '`in` was typed.'), text: Type.String() })),
  differs: Type.Optional(Type.Boolean({ description: 'The first difference is here.' })),
  omitted: Type.Optional(Type.Integer({ description: 'It stands for this many rows.' })),
});
export type DialogueRow = Static<typeof DialogueRow>;

/** What a failure shows. Every string may hold student text. */
export const Evidence = closed({
  steps: Type.Array(Type.String(), {
    description: 'What to do by hand to see it, such as a call or a click.',
  }),
  expected: Type.String({ description: 'Follows the word "expected".' }),
  observed: Type.String({ description: 'Follows the word "got".' }),
  location: Type.Optional(Location),
  output: Type.Optional(Type.String({ description: "The student's own console output." })),
  dialogue: Type.Optional(Type.Array(DialogueRow)),
  picture: Type.Optional(Picture),
});
export type Evidence = Static<typeof Evidence>;
