// Bundles the shipped assignments' plays, so that no command waits for that.
import fs from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';

const root = fileURLToPath(new URL('../..', import.meta.url));
const dist = path.join(root, 'dist');

/** Loads a TypeScript module of this project as if it had been built, whatever is in dist/ by now. */
export function fromSource(file) {
  const [{ text }] = buildSync({
    entryPoints: [path.join(root, file)],
    bundle: true,
    write: false,
    platform: 'node',
    packages: 'external',
    alias: { 'fairmark/author': path.join(root, 'grader/author/index.ts') },
  }).outputFiles;
  const [module, self] = [{ exports: {} }, path.join(dist, 'cli', 'main.js')];
  const run = new Function('module', 'require', '__dirname', '__filename', text);
  run(module, createRequire(self), path.dirname(self), self);
  return module.exports;
}

/** Returns the names under dist/ of what it made. */
export function buildPlays() {
  const { buildPlays: build, prebuiltFile, shippedEntries } = fromSource('grader/assignment/plays.ts');
  return shippedEntries().flatMap((entry) => {
    const file = prebuiltFile(entry);
    if (!fs.existsSync(file)) {
      const { code, map } = build(entry);
      fs.mkdirSync(path.dirname(file), { recursive: true });
      fs.writeFileSync(`${file}.map`, map);
      fs.writeFileSync(file, code);
    }
    return [file, `${file}.map`].map((each) => path.relative(dist, each));
  });
}
