// Rewrites a test file to use the guest's helpers, so that one mistake costs once and only tests replace built-ins.
import ts from 'typescript';
import { hasModifier, isFunctionValue, specifierOf, walk } from '../compiler/syntax';
import type { Helper } from '../guest/libraries/jest/index';

const { factory, SyntaxKind } = ts;

const GROUP = /^[xf]?describe$/;
const DECLARER = /^([xf]?(describe|it)|x?test)$/;
const SET_UP = /^before(Each|All)$/;
const HOISTED = /^jest\.(mock|unmock)$/;
const DEFINER = /^(Object\.(assign|definePropert(y|ies))|Reflect\.(set|defineProperty|deleteProperty))$/;

const helper = (name: Helper, ...args: ts.Expression[]): ts.Expression =>
  factory.createCallExpression(
    factory.createPropertyAccessExpression(factory.createIdentifier('__tests'), name),
    undefined,
    args,
  );
const thunk = (body: ts.ConciseBody): ts.Expression =>
  factory.createArrowFunction(undefined, undefined, [], undefined, undefined, body);

export function rewriteTests(context: ts.TransformationContext): ts.Transformer<ts.SourceFile> {
  return (tree) => {
    const shared = sharedNames(tree);

    function visit(node: ts.Node): ts.VisitResult<ts.Node> {
      if (ts.isTypeNode(node) || ts.isImportDeclaration(node) || ts.isExportDeclaration(node)) return node;
      if (ts.isIdentifier(node)) return shared.has(node.text) && isRead(node) ? helper('use', node) : node;
      if (ts.isShorthandPropertyAssignment(node) && shared.has(node.name.text) && !isWritten(node.parent))
        return factory.createPropertyAssignment(node.name.text, helper('use', node.name));
      const visited = ts.visitEachChild(node, visit, context);

      if (ts.isVariableDeclaration(node) && ts.isVariableDeclaration(visited) && canFailAlone(node))
        return attempted(visited);
      if (ts.isStatement(node) && ts.isStatement(visited) && declaresTests(node))
        return factory.createExpressionStatement(helper('declaring', thunk(factory.createBlock([visited]))));
      if (ts.isBinaryExpression(node) && ts.isBinaryExpression(visited) && setsUp(node, shared))
        return factory.createAssignment(visited.left, helper('unlessMissing', thunk(visited.right)));
      if (
        ts.isCallExpression(node) &&
        ts.isCallExpression(visited) &&
        DEFINER.test(dottedName(node.expression))
      ) {
        const args = visited.arguments.map((each, index) =>
          index === 0 && !ts.isSpreadElement(each) ? helper('opened', each) : each,
        );
        return factory.updateCallExpression(visited, visited.expression, undefined, args);
      }
      if (isMember(node) && isMember(visited)) return withOwner(visited, ownerFor(node, visited.expression));
      if (ts.isObjectLiteralExpression(visited) && visited.properties.some(isMatcherMethod))
        return helper('ownMatcher', visited);
      if (ts.isClassElement(node) && ts.isClassLike(node.parent) && isMatcherMethod(node)) {
        const mark = helper('ownMatcher', factory.createThis());
        return [
          visited,
          factory.createPropertyDeclaration(
            undefined,
            factory.createPrivateIdentifier('#own'),
            undefined,
            undefined,
            mark,
          ),
        ];
      }
      return visited;
    }

    const statements = ts.visitNodes(factory.createNodeArray(mocksFirst(tree)), visit, ts.isStatement);
    return factory.updateSourceFile(tree, statements);
  };
}

/** As ts-jest does, so that a mock is in place before the imports. */
function mocksFirst({ statements }: ts.SourceFile): ts.Statement[] {
  const rank = (statement: ts.Statement): number => {
    let [isJest, isMock] = [false, false];
    if (ts.isImportDeclaration(statement) || ts.isVariableStatement(statement))
      walk(statement, (node) => (isJest ||= specifierOf(node)?.text === '@jest/globals'));
    if (ts.isExpressionStatement(statement) && ts.isCallExpression(statement.expression))
      isMock = HOISTED.test(dottedName(statement.expression.expression));
    return isJest ? 0 : isMock ? 1 : 2;
  };
  return statements.some((each) => rank(each) === 1)
    ? statements.toSorted((a, b) => rank(a) - rank(b))
    : [...statements];
}

/** Such as `jest.mock`. Calls and tables on the way are left out, so `test.each(rows)` is `test.each`. */
export function dottedName(node: ts.Node): string {
  if (ts.isPropertyAccessExpression(node)) return `${dottedName(node.expression)}.${node.name.text}`;
  if (ts.isCallExpression(node)) return dottedName(node.expression);
  if (ts.isTaggedTemplateExpression(node)) return dottedName(node.tag);
  return ts.isIdentifier(node) ? node.text : '';
}

const rootName = (node: ts.Node): string => dottedName(node).split('.')[0] ?? '';

function isDeclarer(node: ts.Node): boolean {
  return ts.isCallExpression(node) && DECLARER.test(rootName(node)) && node.arguments.length > 0;
}

/** Whether the statement lies directly in a function that is given to one of these. */
function isDirectlyIn({ parent }: ts.Node, callee: RegExp): boolean {
  return (
    ts.isBlock(parent) &&
    isFunctionValue(parent.parent) &&
    ts.isCallExpression(parent.parent.parent) &&
    callee.test(rootName(parent.parent.parent))
  );
}

const runsWhileCollecting = (statement: ts.Node): boolean =>
  ts.isSourceFile(statement.parent) || isDirectlyIn(statement, GROUP);

function isShared({ parent: { parent: statement } }: ts.VariableDeclaration): boolean {
  return (
    ts.isVariableStatement(statement) &&
    runsWhileCollecting(statement) &&
    !hasModifier(statement, SyntaxKind.ExportKeyword)
  );
}

/** The variables that several tests may use, and which may so hold a stand-in for a fault. */
function sharedNames(tree: ts.SourceFile): Set<string> {
  const names = new Set<string>();
  walk(tree, (node) => {
    if (!ts.isVariableDeclaration(node) || !isShared(node) || isFunctionValue(node.initializer)) return;
    for (const { name } of ts.isIdentifier(node.name) ? [node] : (simpleParts(node.name) ?? []))
      if (ts.isIdentifier(name)) names.add(name.text);
  });
  return names;
}

function simpleParts(pattern: ts.BindingName): readonly ts.BindingElement[] | undefined {
  const isSimple = ({ name, propertyName, dotDotDotToken, initializer }: ts.BindingElement): boolean =>
    ts.isIdentifier(name) && ts.isIdentifier(propertyName ?? name) && !dotDotDotToken && !initializer;
  return ts.isObjectBindingPattern(pattern) && pattern.elements.every(isSimple)
    ? pattern.elements
    : undefined;
}

function canFailAlone(node: ts.VariableDeclaration): boolean {
  const { name, initializer } = node;
  if (!initializer || !isShared(node) || !(ts.isIdentifier(name) || simpleParts(name))) return false;
  return (
    !isFunctionValue(initializer) &&
    !ts.isClassExpression(initializer) &&
    !ts.isLiteralExpression(initializer) &&
    canMove(initializer)
  );
}

/** Each name of a pattern fails by itself, as in `const { add, missing } = require('./sums')`. */
function attempted({
  name,
  initializer = factory.createVoidZero(),
}: ts.VariableDeclaration): ts.VariableDeclaration[] {
  const declare = (target: ts.BindingName, value: ts.Expression): ts.VariableDeclaration =>
    factory.createVariableDeclaration(target, undefined, undefined, helper('attempt', thunk(value)));
  if (ts.isIdentifier(name)) return [declare(name, initializer)];
  const whole = factory.createUniqueName('whole');
  const parts = (simpleParts(name) ?? []).map((part) =>
    declare(
      part.name,
      factory.createPropertyAccessExpression(
        helper('use', whole),
        dottedName(part.propertyName ?? part.name),
      ),
    ),
  );
  return [declare(whole, initializer), ...parts];
}

/** Whether it means the same inside an arrow function. */
function canMove(node: ts.Node): boolean {
  if (ts.isFunctionLike(node)) return true;
  const isVar = ts.isVariableDeclarationList(node) && !(node.flags & ts.NodeFlags.BlockScoped);
  if (isVar || ts.isAwaitExpression(node) || ts.isYieldExpression(node) || ts.isReturnStatement(node))
    return false;
  return (
    !(ts.isForOfStatement(node) && node.awaitModifier) && !ts.forEachChild(node, (child) => !canMove(child))
  );
}

function declaresTests(statement: ts.Statement): boolean {
  const holdsOne = (node: ts.Node): boolean => isDeclarer(node) || (ts.forEachChild(node, holdsOne) ?? false);
  const isPlain = ts.isExpressionStatement(statement) || ts.isIterationStatement(statement, false);
  return isPlain && runsWhileCollecting(statement) && holdsOne(statement) && canMove(statement);
}

function setsUp({ left, operatorToken, right, parent }: ts.BinaryExpression, shared: Set<string>): boolean {
  const assigns =
    operatorToken.kind === SyntaxKind.EqualsToken && ts.isIdentifier(left) && shared.has(left.text);
  return assigns && ts.isExpressionStatement(parent) && isDirectlyIn(parent, SET_UP) && canMove(right);
}

function isRead(node: ts.Identifier): boolean {
  const isOnlyAName = ['name', 'propertyName', 'label'].some(
    (role) => Reflect.get(node.parent, role) === node,
  );
  return !isOnlyAName && !ts.isQualifiedName(node.parent) && !isWritten(node);
}

function isWritten(node: ts.Node): boolean {
  const { parent } = node;
  if (ts.isBinaryExpression(parent)) {
    const { kind } = parent.operatorToken;
    return parent.left === node && kind >= SyntaxKind.FirstAssignment && kind <= SyntaxKind.LastAssignment;
  }
  if (ts.isPrefixUnaryExpression(parent) || ts.isPostfixUnaryExpression(parent))
    return parent.operator === SyntaxKind.PlusPlusToken || parent.operator === SyntaxKind.MinusMinusToken;
  if (ts.isForInStatement(parent) || ts.isForOfStatement(parent)) return parent.initializer === node;
  const passesOn = [
    ts.isParenthesizedExpression,
    ts.isAssertionExpression,
    ts.isNonNullExpression,
    ts.isArrayLiteralExpression,
    ts.isObjectLiteralExpression,
    ts.isPropertyAssignment,
    ts.isSpreadElement,
    ts.isSpreadAssignment,
  ].some((is) => is(parent));
  return ts.isDeleteExpression(parent) || (passesOn && isWritten(parent));
}

type Member = ts.PropertyAccessExpression | ts.ElementAccessExpression;

function isMember(node: ts.Node): node is Member {
  const isAccess =
    ts.isElementAccessExpression(node) || (ts.isPropertyAccessExpression(node) && ts.isIdentifier(node.name));
  return isAccess && !ts.isOptionalChain(node) && node.expression.kind !== SyntaxKind.SuperKeyword;
}

function ownerFor(node: Member, owner: ts.Expression): ts.Expression {
  if (isWritten(node)) return helper('opened', owner);
  const name = ts.isPropertyAccessExpression(node) ? node.name.text : '';
  const isCalled =
    ts.isCallExpression(node.parent) && node.parent.expression === node && !ts.isOptionalChain(node.parent);
  const isJests = rootName(node) === 'expect' || rootName(node) === 'jest' || DECLARER.test(rootName(node));
  return isCalled && name !== '' && !isJests
    ? helper('withMethod', owner, factory.createStringLiteral(name))
    : owner;
}

function withOwner(member: Member, owner: ts.Expression): ts.Expression {
  return ts.isPropertyAccessExpression(member)
    ? factory.updatePropertyAccessExpression(member, owner, member.name)
    : factory.updateElementAccessExpression(member, owner, member.argumentExpression);
}

function isMatcherMethod({ name }: ts.ObjectLiteralElementLike | ts.ClassElement): boolean {
  return name !== undefined && dottedName(name) === 'asymmetricMatch';
}
