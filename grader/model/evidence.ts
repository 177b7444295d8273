import { Type, type Static } from '@sinclair/typebox';
import { closed } from '../support/schema';
import { Picture } from './picture';
import { Location } from './source';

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
