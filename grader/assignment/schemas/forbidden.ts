import { Type, type Static, type TSchema, type TUnsafe } from '@sinclair/typebox';
import { LANGUAGES, type Language } from '../../model/language';
import { closed, oneOf, textOr } from '../../support/schema';

/** An object with an optional property for each language. */
export function byLanguage<T extends TSchema>(value: T): TUnsafe<Partial<Record<Language, Static<T>>>> {
  const properties = Object.fromEntries(LANGUAGES.map((language) => [language, Type.Optional(value)]));
  return Type.Unsafe<Partial<Record<Language, Static<T>>>>(closed(properties));
}

const LibraryName = Type.String({
  pattern: '^[\\w$@*][\\w$@*./:-]*$',
  description: 'A package, type or member of the library, such as Math.max. A * stands for any text.',
});
const Methods = Type.Array(Type.String({ pattern: '^[\\w$]+(/\\d+)?$' }), {
  minItems: 1,
  description: 'Names of methods. "remove/0" is a call of remove with no argument.',
});

const LibraryPattern = textOr(
  LibraryName,
  closed({
    name: Type.Optional(LibraryName),
    matches: Type.Optional(
      Type.String({ minLength: 1, description: 'A regular expression, in place of "name".' }),
    ),
    when: Type.Optional(
      Type.Array(Methods, { minItems: 1, description: 'Only where one object gets a call from each list.' }),
    ),
    unless: Type.Optional(Methods),
  }),
);
export type LibraryPattern = Static<typeof LibraryPattern>;

const Library = byLanguage(Type.Array(LibraryPattern, { minItems: 1 }));
export type ForbiddenLibrary = Static<typeof Library>;

const USES = ['console-input', 'console-output', 'code-evaluation'] as const;

export const ForbiddenUse = textOr(oneOf(USES), Library);
export type ForbiddenUse = Static<typeof ForbiddenUse>;

export const ForbiddenByRule = textOr(oneOf([...USES, 'static-methods']), Library);
