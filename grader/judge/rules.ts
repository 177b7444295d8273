import type { ForbiddenUse, LibraryPattern } from '../assignment/schemas/forbidden';
import type { Rule } from '../assignment/schemas/manifest';
import type { Holder, LibraryUse, Outline } from '../languages/outline';
import type { Violation } from '../model/results';
import type { Location } from '../model/source';
import { groupBy } from '../support/group-by';

export interface Breach extends Holder {
  what: string;
}

/** The first place where each zero rule is broken. */
export function findViolations(rules: readonly Rule[], outline: Outline): Violation[] {
  return rules.flatMap(({ id, forbids, message }) => {
    const location =
      forbids === 'static-methods' ? firstStaticMethod(outline) : breachesOf(forbids, outline)[0]?.location;
    return location ? [{ rule: id, message, location, waived: false }] : [];
  });
}

/** A main method only tries the code out, so nothing in it counts. */
export function breachesOf(forbidden: ForbiddenUse, outline: Outline): Breach[] {
  const breaches =
    typeof forbidden === 'string'
      ? outline.uses.filter(({ kind }) => kind === forbidden)
      : (forbidden[outline.language] ?? []).flatMap((pattern) => usesOf(pattern, outline.libraryUses));
  return breaches.filter(({ member }) => member !== 'main');
}

function firstStaticMethod({ classes }: Outline): Location | undefined {
  return classes
    .filter(({ needed, provided }) => needed && !provided)
    .flatMap(({ members }) => members)
    .find(({ kind, isStatic, name }) => kind === 'method' && isStatic && name !== 'main')?.location;
}

function usesOf(given: LibraryPattern, uses: readonly LibraryUse[]): Breach[] {
  const pattern: Exclude<LibraryPattern, string> = typeof given === 'string' ? { name: given } : given;
  const { when = [], unless = [] } = pattern;
  const nameIn = matcherOf(pattern);
  const named = (some: readonly LibraryUse[]): Breach[] =>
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
function matcherOf({
  name = '',
  matches,
}: {
  name?: string;
  matches?: string;
}): (use: LibraryUse) => string | undefined {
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
