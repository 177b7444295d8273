import type { ClassOutline } from '../../runtimes/outline';
import type { CaseOf } from '../../suite/schemas/suite';
import { listed } from '../../support/words';
import type { Binding } from '../binding/binding';
import { PASSED, wrong, type Outcome } from '../outcome';
import { missingClass } from './members';

export function judgeDesign(design: CaseOf<'design'>, binding: Binding): Outcome {
  const found = binding.classOf(design.class);
  if (found === undefined) return missingClass(design.class);
  const shortfall = shortfallOf(design, found, binding);
  if (shortfall === undefined) return PASSED;
  return wrong({ steps: [], expected: shortfall[0], observed: shortfall[1], location: found.location });
}

/** What was expected and what was found, unless the class has the trait. */
function shortfallOf(
  design: CaseOf<'design'>,
  found: ClassOutline,
  binding: Binding,
): [string, string] | undefined {
  const fields = found.members.filter(({ kind, isGetter }) => kind === 'field' && isGetter !== true);
  switch (design.trait) {
    case 'generic': {
      if (found.typeParameters === 0) return [`${found.name} to have a type parameter`, 'none'];
      const bound = [...(binding.boundClass(design.class)?.members.values() ?? [])];
      const untyped = bound.filter(({ type, parameters }) =>
        [type, ...parameters].some(({ kind }) => kind === 'any'),
      );
      if (untyped.length === 0) return undefined;
      return [
        'methods that use the type parameter',
        `${listed(untyped.map(({ name }) => name))} with a catch-all type`,
      ];
    }
    case 'list-backed':
      if (fields.some(({ type }) => type.kind === 'list')) return undefined;
      return [`${found.name} to keep its items in a list`, 'no field that holds a list'];
    case 'private-fields': {
      const open = fields.filter(({ visibility, isStatic }) => visibility !== 'private' && !isStatic);
      if (open.length === 0) return undefined;
      return ['only private fields', `${listed(open.map(({ name }) => name))} open to other classes`];
    }
    case 'implements': {
      const wanted = design.interface ?? `${design.class}Interface`;
      // The interface's name is charged, if at all, with the other names.
      const isOwnInterface = (name: string): boolean =>
        binding.outline.classes.some(
          (each) => each.name === name && each.kind === 'interface' && !each.provided,
        );
      if (found.supertypes.some((name) => name === wanted || isOwnInterface(name))) return undefined;
      return [`${found.name} to implement ${wanted}`, 'a class that does not'];
    }
  }
}
