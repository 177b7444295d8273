// Compiles test files, and finds what their imports mean.
import { isBuiltin } from 'node:module';
import path from 'node:path/posix';
import ts from 'typescript';
import type { DataFile, SourceFile } from '../../../model/source';
import type { BuiltModule } from '../compiler/compile';
import { emitIn } from '../compiler/emit';
import { parse } from '../compiler/parse';
import { syntaxProblems } from '../compiler/problems';
import { uncheckedProgram } from '../compiler/program';
import { WORKING_FOLDER } from '../guest/folder';
import type { Import } from '../guest/libraries/jest/imports';
import { isRelative, resolveImport, stemOf } from '../resolve-import';
import type { CompiledProgram } from '../sandbox/load-program';
import { declaringModule } from '../sandbox/find-module';
import { rewriteTests } from './rewrite';

export interface TestFile extends BuiltModule {
  /** Such as `#3`. It is the unit's path, and all that a stack trace tells the student's code of the file. */
  name: string;
  source: SourceFile;
}

/** The test files of an assignment or of a student, compiled. */
export interface TestSet {
  files: TestFile[];
  data: DataFile[];
  /** The names whose absence from the code under test is a mistake: the reference's words, and what is imported. */
  expectedNames: ReadonlySet<string>;
  /** A student's tests run on code of which no line may be shown. */
  hidesCode: boolean;
}

export const SCRIPT = /(?<!\.d)\.[cm]?[jt]sx?$/i;
const GLOBALS =
  'describe, fdescribe, xdescribe, test, it, fit, xit, xtest, beforeAll, beforeEach, afterEach, afterAll, expect, jest, __tests';

export function wordsIn(texts: string[]): Set<string> {
  return new Set(texts.flatMap((text) => text.match(/[\p{ID_Start}$_][\p{ID_Continue}$]*/gu) ?? []));
}

/** Types are not checked: they are the reference's, and a student's other types must not stop a test. */
export function compileTestFile(source: SourceFile, index: number): TestFile {
  const name = `#${index}`;
  // JavaScript is read as TypeScript, which it nearly always is.
  const unit = {
    ...parse({ ...source, path: `${name}.ts` }),
    source: { ...source, path: name, provided: false },
  };
  const program = uncheckedProgram(unit);
  const [problem] = syntaxProblems(program, unit);
  if (problem) return { name, source, unit, output: problem };
  // Gives each node its parent.
  program.getTypeChecker();
  const { code, map } = emitIn(program, unit, [rewriteTests]);
  const isSloppy =
    /\.c?js$/i.test(source.path) && !ts.isExternalModule(unit.tree) && !source.text.includes('use strict');
  const body = isSloppy ? code.replace('"use strict";', '') : code;
  return { name, source, unit, output: { code: `(({ ${GLOBALS} }) => ${body})`, map } };
}

export function importedNames({ unit }: TestFile): string[] {
  return unit.tree.statements.filter(ts.isImportDeclaration).flatMap(({ importClause }) => {
    const bindings = importClause?.namedBindings;
    const named = bindings && ts.isNamedImports(bindings) ? bindings.elements : [];
    return [
      ...(importClause?.name ? ['default'] : []),
      ...named.map(({ name, propertyName = name }) => propertyName.text),
    ];
  });
}

export function resolveTestImport(
  specifier: string,
  importer: TestFile,
  set: TestSet,
  program: CompiledProgram,
): Import {
  if (specifier === '@jest/globals' || specifier === 'expect') return { kind: 'jest' };
  if (isBuiltin(specifier)) return { kind: 'package', name: specifier.replace(/^node:/, '') };
  const isBound = importer.unit.tree.statements.some(
    (each) =>
      ts.isImportDeclaration(each) &&
      each.importClause &&
      each.moduleSpecifier.getText().slice(1, -1) === specifier,
  );
  if (/\.json$/i.test(specifier)) {
    const file = dataFile(set.data, path.join(path.dirname(importer.source.path), specifier));
    if (file) return { kind: 'json', name: file.name, text: file.text.replace(/^\uFEFF/, '') };
    return { kind: 'missing', name: path.basename(specifier), isBound };
  }

  const paths = set.files.map(({ source }) => source.path);
  const resolved = resolveImport(specifier, importer.source.path, paths);
  const helper = set.files.find(({ source }) => source.path === resolved?.path);
  const isExact = resolved?.slip === undefined || resolved.slip === 'extension';
  const module = helper && isExact ? undefined : moduleFor(specifier, program);
  if (module) return { kind: 'module', name: module.unit.source.path, stem: stemOf(specifier), isBound };
  if (helper) return { kind: 'test', name: helper.name, path: helper.source.path };
  return { kind: 'missing', name: isRelative(specifier) ? `${stemOf(specifier)}.ts` : specifier, isBound };
}

/** The project may have had any layout, so the file is the one whose path ends most like the import. */
function moduleFor(specifier: string, { modules, outline }: CompiledProgram): BuiltModule | undefined {
  const partsOf = (file: string): string[] =>
    file
      .toLowerCase()
      .replace(SCRIPT, '')
      .split(/[/\\]/)
      .filter((part) => !/^\.*$/.test(part))
      .reverse();
  const likeness = (wanted: string[], { unit }: BuiltModule): number => {
    const parts = partsOf(unit.source.path);
    const differs = wanted.findIndex((part, index) => part !== parts[index]);
    return differs === -1 ? wanted.length : differs;
  };
  const best = (wanted: string[]): BuiltModule | undefined =>
    modules
      .filter((module) => likeness(wanted, module) > 0)
      .sort(
        (a, b) =>
          likeness(wanted, b) - likeness(wanted, a) || a.unit.source.path.length - b.unit.source.path.length,
      )[0];
  const wanted = partsOf(specifier);
  const index = isRelative(specifier) ? best(['index', ...wanted]) : undefined;
  const isFolder =
    index &&
    (likeness(['index', ...wanted], index) > 1 || !/[^./]/.test(specifier.replace(/\b(src|lib)\b/, '')));
  return best(wanted) ?? (isFolder ? index : declaringModule(stemOf(specifier), outline, modules)?.module);
}

const fullPath = (name: string): string => path.resolve(WORKING_FOLDER, name.replaceAll('\\', '/'));

/** By its path, or else by its name, since the tests' folder may have had another. */
export function dataFile(files: DataFile[], name: string): DataFile | undefined {
  const ending = (depth: number) => (file: string) => fullPath(file).split('/').slice(-depth).join('/');
  return [Infinity, 2, 1]
    .map(ending)
    .flatMap((end) => files.filter((file) => end(file.name) === end(name)))[0];
}

export function dataFolder(files: DataFile[], name: string): string[] | undefined {
  const inside = files.filter(
    (file) => path.basename(path.dirname(fullPath(file.name))) === path.basename(fullPath(name)),
  );
  return inside.length > 0 ? inside.map((file) => path.basename(file.name)).sort() : undefined;
}
