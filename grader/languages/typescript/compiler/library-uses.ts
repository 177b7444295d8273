import { isBuiltin } from 'node:module';
import ts from 'typescript';
import type { LibraryUse } from '../../outline';
import { locationOf, walk, type Unit } from './syntax';
import { bare, isBuiltIn, isUntyped, Untyped } from './untyped';
import { holderOf, isValueUse, outsideReferences } from './uses';

type Reference = Pick<LibraryUse, 'owners' | 'name' | 'call' | 'doubt'> & { node: ts.Node };

/**
 * Built-ins go by the names in their manual, such as Array.prototype.sort, Math.max and parseInt. What comes from a
 * package is named by its path, after `npm:` or `node:`.
 */
export function findLibraryUses(checker: ts.TypeChecker, own: Unit[], units: Unit[]): LibraryUse[] {
  const objects = new Objects(checker, own);
  const untyped = new Untyped(checker, units);
  return own.flatMap((unit) => {
    const references = outsideReferences(checker, unit, units).flatMap(({ node, isPackage, paths }) =>
      paths.map((path): Reference => ({ node, owners: [isPackage ? withScheme(path) : path] })),
    );
    walk(unit.tree, (node) => {
      references.push(...builtInsAt(node, checker, objects, untyped));
    });

    const firsts = new Map<string, LibraryUse>();
    for (const { node, ...reference } of references.sort((a, b) => a.node.pos - b.node.pos)) {
      const use = { ...reference, supertypes: [], ...holderOf(node, unit) };
      const key = JSON.stringify(use);
      if (!firsts.has(key)) firsts.set(key, { ...use, location: locationOf(unit, node) });
    }
    return [...firsts.values()];
  });
}

function withScheme(path: string): string {
  return `${isBuiltin(path.replace(/\..*/, '')) ? 'node' : 'npm'}:${path}`;
}

function builtInsAt(node: ts.Node, checker: ts.TypeChecker, objects: Objects, untyped: Untyped): Reference[] {
  if (ts.isIdentifier(node)) {
    // In Math.max, the member is the use.
    if (accessOf(node.parent)?.receiver === node || !isValueUse(node)) return [];
    const declaration = checker.getSymbolAtLocation(node)?.valueDeclaration;
    return declaration && isBuiltIn(declaration) ? [{ node, owners: [node.text] }] : [];
  }
  const access = accessOf(node);
  if (access === undefined || access.name.text === 'prototype') return [];
  const { receiver, name } = access;
  const { parent } = node;
  const isCalled = ts.isCallExpression(parent) && parent.expression === node;
  const reference = (owners: string[]): Reference => {
    const call = isCalled && { arguments: parent.arguments.length, object: objects.numberOf(receiver) };
    return { node: name, owners, name: name.text, ...(call && { call }) };
  };
  const ownersIn = (type: ts.Type): string[] => {
    const member = checker.getApparentType(type.getNonNullableType()).getProperty(name.text);
    const holder = member?.declarations?.find(isBuiltIn)?.parent;
    return holder && ts.isInterfaceDeclaration(holder) ? ownersOf(holder.name.text) : [];
  };

  // An assertion, even to `any`, does not change what the receiver is; one from `any` says what it is.
  const types = [bare(receiver), receiver].map((each) => checker.getTypeAtLocation(each));
  const known = types.map(ownersIn).find((owners) => owners.length > 0);
  if (known) return [reference(known)];
  if (!isCalled || !types.every(isUntyped)) return [];

  const { readings, parameters } = untyped.guess(receiver, name.text);
  const all = readings.map(({ type, kind }) => ({ kind, owners: type ? ownersIn(type) : [] }));
  return all.flatMap(({ kind, owners }) => {
    if (owners.length === 0) return [];
    const rivals = all.map((each) => each.owners).filter(([first]) => first !== owners[0]);
    return { ...reference(owners), ...(rivals.length > 0 && { doubt: { kind, rivals, parameters } }) };
  });
}

/** a.name, a['name'], or the name in `const { name } = a`. */
function accessOf(
  node: ts.Node,
): { receiver: ts.Expression; name: ts.MemberName | ts.StringLiteralLike } | undefined {
  if (ts.isPropertyAccessExpression(node)) return { receiver: node.expression, name: node.name };
  if (ts.isElementAccessExpression(node) && ts.isStringLiteralLike(node.argumentExpression)) {
    return { receiver: node.expression, name: node.argumentExpression };
  }
  if (!ts.isBindingElement(node) || !ts.isObjectBindingPattern(node.parent)) return undefined;
  const [name, { initializer }] = [node.propertyName ?? node.name, node.parent.parent];
  return initializer && ts.isIdentifier(name) ? { receiver: initializer, name } : undefined;
}

/** The compiler's declarations keep Array.from in ArrayConstructor, and repeat members in ReadonlyArray. */
export function ownersOf(declaredIn: string): string[] {
  const name = declaredIn.replace(/^(Readonly|Callable|Newable)|Constructor$/g, '');
  const isStatic = declaredIn.endsWith('Constructor') || ['Math', 'JSON'].includes(name);
  return isStatic ? [name] : [`${name}.prototype`, name];
}

/** Tells objects apart by the variables, fields and parameters through which they pass. */
class Objects {
  private readonly sameAs = new Map<ts.Node, ts.Node>();
  private readonly numbers = new Map<ts.Node, number>();

  constructor(
    private readonly checker: ts.TypeChecker,
    units: Unit[],
  ) {
    for (const { tree } of units) walk(tree, (node) => this.follow(node));
  }

  numberOf(receiver: ts.Expression): number {
    const object = this.representative(this.declarationOf(receiver) ?? receiver);
    const number = this.numbers.get(object) ?? this.numbers.size;
    this.numbers.set(object, number);
    return number;
  }

  private follow(node: ts.Node): void {
    if ((ts.isVariableDeclaration(node) || ts.isPropertyDeclaration(node)) && node.initializer) {
      this.join(node.initializer, node);
    } else if (ts.isBinaryExpression(node) && node.operatorToken.kind === ts.SyntaxKind.EqualsToken) {
      this.join(node.right, this.declarationOf(node.left));
    } else if (ts.isCallExpression(node)) {
      const callee = this.declarationOf(node.expression);
      if (callee === undefined || !ts.isFunctionLike(callee) || isBuiltIn(callee)) return;
      node.arguments.forEach((argument, index) => this.join(argument, callee.parameters[index]));
    }
  }

  private join(value: ts.Expression, variable: ts.Node | undefined): void {
    const source = this.declarationOf(value);
    if (source === undefined || variable === undefined) return;
    const [from, to] = [this.representative(source), this.representative(variable)];
    if (from !== to) this.sameAs.set(from, to);
  }

  private declarationOf(value: ts.Expression): ts.Declaration | undefined {
    const node = bare(value);
    const isNamed = ts.isIdentifier(node) || ts.isPropertyAccessExpression(node);
    return isNamed ? this.checker.getSymbolAtLocation(node)?.valueDeclaration : undefined;
  }

  private representative(node: ts.Node): ts.Node {
    const next = this.sameAs.get(node);
    return next === undefined ? node : this.representative(next);
  }
}
