import type { Outline } from '../../outline';
import type { BuiltModule } from '../compiler/compile';
import { resolveImport, stemOf } from '../resolve-import';

export function importedModule(
  specifier: string,
  importer: string,
  modules: BuiltModule[],
): BuiltModule | undefined {
  const paths = modules.map(({ unit }) => unit.source.path);
  const found = resolveImport(specifier, importer, paths);
  return modules.find(({ unit }) => unit.source.path === found?.path);
}

/** The module that holds a class, or whose functions go by that name. */
export function declaringModule(
  name: string,
  outline: Outline,
  modules: BuiltModule[],
): { module: BuiltModule; isClass: boolean } | undefined {
  const type = outline.classes.find(
    (each) => each.name === name && (each.kind === 'class' || each.kind === 'module'),
  );
  const module =
    modules.find(({ unit }) => unit.source.origin === type?.location.file) ??
    // A syntax error may hide the class altogether.
    modules.find(
      ({ unit, output }) =>
        !('code' in output) && stemOf(unit.source.path).toLowerCase() === name.toLowerCase(),
    );
  return module && { module, isClass: type?.kind === 'class' };
}

/** The file that a whole program starts from, in any letter case if none has the very name. */
export function mainModule(name: string, modules: BuiltModule[]): BuiltModule | undefined {
  const named = (fold: (stem: string) => string): BuiltModule | undefined =>
    modules.find(({ unit }) => fold(stemOf(unit.source.path)) === fold(stemOf(name)));
  return named(String) ?? named((stem) => stem.toLowerCase());
}
