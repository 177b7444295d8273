// Rewritings for what Node does in its engine, and the sandbox must do outside QuickJS.
import ts from 'typescript';
import { hasModifier } from './syntax';

type Transformer = ts.TransformerFactory<ts.SourceFile>;

const { factory, SyntaxKind } = ts;

export function transformersFor(text: string): Transformer[] {
  return [
    ...(/\b(async|Promise)\b/.test(text) ? [rewriting(trackingPromise)] : []),
    ...(/[^/*]\*\*[^/*]/.test(text) ? [rewriting(callingPower)] : []),
  ];
}

/** From the leaves up. */
function rewriting(rewrite: (node: ts.Node) => ts.Node): Transformer {
  return (context) => {
    const visit = (node: ts.Node): ts.Node => rewrite(ts.visitEachChild(node, visit, context));
    return (tree) => ts.visitEachChild(tree, visit, context);
  };
}

function helper(name: string, ...args: ts.Expression[]): ts.Expression {
  return factory.createCallExpression(factory.createIdentifier(name), undefined, args);
}

function callingPower(node: ts.Node): ts.Node {
  if (!ts.isBinaryExpression(node)) return node;
  const { left, operatorToken, right } = node;
  if (operatorToken.kind === SyntaxKind.AsteriskAsteriskToken) return helper('__power', left, right);
  const isAssignment = operatorToken.kind === SyntaxKind.AsteriskAsteriskEqualsToken && canReadTwice(left);
  return isAssignment ? factory.createAssignment(left, helper('__power', left, right)) : node;
}

function canReadTwice(node: ts.Expression): boolean {
  if (ts.isPropertyAccessExpression(node)) return canReadTwice(node.expression);
  if (ts.isElementAccessExpression(node))
    return canReadTwice(node.expression) && canReadTwice(node.argumentExpression);
  return ts.isIdentifier(node) || ts.isLiteralExpression(node) || node.kind === SyntaxKind.ThisKeyword;
}

/** Shows the guest each new promise. An async function becomes a plain one that calls an async arrow. */
function trackingPromise(node: ts.Node): ts.Node {
  const isPromise = (callee: ts.Expression): boolean => ts.isIdentifier(callee) && callee.text === 'Promise';
  if (ts.isNewExpression(node) && isPromise(node.expression)) return helper('__tracked', node);
  if (
    ts.isCallExpression(node) &&
    ts.isPropertyAccessExpression(node.expression) &&
    isPromise(node.expression.expression)
  )
    return helper('__tracked', node);

  const isFunction =
    ts.isArrowFunction(node) ||
    ts.isFunctionExpression(node) ||
    ts.isFunctionDeclaration(node) ||
    ts.isMethodDeclaration(node);
  if (!isFunction || !node.body || node.asteriskToken || !hasModifier(node, SyntaxKind.AsyncKeyword))
    return node;
  const inner = factory.createArrowFunction(
    [factory.createModifier(SyntaxKind.AsyncKeyword)],
    undefined,
    [],
    undefined,
    undefined,
    node.body,
  );
  const promise = helper('__tracked', factory.createCallExpression(inner, undefined, []));
  const body = factory.createBlock([factory.createReturnStatement(promise)]);
  const modifiers = node.modifiers?.filter(({ kind }) => kind !== SyntaxKind.AsyncKeyword);
  const { typeParameters, parameters, type } = node;
  if (ts.isArrowFunction(node))
    return factory.updateArrowFunction(
      node,
      undefined,
      typeParameters,
      parameters,
      type,
      node.equalsGreaterThanToken,
      body,
    );
  if (ts.isFunctionExpression(node))
    return factory.updateFunctionExpression(
      node,
      undefined,
      undefined,
      node.name,
      typeParameters,
      parameters,
      type,
      body,
    );
  if (ts.isFunctionDeclaration(node))
    return factory.updateFunctionDeclaration(
      node,
      modifiers,
      undefined,
      node.name,
      typeParameters,
      parameters,
      type,
      body,
    );
  return factory.updateMethodDeclaration(
    node,
    modifiers,
    undefined,
    node.name,
    node.questionToken,
    typeParameters,
    parameters,
    type,
    body,
  );
}
