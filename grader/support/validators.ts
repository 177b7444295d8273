import fs from 'node:fs';
import { createRequire } from 'node:module';
import type { TSchema } from '@sinclair/typebox';
import type { Ajv, ErrorObject, Options, ValidateFunction } from 'ajv';
import { attempt, cacheFile, saveToCache } from './code-cache';
import { hashOf } from './hash';

type Validator = (data: unknown) => boolean;

const OPTIONS: Options = {
  discriminator: true,
  strict: false,
  // Our schemas are built by TypeBox, and checking or tuning them would only take time.
  validateSchema: false,
  meta: false,
  code: { optimize: false, source: true },
};
const AJV_MANIFEST = require.resolve('ajv/package.json');

const load: {
  (name: 'ajv'): { default: new (options: Options) => Ajv };
  (name: 'ajv/dist/standalone'): { default: (ajv: Ajv, validator: ValidateFunction) => string };
  (file: string): unknown;
} = createRequire(__filename);

const validators = new WeakMap<TSchema, Validator>();
let ajvVersion: string | undefined;
let explainer: Ajv | undefined;

/** Loading Ajv and compiling our schemas would double the start of a command, so the code that it makes is kept. */
export function validatorOf(schema: TSchema): Validator {
  const validator = validators.get(schema) ?? loadOrCompile(schema);
  validators.set(schema, validator);
  return validator;
}

/** With the data and the schema that it concerns. */
export function firstError(schema: TSchema, data: unknown): ErrorObject | undefined {
  explainer ??= new (load('ajv').default)({ ...OPTIONS, verbose: true });
  return explainer.validate(schema, data) ? undefined : explainer.errors?.[0];
}

function loadOrCompile(schema: TSchema): Validator {
  ajvVersion ??= hashOf([fs.readFileSync(AJV_MANIFEST)]);
  const key = hashOf([ajvVersion, JSON.stringify([OPTIONS, schema])]).slice(0, 32);
  const file = cacheFile(AJV_MANIFEST, `validator-${key}.cjs`);
  const kept = attempt(() => load(file));
  if (isValidator(kept)) return kept;

  const ajv = new (load('ajv').default)(OPTIONS);
  const compiled = ajv.compile(schema);
  saveToCache(file, () => load('ajv/dist/standalone').default(ajv, compiled));
  return compiled;
}

function isValidator(value: unknown): value is Validator {
  return typeof value === 'function';
}
