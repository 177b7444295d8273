import type { Note, Problem } from '../../../model/results';
import type { LibraryUse, Outline, Routine } from '../../outline';
import type { CompileRequest } from '../../runtime';
import { stemOf } from '../resolve-import';
import { declarationsOf } from './declarations';
import { DeclaredTypes } from './declared-types';
import { emit, type Emitted } from './emit';
import { findLibraryUses } from './library-uses';
import { importNotes, importsOf, missingImports, neededUnits } from './needed';
import { outlineClasses } from './outline-classes';
import { isAtSameLine, syntaxProblems, typeProblems } from './problems';
import { createProgram, unitOf } from './program';
import { repairModules, type Unexported } from './repair';
import { findRoutines } from './routines';
import { substitute } from './substitute';
import type { Unit } from './syntax';
import { findUses } from './uses';

export interface BuiltModule {
  unit: Unit;
  /** The code, or the first syntax error. */
  output: Emitted | Problem;
}

export interface Build {
  /** The roots' own files come first. */
  modules: BuiltModule[];
  outline: Outline;
  types: DeclaredTypes;
  problems: Problem[];
  notes: Note[];
}

export function compile(request: CompileRequest): Build {
  const { substitute: standIn } = request;
  // A whole program's file may be named with its ending.
  const roots = request.roots.map(stemOf);
  const typeScript = request.sources.filter(({ path }) => /\.[cm]?tsx?$/i.test(path));
  const sources = standIn ? substitute(typeScript, standIn.className, standIn.text) : typeScript;
  const repaired = repairModules(sources.map(unitOf), roots);
  const units = repaired.map(({ unit }) => unit);
  const needed = neededUnits(units, roots);
  const own = needed.filter(({ source }) => !source.provided);

  const program = createProgram(units, 'quick');
  const checker = program.getTypeChecker();
  const syntaxErrors = new Map(needed.map((unit) => [unit, syntaxProblems(program, unit)]));
  const broken = needed.filter((unit) => syntaxErrors.get(unit)?.length);
  // Type errors in what imports a broken file would only be echoes of its syntax error.
  const sound = own.filter((unit) => !broken.includes(unit) && importsOf(unit, broken).length === 0);
  const missing = new Map(own.map((unit) => [unit, missingImports(unit, units)]));
  const matters = ({ importer }: Unexported): boolean =>
    importer.provided || own.some(({ source }) => source === importer);
  const unexported = repaired
    .filter(({ unit }) => sound.includes(unit))
    .flatMap((each) => each.unexported.filter(matters).map(({ problem }) => problem))
    .filter((problem, index, all) => all.findIndex((other) => isAtSameLine(other, problem)) === index);
  const problems = [
    ...own.flatMap((unit) => syntaxErrors.get(unit) ?? []),
    ...[...missing.values()].flat(),
    ...unexported,
    ...typeProblems(
      program,
      sound.filter((unit) => !missing.get(unit)?.length),
      units,
    ),
  ];

  const ordered = [...new Set([...needed, ...units])];
  // A transcript calls a locked controller, which no root imports.
  const isCallable = ({ source, tree }: Unit): boolean =>
    source.provided && declarationsOf(tree).some(({ exportedAs }) => exportedAs.length > 0);
  const runnable = ordered.filter(
    (unit) => !unit.tree.isDeclarationFile && (needed.includes(unit) || isCallable(unit)),
  );
  let libraryUses: LibraryUse[] | undefined;
  let routines: Routine[] | undefined;
  return {
    modules: runnable.map((unit) => ({ unit, output: syntaxErrors.get(unit)?.[0] ?? emit(program, unit) })),
    outline: {
      language: 'typescript',
      classes: ordered.flatMap((unit) => outlineClasses(checker, unit, units, needed.includes(unit))),
      uses: own.flatMap((unit) => findUses(checker, unit, units)),
      // On demand: each adds about a seventh to the compiler's time, and only a rule needs it.
      get libraryUses() {
        return (libraryUses ??= findLibraryUses(checker, own, units));
      },
      get routines() {
        return (routines ??= findRoutines(checker, own));
      },
    },
    types: new DeclaredTypes(checker, runnable),
    problems,
    notes: repaired.flatMap(({ unit, notes }) =>
      own.includes(unit)
        ? [
            ...notes.filter((note) => !unexported.some((problem) => isAtSameLine(problem, note))),
            ...importNotes(unit, units),
          ]
        : [],
    ),
  };
}
