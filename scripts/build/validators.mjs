// Compiles the schemas that most commands need, since loading Ajv and compiling them would double a command's start.
import fs from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';

const require = createRequire(import.meta.url);

/** The modules under dist/ whose exported schemas are compiled. */
export const SCHEMA_MODULES =
  /^(assignment\/(schemas\/.*|repository-config)|model\/(results|check-result)|languages\/[^/]+\/wire)\.js$/;

/** Returns each validator's code by its file. A schema that is only a part of another gets none of its own. */
export function compileValidators(modules, dist) {
  const { AJV_OPTIONS, validatorFile } = require(path.join(dist, 'support/validators.js'));
  const { KindGuard } = require('@sinclair/typebox');
  const schemas = modules
    .flatMap((name) => Object.values(require(path.join(dist, name))))
    .filter((value) => KindGuard.IsKind(value));
  const texts = schemas.map((schema) => JSON.stringify(schema));
  const whole = schemas.filter(
    (_, at) => !texts.some((other) => other !== texts[at] && other.includes(texts[at])),
  );

  const codeOf = (schema) => {
    const ajv = new (require('ajv').Ajv)({ ...AJV_OPTIONS, code: { ...AJV_OPTIONS.code, source: true } });
    const code = require('ajv/dist/standalone').default(ajv, ajv.compile(schema));
    return `'use strict';\nmodule.exports = (require) => {\nconst module = {};\n${code}\nreturn module.exports;\n};\n`;
  };
  return new Map(
    whole.map((schema) => {
      const file = validatorFile(schema);
      return [path.basename(file), fs.existsSync(file) ? fs.readFileSync(file) : codeOf(schema)];
    }),
  );
}
