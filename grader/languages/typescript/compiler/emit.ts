import ts from 'typescript';
import { declarationsOf } from './declarations';
import { transformersFor } from './like-node';
import { uncheckedProgram } from './program';
import { hasModifier, type Unit } from './syntax';

export interface Emitted {
  /** A function expression for the sandbox's loader. The module's own code starts on its second line. */
  code: string;
  map: string;
}

const emittedProvided = new WeakMap<Unit, Emitted>();

export function emit(program: ts.Program, unit: Unit): Emitted {
  if (!unit.source.provided) return emitIn(program, unit);
  // On its own, so that nothing of one submission shapes the code that the next one gets.
  const emitted = emittedProvided.get(unit) ?? emitIn(uncheckedProgram(unit), unit);
  emittedProvided.set(unit, emitted);
  return emitted;
}

export function emitIn(
  program: ts.Program,
  unit: Unit,
  first: ts.TransformerFactory<ts.SourceFile>[] = [],
): Emitted {
  let [body, map] = ['', ''];
  const collect = (name: string, text: string): void => {
    if (name.endsWith('.map')) map = text;
    // A module may make its own `require`, which would hide the one that its imports need.
    else body = text.replace(/^#!/, '//').replace(/^const require =/m, 'const _loader =');
  };
  const needsRewriting = /#|\b(meta|catch)\b/.test(unit.tree.text);
  const before = [...first, ...(needsRewriting ? [forSandbox] : []), ...transformersFor(unit.tree.text)];
  program.emit(unit.tree, collect, undefined, false, { before });

  const declared = declarationsOf(unit.tree).filter(
    ({ kind, statement }) =>
      (kind === 'class' || kind === 'function') && !hasModifier(statement, ts.SyntaxKind.DeclareKeyword),
  );
  // Each class passes through __declare, which may put a watched one in its place.
  const declarations = declared.map(({ name, kind, anonymous, statement, exportedAs, namespace }) => {
    const isConstant = ts.isVariableStatement(statement);
    const inlined = isConstant && hasModifier(statement, ts.SyntaxKind.ExportKeyword);
    const value = namespace
      ? `${namespace}.${name}`
      : anonymous
        ? 'exports.default'
        : inlined
          ? `exports.${exportedAs.at(-1)}`
          : name;
    const call = `__declare(${JSON.stringify(name)}, ${value});`;
    return kind === 'class' && !isConstant ? `${value} = ${call}` : call;
  });
  const code = `(function (exports, require, module, __filename, __dirname, __meta, __declare, __caught, __tracked, __power) { return (${awaits(unit.tree) ? 'async ' : ''}function () {\n${body}\n;${declarations.join('')}})(); })`;
  return { code, map };
}

function awaits(node: ts.Node): boolean {
  if (ts.isAwaitExpression(node) || (ts.isForOfStatement(node) && node.awaitModifier)) return true;
  return !ts.isFunctionLike(node) && (ts.forEachChild(node, awaits) ?? false);
}

/** Replaces import.meta, shows the guest each caught error, and gives each #private member a getter named "#private" for the grader, and each such field a setter. */
const forSandbox: ts.TransformerFactory<ts.SourceFile> = (context) => {
  const { factory } = context;
  const getterFor = (member: ts.ClassElement, name: ts.PrivateIdentifier): ts.ClassElement =>
    factory.createGetAccessorDeclaration(
      hasModifier(member, ts.SyntaxKind.StaticKeyword)
        ? [factory.createModifier(ts.SyntaxKind.StaticKeyword)]
        : [],
      factory.createStringLiteral(name.text),
      [],
      undefined,
      factory.createBlock([
        factory.createReturnStatement(
          factory.createPropertyAccessExpression(
            factory.createThis(),
            factory.createPrivateIdentifier(name.text),
          ),
        ),
      ]),
    );
  const setterFor = (name: ts.PrivateIdentifier): ts.ClassElement => {
    const field = factory.createPropertyAccessExpression(
      factory.createThis(),
      factory.createPrivateIdentifier(name.text),
    );
    return factory.createSetAccessorDeclaration(
      undefined,
      factory.createStringLiteral(name.text),
      [factory.createParameterDeclaration(undefined, undefined, 'value')],
      factory.createBlock([
        factory.createExpressionStatement(factory.createAssignment(field, factory.createIdentifier('value'))),
      ]),
    );
  };
  const visit = (node: ts.Node): ts.VisitResult<ts.Node> => {
    if (ts.isMetaProperty(node) && node.keywordToken === ts.SyntaxKind.ImportKeyword) {
      return factory.createIdentifier('__meta');
    }
    const visited = ts.visitEachChild(node, visit, context);
    if (
      ts.isCatchClause(visited) &&
      visited.variableDeclaration &&
      ts.isIdentifier(visited.variableDeclaration.name)
    ) {
      const { variableDeclaration, block } = visited;
      const error = factory.createIdentifier(visited.variableDeclaration.name.text);
      const show = factory.createCallExpression(factory.createIdentifier('__caught'), undefined, [error]);
      const statements = [factory.createExpressionStatement(show), ...block.statements];
      return factory.updateCatchClause(visited, variableDeclaration, factory.updateBlock(block, statements));
    }
    const isReadable = ts.isClassElement(node) && !ts.isSetAccessor(node);
    if (!isReadable || !node.name || !ts.isPrivateIdentifier(node.name)) return visited;
    const isField = ts.isPropertyDeclaration(node) && !hasModifier(node, ts.SyntaxKind.StaticKeyword);
    return [visited, getterFor(node, node.name), ...(isField ? [setterFor(node.name)] : [])];
  };
  return (tree) => ts.visitEachChild(tree, visit, context);
};
