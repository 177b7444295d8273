import type { ClassOutline, Outline } from '../../languages/outline';
import type { ClassSpec } from '../../assignment/schemas/manifest';
import { hasListedName } from './match-members';
import { extension, matchInRounds, misspelling, sameLetters } from './match-names';

type Test = (spec: ClassSpec, found: ClassOutline) => boolean;

export function matchClasses(specs: readonly ClassSpec[], outline: Outline): Map<ClassSpec, ClassOutline> {
  const isAlias: Test = (spec, found) => sameLetters(spec.aliases ?? [])(found.name);
  const guesses: Test[] = [
    (spec, found) => isAlias(spec, found) && sharedMembers(spec, found) > 0,
    (spec, found) => misspelling(spec.name)(found.name),
    hasMostMembers,
    // Late, because a class named after the assignment may only start the program.
    isAlias,
    (spec, found) => fileStem(found) === spec.name && found.isPublic,
    (spec, found) => extension(spec.name)(found.name) && sharedMembers(spec, found) > 0,
    (spec, found) => specs.length === 1 && sharedMembers(spec, found) > 0,
  ];

  return matchInRounds(
    specs,
    outline.classes,
    [
      (spec, found) => canServe(spec, found) && found.name === spec.name,
      (spec, found) => canServe(spec, found) && !found.provided && sameLetters([spec.name])(found.name),
      ...guesses.map(
        (guess): Test =>
          (spec, found) =>
            isOwnOfItsKind(spec, found) && guess(spec, found),
      ),
    ],
    (fitting) => {
      const needed = fitting.filter((each) => each.needed);
      const pool = needed.length > 0 ? needed : fitting;
      return new Set(pool.map(({ name }) => name)).size === 1 ? pool[0] : undefined;
    },
  );
}

/** A module has only functions, and an interface cannot be constructed, whatever they are called. */
function canServe({ members }: ClassSpec, found: ClassOutline): boolean {
  if (found.kind === 'module') return members.every(({ kind }) => kind === 'static');
  return found.kind !== 'interface' || members.every(({ kind }) => kind !== 'constructor');
}

function isOwnOfItsKind(spec: ClassSpec, found: ClassOutline): boolean {
  const wantsInterface = /interface/i.test(spec.name);
  return !found.provided && found.kind !== 'module' && wantsInterface === (found.kind === 'interface');
}

function fileStem({ location }: ClassOutline): string {
  return location.file.replace(/^.*\/|\.[^.]*$/g, '');
}

function sharedMembers(spec: ClassSpec, found: ClassOutline): number {
  return spec.members
    .filter(({ name, kind }) => kind !== 'constructor' && name !== 'toString')
    .filter((wanted) =>
      found.members.some(
        (each) => (each.kind === 'field') === (wanted.kind === 'field') && hasListedName(wanted, each),
      ),
    ).length;
}

function hasMostMembers(spec: ClassSpec, found: ClassOutline): boolean {
  return sharedMembers(spec, found) > spec.members.filter(({ kind }) => kind !== 'constructor').length / 2;
}
