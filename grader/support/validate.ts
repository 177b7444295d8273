import type { Static, TSchema } from '@sinclair/typebox';
import type { ErrorObject } from 'ajv';
import { closest, distance } from 'fastest-levenshtein';
import { InputError } from './input-error';
import { property } from './json-values';
import { firstError, validatorOf } from './validators';

export function conforms<T extends TSchema>(schema: T, data: unknown): data is Static<T> {
  return validatorOf(schema)(data);
}

/** Returns `data` with its type, or throws an error with the file, the JSON path and the cause. */
export function validated<T extends TSchema>(
  schema: T,
  data: unknown,
  file: string,
  basePath = '',
): Static<T> {
  if (conforms(schema, data)) return data;
  const error = firstError(schema, data);
  const { cause, fix } = error ? explain(error) : { cause: 'is not valid', fix: 'Correct the value.' };
  throw invalidAt(file, basePath + (error?.instancePath ?? ''), cause, fix);
}

/** An error about the value at a JSON pointer such as /checks/0/id. */
export function invalidAt(file: string, pointer: string, cause: string, fix: string): InputError {
  const jsonPath = pointer.replace(/\/(\d+)(?=\/|$)/g, '[$1]').replaceAll('/', '.');
  return new InputError(file, `$${jsonPath} ${cause}.`, fix);
}

/** "Did you mean ...?" for a near miss, else the list of choices. */
export function suggest(typed: string, choices: readonly string[]): string {
  if (choices.length === 0) return 'There are none to choose from.';
  const nearest = nearestTo(typed, choices);
  return nearest === undefined ? `Use one of: ${choices.join(', ')}.` : `Did you mean "${nearest}"?`;
}

/** The choice that was probably meant, if any is near. */
export function nearestTo(typed: string, choices: readonly string[]): string | undefined {
  if (choices.length === 0) return undefined;
  const nearest = closest(typed, choices);
  const isNear = distance(typed.toLowerCase(), nearest.toLowerCase()) <= Math.max(2, nearest.length / 4);
  return isNear ? nearest : undefined;
}

function explain(error: ErrorObject): { cause: string; fix: string } {
  const parameter = (name: string): string => String(error.params[name]);
  const shown = JSON.stringify(error.data ?? null).slice(0, 60);
  switch (error.keyword) {
    case 'required':
      return { cause: `has no "${parameter('missingProperty')}"`, fix: 'Add it.' };
    case 'additionalProperties': {
      const name = parameter('additionalProperty');
      const known = keysOf(property(error.parentSchema, 'properties'));
      return { cause: `has the unknown property "${name}"`, fix: suggest(name, known) };
    }
    case 'enum':
      return {
        cause: `cannot be ${shown}`,
        fix: suggest(String(error.data), listOf(error.schema).map(String)),
      };
    case 'discriminator': {
      const [tag, value] = [parameter('tag'), parameter('tagValue')];
      const tags = listOf(property(error.parentSchema, 'oneOf')).map((variant) =>
        String(property(property(property(variant, 'properties'), tag), 'const')),
      );
      return { cause: `has the unknown ${tag} "${value}"`, fix: suggest(value, tags) };
    }
    case 'const':
      return error.instancePath === '/formatVersion' && Number(error.data) > Number(error.schema)
        ? { cause: `is ${shown}, which is newer than this fairmark reads`, fix: 'Upgrade fairmark.' }
        : { cause: `is ${shown}`, fix: `Write ${JSON.stringify(error.schema)}.` };
    case 'minItems':
      return { cause: `needs at least ${parameter('limit')} item(s)`, fix: 'Add one, or remove its parent.' };
    default:
      return { cause: `${error.message ?? 'is not valid'}, but is ${shown}`, fix: 'Correct the value.' };
  }
}

function keysOf(value: unknown): string[] {
  return typeof value === 'object' && value !== null ? Object.keys(value) : [];
}

function listOf(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}
