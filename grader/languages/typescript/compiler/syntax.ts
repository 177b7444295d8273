import ts from 'typescript';
import { locate, type Location, type SourceFile } from '../../../model/source';

/** One file and its tree. Repairs may add to the tree's text, but never move a line. */
export interface Unit {
  source: SourceFile;
  tree: ts.SourceFile;
  tooDeep: boolean;
}

export function locationAt({ source, tree }: Unit, position: number): Location {
  const line = tree.text.slice(0, position).split('\n').length;
  return locate(source, Math.min(line, source.text.trimEnd().split('\n').length));
}

export function locationOf(unit: Unit, node: ts.Node): Location {
  return locationAt(unit, node.getStart(unit.tree));
}

export function hasModifier(node: ts.Node, kind: ts.SyntaxKind): boolean {
  return ts.canHaveModifiers(node) && (ts.getModifiers(node)?.some((each) => each.kind === kind) ?? false);
}

export function walk(node: ts.Node, visit: (node: ts.Node) => void): void {
  visit(node);
  ts.forEachChild(node, (child) => walk(child, visit));
}

export function isFunctionValue(node: ts.Node | undefined): node is ts.ArrowFunction | ts.FunctionExpression {
  return node !== undefined && (ts.isArrowFunction(node) || ts.isFunctionExpression(node));
}

/** The module that a node imports, re-exports or requires. */
export function specifierOf(node: ts.Node): ts.StringLiteralLike | undefined {
  let specifier: ts.Node | undefined;
  if (ts.isImportDeclaration(node) || ts.isExportDeclaration(node)) specifier = node.moduleSpecifier;
  else if (ts.isExternalModuleReference(node)) specifier = node.expression;
  else if (ts.isImportTypeNode(node) && ts.isLiteralTypeNode(node.argument))
    specifier = node.argument.literal;
  else if (ts.isCallExpression(node)) {
    const callee = node.expression;
    const loads = ts.isIdentifier(callee)
      ? callee.text === 'require'
      : callee.kind === ts.SyntaxKind.ImportKeyword;
    if (loads) specifier = node.arguments[0];
  }
  return specifier && ts.isStringLiteralLike(specifier) ? specifier : undefined;
}

const foundSpecifiers = new WeakMap<ts.SourceFile, ts.StringLiteralLike[]>();

export function specifiersIn(tree: ts.SourceFile): ts.StringLiteralLike[] {
  const known = foundSpecifiers.get(tree);
  if (known) return known;
  const specifiers: ts.StringLiteralLike[] = [];
  foundSpecifiers.set(tree, specifiers);
  walk(tree, (node) => {
    const specifier = specifierOf(node);
    if (specifier) specifiers.push(specifier);
  });
  return specifiers;
}

/** The nodes that hold a position, outermost first. */
export function nodesAround(node: ts.Node, position: number): ts.Node[] {
  const child = ts.forEachChild(node, (each) =>
    each.pos <= position && position < each.end ? each : undefined,
  );
  return child ? [node, ...nodesAround(child, position)] : [node];
}
