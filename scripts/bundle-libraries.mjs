// The sandbox has no node_modules, so each of its libraries is built with the packages that it imports inside it.
import fs from 'node:fs';
import path from 'node:path';
import { build } from 'esbuild';
import { jestInSandbox } from './build/jest-in-sandbox.mjs';

const LICENCES = 'licences.txt';

/** Returns the names of the files that belong in `outputFolder`. */
export async function bundleLibraries(root, sourceFolder, outputFolder, licencesOf) {
  // A library is a file, or a folder with an index.
  const entryPoints = fs.readdirSync(sourceFolder).map((name) => ({
    in: path.join(sourceFolder, name, name.endsWith('.ts') ? '' : 'index.ts'),
    out: path.basename(name, '.ts'),
  }));
  const sources = fs
    .readdirSync(sourceFolder, { recursive: true })
    .map((name) => path.join(sourceFolder, name));
  const outputs = [...entryPoints.map(({ out }) => `${out}.js`), LICENCES];
  const changed = Math.max(
    ...[...sources, path.join(root, 'package-lock.json')].map((file) => fs.statSync(file).ctimeMs),
  );
  const isFresh = (name) =>
    fs.statSync(path.join(outputFolder, name), { throwIfNoEntry: false })?.mtimeMs > changed;
  if (outputs.every(isFresh)) return outputs;

  const ownFilesStayApart = {
    name: 'own files stay apart',
    setup: (bundler) =>
      bundler.onResolve({ filter: /^\./ }, ({ importer, path: name }) => {
        const isPart = path.dirname(importer) !== sourceFolder && name.startsWith('./');
        return importer.endsWith('.ts') && !isPart ? { external: true } : undefined;
      }),
  };
  const { metafile } = await build({
    absWorkingDir: root,
    entryPoints,
    outdir: outputFolder,
    bundle: true,
    platform: 'browser',
    format: 'cjs',
    target: 'es2022',
    // Names stay, since student code can see them.
    minifyWhitespace: true,
    legalComments: 'none',
    metafile: true,
    plugins: [ownFilesStayApart, jestInSandbox(path.join(sourceFolder, 'jest'))],
  });
  fs.writeFileSync(path.join(outputFolder, LICENCES), licencesOf(metafile));
  return outputs;
}
