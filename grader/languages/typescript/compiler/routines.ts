import ts from 'typescript';
import type { Call, Construct, Routine } from '../../outline';
import { stemOf } from '../resolve-import';
import { isClassNode, supertypesOf } from './outline-classes';
import { isFunctionValue, locationOf, walk, type Unit } from './syntax';
import { bare, isBuiltIn, isUntyped } from './untyped';
import { holderOf, idOf, isValueUse, routineAround, routineName } from './uses';

const { SyntaxKind } = ts;
const CONSTRUCT_OF: Partial<Record<ts.SyntaxKind, Construct>> = {
  [SyntaxKind.ForStatement]: 'for',
  [SyntaxKind.ForOfStatement]: 'for-each',
  [SyntaxKind.ForInStatement]: 'for-each',
  [SyntaxKind.WhileStatement]: 'while',
  [SyntaxKind.DoStatement]: 'do-while',
  [SyntaxKind.ContinueStatement]: 'continue',
  [SyntaxKind.IfStatement]: 'if',
  [SyntaxKind.ConditionalExpression]: 'ternary',
  [SyntaxKind.SwitchStatement]: 'switch',
  [SyntaxKind.TryStatement]: 'try',
  [SyntaxKind.ThrowStatement]: 'throw',
  [SyntaxKind.InstanceOfKeyword]: 'instanceof',
};
const CALLED_UNASKED = /^(toString|valueOf|toJSON|\[Symbol\..*)$/;

type Callee = Omit<Call, 'location'>;

/** Who calls whom in the student's own files, and what each is written with. */
export function findRoutines(checker: ts.TypeChecker, own: Unit[]): Routine[] {
  const routines = new Map<ts.Node, Routine>();
  for (const unit of own) {
    walk(unit.tree, (node) => {
      if (routineAround(node) === node) routines.set(node, routineAt(node, unit));
    });
  }
  const callees = new Callees(checker, routines);
  for (const unit of own) {
    walk(unit.tree, (node) => {
      const routine = ts.isSourceFile(node) ? undefined : routines.get(routineAround(node.parent));
      if (routine === undefined) return;
      for (const kind of constructsAt(node)) {
        if (!routine.constructs.some((each) => each.kind === kind))
          routine.constructs.push({ kind, location: locationOf(unit, node) });
      }
      const callee = callees.at(node);
      if (callee) routine.calls.push({ ...callee, location: locationOf(unit, node) });
    });
  }
  return [...routines.values()];
}

function routineAt(node: ts.Node, unit: Unit): Routine {
  const { routine: id, ...holder } = holderOf(node, unit);
  const name = routineName(node) ?? '';
  return {
    ...holder,
    id,
    owner: ownerOf(node),
    name,
    parameters: ts.isFunctionLike(node) ? node.parameters.length : 0,
    isImplicit: name === '' || CALLED_UNASKED.test(name),
    calls: [],
    constructs: [],
    location: locationOf(unit, node),
  };
}

function ownerOf(node: ts.Node): string {
  const type = ts.findAncestor(node, isClassNode);
  const name = type && ts.getNameOfDeclaration(type);
  return name?.getText() ?? stemOf(node.getSourceFile().fileName);
}

function isLoop(node: ts.Node): boolean {
  return ts.isIterationStatement(node, false);
}

function constructsAt(node: ts.Node): Construct[] {
  const kind = CONSTRUCT_OF[node.kind];
  const around = (test: (each: ts.Node) => boolean): ts.Node | undefined =>
    ts.findAncestor(node.parent, (each) => (routineAround(each) === each ? 'quit' : test(each)));
  if (kind) return isLoop(node) && around(isLoop) ? [kind, 'nested-loop'] : [kind];
  if (ts.isBreakStatement(node)) {
    const left = around((each) => isLoop(each) || (!node.label && ts.isSwitchStatement(each)));
    return left && isLoop(left) ? ['break'] : [];
  }
  if (!isFunctionValue(node)) return [];
  // An arrow is also a way to declare a file's function or a class's method.
  const isDeclared = routineName(node) !== undefined && routineName(routineAround(node.parent)) === undefined;
  return isDeclared ? [] : ['lambda'];
}

/** Resolves names to the routines that they stand for. */
class Callees {
  constructor(
    private readonly checker: ts.TypeChecker,
    private readonly routines: ReadonlyMap<ts.Node, Routine>,
  ) {}

  at(node: ts.Node): Callee | undefined {
    if (ts.isNewExpression(node)) return this.construction(node.expression);
    if (ts.isCallExpression(node) && node.expression.kind === SyntaxKind.SuperKeyword)
      return this.construction(node.expression);
    if (ts.isPropertyAccessExpression(node)) return this.reference(node, node.name, node.expression);
    if (ts.isElementAccessExpression(node) && ts.isStringLiteralLike(node.argumentExpression))
      return this.reference(node, node.argumentExpression, node.expression);
    if (ts.isIdentifier(node)) return isValueUse(node) ? this.reference(node, node) : undefined;

    // Whoever is handed such a function may call it.
    const { parent } = node;
    const isHandedOn = !ts.isVariableDeclaration(parent) && !ts.isPropertyDeclaration(parent);
    const isValue = isFunctionValue(node) ? isHandedOn : ts.isObjectLiteralExpression(parent);
    return isValue && this.routines.has(node) ? { owners: [], name: '', others: [idOf(node)] } : undefined;
  }

  private construction(named: ts.Expression): Callee | undefined {
    const type = this.checker.getTypeAtLocation(named).getSymbol()?.declarations?.find(ts.isClassLike);
    if (type === undefined || isBuiltIn(type)) return undefined;
    const lineage = [
      type,
      ...supertypesOf(this.checker, type, new Set([type])).flatMap(({ node, extended }) =>
        node && extended ? node : [],
      ),
    ];
    const [written] = lineage.flatMap((each) =>
      ts.isClassLike(each) ? each.members.filter((member) => routineName(member) === 'constructor') : [],
    );
    return {
      owners: [ownerOf(type)],
      name: 'constructor',
      ...(written && { target: idOf(written) }),
      others: lineage.map(idOf),
    };
  }

  private reference(
    node: ts.Expression,
    written: ts.MemberName | ts.StringLiteralLike,
    receiver?: ts.Expression,
  ): Callee | undefined {
    const { checker } = this;
    const type = receiver && checker.getTypeAtLocation(bare(receiver)).getNonNullableType();
    const symbol = checker.getSymbolAtLocation(written) ?? type?.getProperty(written.text);
    const meant = symbol && symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
    const declarations = (meant?.declarations ?? []).filter((each) => !isBuiltIn(each));
    const isCalled = ts.isCallExpression(node.parent) && node.parent.expression === node;
    const namesakes = (): [ts.Node, Routine][] =>
      [...this.routines].filter(([each, { name }]) => name === written.text && isInstanceMember(each));
    if (meant === undefined) {
      // An untyped `items.sort()` inside a method named sort is no call of that method.
      const isLibrarys =
        receiver && ts.isIdentifier(receiver) && (written.text in [] || written.text in String.prototype);
      const possible =
        isCalled && !isLibrarys && type && isUntyped(type) ? namesakes().map(([, each]) => each) : [];
      const others = possible.map(({ id }) => id);
      return others.length > 0
        ? { owners: possible.map(({ owner }) => owner), name: written.text, others }
        : undefined;
    }

    // A constant or an import may hold a function under another name.
    const held =
      isCalled && declarations.length > 0 ? checker.getTypeAtLocation(node).getSymbol()?.declarations : [];
    const isWritten =
      ts.isBinaryExpression(node.parent) &&
      node.parent.left === node &&
      node.parent.operatorToken.kind === SyntaxKind.EqualsToken;
    const functions = [...declarations.map(valueOf), ...(held ?? [])].filter(
      (each) =>
        ts.isFunctionLike(each) &&
        !isBuiltIn(each) &&
        !(isWritten ? ts.isGetAccessor(each) : ts.isSetAccessor(each)),
    );
    const body = functions.find((each) => routineName(each) !== undefined);
    const declaration = body ?? (receiver && functions[0]);
    if (declaration === undefined) return undefined;

    const declarer = ts.findAncestor(declaration, isClassNode);
    const on = type?.getSymbol()?.declarations?.find(isClassNode) ?? declarer;
    const mayBeOverridden =
      receiver !== undefined &&
      receiver.kind !== SyntaxKind.SuperKeyword &&
      (body === undefined || isInstanceMember(body));
    // Anything with the right members can stand for an interface.
    const overrides = (mayBeOverridden ? namesakes() : []).filter(
      ([each]) =>
        each !== body &&
        (on && ts.isClassLike(on) ? this.lineageOf(each).includes(ownerOf(on)) : body === undefined),
    );
    return {
      owners: [...new Set([...this.lineageOf(on ?? declaration), ownerOf(declaration)])],
      name: (body && routineName(body)) ?? written.text,
      ...(body && { target: idOf(body) }),
      others: overrides.map(([each]) => idOf(each)),
    };
  }

  private lineageOf(node: ts.Node): string[] {
    const type = ts.findAncestor(node, isClassNode);
    const above = type ? supertypesOf(this.checker, type, new Set([type])) : [];
    return [ownerOf(node), ...above.map(({ name }) => name)];
  }
}

function valueOf(declaration: ts.Declaration): ts.Node {
  const holdsValue =
    ts.isVariableDeclaration(declaration) ||
    ts.isPropertyDeclaration(declaration) ||
    ts.isPropertyAssignment(declaration);
  return (holdsValue ? declaration.initializer : undefined) ?? declaration;
}

function isInstanceMember(routine: ts.Node): boolean {
  const member = isFunctionValue(routine) ? routine.parent : routine;
  if (ts.isClassElement(member)) return !(ts.getCombinedModifierFlags(member) & ts.ModifierFlags.Static);
  return ts.isPropertyAssignment(member);
}
