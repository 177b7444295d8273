// Compiles the schemas that most commands need, since loading Ajv and compiling them would double a command's start.
import fs from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';

const require = createRequire(import.meta.url);

/** The modules under dist/ whose exported schemas are compiled. */
export const SCHEMA_MODULES =
  /^(assignment\/(schemas\/.*|repository-config)|course\/runs|model\/(results|check-result|evidence)|languages\/[^/]+\/wire)\.js$/;

/** Returns each validator's code by its file. A schema that is only a part of another gets none of its own. */
export function compileValidators(modules, dist) {
  const { validatorFile } = require(path.join(dist, 'support/validators.js'));
  const { KindGuard } = require('@sinclair/typebox');
  const schemas = modules
    .flatMap((name) => Object.values(require(path.join(dist, name))))
    .filter((value) => KindGuard.IsKind(value));
  const texts = schemas.map((schema) => JSON.stringify(schema));
  // What a play returns is checked by itself.
  const { Evidence } = require(path.join(dist, 'model/evidence.js'));
  const whole = schemas.filter(
    (schema, at) =>
      schema === Evidence || !texts.some((other) => other !== texts[at] && other.includes(texts[at])),
  );

  const codeOf = (schema) => `'use strict';\nmodule.exports = ${validatorCode(schema, dist)};\n`;
  return new Map(
    whole.map((schema) => {
      const file = validatorFile(schema);
      return [path.basename(file), fs.existsSync(file) ? fs.readFileSync(file) : codeOf(schema)];
    }),
  );
}

/** An expression: the function that support/validators.ts calls to get the schema's validator. */
export function validatorCode(schema, dist) {
  const { AJV_OPTIONS } = require(path.join(dist, 'support/validators.js'));
  const ajv = new (require('ajv').Ajv)({ ...AJV_OPTIONS, code: { ...AJV_OPTIONS.code, source: true } });
  const code = require('ajv/dist/standalone').default(ajv, ajv.compile(schema));
  return `(require) => {\nconst module = {};\n${code}\nreturn module.exports;\n}`;
}
