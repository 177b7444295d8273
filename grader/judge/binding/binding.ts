import type { Language } from '../../model/language';
import type { ClassOutline, MemberOutline, Outline } from '../../languages/outline';
import type { Alias } from '../../languages/runtime';
import type { ClassSpec, MemberSpec } from '../../assignment/schemas/manifest';
import type { Subject } from '../play';
import { matchClasses } from './match-classes';
import { matchMembers } from './match-members';

export interface BoundClass {
  spec: ClassSpec;
  found: ClassOutline;
  members: Map<MemberSpec, MemberOutline>;
}

export interface BoundMember {
  spec: MemberSpec;
  found: MemberOutline;
}

/** Ties each name in the interface to what the student clearly meant by it. */
export class Binding implements Subject {
  private readonly classes: BoundClass[];

  constructor(
    specs: readonly ClassSpec[],
    readonly outline: Outline,
    language: Language,
  ) {
    this.classes = [...matchClasses(specs, outline)].map(([spec, found]) => ({
      spec,
      found,
      members: matchMembers(spec, found, outline, language),
    }));
  }

  boundClass(className: string): BoundClass | undefined {
    return this.classes.find(({ spec }) => spec.name === className);
  }

  /** The same, by the student's name for it. */
  classCalled(actualName: string): BoundClass | undefined {
    return this.classes.find(({ found }) => found.name === actualName);
  }

  classOf(className: string): ClassOutline | undefined {
    return this.boundClass(className)?.found;
  }

  memberOf(className: string, member: string): MemberOutline | undefined {
    return boundMember(this.boundClass(className), member)?.found;
  }

  aliases(): Alias[] {
    return this.classes.flatMap(({ found, members }) =>
      [...members]
        .filter(([spec, member]) => member.kind === 'method' && member.name !== spec.name)
        .map(([spec, member]) => ({ className: found.name, expected: spec.name, actual: member.name })),
    );
  }
}

export function boundMember(owner: BoundClass | undefined, name: string): BoundMember | undefined {
  for (const [spec, found] of owner?.members ?? []) if (spec.name === name) return { spec, found };
  return undefined;
}
