import ts from 'typescript';
import type { SourceFile } from '../../../model/source';
import { declarationsOf, type Declared } from '../compiler/declarations';
import { parse } from '../compiler/parse';
import { placeIn, type Mishap } from '../../game';

/** What `importer` takes from `target` and has no `export`. The host would blame the importer. */
export function missingExports(importer: SourceFile, specifier: string, target: SourceFile): Mishap[] {
  if (target.provided || /\bexport\s*[=*]|\bexports\b\s*[.=[]/.test(target.text)) return [];
  const { tree } = parse(target);
  const declared = declarationsOf(tree);
  const classes = declared.filter(({ kind }) => kind === 'class');

  return importedNames(importer, specifier).flatMap(({ exported, local }): Mishap[] => {
    if (declared.some(({ exportedAs }) => exportedAs.includes(exported))) return [];
    const wanted = exported === 'default' ? local : exported;
    const misnamed = importer.provided && classes.length === 1 ? classes[0] : undefined;
    const meant = declared.findLast(({ name }) => name === wanted) ?? misnamed;
    if (
      meant === undefined ||
      meant.exportedAs.length > 0 ||
      meant.kind === 'interface' ||
      meant.kind === 'type'
    )
      return [];
    const line = tree.getLineAndCharacterOfPosition(meant.statement.getStart(tree)).line + 1;
    return [{ kind: 'compile', message: advice(meant), place: placeIn(target, line) }];
  });
}

function importedNames(importer: SourceFile, specifier: string): { exported: string; local: string }[] {
  const imports = parse(importer).tree.statements.filter(ts.isImportDeclaration);
  return imports.flatMap(({ moduleSpecifier, importClause }) => {
    if (!ts.isStringLiteral(moduleSpecifier) || moduleSpecifier.text !== specifier || !importClause)
      return [];
    const { name, namedBindings } = importClause;
    const named = namedBindings && ts.isNamedImports(namedBindings) ? namedBindings.elements : [];
    return [
      ...(name ? [{ exported: 'default', local: name.text }] : []),
      ...named.map((each) => ({ exported: (each.propertyName ?? each.name).text, local: each.name.text })),
    ];
  });
}

function advice({ name, namespace }: Declared): string {
  return namespace === undefined
    ? `${name} is not exported, so other files cannot use it. Write "export" in front of it.`
    : `${name} is inside the namespace ${namespace}, so it cannot be imported by that name. Move it out.`;
}
