import { posix } from 'node:path';
import type { Assignment } from '../../assignment/assignment';
import { meaningOf } from '../../assignment/data';
import { stepsOf } from '../../assignment/questions';
import type { Data, WrittenStep } from '../../assignment/schemas/steps';
import type { Call, Doubt, Holder, Outline, Routine } from '../../languages/outline';
import type { Binding } from '../binding/binding';

type Stop = (routine: Routine) => boolean;

/** A submission's code as the rules see it: what runs, and what reaches what. Nothing is worked out until it is asked. */
export class Code {
  readonly outline: Outline;
  private byId: Map<string, Routine> | undefined;
  private asked: Set<Routine> | undefined;

  constructor(
    readonly binding: Binding,
    private readonly assignment: Pick<Assignment, 'checks' | 'tests'>,
    private readonly mains: () => string[],
  ) {
    this.outline = binding.outline;
  }

  routine(id: string | undefined): Routine | undefined {
    this.byId ??= new Map(this.outline.routines.map((each) => [each.id, each]));
    return this.byId.get(id ?? '');
  }

  /** The routines themselves, and all that they lead to, but for those to `stop` at. */
  reach(from: readonly Routine[], stop: Stop = () => false, leadsTo = mayRun): Set<Routine> {
    const reached = new Set(from);
    for (const { calls } of reached) {
      for (const id of calls.flatMap(leadsTo)) {
        const next = this.routine(id);
        if (next && !stop(next)) reached.add(next);
      }
    }
    return reached;
  }

  /** A main method that the assignment never runs only tries the code out. */
  isExempt({ member, routine }: Pick<Holder, 'member' | 'routine'>): boolean {
    const holder = member === 'main' ? this.routine(routine) : undefined;
    if (holder === undefined) return member === 'main';
    return ![...this.askedFor()].some((each) => each.name === 'main' && each.className === holder.className);
  }

  /** All that can run when the assignment's cases do. */
  live(): Set<Routine> {
    const isIdle: Stop = ({ member, id }) => this.isExempt({ member, routine: id });
    const unasked = this.outline.routines.filter((each) => each.isImplicit || this.overridesProvided(each));
    return this.reach([...this.askedFor(), ...unasked.filter((each) => !isIdle(each))], isIdle);
  }

  /** What one of the assignment's classes, or a whole program's file, is written with. */
  writtenIn(className: string): Routine[] {
    const found = this.binding.classOf(className);
    const owners = [found?.name ?? className, ...(found?.members ?? []).map(({ declaredIn }) => declaredIn)];
    const own = owners.filter(
      (owner, at) => owner === owners[0] || (at > 0 && !this.binding.classCalled(owner)),
    );
    const files = found ? [] : this.startOf(className).map(({ location }) => location.file);
    return this.outline.routines.filter(
      (each) =>
        own.includes(each.owner) || own.includes(each.className) || files.includes(each.location.file),
    );
  }

  /** For each overload of a method that the assignment asks for, where it is written. */
  bodiesOf(className: string, method: string): Routine[][] {
    const bound = [...(this.binding.boundClass(className)?.members ?? [])].filter(
      ([{ name }]) => name === method,
    );
    if (bound.length === 0) {
      const named = this.writtenIn(className).filter(({ name }) => name === method);
      const start = method === 'main' ? this.startOf(className) : [];
      return [[...named, ...start]].filter(({ length }) => length > 0);
    }
    return bound.map(([, { name, declaredIn, parameters, location }]) => {
      const named = this.outline.routines.filter(
        (each) =>
          each.name === name &&
          (each.owner === declaredIn || each.location.line === location.line) &&
          each.location.file === location.file,
      );
      const alike = named.filter((each) => each.parameters === parameters.length);
      // Of overloads with as many parameters, it is the one that starts last before its own line.
      const meant = alike.findLast((each) => each.location.line <= location.line);
      return meant ? [meant] : named;
    });
  }

  /** What the student calls a method of the assignment, in one class or in any. */
  namesOf(method: string, className?: string): string[] {
    const owner = className && (this.binding.classOf(className)?.name ?? className);
    const renamed = this.binding
      .aliases()
      .filter((alias) => alias.expected === method && (owner === undefined || alias.className === owner));
    return [method, ...renamed.map(({ actual }) => actual)];
  }

  /** The kinds of value that the cases hand to any of these parameters. */
  givenTo(parameters: Doubt['parameters']): Doubt['kind'][] {
    return this.steps().flatMap((step) => {
      if (step.do === 'read') return [];
      const names = step.do === 'new' ? ['constructor'] : this.namesOf(step.method);
      return parameters.flatMap(({ method, index }) =>
        names.includes(method) ? kindOf(step.args?.[index]) : [],
      );
    });
  }

  private steps(): WrittenStep[] {
    return stepsOf(this.assignment.checks.flatMap(({ cases }) => cases));
  }

  /** The members and programs that the assignment asks for, and all that they reach. */
  private askedFor(): Set<Routine> {
    if (this.asked) return this.asked;
    const { binding, outline } = this;
    const members = outline.classes.flatMap(({ name }) => {
      const { spec } = binding.classCalled(name) ?? {};
      const names = [...(spec?.members ?? []).map((member) => member.name), 'constructor'];
      return spec ? names.flatMap((member) => this.bodiesOf(spec.name, member).flat()) : [];
    });
    const tests = Object.values(this.assignment.tests[outline.language]?.all ?? {});
    const callsMain =
      this.steps().some((step) => 'method' in step && step.method === 'main') ||
      tests.some((text) => /\bmain\s*\(|::main\b/.test(text));
    const mains = outline.routines.filter(({ name }) => callsMain && name === 'main');
    return (this.asked = this.reach([
      ...members,
      ...mains,
      ...this.mains().flatMap((main) => this.startOf(main)),
    ]));
  }

  /** Where a whole program starts, if a case runs it. One that is nowhere to be found may be any of them. */
  private startOf(program: string): Routine[] {
    const isNamed = (name: string): boolean =>
      posix.parse(name).name.toLowerCase() === posix.parse(program).name.toLowerCase();
    if (!this.mains().some(isNamed)) return [];
    const starts = this.outline.routines.filter(({ name }) => name === 'main' || name === '');
    const named = starts.filter(({ owner }) => isNamed(owner));
    return named.length > 0 ? named : starts;
  }

  private overridesProvided({ owner, name }: Routine): boolean {
    const { classes } = this.outline;
    const above = classes.find((each) => each.name === owner)?.supertypes ?? [];
    return classes.some(
      (each) =>
        each.provided && above.includes(each.name) && each.members.some((member) => member.name === name),
    );
  }
}

export function mayRun({ target, others }: Call): string[] {
  return target === undefined ? others : [target, ...others];
}

function kindOf(data: Data | undefined): Doubt['kind'][] {
  const meaning = meaningOf(data ?? null);
  if (meaning.kind === 'each') return meaning.items.flatMap(kindOf);
  if (meaning.kind === 'any') {
    const drawn = Object.keys(meaning.spec ?? {});
    return drawn.includes('list') ? ['list'] : drawn.includes('text') ? ['string'] : [];
  }
  return meaning.kind === 'list' ? ['list'] : typeof data === 'string' ? ['string'] : [];
}
