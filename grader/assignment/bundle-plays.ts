import fs from 'node:fs';
import { createRequire, isBuiltin } from 'node:module';
import path from 'node:path';
import type { BuildFailure, Metafile } from 'esbuild';
import { codeOf } from '../support/errors';
import { InputError } from '../support/input-error';

export interface Bundle {
  /** A CommonJS module that requires only the author's API and Node's own modules. */
  code: string;
  /** Its source map, with paths from the entry's folder. */
  map?: string;
}

export const AUTHOR_API = 'fairmark/author';

// Loaded by name, so that a student's copy, whose plays are ready-built, does not come to need it.
const load: (name: 'esbuild') => typeof import('esbuild') = createRequire(__filename);

export function bundlePlays(entry: string): Required<Bundle> {
  const folder = path.dirname(entry);
  try {
    const { outputFiles, metafile } = load('esbuild').buildSync({
      entryPoints: [entry],
      absWorkingDir: folder,
      outfile: 'plays.js',
      write: false,
      bundle: true,
      packages: 'external',
      platform: 'node',
      target: 'node20',
      // An editor's settings must not change a grade.
      tsconfigRaw: {},
      legalComments: 'none',
      minifyWhitespace: true,
      lineLimit: 200,
      sourcemap: 'external',
      sourcesContent: false,
      metafile: true,
      logLevel: 'silent',
      logOverride: { 'import-is-undefined': 'error' },
    });
    refuseForeignImports(metafile, folder);
    const textOf = (ending: string): string =>
      outputFiles.find((file) => file.path.endsWith(ending))?.text ?? '';
    return { code: textOf('.js'), map: textOf('.map') };
  } catch (error) {
    if (codeOf(error) === 'MODULE_NOT_FOUND') {
      throw new InputError(entry, 'this copy of fairmark cannot build plays.', 'Use the full package.');
    }
    const [first] = isBuildFailure(error) ? error.errors : [];
    if (first === undefined) throw error;
    const { file = entry, line = 1, lineText = '' } = first.location ?? {};
    throw new InputError(
      `${path.resolve(folder, file)}:${line}`,
      `${first.text}.`,
      `Correct the play there: ${lineText.trim().slice(0, 200)}`,
    );
  }
}

function isBuildFailure(error: unknown): error is BuildFailure {
  return typeof error === 'object' && error !== null && 'errors' in error && Array.isArray(error.errors);
}

/** Students get all that a play imports, and one step out of its folder lie the reference and the hidden cases. */
function refuseForeignImports({ inputs }: Metafile, folder: string): void {
  const isOutside = (file: string): boolean =>
    /^\.\.\/|(^|\/)node_modules\//.test(file) || path.isAbsolute(file);
  for (const [importer, { imports }] of Object.entries(inputs).filter(([file]) => !isOutside(file))) {
    const foreign = imports.find(({ path: name, external }) =>
      external === true ? name !== AUTHOR_API && !isBuiltin(name) && !/^[.<]/.test(name) : isOutside(name),
    );
    if (foreign === undefined) continue;
    const [file, name] = [path.join(folder, importer), foreign.original ?? foreign.path];
    const line =
      fs
        .readFileSync(file, 'utf8')
        .split('\n')
        .findIndex((text) => text.includes(name)) + 1;
    throw new InputError(
      `${file}:${line}`,
      `a play cannot import "${name}".`,
      `Students get the plays, so they may import only ${AUTHOR_API}, Node's own modules and files in their folder.`,
    );
  }
}
