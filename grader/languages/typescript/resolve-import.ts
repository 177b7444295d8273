import { isBuiltin } from 'node:module';
import path from 'node:path/posix';

export interface ResolvedImport {
  path: string;
  /** What had to be forgiven to find the file. */
  slip?: 'extension' | 'case' | 'folder' | 'bare';
}

const EXTENSION = /(\.d)?\.[cm]?[jt]sx?$/i;

export function isRelative(specifier: string): boolean {
  return /^(\.\.?([/\\]|$)|\/)/.test(specifier);
}

/** The name of a file without its folder or extension. */
export function stemOf(file: string): string {
  return path.basename(file).replace(EXTENSION, '');
}

/** Finds the file that an import means among `paths`, which have forward slashes. */
export function resolveImport(
  specifier: string,
  importer: string,
  paths: readonly string[],
): ResolvedImport | undefined {
  if (!isRelative(specifier)) return resolveBare(specifier, importer, paths);
  const written = path.resolve('/', path.dirname(importer), specifier.replaceAll('\\', '/')).slice(1);
  const wanted = written.replace(EXTENSION, '');
  const others = paths.filter((file) => file !== importer);
  const find = (fold: (name: string) => string): string | undefined =>
    others.find((file) => fold(file.replace(EXTENSION, '')) === fold(wanted)) ??
    others.find((file) => fold(file.replace(EXTENSION, '')) === fold(path.join(wanted, 'index')));

  const exact = find((name) => name);
  if (exact !== undefined)
    return /\.[cm]?tsx?$/i.test(written) ? { path: exact, slip: 'extension' } : { path: exact };
  const folded = find((name) => name.toLowerCase());
  if (folded !== undefined) return { path: folded, slip: 'case' };

  const [only, second] = others.filter(
    (file) => stemOf(file).toLowerCase() === stemOf(written).toLowerCase(),
  );
  return only !== undefined && second === undefined ? { path: only, slip: 'folder' } : undefined;
}

/** "GenericStack" without its "./" means the student's own file, and must not be taken for a library. */
function resolveBare(
  specifier: string,
  importer: string,
  paths: readonly string[],
): ResolvedImport | undefined {
  if (isBuiltin(specifier) || /^@\w/.test(specifier)) return undefined;
  const isPath = specifier.includes('/');
  const isMeant = (file: string): boolean =>
    isPath
      ? stemOf(file) === stemOf(specifier)
      : stemOf(file).toLowerCase() === stemOf(specifier).toLowerCase();
  const [only, second] = paths.filter((file) => file !== importer && isMeant(file));
  return only !== undefined && second === undefined ? { path: only, slip: 'bare' } : undefined;
}

/** An import of something that is not code, which a bundler or Node might load. */
export function isDataImport(specifier: string): boolean {
  return /\.(json|txt|css|png|svg)(\?\w+)?$/i.test(specifier);
}
