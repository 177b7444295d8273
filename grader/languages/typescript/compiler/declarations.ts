import ts from 'typescript';
import { stemOf } from '../resolve-import';
import { hasModifier, isFunctionValue } from './syntax';

/** Something that a file declares at its top level, or exports from a namespace there. */
export interface Declared {
  name: string;
  kind: 'class' | 'interface' | 'enum' | 'function' | 'variable' | 'type';
  node: ts.Node;
  /** What a doc comment and `export` stand in front of. */
  statement: ts.Statement;
  /** The names under which other files can import it, `default` among them. */
  exportedAs: string[];
  /** `export default class {}`, which is named for its file. */
  anonymous: boolean;
  /** The namespace that holds it, such as Cards.Util. */
  namespace?: string;
}

export function declarationsOf(tree: ts.SourceFile): Declared[] {
  const later = separateExports(tree);
  const top = tree.statements.flatMap((statement) =>
    declaredBy(statement).map(({ name, kind, node }): Declared => {
      const known = name ?? stemOf(tree.fileName);
      const exportedAs = later.filter(({ local }) => local === known).map(({ exported }) => exported);
      if (hasModifier(statement, ts.SyntaxKind.ExportKeyword)) {
        exportedAs.push(hasModifier(statement, ts.SyntaxKind.DefaultKeyword) ? 'default' : known);
      }
      return { name: known, kind, node, statement, exportedAs, anonymous: name === undefined };
    }),
  );
  const isHidden = ({ name }: Declared): boolean =>
    top.some((each) => each.name === name && each.kind !== 'variable');
  return [
    ...tree.statements.flatMap((statement) => inNamespace(statement, '')).filter((each) => !isHidden(each)),
    ...top,
  ];
}

function inNamespace(node: ts.Node, outer: string): Declared[] {
  if (!ts.isModuleDeclaration(node) || !node.body || hasModifier(node, ts.SyntaxKind.DeclareKeyword))
    return [];
  const namespace = outer + node.name.text;
  if (!ts.isModuleBlock(node.body)) return inNamespace(node.body, `${namespace}.`);
  return node.body.statements
    .filter((statement) => hasModifier(statement, ts.SyntaxKind.ExportKeyword))
    .flatMap((statement) => [
      ...inNamespace(statement, `${namespace}.`),
      ...declaredBy(statement).flatMap(({ name, kind, node }): Declared[] =>
        name === undefined || kind === 'variable'
          ? []
          : [{ name, kind, node, statement, exportedAs: [], anonymous: false, namespace }],
      ),
    ]);
}

type Found = Pick<Declared, 'kind' | 'node'> & { name: string | undefined };

function declaredBy(node: ts.Statement): Found[] {
  if (ts.isClassDeclaration(node)) return [{ name: node.name?.text, kind: 'class', node }];
  if (ts.isInterfaceDeclaration(node)) return [{ name: node.name.text, kind: 'interface', node }];
  if (ts.isEnumDeclaration(node)) return [{ name: node.name.text, kind: 'enum', node }];
  if (ts.isTypeAliasDeclaration(node)) return [{ name: node.name.text, kind: 'type', node }];
  if (ts.isFunctionDeclaration(node))
    return node.body ? [{ name: node.name?.text, kind: 'function', node }] : [];
  const isAlias = ts.isImportEqualsDeclaration(node) && hasModifier(node, ts.SyntaxKind.ExportKeyword);
  if (isAlias || (ts.isModuleDeclaration(node) && !hasModifier(node, ts.SyntaxKind.DeclareKeyword)))
    return [{ name: node.name.text, kind: 'variable', node }];
  if (!ts.isVariableStatement(node)) return [];
  return node.declarationList.declarations.flatMap((variable): Found[] => {
    if (!ts.isIdentifier(variable.name)) return [];
    const [name, value] = [variable.name.text, variable.initializer];
    if (value && ts.isClassExpression(value)) return [{ name, kind: 'class', node: value }];
    return [
      isFunctionValue(value)
        ? { name, kind: 'function', node: value }
        : { name, kind: 'variable', node: variable },
    ];
  });
}

/** `export { A as B }` and `export default A`. */
function separateExports(tree: ts.SourceFile): { local: string; exported: string }[] {
  return tree.statements.flatMap((statement) => {
    if (ts.isExportAssignment(statement) && ts.isIdentifier(statement.expression)) {
      return [{ local: statement.expression.text, exported: 'default' }];
    }
    if (!ts.isExportDeclaration(statement) || statement.moduleSpecifier) return [];
    const clause = statement.exportClause;
    if (!clause || !ts.isNamedExports(clause)) return [];
    return clause.elements.map(({ name, propertyName = name }) => ({
      local: propertyName.text,
      exported: name.text,
    }));
  });
}
