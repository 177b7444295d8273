import ts from 'typescript';
import type { Doubt } from '../../outline';
import { outlineType } from './outline-types';
import { hasModifier, walk, type Unit } from './syntax';
import { routineName } from './uses';

/** What a case can hand to a parameter, and so what an object from nowhere may be. */
const GIVEN = { Array: 'list', String: 'string', Number: 'number', Map: 'class', Set: 'class' } as const;
/** These give a list for a list, and text for text. */
const KEEPS_TYPE = ['slice', 'concat'];

interface Guess {
  /** One without a type stands for any class that is not the library's. */
  readings: { type?: ts.Type; kind: Doubt['kind'] }[];
  parameters: Doubt['parameters'];
}

interface Trace {
  types: ts.Type[];
  parameters: Doubt['parameters'];
  /** It may come from a package, whose objects can have any method. */
  isForeign: boolean;
}

export function isUntyped({ flags }: ts.Type): boolean {
  return (flags & (ts.TypeFlags.Any | ts.TypeFlags.Unknown)) !== 0;
}

export function isBuiltIn(declaration: ts.Node): boolean {
  return declaration.getSourceFile().fileName.startsWith('/.lib/');
}

export function bare(node: ts.Expression): ts.Expression {
  const isWrapped =
    ts.isParenthesizedExpression(node) || ts.isAssertionExpression(node) || ts.isNonNullExpression(node);
  return isWrapped ? bare(node.expression) : node;
}

/** Works out what an `any` is: from what is put into it, or else from who has a method of that name. */
export class Untyped {
  private index: { values: Map<ts.Node, ts.Expression[]>; members: Set<string> } | undefined;

  constructor(
    private readonly checker: ts.TypeChecker,
    private readonly units: Unit[],
  ) {}

  guess(receiver: ts.Expression, method: string): Guess {
    const { checker } = this;
    const trace: Trace = { types: [], parameters: [], isForeign: false };
    this.follow(receiver, trace, new Set());
    const has = (type: ts.Type): boolean => checker.getApparentType(type).getProperty(method) !== undefined;
    const seen = trace.types.map((type) => type.getNonNullableType()).filter(has);
    if (seen.length > 0)
      return {
        readings: seen.map((type) => ({ type, kind: outlineType(checker, type).kind })),
        parameters: [],
      };

    const readings: Guess['readings'] = Object.entries(GIVEN).flatMap(([name, kind]) => {
      const symbol = checker.resolveName(name, undefined, ts.SymbolFlags.Interface, false);
      const type = symbol && checker.getDeclaredTypeOfSymbol(symbol);
      return type && has(type) ? { type, kind } : [];
    });
    if (trace.isForeign || this.indexed().members.has(method)) readings.push({ kind: 'class' });
    return { readings, parameters: trace.parameters };
  }

  private follow(value: ts.Expression, trace: Trace, seen: Set<ts.Node>): void {
    const node = bare(value);
    const type = this.checker.getTypeAtLocation(node);
    if (!isUntyped(type)) return void trace.types.push(type);

    const declaration = this.declarationOf(node);
    if (declaration === undefined) return this.followPart(node, trace, seen);
    if (seen.has(declaration)) return;
    seen.add(declaration);
    if (ts.isParameter(declaration)) {
      const method = routineName(declaration.parent);
      if (method)
        trace.parameters.push({ method, index: declaration.parent.parameters.indexOf(declaration) });
    }
    for (const each of this.indexed().values.get(declaration) ?? []) this.follow(each, trace, seen);
  }

  /** Of a part or a result of something, all that is known is whether that came from a package. */
  private followPart(node: ts.Expression, trace: Trace, seen: Set<ts.Node>): void {
    if (ts.isIdentifier(node) || ts.isNewExpression(node)) trace.isForeign = true;
    const part = ts.isCallExpression(node) ? bare(node.expression) : node;
    if (ts.isPropertyAccessExpression(part) && part !== node && KEEPS_TYPE.includes(part.name.text))
      return this.follow(part.expression, trace, seen);
    const whole =
      ts.isPropertyAccessExpression(part) || ts.isElementAccessExpression(part) ? part.expression : part;
    if (whole === node) return;
    const inner: Trace = { types: [], parameters: [], isForeign: whole.getText() === 'require' };
    this.follow(whole, inner, new Set(seen));
    trace.isForeign ||= inner.isForeign;
  }

  private declarationOf(node: ts.Expression): ts.Declaration | undefined {
    const isNamed = ts.isIdentifier(node) || ts.isPropertyAccessExpression(node);
    return isNamed ? this.checker.getSymbolAtLocation(node)?.valueDeclaration : undefined;
  }

  /** Most work has no call on an `any`, and is never read for this. */
  private indexed(): NonNullable<Untyped['index']> {
    if (this.index) return this.index;
    const [values, members] = [new Map<ts.Node, ts.Expression[]>(), new Set<string>()];
    const put = (value: ts.Expression | undefined, holder: ts.Node | undefined): void => {
      if (value && holder) values.set(holder, [...(values.get(holder) ?? []), value]);
    };
    const read = (node: ts.Node): void => {
      const isMember = ts.isClassElement(node) || ts.isObjectLiteralElementLike(node);
      if (isMember && node.name && !hasModifier(node, ts.SyntaxKind.StaticKeyword))
        members.add(node.name.getText());
      if (ts.isVariableDeclaration(node) || ts.isPropertyDeclaration(node) || ts.isParameter(node)) {
        put(node.initializer, node);
      } else if (ts.isBinaryExpression(node) && node.operatorToken.kind === ts.SyntaxKind.EqualsToken) {
        if (ts.isPropertyAccessExpression(node.left)) members.add(node.left.name.text);
        put(node.right, this.declarationOf(node.left));
      } else if (ts.isCallExpression(node) || ts.isNewExpression(node)) {
        const callee = this.checker.getResolvedSignature(node)?.declaration;
        if (callee && !isBuiltIn(callee))
          node.arguments?.forEach((argument, at) => put(argument, callee.parameters[at]));
      }
    };
    for (const { tree } of this.units) walk(tree, read);
    return (this.index = { values, members });
  }
}
