import { Type, type Static } from '@sinclair/typebox';
import { closed, FILE_HEADER, oneOf, Sentence, Slug } from '../../support/schema';

const Code = Type.Unsafe<string | string[]>({
  type: ['string', 'array'],
  items: { type: 'string' },
  description: 'Text, or a list of lines.',
});

export const Edit = closed(
  {
    file: Type.String({ description: 'Such as src/Game.ts.' }),
    find: Type.Optional(Code),
    through: Type.Optional(
      Type.String({ description: 'Extends the match to the end of the next such text.' }),
    ),
    replace: Type.Optional(Code),
    all: Type.Optional(
      Type.Boolean({ description: 'Replace every match. Otherwise there must be exactly one.' }),
    ),
    write: Type.Optional(Code),
    moveTo: Type.Optional(Type.String()),
    remove: Type.Optional(Type.Boolean()),
  },
  'One of: find and replace, write, moveTo, remove. White space in `find` matches any white space.',
);
export type Edit = Static<typeof Edit>;

export const Variant = closed({
  id: Slug,
  description: Sentence,
  includes: Type.Optional(
    Type.Array(Slug, { description: 'Mistakes or alternatives whose edits come first.' }),
  ),
  edits: Type.Optional(
    Type.Record(Type.String(), Type.Array(Edit), {
      description: 'By the folder name of the solution to edit.',
    }),
  ),
  band: Type.Optional(
    Type.Array(Type.Number(), {
      minItems: 2,
      maxItems: 2,
      description: 'The lowest and highest fair score.',
    }),
  ),
  loses: Type.Optional(Type.Array(Slug, { description: 'Checks that must fail.' })),
  mayLose: Type.Optional(
    Type.Array(Slug, { description: 'Checks that may fail too. All others must pass.' }),
  ),
  breaks: Type.Optional(Type.Array(Slug, { description: 'Zero rules that it must break.' })),
  diagnoses: Type.Optional(Type.Array(Slug, { description: 'Exactly the diagnoses that it must get.' })),
  attention: Type.Optional(oneOf(['none', 'listed', 'held'], 'What staff must be told of it.')),
  hangs: Type.Optional(
    Type.Boolean({ description: 'It never ends on some input, so only a sandbox can run it.' }),
  ),
});
export type Variant = Static<typeof Variant>;

/** A file in mistakes/ or alternatives/: small edits to the reference. For staff only. */
export const Variants = closed({ ...FILE_HEADER, variants: Type.Array(Variant) });
export type Variants = Static<typeof Variants>;

/** equivalent-mutants.json: why some mechanical mutants should survive. */
export const EquivalentMutants = closed({
  ...FILE_HEADER,
  survivors: Type.Array(
    closed({
      kind: oneOf(
        ['equivalent', 'allowed'],
        '"allowed" changes behaviour, but only in a way that the handout accepts.',
      ),
      reason: Sentence,
      mutants: Type.Array(Sentence, { minItems: 1, description: 'As `verify --mutate` lists them.' }),
    }),
  ),
});
