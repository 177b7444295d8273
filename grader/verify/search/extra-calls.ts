import type { Data, WrittenStep } from '../../assignment/schemas/steps';
import type { Reference } from '../../judge/answers/reference';
import type { MemberOutline, TypeOutline } from '../../languages/outline';
import type { SeededRandom } from '../../support/random';
import type { Values } from './values';

interface Offered extends MemberOutline {
  className: string;
}

/** Makes up calls of what students must write, whether or not a case calls it. */
export class ExtraCalls {
  private readonly members: Offered[];

  constructor(
    { assignment, program }: Pick<Reference, 'assignment' | 'program'>,
    private readonly mutated: string | undefined,
    private readonly values: Values,
    private readonly random: SeededRandom,
  ) {
    this.members = assignment.manifest.interface.flatMap(({ name: className, members }) => {
      const required = members.filter(({ optionalIn }) => optionalIn === undefined).map(({ name }) => name);
      return program.outline.classes
        .flatMap((each) => (each.name === className ? each.members : []))
        .filter(({ name, visibility }) => required.includes(name) && visibility !== 'private')
        .map((member) => ({ ...member, className }));
    });
  }

  /** A static call, or a new object and a call on it. It is empty where the arguments cannot be made. */
  fresh(): WrittenStep[] {
    const member = this.pick(this.members);
    if (member === undefined) return [];
    if (member.isStatic) return this.callOf(member, []);
    const { className } = member;
    const constructors = this.membersOf(className).filter(({ kind }) => kind === 'constructor');
    const args = this.argsFor(this.pick(constructors)?.parameters ?? [], []);
    if (args === undefined) return [];
    const made: WrittenStep = { do: 'new', class: className, ...(args.length > 0 && { args }) };
    return [made, ...this.callOf(member, [made])];
  }

  /** The steps with one more call somewhere, on the object that is newest there. */
  added(steps: WrittenStep[]): WrittenStep[] {
    const at = this.random.integer(Math.min(1, steps.length), steps.length);
    const earlier = steps.slice(0, at);
    const member = this.pick(this.membersOf(newestClassIn(earlier)));
    return member ? steps.toSpliced(at, 0, ...this.callOf(member, earlier)) : steps;
  }

  /** The steps, and then a look at all that the newest object tells without being given anything. */
  observed(steps: WrittenStep[]): WrittenStep[] {
    const readers = this.membersOf(newestClassIn(steps)).filter(
      ({ parameters, type }) => parameters.length === 0 && type.kind !== 'void' && type.kind !== 'class',
    );
    return [...steps, ...readers.flatMap((member) => this.callOf(member, steps))];
  }

  private membersOf(className: string | undefined): Offered[] {
    return this.members.filter((member) => member.className === className && !member.isStatic);
  }

  private pick(members: Offered[]): Offered | undefined {
    const mutated = members.filter(({ name }) => name === this.mutated);
    const pool = mutated.length > 0 && this.random.chance(0.5) ? mutated : members;
    return pool.length > 0 ? this.random.pick(pool) : undefined;
  }

  private callOf(member: Offered, earlier: WrittenStep[]): WrittenStep[] {
    const { kind, name, className, isStatic, parameters } = member;
    if (kind === 'field') return isStatic ? [] : [{ do: 'read', field: name, expect: 'reference' }];
    const args = this.argsFor(parameters, earlier);
    if (kind === 'constructor' || args === undefined) return [];
    const call = { method: name, ...(args.length > 0 && { args }), expect: 'reference' } as const;
    return [isStatic ? { do: 'static', class: className, ...call } : { do: 'call', ...call }];
  }

  private argsFor(types: readonly TypeOutline[], earlier: WrittenStep[]): Data[] | undefined {
    const args = types.map((type) => this.valueOf(type, earlier));
    return args.every((arg) => arg !== undefined) ? args : undefined;
  }

  private valueOf({ kind, text, element }: TypeOutline, earlier: WrittenStep[]): Data | undefined {
    const { values, random } = this;
    switch (kind) {
      case 'number':
      case 'type-parameter':
      case 'any':
        return values.numberFor(/double|float/i.test(text) ? 2.5 : 2);
      case 'string':
        return values.wordFor('abc').slice(0, /^char/i.test(text) ? 1 : undefined);
      case 'boolean':
        return random.chance(0.5);
      case 'list':
        return element && this.argsFor(new Array<TypeOutline>(random.integer(0, 4)).fill(element), earlier);
      default: {
        const names = earlier.flatMap((step) => (step.do === 'new' && step.class === text && step.as) || []);
        return names.length > 0 ? { $ref: random.pick(names) } : undefined;
      }
    }
  }
}

function newestClassIn(steps: readonly WrittenStep[]): string | undefined {
  return steps.findLast((step) => step.do === 'new')?.class;
}
