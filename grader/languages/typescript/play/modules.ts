import { isBuiltin } from 'node:module';
import { posix } from 'node:path';
import ts from 'typescript';
import type { RawFile, SourceFile } from '../../../model/source';
import { decodeSource } from '../../../support/decode-text';
import { placeIn, type GameCode, type Mishap } from '../../game';
import { braceProblem } from '../compiler/braces';
import { parse } from '../compiler/parse';
import { repairModules } from '../compiler/repair';
import { isRelative, resolveImport } from '../resolve-import';
import { guardLoops } from './loop-guard';
import { missingExports } from './missing-exports';
import { nodeModule, withNodeGlobals } from './node-modules';

export type Host = 'browser' | 'node';

/** One source file as JavaScript. */
export interface Module {
  /** Such as src/Game.js. */
  path: string;
  code: string;
  map: string;
  source: SourceFile;
}

export interface Build {
  modules: Module[];
  /** Whatever keeps the game from starting. */
  mishaps: Mishap[];
}

export function scriptPath(sourcePath: string): string {
  return sourcePath.replace(/\.ts$/, '.js');
}

/** Transpiles the entry files and what they import, so a broken file that the game does not use is harmless. */
export function buildModules({ sources, data }: GameCode, entries: readonly string[], host: Host): Build {
  // Whatever grading forgives with a note is forgiven here too.
  const repaired = new Map(
    repairModules(
      sources.map((each) => parse(each)),
      [],
    ).map(({ unit }) => [unit.source, unit.tooDeep ? unit.source.text : unit.tree.text]),
  );
  const build: Build = { modules: [], mishaps: [] };
  const paths = sources.map(({ path }) => path);
  const reached = new Map(
    sources.filter(({ path }) => entries.includes(path)).map((each) => [each.path, each]),
  );
  const unexported = new Map<string, Mishap>();
  for (const source of reached.values()) {
    const complain = (message: string, offset: number, within = source.text): void => {
      const line = Math.min(within.slice(0, offset).split('\n').length, source.text.split('\n').length);
      build.mishaps.push({ kind: 'compile', message, place: placeIn(source, line) });
    };
    const link: Link = (specifier) => {
      if (host === 'node' && isBuiltin(specifier)) return specifier;
      const found = resolveImport(specifier, source.path, paths);
      const target =
        sources.find(({ path }) => path === found?.path) ??
        jsonModule(specifier, data, host) ??
        nodeModule(specifier, data);
      if (target === undefined) {
        complain(unresolved(specifier), offsetOfImport(specifier, source));
        return specifier;
      }
      reached.set(target.path, target);
      for (const each of missingExports(source, specifier, target)) unexported.set(each.message, each);
      return `./${posix.relative(posix.dirname(source.path), scriptPath(target.path))}`;
    };

    const text = repaired.get(source) ?? source.text;
    const output = ts.transpileModule(host === 'browser' ? withNodeGlobals({ ...source, text }) : text, {
      fileName: source.path,
      reportDiagnostics: true,
      compilerOptions: {
        target: ts.ScriptTarget.ES2022,
        module: host === 'node' ? ts.ModuleKind.CommonJS : ts.ModuleKind.ES2022,
        sourceMap: true,
        inlineSources: true,
      },
      transformers: { before: [guardLoops(source.path)], after: [relink(link)] },
    });
    // A syntax error sets off others further down, which would only mislead.
    const [error] = output.diagnostics ?? [];
    const brace = error && braceProblem(parse(source));
    if (brace)
      build.mishaps.push({
        kind: 'compile',
        message: brace.message,
        place: placeIn(source, brace.location.line),
      });
    else if (error)
      complain(ts.flattenDiagnosticMessageText(error.messageText, '\n'), error.start ?? 0, text);
    const map = output.sourceMapText ?? '';
    build.modules.push({ path: scriptPath(source.path), code: output.outputText, map, source });
  }
  // A syntax error can hide an export.
  return build.mishaps.length > 0 ? build : { ...build, mishaps: [...unexported.values()] };
}

function unresolved(specifier: string): string {
  return isRelative(specifier)
    ? `There is no file "${specifier}" to import. Check its name and folder.`
    : `"${specifier}" cannot be imported here. The game can use only your files and the provided ones.`;
}

function offsetOfImport(specifier: string, { text }: SourceFile): number {
  const { importedFiles } = ts.preProcessFile(text, true, true);
  return importedFiles.find(({ fileName }) => fileName === specifier)?.pos ?? 0;
}

/** Gives the name by which the host can load what an import means. */
type Link = (specifier: string) => string;

/** Runs last, when imports of types alone are gone. */
function relink(link: Link): ts.TransformerFactory<ts.SourceFile> {
  return (context) => (file) => {
    const visit = (node: ts.Node): ts.Node => {
      const specifier = specifierOf(node);
      return ts.visitEachChild(
        node,
        (child) => {
          // JSON has become a script, so an import may no longer ask for it as JSON.
          if (ts.isImportAttributes(child)) return undefined;
          return child === specifier && ts.isStringLiteral(child)
            ? context.factory.createStringLiteral(link(child.text))
            : visit(child);
        },
        context,
      );
    };
    return ts.visitEachChild(file, visit, context);
  };
}

function specifierOf(node: ts.Node): ts.Node | undefined {
  if (ts.isImportDeclaration(node) || ts.isExportDeclaration(node)) return node.moduleSpecifier;
  if (!ts.isCallExpression(node)) return undefined;
  const callee = node.expression;
  const loads = ts.isIdentifier(callee)
    ? callee.text === 'require'
    : callee.kind === ts.SyntaxKind.ImportKeyword;
  return loads ? node.arguments[0] : undefined;
}

/** A JSON file as TypeScript that either host can import. Like grading, it is found by its name. */
function jsonModule(specifier: string, files: readonly RawFile[], host: Host): SourceFile | undefined {
  const ending = `/${specifier.replace(/^(\.*\/)+/, '')}`.toLowerCase();
  const endsIn = (text: string): RawFile | undefined =>
    files.find(({ path }) => `/${path}`.toLowerCase().endsWith(text));
  const file = endsIn(ending) ?? endsIn(ending.slice(ending.lastIndexOf('/')));
  if (file === undefined || !ending.endsWith('.json')) return undefined;

  const json = decodeSource(file.bytes);
  const named = keysOf(json).map(
    (key, index) => `const key${index} = data[${JSON.stringify(key)}]; export { key${index} as ${key} };`,
  );
  const exports = host === 'node' ? ['export = data;'] : ['export default data;', ...named];
  const text = [`const data = JSON.parse(${JSON.stringify(json)});`, ...exports].join('\n');
  return { path: `data/${files.indexOf(file)}.ts`, origin: file.path, text, provided: true };
}

/** Broken JSON has none, and fails with its own message when the game starts. */
function keysOf(json: string): string[] {
  try {
    const data: unknown = JSON.parse(json);
    return Object.keys(data ?? {}).filter((key) => /^[a-z_$][\w$]*$/i.test(key) && key !== 'default');
  } catch {
    return [];
  }
}
