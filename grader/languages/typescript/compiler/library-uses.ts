import { isBuiltin } from 'node:module';
import ts from 'typescript';
import type { LibraryUse } from '../../outline';
import { locationOf, walk, type Unit } from './syntax';
import { holderOf, isValueUse, outsideReferences } from './uses';

type Reference = Pick<LibraryUse, 'owners' | 'name' | 'call'> & { node: ts.Node };

/**
 * Built-ins go by the names in their manual, such as Array.prototype.sort, Math.max and parseInt. What comes from a
 * package is named by its path, after `npm:` or `node:`.
 */
export function findLibraryUses(checker: ts.TypeChecker, own: Unit[], units: Unit[]): LibraryUse[] {
  const objects = new Objects(checker, own);
  return own.flatMap((unit) => {
    const references = outsideReferences(checker, unit, units).flatMap(({ node, isPackage, paths }) =>
      paths.map((path): Reference => ({ node, owners: [isPackage ? withScheme(path) : path] })),
    );
    walk(unit.tree, (node) => {
      const reference = builtInAt(node, checker, objects);
      if (reference) references.push(reference);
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

function builtInAt(node: ts.Node, checker: ts.TypeChecker, objects: Objects): Reference | undefined {
  if (ts.isIdentifier(node)) {
    // In Math.max, the member is the use.
    if (accessOf(node.parent)?.receiver === node || !isValueUse(node)) return undefined;
    const declaration = checker.getSymbolAtLocation(node)?.valueDeclaration;
    return declaration && isBuiltIn(declaration) ? { node, owners: [node.text] } : undefined;
  }
  const access = accessOf(node);
  if (access === undefined || access.name.text === 'prototype') return undefined;
  const { receiver, name } = access;
  // An assertion, even to `any`, does not change what the receiver is; one from `any` says what it is.
  const [holder] = [bare(receiver), receiver].flatMap((each) => {
    const type = checker.getApparentType(checker.getTypeAtLocation(each).getNonNullableType());
    return type.getProperty(name.text)?.declarations?.find(isBuiltIn)?.parent ?? [];
  });
  if (holder === undefined || !ts.isInterfaceDeclaration(holder)) return undefined;

  const { parent } = node;
  const isCalled = ts.isCallExpression(parent) && parent.expression === node;
  const call = isCalled && { arguments: parent.arguments.length, object: objects.numberOf(receiver) };
  return { node: name, owners: ownersOf(holder.name.text), name: name.text, ...(call && { call }) };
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
function ownersOf(declaredIn: string): string[] {
  const name = declaredIn.replace(/^(Readonly|Callable|Newable)|Constructor$/g, '');
  const isStatic = declaredIn.endsWith('Constructor') || ['Math', 'JSON'].includes(name);
  return isStatic ? [name] : [`${name}.prototype`, name];
}

function isBuiltIn(declaration: ts.Node): boolean {
  return declaration.getSourceFile().fileName.startsWith('/.lib/');
}

function bare(node: ts.Expression): ts.Expression {
  const isWrapped =
    ts.isParenthesizedExpression(node) || ts.isAssertionExpression(node) || ts.isNonNullExpression(node);
  return isWrapped ? bare(node.expression) : node;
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
