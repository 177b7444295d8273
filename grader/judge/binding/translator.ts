import type { Argument, ObjectValue, Request, Target } from '../../languages/protocol';
import { boundMember, type Binding, type BoundClass, type BoundMember } from './binding';
import type { BoundWindow } from './bound-window';
import { constructionOf } from './construction';
import { hasConstructorFor, takes } from './match-members';
import { wordsIn } from './name-words';

interface Instance {
  owner: BoundClass;
  /** What the interface's constructor was given. */
  args: Argument[];
}

type Call = Extract<Request, { op: 'call' }>;

/** Rewrites requests from the interface's names and shapes to the student's, within one session. */
export class Translator {
  private readonly instances = new Map<Target, Instance>();
  private temporaries = 0;

  constructor(
    private readonly binding: Binding,
    private readonly window: BoundWindow,
  ) {}

  /** One or more requests, of which the last gives the answer, or else the one that constructs. What is not bound passes through. */
  translate(request: Request): Request[] {
    if (request.op !== 'construct' && 'as' in request && request.as !== undefined)
      this.instances.delete(request.as);
    switch (request.op) {
      case 'construct':
        return this.construct(request);
      case 'call':
        return this.call(request);
      case 'call-static':
        return this.callStatic(request);
      case 'read': {
        const member = boundMember(this.instances.get(request.target)?.owner, request.field);
        return [member ? { ...request, field: member.found.name } : request];
      }
      case 'show':
        return [{ ...request, window: this.window.around(this.instances.get(request.target)?.owner) }];
      default:
        return [request];
    }
  }

  /** Lets later requests reach this object by its handle. */
  noteObject(request: Request, object: ObjectValue): void {
    const owner = this.binding.classCalled(object.className);
    if (owner === undefined || this.instances.has(object.handle)) return;
    const instance = { owner, args: request.op === 'construct' ? request.args : [] };
    this.instances.set(object.handle, instance);
    if (request.op !== 'construct' && 'as' in request && request.as !== undefined) {
      this.instances.set(request.as, instance);
    }
  }

  private construct(request: Extract<Request, { op: 'construct' }>): Request[] {
    const owner = this.binding.boundClass(request.className);
    if (owner === undefined) return [request];
    if (request.as !== undefined) this.instances.set(request.as, { owner, args: request.args });
    const className = owner.found.name;
    const { args, setter } = constructionOf(owner, request.args);
    if (setter === undefined) return [{ ...request, className, args }];
    const as = request.as ?? this.temporary();
    return [
      { ...request, className, args, as },
      { op: 'call', target: as, method: setter, args: request.args },
    ];
  }

  private call(request: Call): Request[] {
    const instance = this.instances.get(request.target);
    const member = boundMember(instance?.owner, request.method);
    if (instance === undefined || member === undefined) return [request];
    if (member.found.kind === 'field') return [{ ...request, op: 'read', field: member.found.name }];

    const { name, parameters, requiredParameters, isStatic } = member.found;
    // The interface knows one method by this name. More arguments than it takes mean an overload, or a rest parameter.
    if (request.args.length > (member.spec.parameters ?? 0) || this.hasOverload(instance, member, request))
      return [{ ...request, method: name }];
    const lacksOne = requiredParameters === request.args.length + 1;
    const { before, extra } = lacksOne ? this.feed(request, member, instance) : { before: [], extra: [] };
    const args = [...request.args, ...extra].slice(0, parameters.length);
    const call: Request = isStatic
      ? { ...request, op: 'call-static', className: instance.owner.found.name, method: name, args }
      : { ...request, method: name, args };
    return [...before, call];
  }

  private hasOverload({ owner }: Instance, { found }: BoundMember, { args }: Call): boolean {
    return (
      !takes(found, args.length) &&
      owner.found.members.some(
        (each) => each.name === found.name && !each.isStatic && takes(each, args.length),
      )
    );
  }

  /** Finds the argument that the student's method asks for: another method's result, or the constructor's input. */
  private feed(
    request: Call,
    member: BoundMember,
    instance: Instance,
  ): { before: Request[]; extra: Argument[] } {
    const feeder = boundMember(instance.owner, member.spec.fedBy ?? '');
    if (feeder === undefined || !wantsResultOf(feeder, member, instance.owner)) {
      return { before: [], extra: instance.args.slice(0, 1) };
    }
    const as = this.temporary();
    const before = this.call({ op: 'call', target: request.target, method: feeder.spec.name, args: [], as });
    return { before, extra: [{ tag: 'target', target: as }] };
  }

  private callStatic(request: Extract<Request, { op: 'call-static' }>): Request[] {
    const owner = this.binding.boundClass(request.className);
    if (owner === undefined) return [request];
    const className = owner.found.name;
    const member = boundMember(owner, request.method)?.found;
    if (member === undefined || member.isStatic)
      return [{ ...request, className, method: member?.name ?? request.method }];
    const target = this.temporary();
    return [
      { op: 'construct', className, args: [], as: target },
      { ...request, op: 'call', target, method: member.name },
    ];
  }

  private temporary(): string {
    return `#${this.temporaries++}`;
  }
}

function wantsResultOf(feeder: BoundMember, member: BoundMember, owner: BoundClass): boolean {
  if (member.found.parameters.at(-1)?.kind !== 'string') return true;
  if (feeder.found.type.kind !== 'string') return false;
  // Both are text. The declaration's own words settle it, as in evaluate(String postfix) or (String infix).
  const said = member.found.location.source.toLowerCase();
  const isSaid = wordsIn(feeder.spec.name).map((word) => said.includes(word));
  const [namesInput, namesProduct] = [isSaid.at(0), isSaid.at(-1)];
  return namesProduct === true || (namesInput !== true && hasConstructorFor(owner.found, 1));
}
