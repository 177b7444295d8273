// Compiles the schemas that most commands need, since loading Ajv and compiling them would double a command's start.
import fs from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';

const require = createRequire(import.meta.url);

/** The modules under dist/ whose exported schemas are compiled. */
export const SCHEMA_MODULES =
  /^(assignment\/(schemas\/.*|repository-config)|course\/runs|model\/(results|check-result|evidence)|languages\/[^/]+\/wire)\.js$/;

/** In characters of JSON. */
const SHARED_FROM = 300;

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
  const code = { ...AJV_OPTIONS.code, source: true };
  const ajv = new (require('ajv').Ajv)({ ...AJV_OPTIONS, code, inlineRefs: false, messages: false });
  const source = require('ajv/dist/standalone').default(ajv, ajv.compile(withSharedParts(schema, ajv)));
  return `(require) => {\nconst module = {};\n${source}\nreturn module.exports;\n}`;
}

/**
 * TypeBox repeats a part wherever it is used, and Ajv would write its code as often. As a schema of its own, each large
 * part is one function, which V8 compiles only if the data reaches it.
 */
function withSharedParts(schema, ajv) {
  const { KindGuard } = require('@sinclair/typebox');
  const ids = new Map();
  const copy = (value) => {
    if (Array.isArray(value)) return value.map(shared);
    if (typeof value !== 'object' || value === null) return value;
    return Object.fromEntries(Object.entries(value).map(([key, part]) => [key, shared(part)]));
  };
  const shared = (value) => {
    const text = JSON.stringify(value);
    if (!KindGuard.IsKind(value) || (text.length < SHARED_FROM && !value.$id)) return copy(value);
    if (!ids.has(text)) {
      ids.set(text, value.$id ?? `part-${ids.size}`);
      ajv.addSchema(copy(value), ids.get(text));
    }
    return { $ref: ids.get(text) };
  };
  return copy(schema);
}
