// Bundles the engine from its source: at build time for staff, and in `init` for a student.
import fs from 'node:fs';
import { createRequire, isBuiltin } from 'node:module';
import path from 'node:path';
import { build, type Metafile, type Plugin } from 'esbuild';
import type { FileSet } from './file-set';
import { listFiles } from './files';
import { PACKAGE_ROOT } from './package-root';

const SOURCE = path.join(PACKAGE_ROOT, 'grader');
const ENGINE = 'engine.js';
/** Loaded from V8's bytecode, and it finds its own type libraries by path. */
const COMPILER = 'typescript';

export interface BundleOptions {
  /** For each file under dist/ that is started by its path, the module under grader/ that it runs. */
  entries: Record<string, string>;
  /** Packages that stay in node_modules, as those named in `require.resolve` always do. */
  external?: string[];
  /** Folders of grader/ into which no `import()` is followed. */
  without?: string[];
  /** A module whose `OWN_ROOT` holds the dist/ that `__dirname` leads into. By default that is the package itself. */
  ownRoot?: string;
}

export interface Bundled {
  /** By their path under dist/. */
  files: FileSet;
  /** The modules of grader/ that it holds. */
  modules: string[];
  /** The npm packages that it loads. */
  packages: string[];
}

/** One file holds all the code, and runs each module only when it is first imported. */
export async function bundleEngine(options: BundleOptions): Promise<Bundled> {
  const entries = Object.entries(options.entries);
  const loaders = entries.map(([name, module]) => `exports['${name}'] = () => require('./${module}');`);
  const { outputFiles, metafile } = await build({
    stdin: { contents: loaders.join('\n'), resolveDir: SOURCE },
    absWorkingDir: PACKAGE_ROOT,
    bundle: true,
    write: false,
    metafile: true,
    platform: 'node',
    target: 'node20',
    // jest runs no import().
    supported: { 'dynamic-import': false },
    tsconfigRaw: { compilerOptions: { alwaysStrict: true } },
    external: options.external,
    // The builds that these would otherwise offer cannot be bundled.
    alias: {
      yargs: createRequire(__filename).resolve('yargs'),
      'jsonc-parser': 'jsonc-parser/lib/esm/main.js',
    },
    // Names stay, for stack traces.
    minifyWhitespace: true,
    lineLimit: 200,
    legalComments: 'none',
    logLevel: 'silent',
    plugins: [keepingPaths(options.ownRoot), leavingOut(options)],
  });
  const starters = entries.map(([name]): [string, string] => {
    const engine = path.posix.relative(path.posix.dirname(name), ENGINE);
    return [name, `#!/usr/bin/env node\nmodule.exports = require('./${engine}')['${name}']();\n`];
  });
  const imports = Object.values(metafile.outputs).flatMap((output) => output.imports);
  return {
    files: new Map([
      [ENGINE, outputFiles[0]?.text ?? ''],
      ['licences.txt', licencesOf(metafile)],
      ...starters,
    ]),
    modules: Object.keys(metafile.inputs).flatMap((file) => /^grader\/(.*)/.exec(file)?.[1] ?? []),
    packages: imports.flatMap(({ path: name }) =>
      isBuiltin(name) ? [] : (/^(@[^/]+\/)?[^/]+/.exec(name)?.[0] ?? []),
    ),
  };
}

/** Of the packages that a bundle holds. */
export function licencesOf({ inputs }: Metafile): string {
  // Installed among its dependencies, this package finds them in the folder above.
  const folders = Object.keys(inputs).flatMap(
    (file) => /^(.*node_modules|\.\.)\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? [],
  );
  const licenceIn = (folder: string): string => {
    const names = fs.readdirSync(folder).filter((name) => /^licen[cs]e/i.test(name));
    const read = (name: string): string => fs.readFileSync(path.join(folder, name), 'utf8');
    const texts =
      names.length > 0 ? names.map(read) : (read('package.json').match(/"(author|license)":.*/g) ?? []);
    return [`== ${folder.split(/node_modules[\\/]/).at(-1)}`, ...texts].join('\n');
  };
  return [...new Set(folders)]
    .sort()
    .map((folder) => licenceIn(path.resolve(PACKAGE_ROOT, folder)))
    .join('\n\n');
}

/** Gives each module the `__dirname` that it would have as a file of its own. */
function keepingPaths(ownRoot: string | undefined): Plugin {
  const read = (name: string): string => fs.readFileSync(path.join(SOURCE, name), 'utf8');
  const packageRoot = 'support/package-root.ts';
  const root = `import { ${ownRoot ? 'OWN_ROOT' : 'PACKAGE_ROOT'} as __root } from ${JSON.stringify(path.join(SOURCE, ownRoot ?? packageRoot))};`;
  const texts = new Map(
    listFiles(SOURCE)
      .filter((name) => name.endsWith('.ts') && read(name).includes('__dirname'))
      .map((name) => {
        const folder = `require('node:path').join(__root, 'dist', '${path.posix.dirname(name)}')`;
        return [name, `${root} const __dirname = ${folder}; ${read(name)}`];
      }),
  );
  texts.set(packageRoot, `export const PACKAGE_ROOT = require('node:path').dirname(__dirname);`);
  const names = [...texts.keys()].map((name) => name.replaceAll('/', '.'));
  return {
    name: 'keeping paths',
    setup: (bundler) =>
      bundler.onLoad({ filter: new RegExp(`grader.(${names.join('|')})$`) }, (file) => ({
        contents: texts.get(sourceName(file.path)),
        loader: 'ts',
      })),
  };
}

function leavingOut({ without = [], external = [] }: BundleOptions): Plugin {
  const made = (contents: string): object => ({ path: contents, namespace: 'made' });
  return {
    name: 'leaving out',
    setup(bundler) {
      bundler.onLoad({ filter: /^/, namespace: 'made' }, ({ path: contents }) => ({ contents }));
      // Each import of a CommonJS package copies its exports, and the compiler has thousands.
      bundler.onResolve({ filter: new RegExp(`^${COMPILER}(/|$)`) }, ({ kind }) =>
        kind === 'import-statement' ? made(`export default require('${COMPILER}');`) : { external: true },
      );
      // Asking about every import takes time, which the build of the whole engine need not spend.
      if (external.length > 0 && without.length === 0) return;
      bundler.onResolve({ filter: /^[^.]|\.js$/, namespace: 'file' }, ({ path: name, kind, resolveDir }) => {
        if (kind === 'require-resolve') return { external: true };
        const target = sourceName(path.join(resolveDir, name));
        const isLeftOut =
          kind === 'dynamic-import' && without.some((folder) => target.startsWith(`${folder}/`));
        return isLeftOut ? made(`throw new Error('This copy of fairmark lacks ${target}.');`) : undefined;
      });
    },
  };
}

function sourceName(file: string): string {
  return path.relative(SOURCE, file).replaceAll(path.sep, '/');
}
