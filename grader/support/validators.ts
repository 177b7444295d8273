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

type BuiltValidator = (helper: (name: string) => object) => Validator;

const loadBuilt: (file: string) => BuiltValidator = createRequire(__filename);
const provided = new Map<string, BuiltValidator>();
const validators = new WeakMap<TSchema, Validator>();
let compiler: Ajv | undefined;

/** The build compiles the schemas that most commands need. Any other, such as an instructor's, is compiled on first use. */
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

/** Takes validators that were compiled with other code, by the names that their files would have. */
export function provideValidators(byName: object): void {
  for (const [name, validator] of Object.entries(byName))
    if (isBuilt(validator)) provided.set(name, validator);
}

function isBuilt(value: unknown): value is BuiltValidator {
  return typeof value === 'function';
}

function built(schema: TSchema): Validator | undefined {
  const file = validatorFile(schema);
  const make = provided.get(path.basename(file)) ?? (fs.existsSync(file) ? loadBuilt(file) : undefined);
  return make?.((name) => ({ default: HELPERS[name] }));
}

function ajv(): Ajv {
  // eslint-disable-next-line @typescript-eslint/no-require-imports, @typescript-eslint/no-unsafe-return
  const library = (): { Ajv: typeof Ajv } => require('ajv');
  return (compiler ??= new (library().Ajv)({ ...AJV_OPTIONS, verbose: true }));
}
