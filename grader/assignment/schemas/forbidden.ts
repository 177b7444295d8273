import { Type, type Static, type TOptional, type TSchema, type TUnsafe } from '@sinclair/typebox';
import { CONSTRUCTS, USE_KINDS } from '../../languages/outline';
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

const Patterns = Type.Array(LibraryPattern, { minItems: 1 });

function ownName(pattern: string, description: string): TOptional<TUnsafe<OwnName>> {
  const name = Type.String({ pattern, description });
  return Type.Optional(textOr(name, byLanguage(name)));
}
type OwnName = string | Partial<Record<Language, string>>;

const OWN = {
  calls: ownName(
    '^[\\w$]+(\\.([\\w$]+|\\*))?$',
    "One of the assignment's methods: radius, Circle.radius or Circle.*.",
  ),
  extends: ownName('^[\\w$]+$', 'A superclass, without its package.'),
  implements: ownName('^[\\w$]+$', 'An interface, without its package.'),
};
export const RELATIONS = ['calls', 'extends', 'implements'] as const;

/** Names of the library for each language, or one of the RELATIONS. */
export type NamedInRule = Partial<Record<Language, LibraryPattern[]>> &
  Partial<Record<(typeof RELATIONS)[number], OwnName>>;
const NamedInRule = Type.Unsafe<NamedInRule>(
  closed({
    ...Object.fromEntries(LANGUAGES.map((each) => [each, Type.Optional(Patterns)])),
    ...OWN,
  }),
);

const WORDS = [...USE_KINDS, 'recursion', 'loop', ...CONSTRUCTS] as const;
export type RuleWord = (typeof WORDS)[number];

/** Something that code can be forbidden or required to use. */
export const RuleUse = textOr(oneOf(WORDS), NamedInRule);
export type RuleUse = Static<typeof RuleUse>;

export const ForbiddenByRule = textOr(oneOf([...WORDS, 'static-methods']), NamedInRule);
