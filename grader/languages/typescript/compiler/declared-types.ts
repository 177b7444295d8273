import ts from 'typescript';
import { stemOf } from '../resolve-import';
import { declarationsOf, type Declared } from './declarations';
import type { Unit } from './syntax';

/** The types that a submission declares, looked up only when a request needs them. */
export class DeclaredTypes {
  private readonly declared: (Declared & { file: string })[];
  private readonly signatures = new Map<string, Map<string, readonly ts.Signature[]>>();

  constructor(
    readonly checker: ts.TypeChecker,
    units: Unit[],
  ) {
    this.declared = units.flatMap(({ tree, source }) =>
      declarationsOf(tree).map((each) => ({ ...each, file: stemOf(source.path) })),
    );
  }

  get hasEnums(): boolean {
    return this.declared.some(({ kind }) => kind === 'enum');
  }

  /** The overloads of each method or function of this name, by its class or file. A constructor is "constructor". */
  signaturesOf(member: string): Map<string, readonly ts.Signature[]> {
    const known = this.signatures.get(member);
    if (known) return known;
    const found = new Map<string, readonly ts.Signature[]>();
    for (const { name, kind, node, file } of this.declared) {
      if (kind === 'function' && name === member && !found.has(file))
        found.set(file, this.checker.getTypeAtLocation(node).getCallSignatures());
      if (kind !== 'class') continue;
      const overloads =
        member === 'constructor'
          ? this.sidesOf(name)?.statics.getConstructSignatures()
          : this.memberType(name, member)?.getCallSignatures();
      if (overloads?.length) found.set(name, overloads);
    }
    this.signatures.set(member, found);
    return found;
  }

  /** Of an instance's member, or else a static one. */
  memberType(className: string, member: string): ts.Type | undefined {
    const sides = this.sidesOf(className);
    const symbol = sides && (fieldOf(sides.instance, member) ?? fieldOf(sides.statics, member));
    return symbol && this.checker.getTypeOfSymbol(symbol);
  }

  /** The name under which the guest finds this type's class, if the submission has one that can be made. */
  classNameOf(type: ts.Type): string | undefined {
    const node = type.getSymbol()?.valueDeclaration;
    return this.declared.find((each) => each.kind === 'class' && each.node === node)?.name;
  }

  /** For an object that has a method `next`. Only a class of the submission's can show that it means something else. */
  isIterator(className: string): boolean {
    const sides = this.sidesOf(className);
    const next = this.memberType(className, 'next')?.getCallSignatures()[0];
    return !sides || next?.getReturnType().getProperty('done') !== undefined;
  }

  private sidesOf(className: string): { instance: ts.Type; statics: ts.Type } | undefined {
    const node = this.declared.find(({ name, kind }) => kind === 'class' && name === className)?.node;
    const symbol = node && this.checker.getTypeAtLocation(node).getSymbol();
    return (
      symbol && {
        instance: this.checker.getDeclaredTypeOfSymbol(symbol),
        statics: this.checker.getTypeOfSymbol(symbol),
      }
    );
  }
}

/** A field may be #private, or hide behind an underscore. One that stores the value is preferred to a getter. */
export function fieldOf(type: ts.Type, name: string): ts.Symbol | undefined {
  const all = type.getProperties();
  const found = [name, `#${name}`, `_${name}`].flatMap(
    (each) => all.find((symbol) => symbol.name === each) ?? [],
  );
  return found.find(({ flags }) => !(flags & ts.SymbolFlags.Accessor)) ?? found[0];
}

/** The alternatives of a union, with each type parameter standing for its constraint. */
export function partsOf(checker: ts.TypeChecker, types: readonly (ts.Type | undefined)[]): ts.Type[] {
  return types.flatMap((type) => {
    const known = type?.isTypeParameter() ? checker.getBaseConstraintOfType(type) : type;
    return known === undefined ? [] : known.isUnion() ? known.types : [known];
  });
}

/** The type of one item of an array, tuple, set or other iterable. For a map, index 0 is the key and 1 the value. */
export function itemType(checker: ts.TypeChecker, type: ts.Type, index: number): ts.Type | undefined {
  if (checker.isArrayType(type)) return type.getNumberIndexType();
  const parameters = isReference(type) ? checker.getTypeArguments(type) : [];
  return checker.isTupleType(type) || isMap(type)
    ? (parameters[index] ?? type.getNumberIndexType())
    : parameters[0];
}

export function fieldType(checker: ts.TypeChecker, type: ts.Type, name: string): ts.Type | undefined {
  const symbol = fieldOf(type, name);
  return symbol ? checker.getTypeOfSymbol(symbol) : (type.getStringIndexType() ?? type.getNumberIndexType());
}

export function isMap(type: ts.Type): boolean {
  return builtInName(type) === 'Map';
}

/** Such as Map, also for a ReadonlyMap. Undefined for a type of the submission's own. */
export function builtInName(type: ts.Type): string | undefined {
  const symbol = type.getSymbol();
  return symbol?.declarations?.[0]?.getSourceFile().fileName.startsWith('/.lib/')
    ? symbol.name.replace(/^Readonly/, '')
    : undefined;
}

export function enumMemberOf(
  type: ts.Type,
): { className: string; name: string; value: string | number } | undefined {
  if (!(type.flags & ts.TypeFlags.EnumLiteral) || !(type.isStringLiteral() || type.isNumberLiteral()))
    return undefined;
  const node = type.symbol.valueDeclaration;
  // The type of an enum with one member is the enum itself.
  const member = node && ts.isEnumDeclaration(node) ? node.members[0] : node;
  if (!member || !ts.isEnumMember(member) || ts.isComputedPropertyName(member.name)) return undefined;
  return { className: member.parent.name.text, name: member.name.text, value: type.value };
}

export function isReference(type: ts.Type): type is ts.TypeReference {
  return 'target' in type;
}
