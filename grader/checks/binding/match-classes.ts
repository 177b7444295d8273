import type { ClassOutline, Outline } from '../../runtimes/outline';
import type { ClassSpec } from '../../suite/schemas/manifest';
import { extension, matchInRounds, misspelling, sameLetters } from './match-names';

export function matchClasses(specs: readonly ClassSpec[], outline: Outline): Map<ClassSpec, ClassOutline> {
  const sameKind = (spec: ClassSpec, found: ClassOutline): boolean =>
    !found.provided &&
    found.kind !== 'module' &&
    /interface/i.test(spec.name) === (found.kind === 'interface');

  return matchInRounds(
    specs,
    outline.classes,
    [
      (spec, found) => found.name === spec.name && (found.kind !== 'module' || isModule(spec)),
      (spec, found) =>
        !found.provided &&
        (found.kind !== 'module' || isModule(spec)) &&
        sameLetters([spec.name])(found.name),
      (spec, found) =>
        !found.provided && found.kind !== 'module' && sameLetters(spec.aliases ?? [])(found.name),
      (spec, found) => sameKind(spec, found) && misspelling(spec.name)(found.name),
      (spec, found) => sameKind(spec, found) && hasMostMembers(spec, found),
      (spec, found) => sameKind(spec, found) && fileStem(found) === spec.name && found.isPublic,
      (spec, found) =>
        sameKind(spec, found) && extension(spec.name)(found.name) && sharedMembers(spec, found) > 0,
    ],
    (fitting) => {
      const needed = fitting.filter((each) => each.needed);
      const pool = needed.length > 0 ? needed : fitting;
      return new Set(pool.map(({ name }) => name)).size === 1 ? pool[0] : undefined;
    },
  );
}

function isModule(spec: ClassSpec): boolean {
  return spec.members.every(({ kind }) => kind === 'static');
}

function fileStem({ location }: ClassOutline): string {
  return location.file.replace(/^.*\/|\.[^.]*$/g, '');
}

function sharedMembers(spec: ClassSpec, found: ClassOutline): number {
  return spec.members.filter(
    ({ name, kind }) =>
      kind !== 'constructor' &&
      name !== 'toString' &&
      found.members.some((each) => sameLetters([name])(each.name)),
  ).length;
}

function hasMostMembers(spec: ClassSpec, found: ClassOutline): boolean {
  return sharedMembers(spec, found) > spec.members.filter(({ kind }) => kind !== 'constructor').length / 2;
}
