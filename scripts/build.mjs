// Builds dist/ from grader/, and redoes only what is out of date. `npm run typecheck` checks the types.
import fs from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { transform } from 'esbuild';
import { metered } from './build/meter.mjs';
import { buildPlays } from './build/plays.mjs';
import { compileValidators, SCHEMA_MODULES } from './build/validators.mjs';
import { bundleLibraries } from './bundle-libraries.mjs';

const require = createRequire(import.meta.url);
const root = fileURLToPath(new URL('..', import.meta.url));
const [source, dist] = [path.join(root, 'grader'), path.join(root, 'dist')];

const LIBRARIES = 'languages/typescript/guest/libraries';
const VALIDATORS = 'support/built-validators';
const ENTRIES = { 'cli/main.js': 'cli/main.ts', 'cli/worker.js': 'cli/worker.ts' };
/** What nearly every command loads. The other packages would only make the bundle slower to parse. */
const BUNDLED_PACKAGES = [
  '@dodona/dolos-core',
  '@jitl/quickjs-wasmfile-release-sync',
  '@jridgewell/trace-mapping',
  '@sinclair/typebox',
  'color-string',
  'diff',
  'fastest-levenshtein',
  'fflate',
  'jsonc-parser',
  'picocolors',
  'pngjs',
  'pure-rand',
  'write-file-atomic',
  'yargs',
  'yauzl',
];

function filesUnder(folder) {
  const names = fs.existsSync(folder) ? fs.readdirSync(folder, { recursive: true }) : [];
  return names.filter((name) => fs.statSync(path.join(folder, name)).isFile()).map(slashed);
}

function slashed(name) {
  return name.replaceAll(path.sep, '/');
}

const changedAt = (files) => Math.max(...files.map((file) => fs.statSync(file).ctimeMs));
const lockfile = path.join(root, 'package-lock.json');
const existing = filesUnder(dist);
const stale = new Set(existing);

/** Keeps the outputs if they are newer than the inputs, and otherwise writes the files that `make` returns. */
async function update(outputs, inputs, make) {
  const changed = changedAt(inputs);
  const isFresh = (name) => stale.has(name) && fs.statSync(path.join(dist, name)).mtimeMs > changed;
  if (outputs.length > 0 && outputs.every(isFresh)) return outputs.forEach((name) => stale.delete(name));
  for (const [name, content] of await make()) {
    const file = path.join(dist, name);
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.writeFileSync(file, content, { mode: content.slice(0, 2).toString() === '#!' ? 0o755 : 0o644 });
    stale.delete(name);
  }
}

async function transpiled(code, name) {
  // esbuild's exports are getters, and the sandbox would count each use of one as a step.
  if (name.includes('/guest/')) {
    const ts = require('typescript');
    const compilerOptions = { target: ts.ScriptTarget.ES2022, module: ts.ModuleKind.CommonJS };
    return ts.transpileModule(code, { compilerOptions, fileName: name }).outputText;
  }
  const options = { loader: 'ts', format: 'cjs', target: 'es2022', supported: { 'dynamic-import': false } };
  const tsconfigRaw = { compilerOptions: { alwaysStrict: true } };
  return (await transform(code, { ...options, tsconfigRaw, sourcefile: name })).code;
}

// Each module by itself, for tests, scripts and whatever is started or sent somewhere by its path.
const names = filesUnder(source).filter((name) => !name.startsWith(`${LIBRARIES}/`));
const outputOf = (name) => name.replace(/(?<!\.d)\.ts$/, '.js');
await Promise.all(
  names
    .filter((name) => !(outputOf(name) in ENTRIES))
    .map((name) =>
      update([outputOf(name)], [path.join(source, name)], async () => {
        const content = fs.readFileSync(path.join(source, name));
        return [
          [outputOf(name), outputOf(name) === name ? content : await transpiled(String(content), name)],
        ];
      }),
    ),
);

const bundler = () => require(path.join(dist, 'support/bundle.js'));
const licencesOf = (metafile) => bundler().licencesOf(metafile);
const folders = [source, dist].map((folder) => path.join(folder, LIBRARIES));
for (const name of await bundleLibraries(root, ...folders, licencesOf)) stale.delete(`${LIBRARIES}/${name}`);

const quickJs = require.resolve('@jitl/quickjs-wasmfile-release-sync/wasm');
const meteredQuickJs = 'languages/typescript/sandbox/quickjs.wasm';
const meter = ['meter.mjs', 'wasm-reader.mjs'].map((name) => path.join(root, 'scripts/build', name));
await update([meteredQuickJs], [lockfile, ...meter], () => [
  [meteredQuickJs, metered(fs.readFileSync(quickJs))],
]);

const schemaModules = names.map(outputOf).filter((name) => SCHEMA_MODULES.test(name));
await update(
  existing.filter((name) => name.startsWith(`${VALIDATORS}/`)),
  [
    lockfile,
    ...[...schemaModules, 'support/schema.js', 'support/validators.js'].map((name) => path.join(dist, name)),
  ],
  () => [...compileValidators(schemaModules, dist)].map(([name, code]) => [`${VALIDATORS}/${name}`, code]),
);

const modules = names.filter((name) => /\.[jt]s$/.test(name)).map((name) => path.join(source, name));
await update(['engine.js', 'licences.txt', ...Object.keys(ENTRIES)], [lockfile, ...modules], async () => {
  const packages = Object.keys(require('../package.json').dependencies);
  const external = packages.filter((name) => !BUNDLED_PACKAGES.includes(name));
  return (await bundler().bundleEngine({ entries: ENTRIES, external })).files;
});

for (const name of buildPlays()) stale.delete(slashed(name));

// `init` pins a student's dependencies from the lockfile, which `npm pack` would leave out.
await update(['locked-packages.json'], [lockfile], () => [
  ['locked-packages.json', fs.readFileSync(lockfile)],
]);

for (const name of stale) fs.rmSync(path.join(dist, name));
