// Transpiles grader/ into dist/ and copies its other files. `npm run typecheck` checks the types.
import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { transform } from 'esbuild';
import { buildPlays } from './build/plays.mjs';
import { bundleLibraries } from './bundle-libraries.mjs';

const root = fileURLToPath(new URL('..', import.meta.url));
const [sourceFolder, outputFolder] = [path.join(root, 'grader'), path.join(root, 'dist')];

async function transpiled(code, name) {
  // esbuild's exports are getters, and the sandbox would count each use of one as a step.
  if (name.split(path.sep).includes('guest')) {
    const { default: ts } = await import('typescript');
    const compilerOptions = { target: ts.ScriptTarget.ES2022, module: ts.ModuleKind.CommonJS };
    return ts.transpileModule(code, { compilerOptions, fileName: name }).outputText;
  }
  const options = { loader: 'ts', format: 'cjs', target: 'es2022', supported: { 'dynamic-import': false } };
  const tsconfigRaw = { compilerOptions: { alwaysStrict: true } };
  return (await transform(code, { ...options, tsconfigRaw, sourcefile: name })).code;
}

function filesUnder(folder) {
  return fs
    .readdirSync(folder, { recursive: true })
    .filter((name) => fs.statSync(path.join(folder, name)).isFile());
}

fs.mkdirSync(outputFolder, { recursive: true });
const stale = new Set(filesUnder(outputFolder));

const libraries = path.join('languages', 'typescript', 'guest', 'libraries');
for (const name of await bundleLibraries(
  root,
  path.join(sourceFolder, libraries),
  path.join(outputFolder, libraries),
)) {
  stale.delete(path.join(libraries, name));
}

for (const name of filesUnder(sourceFolder).filter((each) => path.dirname(each) !== libraries)) {
  const isCode = name.endsWith('.ts') && !name.endsWith('.d.ts');
  const outputName = isCode ? name.replace(/\.ts$/, '.js') : name;
  const [source, output] = [path.join(sourceFolder, name), path.join(outputFolder, outputName)];
  if (stale.delete(outputName) && fs.statSync(output).mtimeMs > fs.statSync(source).ctimeMs) continue;

  fs.mkdirSync(path.dirname(output), { recursive: true });
  const content = fs.readFileSync(source);
  const built = isCode ? await transpiled(content.toString(), name) : content;
  fs.writeFileSync(output, built, { mode: content.toString().startsWith('#!') ? 0o755 : 0o644 });
}

for (const name of buildPlays()) stale.delete(name);

for (const name of stale) fs.rmSync(path.join(outputFolder, name));

// `init` pins a student's dependencies from the lockfile, which `npm pack` would leave out.
fs.copyFileSync(path.join(root, 'package-lock.json'), path.join(outputFolder, 'locked-packages.json'));
