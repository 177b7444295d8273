import ts from 'typescript';
import type { Note, Problem } from '../../../model/results';
import type { SourceFile } from '../../../model/source';
import { resolveImport, stemOf } from '../resolve-import';
import { declarationsOf, type Declared } from './declarations';
import { parse } from './parse';
import { locationOf, walk, type Unit } from './syntax';

interface Repair {
  unit: Unit;
  declared: Declared[];
  before: string[];
  after: string[];
  notes: Note[];
  unexported: Unexported[];
}

/** Something without `export` that another file imports, so that the program cannot really be played. */
export interface Unexported {
  importer: SourceFile;
  problem: Problem;
}

/**
 * Adds the exports and imports that a student forgot, so that their classes can be graded.
 * Additions share the first line or follow the last, so no line moves.
 */
export function repairModules(
  units: Unit[],
  roots: string[],
): Pick<Repair, 'unit' | 'notes' | 'unexported'>[] {
  const repairs = units.map((unit): Repair => ({
    unit,
    declared: declarationsOf(unit.tree),
    before: [],
    after: [],
    notes: [],
    unexported: [],
  }));
  const scripts = repairs.filter(({ unit }) => isScript(unit));
  for (const repair of repairs) {
    exportRoots(repair, roots);
    satisfyImports(repair, repairs);
    if (!repair.unit.source.provided) importFromScripts(repair, scripts);
  }
  return repairs.map(({ unit, before, after, notes, unexported }) => {
    if (before.length + after.length === 0) return { unit, notes, unexported };
    const text = `${before.join('')}${unit.tree.text.replace(/^#!/, '//')}\n${after.join('')}`;
    return { unit: parse(unit.source, text), notes, unexported };
  });
}

/** An editor takes what such a file declares to be global, so it never asks for the import. */
function isScript({ tree }: Unit): boolean {
  return !ts.isExternalModule(tree) && !tree.isDeclarationFile && !isCommonJs(tree);
}

function isCommonJs(tree: ts.SourceFile): boolean {
  return tree.statements.some(
    (statement) =>
      (ts.isExportAssignment(statement) && statement.isExportEquals) ||
      (ts.isExpressionStatement(statement) && /^(module\.)?exports\b/.test(statement.getText(tree))),
  );
}

function exportRoots(repair: Repair, roots: string[]): void {
  const isRoot = (name: string): boolean => roots.some((root) => root.toLowerCase() === name.toLowerCase());
  const exportsNothing = repair.declared.every(({ exportedAs }) => exportedAs.length === 0);
  const onlyFunctions = exportsNothing && !repair.declared.some(({ kind }) => kind === 'class');
  const notesBefore = repair.notes.length;
  for (const declared of repair.declared) {
    const wanted =
      declared.kind === 'class'
        ? isRoot(declared.name)
        : declared.kind === 'function' && onlyFunctions && isRoot(stemOf(repair.unit.source.path));
    if (wanted && !declared.namespace) addExport(repair, declared, declared.name);
  }
  // A file that exports nothing and does something when it is run is a whole program, which needs no exports.
  if (exportsNothing && repair.unit.tree.statements.some(doesSomething)) repair.notes.length = notesBefore;
  else if (exportsNothing && repair.notes.length > notesBefore) {
    const location = uncalledMain(repair);
    const message = 'main is never called, so running this file does nothing. Write main(); at its end.';
    if (location) repair.notes.splice(notesBefore, Infinity, { message, location });
  }
}

function uncalledMain({ unit, declared }: Repair): Note['location'] {
  const main = declared.find(({ kind, name }) => kind === 'function' && name === 'main');
  let mentions = 0;
  walk(unit.tree, (node) => (mentions += Number(ts.isIdentifier(node) && node.text === 'main')));
  return main && mentions === 1 ? locationOf(unit, main.statement) : undefined;
}

function doesSomething(statement: ts.Statement): boolean {
  if (ts.isExpressionStatement(statement)) return !ts.isStringLiteral(statement.expression);
  return (
    ts.isIfStatement(statement) || ts.isTryStatement(statement) || ts.isIterationStatement(statement, false)
  );
}

function satisfyImports({ unit }: Repair, repairs: Repair[]): void {
  const paths = repairs.map((each) => each.unit.source.path);
  for (const { importClause, moduleSpecifier } of unit.tree.statements.filter(ts.isImportDeclaration)) {
    if (!importClause || !ts.isStringLiteral(moduleSpecifier)) continue;
    const resolved = resolveImport(moduleSpecifier.text, unit.source.path, paths);
    const target = repairs.find((each) => each.unit.source.path === resolved?.path);
    if (!target) continue;

    const named = (name: string): Declared | undefined =>
      target.declared.findLast((each) => each.name === name && each.exportedAs.length > 0) ??
      target.declared.find((each) => each.name === name);
    const importAs = (declared: Declared, as: string): void => {
      if (lacksExport(target.unit, declared.name)) {
        const [fault, fix] = declared.namespace
          ? [`is inside the namespace ${declared.namespace}`, 'Move it out']
          : ['is not exported', 'Write "export" in front of it'];
        const message = `${declared.name} ${fault}, so ${unit.source.origin} cannot import it. ${fix}.`;
        const location = locationOf(target.unit, declared.statement);
        target.unexported.push({ importer: unit.source, problem: { kind: 'type', message, location } });
      }
      addExport(target, declared, as);
    };
    const { name: defaultName, namedBindings } = importClause;
    const meant = defaultName && (named(defaultName.text) ?? named(stemOf(target.unit.source.path)));
    if (meant) importAs(meant, 'default');
    if (!namedBindings || !ts.isNamedImports(namedBindings)) continue;
    for (const { name, propertyName = name } of namedBindings.elements) {
      // A locked file cannot follow a student's name for a class, which costs its naming points elsewhere.
      const declared = named(propertyName.text) ?? (unit.source.provided ? onlyClass(target) : undefined);
      if (declared) importAs(declared, propertyName.text);
    }
  }
}

/** As the student wrote it, whatever has been repaired since. */
function lacksExport({ tree }: Unit, name: string): boolean {
  return (
    !isCommonJs(tree) &&
    !tree.isDeclarationFile &&
    declarationsOf(tree).every((each) => each.name !== name || each.exportedAs.length === 0)
  );
}

function onlyClass({ declared }: Repair): Declared | undefined {
  const classes = declared.filter(({ kind }) => kind === 'class');
  return classes.length === 1 ? classes[0] : undefined;
}

function addExport(repair: Repair, declared: Declared, as: string): void {
  const { unit, notes, after } = repair;
  const { name, exportedAs } = declared;
  if (declared.anonymous || repair.declared.some((each) => each.exportedAs.includes(as))) return;
  if (as === 'default' && unit.tree.statements.some(ts.isExportAssignment)) return;
  if (unit.tree.statements.some((each) => ts.isExportAssignment(each) && each.isExportEquals)) return;

  const local = declared.namespace ? `__${as}` : name;
  if (declared.namespace) after.push(`import ${local} = ${declared.namespace}.${name};`);
  after.push(`export { ${local} as ${as} };`);
  if (!unit.source.provided && !declared.namespace && (as === name || as === 'default')) {
    notes.push({
      message: exportAdvice(name, exportedAs, as),
      location: locationOf(unit, declared.statement),
    });
  }
  exportedAs.push(as);
}

function exportAdvice(name: string, exportedAs: string[], as: string): string {
  if (exportedAs.includes('default')) {
    return `${name} is a default export, and was graded all the same. Remove the word "default", and import it as { ${name} }.`;
  }
  return as === 'default' && exportedAs.length > 0
    ? `${name} is imported without braces, and was graded all the same. Import it as { ${name} }.`
    : `${name} is not exported, and was graded all the same. Write "export" in front of it.`;
}

function importFromScripts(repair: Repair, scripts: Repair[]): void {
  if (scripts.every((script) => script === repair)) return;
  for (const [name, use] of freeNames(repair.unit.tree)) {
    const owners = scripts.filter((script) => script.declared.some((each) => each.name === name));
    const owner =
      owners.length === 1 ? owners[0] : owners.find(({ unit }) => stemOf(unit.source.path) === name);
    const declared = owner?.declared.find((each) => each.name === name);
    if (!owner || !declared) continue;
    addExport(owner, declared, name);
    repair.before.push(`import { ${name} } from ${JSON.stringify(owner.unit.tree.fileName)};`);
    repair.notes.push({
      message: `${name} is used without an import, and was graded all the same. Import it from ${owner.unit.source.origin}.`,
      location: locationOf(repair.unit, use),
    });
  }
}

/** Each name that the file uses and declares nowhere, with its first use. */
function freeNames(tree: ts.SourceFile): Map<string, ts.Identifier> {
  const used = new Map<string, ts.Identifier>();
  const bound = new Set<string>();
  walk(tree, (parent) =>
    ts.forEachChild(parent, (node) => {
      if (!ts.isIdentifier(node)) return;
      const isName = 'name' in parent && parent.name === node && !ts.isShorthandPropertyAssignment(parent);
      const isMember =
        ts.isPropertyAccessExpression(parent) ||
        ts.isClassElement(parent) ||
        ts.isTypeElement(parent) ||
        ts.isPropertyAssignment(parent);
      if (isName && !isMember) bound.add(node.text);
      if (!isName && !used.has(node.text)) used.set(node.text, node);
    }),
  );
  return new Map([...used].filter(([name]) => !bound.has(name)));
}
