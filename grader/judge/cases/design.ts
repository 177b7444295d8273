import type { ClassOutline, MemberOutline } from '../../languages/outline';
import type { CaseOf } from '../../assignment/schemas/suite';
import { listed } from '../../support/words';
import type { Binding } from '../binding/binding';
import { extension, misspelling } from '../binding/match-names';
import { PASSED, wrong, type Outcome } from '../outcome';
import { missingClass } from './members';

const HELD = {
  number: 'a number',
  string: 'text',
  boolean: 'a boolean',
  list: 'a list',
  'type-parameter': 'a value of its type parameter',
  class: 'an object',
};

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
    case 'has-field': {
      const { holds, types } = design;
      const fits = ({ type }: MemberOutline): boolean =>
        (holds === undefined || type.kind === holds) &&
        (types?.some((name) => simpleName(name) === simpleName(type.text)) ?? true);
      if (fields.some(fits)) return undefined;
      const held = types ? ` of type ${listed(types, 'or')}` : holds ? ` that holds ${HELD[holds]}` : '';
      return [`${found.name} to have a field${held}`, `no field${held}`];
    }
    case 'private-fields': {
      const open = fields.filter(({ visibility, isStatic }) => visibility !== 'private' && !isStatic);
      if (open.length === 0) return undefined;
      return ['only private fields', `${listed(open.map(({ name }) => name))} open to other classes`];
    }
    case 'implements': {
      const wanted = design.interface ?? `${design.class}Interface`;
      if (namesFor(wanted, design.class, binding).some((name) => found.supertypes.includes(name)))
        return undefined;
      return [`${found.name} to implement ${wanted}`, 'a class that does not'];
    }
  }
}

/** Without its package, its type arguments, and a union's "or nothing". */
function simpleName(type: string): string {
  return type.replace(/<.*>|\|\s*(null|undefined)\b|\s/gs, '').replace(/^.*\./, '');
}

/** What the student may have called the wanted supertype. A wrong name is charged, if at all, with the other names. */
export function namesFor(wanted: string, className: string, binding: Binding): string[] {
  const { classes } = binding.outline;
  const bound = binding.classOf(wanted);
  if (bound !== undefined) return [bound.name];
  // An empty one may be left over from the starter.
  if (classes.some(({ name, provided, members }) => name === wanted && (provided || members.length > 0)))
    return [wanted];

  const methods = [...(binding.boundClass(className)?.members.values() ?? [])].filter(
    ({ kind }) => kind === 'method',
  );
  const servesAsWanted = ({ name, members }: ClassOutline): boolean => {
    const declared = methods.filter((method) => members.some((each) => each.name === method.name)).length;
    const isNamedAlike = misspelling(wanted)(name) || extension(wanted)(name);
    return declared > (isNamedAlike ? 0 : methods.length / 2);
  };
  const own = classes.filter(({ kind, provided }) => kind === 'interface' && !provided);
  return [wanted, ...own.filter(servesAsWanted).map(({ name }) => name)];
}
