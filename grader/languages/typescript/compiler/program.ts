import ts from 'typescript';
import type { SourceFile } from '../../../model/source';
import { isRelative, resolveImport } from '../resolve-import';
import { readLibraries, type Libraries } from './libraries';
import { parse } from './parse';
import type { Unit } from './syntax';

/** As strict as the templates' tsconfig.json, but for CommonJS, which the sandbox loads on demand. */
const OPTIONS: ts.CompilerOptions = {
  target: ts.ScriptTarget.ES2022,
  module: ts.ModuleKind.CommonJS,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
  strict: true,
  skipLibCheck: true,
  noLib: true,
  allowNonTsExtensions: true,
  types: [],
  alwaysStrict: true,
  preserveConstEnums: true,
  removeComments: true,
  sourceMap: true,
  suppressOutputPathCheck: true,
  newLine: ts.NewLineKind.LineFeed,
};

const MAX_KEPT_FILES = 100;
const parsedLibraries = new Map<Libraries, ts.SourceFile[]>();
const parsedProvided = new Map<string, Unit>();

/** For when the compiler was stopped part way through one of them. */
export function forgetParsedFiles(): void {
  parsedLibraries.clear();
  parsedProvided.clear();
}

/** Locked files are the same in every submission, so each is parsed once. */
export function unitOf(source: SourceFile): Unit {
  if (!source.provided) return parse(source);
  if (parsedProvided.size > MAX_KEPT_FILES) parsedProvided.clear();
  const key = `${source.path}\n${source.text}`;
  const unit = parsedProvided.get(key) ?? parse(source);
  parsedProvided.set(key, unit);
  return unit;
}

/** The compiler can see these files and the libraries, and nothing on disk. */
export function createProgram(units: Unit[], libraries: Libraries): ts.Program {
  const libraryFiles = parsedLibraries.get(libraries) ?? readLibraries(libraries);
  parsedLibraries.set(libraries, libraryFiles);
  return programOf(libraryFiles, units, OPTIONS);
}

/** For emitting a file whose types do not matter. */
export function uncheckedProgram(unit: Unit): ts.Program {
  return programOf([], [unit], { ...OPTIONS, noCheck: true });
}

function programOf(libraryFiles: ts.SourceFile[], units: Unit[], options: ts.CompilerOptions): ts.Program {
  const files = new Map(
    [...libraryFiles, ...units.map(({ tree }) => tree)].map((tree) => [tree.fileName, tree]),
  );
  const paths = [...files.keys()].map((name) => name.slice(1));
  const unitPaths = units.map(({ source }) => source.path);

  const host: ts.CompilerHost = {
    getSourceFile: (name) => files.get(name),
    fileExists: (name) => files.has(name),
    readFile: () => undefined,
    writeFile: () => undefined,
    getDefaultLibFileName: () => '/.lib/language.d.ts',
    getCurrentDirectory: () => '/',
    getCanonicalFileName: (name) => name,
    useCaseSensitiveFileNames: () => true,
    getNewLine: () => '\n',
    resolveModuleNameLiterals: (specifiers, importer) =>
      specifiers.map(({ text }) => {
        const isLibrary = importer.startsWith('/.lib/');
        const found =
          isLibrary && !isRelative(text)
            ? undefined
            : resolveImport(text, importer.slice(1), isLibrary ? paths : unitPaths);
        const extension = found?.path.endsWith('.d.ts') ? ts.Extension.Dts : ts.Extension.Ts;
        return { resolvedModule: found && { resolvedFileName: `/${found.path}`, extension } };
      }),
  };
  return ts.createProgram([...files.keys()], options, host);
}
