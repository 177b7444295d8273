import ts from 'typescript';
import type { SourceTree } from '../../assignment/solutions';
import { shortened } from '../../support/safe-text';
import type { Mutant } from '../language';

const OPERATORS: Readonly<Record<string, string[]>> = {
  '+': ['-'],
  '-': ['+'],
  '*': ['/'],
  '/': ['*'],
  '%': ['*'],
  '+=': ['-='],
  '-=': ['+='],
  '<': ['<=', '>='],
  '<=': ['<', '>'],
  '>': ['>=', '<='],
  '>=': ['>', '<'],
  '===': ['!=='],
  '!==': ['==='],
  '==': ['!='],
  '!=': ['=='],
  '&&': ['||'],
  '||': ['&&'],
};

/** Every mutant of a TypeScript solution: one changed operator, bound or condition, or one dropped statement. */
export function mutantsOf(files: SourceTree): Mutant[] {
  const seen = new Map<string, number>();
  return Object.entries(files).flatMap(([file, text]) => {
    const source = ts.createSourceFile(file, text, ts.ScriptTarget.Latest, true);
    return nodesOf(source).flatMap((node) =>
      replacementsOf(node).map((replacement): Mutant => {
        const label = `${placeOf(node, file)}: ${describe(node, replacement)}`;
        const repeat = (seen.get(label) ?? 0) + 1;
        seen.set(label, repeat);
        const mutated = text.slice(0, node.getStart()) + replacement + text.slice(node.end);
        const line = source.getLineAndCharacterOfPosition(node.getStart()).line + 1;
        return {
          name: repeat === 1 ? label : `${label} #${repeat}`,
          file,
          line,
          files: { ...files, [file]: mutated },
        };
      }),
    );
  });
}

function nodesOf(node: ts.Node): ts.Node[] {
  if (ts.isTypeNode(node) || ts.isImportDeclaration(node) || ts.isInterfaceDeclaration(node)) return [];
  const nodes = [node];
  node.forEachChild((child) => void nodes.push(...nodesOf(child)));
  return nodes;
}

function replacementsOf(node: ts.Node): string[] {
  const forced = isCondition(node) ? ['true', 'false'].filter((value) => value !== node.getText()) : [];
  return [...new Set([...forced, ...changesTo(node)])];
}

function changesTo(node: ts.Node): string[] {
  if (ts.isBinaryExpression(node)) {
    const others = OPERATORS[node.operatorToken.getText()] ?? [];
    return others.map((operator) => `${node.left.getText()} ${operator} ${node.right.getText()}`);
  }
  if (ts.isPrefixUnaryExpression(node) || ts.isPostfixUnaryExpression(node)) {
    if (node.operator === ts.SyntaxKind.PlusPlusToken) return [node.getText().replace('++', '--')];
    if (node.operator === ts.SyntaxKind.MinusMinusToken) return [node.getText().replace('--', '++')];
    return [node.operand.getText()];
  }
  if (ts.isNumericLiteral(node))
    return [1, -1].map((step) => Number(node.text) + step).map((n) => (n < 0 ? `(${n})` : `${n}`));
  if (node.kind === ts.SyntaxKind.TrueKeyword) return ['false'];
  if (node.kind === ts.SyntaxKind.FalseKeyword) return ['true'];
  const isDroppable =
    ts.isExpressionStatement(node) ||
    ts.isBreakOrContinueStatement(node) ||
    ts.isThrowStatement(node) ||
    (ts.isReturnStatement(node) && node.expression === undefined);
  return isDroppable ? ['{}'] : [];
}

function isCondition(node: ts.Node): boolean {
  if (ts.isSourceFile(node)) return false;
  const { parent } = node;
  if (ts.isIfStatement(parent) || ts.isWhileStatement(parent) || ts.isDoStatement(parent))
    return parent.expression === node;
  return (ts.isConditionalExpression(parent) || ts.isForStatement(parent)) && parent.condition === node;
}

function describe(node: ts.Node, replacement: string): string {
  const flat = (code: string): string => shortened(code.replace(/\s+/g, ' '), 100);
  if (replacement === '{}') return `drop ${flat(node.getText())}`;
  const context = ts.isLiteralExpression(node) ? ` in ${flat(node.parent.getText())}` : '';
  return `${flat(node.getText())} => ${flat(replacement)}${context}`;
}

function placeOf(node: ts.Node, file: string): string {
  const stem = file.replace(/^.*\/|\.ts$/g, '');
  const holder = ts.findAncestor(node, (each) => ts.isClassElement(each) || ts.isFunctionDeclaration(each));
  if (holder === undefined) return stem;
  const isNamed = ts.isClassElement(holder) || ts.isFunctionDeclaration(holder);
  return `${stem}.${(isNamed && holder.name?.getText()) || 'constructor'}`;
}
