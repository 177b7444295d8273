// The sandbox has no node_modules, so each of its libraries is built with the packages that it imports inside it.
import fs from 'node:fs';
import path from 'node:path';
import { build } from 'esbuild';

const LICENCES = 'licences.txt';

/** Returns the names of the files that belong in `outputFolder`. */
export async function bundleLibraries(root, sourceFolder, outputFolder, licencesOf) {
  const names = fs.readdirSync(sourceFolder);
  const entryPoints = names.map((name) => path.join(sourceFolder, name));
  const outputs = [...names.map((name) => name.replace(/\.ts$/, '.js')), LICENCES];
  const changed = Math.max(
    ...[...entryPoints, path.join(root, 'package-lock.json')].map((file) => fs.statSync(file).ctimeMs),
  );
  const isFresh = (name) =>
    fs.statSync(path.join(outputFolder, name), { throwIfNoEntry: false })?.mtimeMs > changed;
  if (outputs.every(isFresh)) return outputs;

  const ownFilesStayApart = {
    name: 'own files stay apart',
    setup: (bundler) =>
      bundler.onResolve({ filter: /^\./ }, ({ importer }) =>
        importer.endsWith('.ts') ? { external: true } : undefined,
      ),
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
    plugins: [ownFilesStayApart],
  });
  fs.writeFileSync(path.join(outputFolder, LICENCES), licencesOf(metafile));
  return outputs;
}
