import ts from 'typescript';
import type { SourceTree } from '../../assignment/solutions';
import { mutantsBy, OPERATORS, type Bug, type Mutant } from '../mutants';

type Replacement = [code: string, bug: Bug];

/** Every mutant of a TypeScript solution: one changed operator, bound or condition, or one dropped statement. */
export function mutantsOf(files: SourceTree): Mutant[] {
  return mutantsBy(files, (file, text) =>
    nodesOf(ts.createSourceFile(file, text, ts.ScriptTarget.Latest, true)).flatMap((node) =>
      replacementsOf(node).map(([replacement, bug]) => ({
        start: node.getStart(),
        end: node.end,
        replacement,
        bug,
        member: memberOf(node),
        context: ts.isLiteralExpression(node) ? node.parent.getText() : undefined,
      })),
    ),
  );
}

function nodesOf(node: ts.Node): ts.Node[] {
  if (ts.isTypeNode(node) || ts.isImportDeclaration(node) || ts.isInterfaceDeclaration(node)) return [];
  const nodes = [node];
  node.forEachChild((child) => void nodes.push(...nodesOf(child)));
  return nodes;
}

function replacementsOf(node: ts.Node): Replacement[] {
  const forced = isCondition(node) ? ['true', 'false'].filter((value) => value !== node.getText()) : [];
  return [...new Map([...forced.map((value): Replacement => [value, 'branch']), ...changesTo(node)])];
}

function changesTo(node: ts.Node): Replacement[] {
  if (ts.isBinaryExpression(node)) {
    const others = Object.entries(OPERATORS[node.operatorToken.getText()] ?? {});
    return others.map(([operator, bug]) => [
      `${node.left.getText()} ${operator} ${node.right.getText()}`,
      bug,
    ]);
  }
  if (ts.isPrefixUnaryExpression(node) || ts.isPostfixUnaryExpression(node)) {
    if (node.operator === ts.SyntaxKind.PlusPlusToken)
      return [[node.getText().replace('++', '--'), 'arithmetic']];
    if (node.operator === ts.SyntaxKind.MinusMinusToken)
      return [[node.getText().replace('--', '++'), 'arithmetic']];
    return [
      [node.operand.getText(), node.operator === ts.SyntaxKind.ExclamationToken ? 'condition' : 'arithmetic'],
    ];
  }
  if (ts.isNumericLiteral(node))
    return [1, -1].map((step) => Number(node.text) + step).map((n) => [n < 0 ? `(${n})` : `${n}`, 'number']);
  if (node.kind === ts.SyntaxKind.TrueKeyword) return [['false', 'truth']];
  if (node.kind === ts.SyntaxKind.FalseKeyword) return [['true', 'truth']];
  if (ts.isThrowStatement(node)) return [['{}', 'error']];
  const isDroppable =
    ts.isExpressionStatement(node) ||
    ts.isBreakOrContinueStatement(node) ||
    (ts.isReturnStatement(node) && node.expression === undefined);
  return isDroppable ? [['{}', 'step']] : [];
}

function isCondition(node: ts.Node): boolean {
  if (ts.isSourceFile(node)) return false;
  const { parent } = node;
  if (ts.isIfStatement(parent) || ts.isWhileStatement(parent) || ts.isDoStatement(parent))
    return parent.expression === node;
  return (ts.isConditionalExpression(parent) || ts.isForStatement(parent)) && parent.condition === node;
}

function memberOf(node: ts.Node): string | undefined {
  const holder = ts.findAncestor(node, (each) => ts.isClassElement(each) || ts.isFunctionDeclaration(each));
  return holder && (holder.name?.getText() ?? 'constructor');
}
