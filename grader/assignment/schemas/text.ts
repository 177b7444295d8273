import { Type, type Static } from '@sinclair/typebox';
import { closed, oneOf, textOr } from '../../support/schema';

export const Lines = Type.Unsafe<string | string[]>({
  type: ['string', 'array'],
  items: { type: 'string' },
  description: 'Text, or a list of lines.',
});

export const LooseText = closed({
  text: Type.Optional(Lines),
  compare: Type.Optional(
    oneOf(
      ['lines', 'words', 'contains'],
      '"words" ignores spacing and line breaks. "contains" also allows other text around each item of a list.',
    ),
  ),
  ignoreCase: Type.Optional(Type.Boolean()),
  within: Type.Optional(Type.Number({ minimum: 0, description: 'How far each number in it may be off.' })),
  matches: Type.Optional(
    Type.String({ minLength: 1, description: 'A regular expression, in place of `text`.' }),
  ),
});
export type LooseText = Static<typeof LooseText>;

/** Plain text is compared line by line and exactly, but for line endings and white space at the ends of lines. */
export const ExpectedText = textOr(Lines, LooseText);
export type ExpectedText = Static<typeof ExpectedText>;
