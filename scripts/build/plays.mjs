// Bundles the shipped assignments' plays, so that no command waits for that.
import fs from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { transformSync } from 'esbuild';
import { validatorCode } from './validators.mjs';

const root = fileURLToPath(new URL('../..', import.meta.url));
const dist = path.join(root, 'dist');
const built = (name) => createRequire(import.meta.url)(path.join(dist, name));

/** Returns the names under dist/ of what it made. It needs the modules there to be built. */
export function buildPlays() {
  const { buildPlays: build, prebuiltFile, shippedEntries } = built('assignment/plays.js');
  return shippedEntries().flatMap((entry) => {
    const file = prebuiltFile(entry);
    if (!fs.existsSync(file)) {
      const plays = build(entry);
      fs.mkdirSync(path.dirname(file), { recursive: true });
      fs.writeFileSync(`${file}.map`, plays.map);
      fs.writeFileSync(file, plays.code + validatorsOf(plays));
    }
    return [file, `${file}.map`].map((each) => path.relative(dist, each));
  });
}

/** They go in the same script, so that a student gets those of one assignment alone. */
function validatorsOf(plays) {
  const { validatorFile } = built('support/validators.js');
  const schemas = Object.values(built('judge/load-plays.js').playsOf({ plays })).flatMap(
    (play) => play.schemas,
  );
  const byName = new Map(schemas.map((schema) => [path.basename(validatorFile(schema)), schema]));
  const fields = [...byName].map(([name, schema]) => `'${name}': ${validatorCode(schema, dist)}`);
  const { code } = transformSync(
    `module.exports = { ...module.exports, validators: { ${fields.join(',')} } };`,
    {
      minify: true,
      lineLimit: 200,
    },
  );
  return `;\n${code}`;
}
