import type { Note, Problem } from '../../../model/results';
import { isDataImport, isRelative, resolveImport, stemOf, type ResolvedImport } from '../resolve-import';
import { declarationsOf } from './declarations';
import { locationOf, specifiersIn, type Unit } from './syntax';

/** The files that the root classes need, directly or not, with the roots' own files first. */
export function neededUnits(units: Unit[], roots: string[]): Unit[] {
  const homes = roots.map((root) => homesOf(root, units));
  const needed = new Set(homes.flat());
  // A root that is nowhere to be found may be any class under another name.
  const keepAll = homes.some((found) => found.length === 0);
  for (const unit of units) {
    if (!unit.source.provided && (keepAll || unit.tree.isDeclarationFile)) needed.add(unit);
  }

  for (const unit of needed) for (const imported of importsOf(unit, units)) needed.add(imported);
  return [...needed];
}

export function importsOf({ tree, source }: Unit, units: Unit[]): Unit[] {
  const paths = units.map((unit) => unit.source.path);
  const imported = specifiersIn(tree).map(({ text }) => resolveImport(text, source.path, paths)?.path);
  return units.filter((unit) => imported.includes(unit.source.path));
}

/** A spare copy, such as GameOld.ts, is left out when the file named for the class declares it too. */
function homesOf(root: string, units: Unit[]): Unit[] {
  const matches = (name: string): boolean => name.toLowerCase() === root.toLowerCase();
  const named = units.filter(({ source }) => matches(stemOf(source.path)));
  const declaring = units.filter(({ tree }) =>
    declarationsOf(tree).some(
      ({ name, kind }) => (kind === 'class' || kind === 'interface') && matches(name),
    ),
  );
  const both = named.filter((unit) => declaring.includes(unit));
  return both.length > 0 ? both : [...declaring, ...named];
}

export function missingImports(unit: Unit, units: Unit[]): Problem[] {
  const paths = units.map(({ source }) => source.path);
  return specifiersIn(unit.tree)
    .filter(
      ({ text }) => isRelative(text) && !isDataImport(text) && !resolveImport(text, unit.source.path, paths),
    )
    .map((specifier) => ({
      kind: 'compile',
      message: `${stemOf(specifier.text)}.ts is missing: this file imports "${specifier.text}", but no such TypeScript file was handed in.`,
      location: locationOf(unit, specifier),
    }));
}

const SLIPS: Record<NonNullable<ResolvedImport['slip']>, string> = {
  extension: 'An import leaves out the ".ts".',
  case: 'Its letter case differs from the file name, which fails on some computers.',
  bare: 'The path of your own file starts with "./".',
  folder: 'The file is not in the folder that the import names.',
};

export function importNotes(unit: Unit, units: Unit[]): Note[] {
  const paths = units.map(({ source }) => source.path);
  return specifiersIn(unit.tree).flatMap((specifier) => {
    // A leading slash marks an import that a repair added, which has its own note.
    if (specifier.text.startsWith('/')) return [];
    const resolved = resolveImport(specifier.text, unit.source.path, paths);
    if (!resolved?.slip) return [];
    const message = `The import of "${specifier.text}" was taken to mean ${resolved.path}. ${SLIPS[resolved.slip]}`;
    return [{ message, location: locationOf(unit, specifier) }];
  });
}
