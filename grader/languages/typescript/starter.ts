import ts from 'typescript';
import type { SourceTree } from '../../assignment/solutions';
import { neededAmong } from '../authoring';
import { resolveImport } from './resolve-import';

const EMPTY = '// Write your program here.\nexport {};\n';

export function starterOf(solution: SourceTree, isWanted: (file: string) => boolean): SourceTree {
  const paths = Object.keys(solution);
  const starter = new Map<string, string>();
  const wanted = new Set(paths.filter(isWanted));
  for (const file of wanted) {
    const text = stubbed(file, solution[file] ?? '');
    starter.set(file, text);
    for (const { fileName } of ts.preProcessFile(text).importedFiles) {
      const imported = resolveImport(fileName, file, paths);
      if (imported) wanted.add(imported.path);
    }
  }
  return Object.fromEntries(starter);
}

export function namesDeclaredBy(node: ts.Node): string[] {
  if (ts.isIdentifier(node)) return [node.text];
  if (ts.isVariableStatement(node)) return node.declarationList.declarations.flatMap(namesDeclaredBy);
  if (ts.isObjectBindingPattern(node) || ts.isArrayBindingPattern(node) || ts.isNamedImports(node))
    return node.elements.flatMap<string>(namesDeclaredBy);
  if (ts.isImportDeclaration(node)) {
    const { name, namedBindings } = node.importClause ?? {};
    return [name, namedBindings].flatMap((part) => (part ? namesDeclaredBy(part) : []));
  }
  const name = ts.forEachChild(node, (child) => ('name' in node && node.name === child ? child : undefined));
  return name ? namesDeclaredBy(name) : [];
}

function stubbed(file: string, text: string): string {
  const { statements } = ts.createSourceFile(file, text, ts.ScriptTarget.Latest, true);
  const stubs = statements.flatMap((node) => {
    const stub = stubOf(node);
    return stub === undefined ? [] : { node, text: stub, names: namesDeclaredBy(node) };
  });
  const kept = neededAmong(stubs, ({ text: stub }) => /^export\b/.test(stub));
  return kept.length === 0 ? EMPTY : `${kept.map((each) => docOf(each.node) + each.text).join('\n\n')}\n`;
}

function stubOf(node: ts.Statement): string | undefined {
  if (ts.isFunctionDeclaration(node)) return withoutBody(node, node.name?.text, '');
  if (ts.isClassDeclaration(node)) return classStub(node);
  if (ts.isVariableStatement(node)) {
    const start = before(node, node.declarationList.declarations[0]);
    const declarations = node.declarationList.declarations.flatMap((each) =>
      ts.isIdentifier(each.name)
        ? variableStub(each, '')
        : namesDeclaredBy(each).map((name) => `${name}: any = undefined`),
    );
    return `${start}${declarations.join(', ')};`;
  }
  if (ts.isExportAssignment(node))
    return ts.isIdentifier(node.expression)
      ? node.getText()
      : `export default ${valueStub(node.expression, undefined, '') ?? 'undefined as any'};`;
  const isSignature =
    ts.isImportDeclaration(node) ||
    ts.isExportDeclaration(node) ||
    ts.isInterfaceDeclaration(node) ||
    ts.isTypeAliasDeclaration(node) ||
    ts.isEnumDeclaration(node);
  return isSignature ? node.getText() : undefined;
}

function classStub(node: ts.ClassLikeDeclaration): string {
  const members = node.members.flatMap((member) => {
    const isPrivate =
      (ts.getCombinedModifierFlags(member) & ts.ModifierFlags.Private) !== 0 ||
      (member.name !== undefined && ts.isPrivateIdentifier(member.name));
    if (isPrivate) return [];
    const stub = ts.isPropertyDeclaration(member)
      ? `${before(member, member.name)}${variableStub(member, '  ')};`
      : ts.isFunctionLike(member) && 'body' in member
        ? withoutBody(member, member.name?.getText() ?? 'The constructor', '  ')
        : undefined;
    return stub === undefined ? [] : `  ${docOf(member, '  ')}${stub}`;
  });
  const head = node.getSourceFile().text.slice(node.getStart(), node.members.pos);
  return members.length === 0 ? `${head}}` : `${head}\n${members.join('\n\n')}\n}`;
}

function variableStub(node: ts.VariableDeclaration | ts.PropertyDeclaration, indent: string): string {
  const name = node.name.getText();
  const type = node.type?.getText();
  const value = node.initializer && valueStub(node.initializer, name, indent);
  if (value !== undefined) return `${name}${type ? `: ${type}` : ''} = ${value}`;
  if (
    ts.isPropertyDeclaration(node) &&
    node.initializer === undefined &&
    (node.questionToken || ts.getCombinedModifierFlags(node) & ts.ModifierFlags.Abstract)
  )
    return `${name}${node.questionToken ? '?' : ''}: ${type ?? 'any'}`;
  return `${name}: ${type ?? 'any'} = undefined${type ? '!' : ''} /* not written yet */`;
}

/** Undefined for a value that is data, which may be the answer itself. */
function valueStub(value: ts.Expression, name: string | undefined, indent: string): string | undefined {
  if (ts.isArrowFunction(value) || ts.isFunctionExpression(value)) return withoutBody(value, name, indent);
  return ts.isClassExpression(value) ? classStub(value) : undefined;
}

function withoutBody(node: ts.Node & { body?: ts.Node }, name: string | undefined, indent: string): string {
  const { body } = node;
  if (body === undefined) return node.getText();
  const head = ts.isArrowFunction(node)
    ? `${before(node, node.equalsGreaterThanToken)}=>`
    : before(node, body).trimEnd();
  const lines = [
    ...(ts.isConstructorDeclaration(node) ? superCallIn(body) : []),
    `throw new Error(${JSON.stringify(`${name ?? 'This'} is not written yet`)});`,
  ];
  // A private parameter is a field, and so a part of how the solution works.
  const open = ts.isConstructorDeclaration(node) ? head.replace(/\bprivate\s+(readonly\s+)?/g, '') : head;
  return `${open} {\n${lines.map((line) => `${indent}  ${line}\n`).join('')}${indent}}`;
}

function superCallIn(node: ts.Node): string[] {
  if (ts.isCallExpression(node) && node.expression.kind === ts.SyntaxKind.SuperKeyword)
    return [`super(${node.arguments.map(() => 'undefined!').join(', ')});`];
  return node.getChildren().flatMap(superCallIn).slice(0, 1);
}

function before(node: ts.Node, part: ts.Node | undefined): string {
  return node.getSourceFile().text.slice(node.getStart(), part?.getStart());
}

function docOf(node: ts.Node, indent = ''): string {
  const doc = ts.getJSDocCommentsAndTags(node).findLast(ts.isJSDoc);
  return doc ? `${doc.getText()}\n${indent}` : '';
}
