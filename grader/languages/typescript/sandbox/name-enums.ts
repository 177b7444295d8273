// At run time an enum's member is only a number or a text, so its name comes from the declared type.
import type ts from 'typescript';
import type { Request, Target, Value } from '../../protocol';
import { enumMemberOf, fieldType, itemType, partsOf, type DeclaredTypes } from '../compiler/declared-types';

/** Names the enums in one session's answers. */
export class EnumNamer {
  private readonly classes = new Map<Target, string>();

  constructor(private readonly types: DeclaredTypes) {}

  /** Call this with every result, as it also learns the class of each target. */
  inResult(request: Request, value: Value): Value {
    if (typeof value === 'object' && value !== null && 'handle' in value) {
      this.classes.set(value.handle, value.className);
      if ('as' in request && request.as !== undefined) this.classes.set(request.as, value.className);
    }
    if (!('structure' in request && request.structure)) return value;
    const { types } = this;
    if (request.op === 'read')
      return this.named(value, [types.memberType(this.classes.get(request.target) ?? '', request.field)]);
    return this.named(
      value,
      this.overloadsOf(request).map((each) => types.checker.getAwaitedType(each.getReturnType())),
    );
  }

  inArguments(request: Request, args: Value[]): Value[] {
    const { checker } = this.types;
    const overloads = this.overloadsOf(request);
    return args.map((value, index) =>
      this.named(
        value,
        overloads.flatMap(({ parameters }) =>
          parameters.slice(index, index + 1).map((each) => checker.getTypeOfSymbol(each)),
        ),
      ),
    );
  }

  private overloadsOf(request: Request): readonly ts.Signature[] {
    if (request.op !== 'call' && request.op !== 'call-static' && request.op !== 'construct') return [];
    const owner = request.op === 'call' ? this.classes.get(request.target) : request.className;
    return (
      this.types.signaturesOf(request.op === 'construct' ? 'constructor' : request.method).get(owner ?? '') ??
      []
    );
  }

  private named(value: Value, declared: (ts.Type | undefined)[]): Value {
    const { checker } = this.types;
    const parts = partsOf(checker, declared);
    const item = (each: Value, index: number): Value =>
      this.named(
        each,
        parts.map((part) => itemType(checker, part, index)),
      );
    if (Array.isArray(value)) return value.map(item);
    if (value === null || typeof value !== 'object') {
      const member = parts.map(enumMemberOf).find((each) => each?.value === value);
      return member ? { tag: 'enum', ...member } : value;
    }
    if (value.tag === 'set') return { ...value, items: value.items.map(item) };
    if (value.tag === 'map')
      return { ...value, entries: value.entries.map(([key, held]) => [item(key, 0), item(held, 1)]) };
    if (value.tag !== 'object' || value.properties === undefined) return value;
    const properties = value.properties.map(([name, held]): [string, Value] => [
      name,
      this.named(held, [
        ...parts.map((part) => fieldType(checker, part, name)),
        this.types.memberType(value.className, name),
      ]),
    ]);
    return { ...value, properties, ...(value.items && { items: value.items.map(item) }) };
  }
}
