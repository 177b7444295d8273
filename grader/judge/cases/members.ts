import type { Language } from '../../model/language';
import type { Location } from '../../model/source';
import type { ClassSpec, MemberSpec } from '../../assignment/schemas/manifest';
import { counted } from '../../support/words';
import type { Binding, BoundClass } from '../binding/binding';
import { hasConstructorFor, hasRightName, isOptional, takes } from '../binding/match-members';
import { PASSED, type Outcome } from '../outcome';

interface Mismatch {
  expected: string;
  observed: string;
  location?: Location;
}

export function missingClass(className: string): Outcome {
  return mismatched([{ expected: `a class named ${className}`, observed: 'none' }]);
}

export function judgeMembers(
  spec: ClassSpec,
  only: string[] | undefined,
  binding: Binding,
  language: Language,
): Outcome {
  const owner = binding.boundClass(spec.name);
  if (owner === undefined) return missingClass(spec.name);
  const { name, location } = owner.found;
  const wanted = spec.members.filter(
    (each) => (only?.includes(each.name) ?? true) && !isOptional(each, language),
  );
  return mismatched([
    ...(name === spec.name ? [] : [{ expected: `the name ${spec.name}`, observed: name, location }]),
    ...wanted.flatMap((member) => compare(member, owner) ?? []),
  ]);
}

function mismatched(mismatches: Mismatch[]): Outcome {
  const [first] = mismatches;
  if (first === undefined) return PASSED;
  const all = (side: 'expected' | 'observed'): string => mismatches.map((each) => each[side]).join('; ');
  const evidence = { ...first, steps: [], expected: all('expected'), observed: all('observed') };
  return { kind: 'failed', verdict: 'missing-member', evidence };
}

function compare(spec: MemberSpec, owner: BoundClass): Mismatch | undefined {
  const count = spec.parameters ?? 0;
  const expected = describe(spec.kind, spec.name, count);
  if (spec.kind === 'constructor') {
    if (hasConstructorFor(owner.found, count)) return undefined;
    return {
      expected,
      observed: `no such constructor in ${owner.found.name}`,
      location: owner.found.location,
    };
  }
  const found = owner.members.get(spec);
  if (found === undefined) {
    return { expected, observed: `no ${spec.name} in ${owner.found.name}`, location: owner.found.location };
  }
  const kind = spec.kind === 'static' && found.isStatic ? 'static' : found.kind;
  if (hasRightName(spec, found) && kind === spec.kind && (kind === 'field' || takes(found, count)))
    return undefined;
  return {
    expected,
    observed: describe(kind, found.name, found.parameters.length),
    location: found.location,
  };
}

function describe(kind: MemberSpec['kind'], name: string, parameters: number): string {
  if (kind === 'field') return `a field ${name}`;
  const what =
    kind === 'constructor' ? 'a constructor' : `a ${kind === 'static' ? 'static ' : ''}method ${name}`;
  return `${what} with ${parameters === 0 ? 'no parameters' : counted(parameters, 'parameter')}`;
}
