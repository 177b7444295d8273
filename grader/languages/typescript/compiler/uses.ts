import { isBuiltin } from 'node:module';
import ts from 'typescript';
import type { Use } from '../../outline';
import { isRelative, resolveImport, stemOf } from '../resolve-import';
import { locationOf, specifierOf, walk, type Unit } from './syntax';

export const GLOBALS = new Set(
  'console process prompt alert confirm eval Function window globalThis global self'.split(' '),
);

/** Matched against the path from a global or a package to the member used, such as process.stdout.write. */
const KINDS: [Use['kind'], RegExp][] = [
  ['code-evaluation', /^(eval\b|Function($|\.(call|apply|bind|(prototype\.)?constructor)\b)|vm\b)/],
  ['console-output', /^(console\b|alert$|process\.std(out|err)\b|fs\.write(File)?Sync\((1|2)\))/],
  [
    'console-input',
    /^(prompt$|confirm$|process\.stdin\b|readline|prompts?\b|inquirer|@inquirer|fs\.read(File)?Sync\((0|.\/dev\/stdin.)\))/,
  ],
];

/** A reference to a package, or to a global that reaches outside the program. */
export interface OutsideReference {
  node: ts.Node;
  isPackage: boolean;
  /** Each from the package or global to a member, such as process.stdout.write. */
  paths: string[];
}

export function findUses(checker: ts.TypeChecker, unit: Unit, units: Unit[]): Use[] {
  return outsideReferences(checker, unit, units).flatMap(({ node, paths }) => {
    const [found] = paths.flatMap((what) =>
      KINDS.filter(([, pattern]) => pattern.test(what)).map(([kind]) => ({ kind, what })),
    );
    return found ? [{ ...found, ...holderOf(node, unit), location: locationOf(unit, node) }] : [];
  });
}

export function outsideReferences(checker: ts.TypeChecker, unit: Unit, units: Unit[]): OutsideReference[] {
  const imported = packageBindings(
    unit,
    units.map(({ source }) => source.path),
  );
  const outsideName = (node: ts.Node): { name: string; isPackage: boolean } | undefined => {
    if (ts.isCallExpression(node) && !isKept(node)) {
      const name = specifierOf(node)?.text.replace(/^node:/, '');
      if (name !== undefined && isBuiltin(name)) return { name, isPackage: true };
    }
    if (isFunctionConstructor(checker, node)) return { name: 'Function', isPackage: false };
    if (!ts.isIdentifier(node) || !(GLOBALS.has(node.text) || imported.has(node.text)) || !isValueUse(node))
      return undefined;
    const symbol = ts.isShorthandPropertyAssignment(node.parent)
      ? checker.getShorthandAssignmentValueSymbol(node.parent)
      : checker.getSymbolAtLocation(node);
    const declarations = symbol?.declarations ?? [];
    const binding = imported.get(node.text);
    if (binding && declarations.includes(binding.declaration)) return { name: binding.path, isPackage: true };
    const isGlobal =
      GLOBALS.has(node.text) && declarations.every((each) => each.getSourceFile().isDeclarationFile);
    return isGlobal ? { name: node.text, isPackage: false } : undefined;
  };

  const references: OutsideReference[] = [];
  walk(unit.tree, (node) => {
    const outside = outsideName(node);
    if (!outside) return;
    const paths = [accessPath(node), ...pickedFrom(node)].map((path) =>
      (outside.name + path).replace(/^(window|globalThis|global|self)\./, ''),
    );
    references.push({ node, isPackage: outside.isPackage, paths });
  });
  return references;
}

/** Whether a `require` only gives its result a name, whose own uses count. */
function isKept({ parent }: ts.CallExpression): boolean {
  return ts.isVariableDeclaration(ts.isPropertyAccessExpression(parent) ? parent.parent : parent);
}

/** The `constructor` of any function is Function itself. */
function isFunctionConstructor(checker: ts.TypeChecker, node: ts.Node): boolean {
  if (!ts.isPropertyAccessExpression(node) || node.name.text !== 'constructor') return false;
  if (ts.isPropertyAccessExpression(node.parent)) return false;
  const type = checker.getTypeAtLocation(node.expression);
  return (
    type.getCallSignatures().length > 0 ||
    /\.constructor$|^Object\.getPrototypeOf\((async\b|function\b|\(\) ?=>)/.test(node.expression.getText())
  );
}

/** The members that `const { eval: run } = node` takes. */
function pickedFrom(node: ts.Node): string[] {
  const { parent } = node;
  if (ts.isAssertionExpression(parent) || ts.isParenthesizedExpression(parent)) return pickedFrom(parent);
  if (!ts.isVariableDeclaration(parent) || !ts.isObjectBindingPattern(parent.name)) return [];
  return parent.name.elements.map(({ name, propertyName = name }) => `.${propertyName.getText()}`);
}

/** The local names that `import` and `require` bind to parts of packages. */
function packageBindings(
  { tree, source }: Unit,
  paths: string[],
): Map<string, { declaration: ts.Declaration; path: string }> {
  const bindings = new Map<string, { declaration: ts.Declaration; path: string }>();
  walk(tree, (node) => {
    const specifier = specifierOf(node)?.text.replace(/^node:/, '');
    if (specifier === undefined || isRelative(specifier) || resolveImport(specifier, source.path, paths))
      return;
    const owner = ts.isImportDeclaration(node)
      ? node
      : ts.findAncestor(
          node,
          (each) =>
            ts.isVariableDeclaration(each) || ts.isImportEqualsDeclaration(each) || ts.isStatement(each),
        );
    const bind = (declaration: ts.Node): void => {
      if (ts.isImportSpecifier(declaration) || ts.isBindingElement(declaration)) {
        const path = `${specifier}.${(declaration.propertyName ?? declaration.name).getText(tree)}`;
        bindings.set(declaration.name.getText(tree), { declaration, path });
      } else if (
        ts.isImportClause(declaration) ||
        ts.isNamespaceImport(declaration) ||
        ts.isImportEqualsDeclaration(declaration) ||
        ts.isVariableDeclaration(declaration)
      ) {
        if (declaration.name)
          bindings.set(declaration.name.getText(tree), { declaration, path: specifier + accessPath(node) });
      }
    };
    if (owner) walk(owner, bind);
  });
  return bindings;
}

/** Not a declaration's own name, a member of something else, or part of a type. */
export function isValueUse(node: ts.Identifier): boolean {
  const { parent } = node;
  if ('name' in parent && parent.name === node) return ts.isShorthandPropertyAssignment(parent);
  if (ts.isBinaryExpression(parent) && parent.operatorToken.kind === ts.SyntaxKind.InstanceOfKeyword)
    return false;
  if (ts.isImportSpecifier(parent) || (ts.isBindingElement(parent) && parent.propertyName === node))
    return false;
  if (ts.findAncestor(node, ts.isHeritageClause)?.token === ts.SyntaxKind.ImplementsKeyword) return false;
  return !(ts.isTypeReferenceNode(parent) || ts.isQualifiedName(parent) || ts.isTypeQueryNode(parent));
}

/** The members read from a node, and a file descriptor or path passed to the last, such as .readFileSync(0). */
function accessPath(node: ts.Node): string {
  const { parent } = node;
  if (ts.isPropertyAccessExpression(parent) && parent.expression === node)
    return `.${parent.name.text}${accessPath(parent)}`;
  if (ts.isElementAccessExpression(parent) && ts.isStringLiteralLike(parent.argumentExpression))
    return `.${parent.argumentExpression.text}${accessPath(parent)}`;
  if (
    ts.isParenthesizedExpression(parent) ||
    ts.isAssertionExpression(parent) ||
    ts.isNonNullExpression(parent)
  )
    return accessPath(parent);
  const argument =
    ts.isCallExpression(parent) && parent.expression === node ? parent.arguments[0] : undefined;
  const isDevice =
    argument && ts.isLiteralExpression(argument) && /^([012]|\/dev\/stdin)$/.test(argument.text);
  return isDevice && node.getText().endsWith('Sync') ? `(${argument.getText()})` : '';
}

export function holderOf(node: ts.Node, { source }: Unit): Pick<Use, 'className' | 'member' | 'routine'> {
  let holder: Pick<Use, 'className' | 'member'> = { className: stemOf(source.path) };
  for (let inner = node; !ts.isSourceFile(inner); inner = inner.parent) {
    const { parent } = inner;
    if (ts.isClassLike(parent) && ts.isClassElement(inner)) {
      const member = ts.isConstructorDeclaration(inner) ? 'constructor' : inner.name?.getText();
      holder = { className: parent.name?.text ?? holder.className, ...(member !== undefined && { member }) };
    } else if (ts.isSourceFile(parent) && ts.isFunctionDeclaration(inner) && inner.name) {
      holder = { ...holder, member: holder.member ?? inner.name.text };
    } else if (ts.isVariableDeclaration(inner) && ts.isSourceFile(parent.parent.parent)) {
      const member = holder.member ?? (inner.initializer && routineName(inner.initializer));
      holder = { ...holder, ...(member !== undefined && { member }) };
    }
  }
  return { ...holder, routine: idOf(routineAround(node)) };
}

/** What a function is called, unless it is a lambda that only its place knows. */
export function routineName(node: ts.Node): string | undefined {
  if (!ts.isFunctionLike(node) || !('body' in node) || node.body === undefined) return undefined;
  if (ts.isConstructorDeclaration(node)) return 'constructor';
  const { parent } = node;
  const isKeptIn =
    ts.isVariableDeclaration(parent) || ts.isPropertyDeclaration(parent) || ts.isPropertyAssignment(parent);
  const name = isKeptIn ? parent.name : node.name;
  if (name === undefined) return ts.isFunctionDeclaration(node) ? 'default' : undefined;
  return name.getText().replace(/^#/, '');
}

/** A named function, a class for its initialisers, or the file. */
export function routineAround(node: ts.Node): ts.Node {
  const isRoutine = ts.isSourceFile(node) || ts.isClassLike(node) || routineName(node) !== undefined;
  return isRoutine ? node : routineAround(node.parent);
}

export function idOf(routine: ts.Node): string {
  return `${routine.getSourceFile().fileName}:${routine.pos}:${routine.kind}`;
}
