import fs from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import type { TSchema } from '@sinclair/typebox';
import type { Ajv, ErrorObject, Options } from 'ajv';
import equal from 'ajv/dist/runtime/equal';
import ucs2length from 'ajv/dist/runtime/ucs2length';
import { hashOf } from './hash';

type Validator = (data: unknown) => boolean;

export const AJV_OPTIONS: Options = {
  discriminator: true,
  strict: false,
  // Our schemas are built by TypeBox, and checking or tuning them would only take time.
  validateSchema: false,
  meta: false,
  code: { optimize: false },
};

/** What Ajv's standalone code requires. A student's copy has no Ajv in node_modules. */
const HELPERS: Record<string, unknown> = {
  'ajv/dist/runtime/equal': equal,
  'ajv/dist/runtime/ucs2length': ucs2length,
};

const loadBuilt: (file: string) => (helper: (name: string) => object) => Validator =
  createRequire(__filename);
const validators = new WeakMap<TSchema, Validator>();
let compiler: Ajv | undefined;

/** The build compiles the schemas that most commands need. Any other, such as a play's, is compiled on first use. */
export function validatorOf(schema: TSchema): Validator {
  const validator = validators.get(schema) ?? built(schema) ?? ajv().compile(schema);
  validators.set(schema, validator);
  return validator;
}

/** With the data and the schema that it concerns. */
export function firstError(schema: TSchema, data: unknown): ErrorObject | undefined {
  return ajv().validate(schema, data) ? undefined : ajv().errors?.[0];
}

/** Named after the schema's content, so that one which has changed since the build is never misjudged. */
export function validatorFile(schema: TSchema): string {
  return path.join(__dirname, 'built-validators', `${hashOf([JSON.stringify(schema)]).slice(0, 32)}.js`);
}

function built(schema: TSchema): Validator | undefined {
  const file = validatorFile(schema);
  return fs.existsSync(file) ? loadBuilt(file)((name) => ({ default: HELPERS[name] })) : undefined;
}

function ajv(): Ajv {
  // eslint-disable-next-line @typescript-eslint/no-require-imports, @typescript-eslint/no-unsafe-return
  const library = (): { Ajv: typeof Ajv } => require('ajv');
  return (compiler ??= new (library().Ajv)({ ...AJV_OPTIONS, verbose: true }));
}
