import type { LibraryPattern } from '../../assignment/schemas/forbidden';
import type { LibraryUse } from '../../languages/outline';
import { groupBy } from '../../support/group-by';

type Named = Pick<LibraryUse, 'owners' | 'supertypes' | 'name'>;
export type NamedUse = LibraryUse & { what: string };

export function spelledOutPattern(given: LibraryPattern): Exclude<LibraryPattern, string> {
  return typeof given === 'string' ? { name: given } : given;
}

/** The uses that a pattern covers. */
export function usesOf(given: LibraryPattern, uses: readonly LibraryUse[]): NamedUse[] {
  const pattern = spelledOutPattern(given);
  const { when = [], unless = [] } = pattern;
  const nameIn = matcherOf(pattern);
  const named = (some: readonly LibraryUse[]): NamedUse[] =>
    some.flatMap((use) => {
      const what = nameIn(use);
      return what === undefined ? [] : [{ ...use, what }];
    });
  if (when.length + unless.length === 0) return named(uses);

  const objects = groupBy(
    uses.filter(({ call }) => call !== undefined),
    ({ call }) => call?.object,
  );
  return [...objects.values()].flatMap((calls) => {
    const among = (methods: string[]): LibraryUse[] =>
      calls.filter(
        ({ name = '', call }) => methods.includes(name) || methods.includes(`${name}/${call?.arguments}`),
      );
    if (among(unless).length > 0 || when.some((methods) => among(methods).length === 0)) return [];
    // The object may be of the named type in one method, and of a wider one in the method that is blamed.
    const [proof] = named(when.length > 0 ? among(when.flat()) : calls);
    return proof ? (when[0] ? among(when[0]) : calls).map((use) => ({ ...use, what: proof.what })) : [];
  });
}

/** Gives the full name under which the pattern covers a use, if it does. */
export function matcherOf({
  name = '',
  matches,
}: {
  name?: string;
  matches?: string;
}): (use: Named) => string | undefined {
  // Whole parts of a dotted name, so that Map is neither HashMap nor map.
  const parts = `(^|[.:])${name.replace(/[$.]/g, '\\$&').replaceAll('*', '.*')}`;
  const anywhere = new RegExp(matches ?? `${parts}($|[./(])`);
  // A supertype must be named itself: text is Serializable, and yet is no use of java.io.
  const atEnd = matches === undefined && !name.includes('*') ? new RegExp(`${parts}$`) : undefined;
  return (use) => {
    const full = (owner: string): string => (use.name === undefined ? owner : `${owner}.${use.name}`);
    const owner =
      use.owners.find((each) => anywhere.test(full(each))) ??
      use.supertypes.find((each) => atEnd?.test(each) || atEnd?.test(full(each)));
    return owner === undefined ? undefined : full(owner);
  };
}
