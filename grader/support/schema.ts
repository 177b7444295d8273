import {
  Type,
  type Static,
  type TObject,
  type TProperties,
  type TSchema,
  type TUnsafe,
} from '@sinclair/typebox';

/** An object that takes no other properties, so that a misspelt one is an error. */
export function closed<T extends TProperties>(properties: T, description?: string): TObject<T> {
  return Type.Object(properties, { additionalProperties: false, ...(description && { description }) });
}

export function oneOf<const T extends readonly string[]>(
  values: T,
  description?: string,
): TUnsafe<T[number]> {
  return Type.Unsafe<T[number]>({ type: 'string', enum: values, ...(description && { description }) });
}

/** A union told apart by one property, so that errors speak only of the variant that was meant. */
export function tagged<T extends TObject[]>(tag: string, variants: [...T]): TUnsafe<Static<T[number]>> {
  return Type.Unsafe<Static<T[number]>>({
    type: 'object',
    required: [tag],
    discriminator: { propertyName: tag },
    oneOf: variants,
  });
}

export const Slug = Type.String({ pattern: '^[a-z0-9]+(-[a-z0-9]+)*$', maxLength: 80 });
export const Sentence = Type.String({ minLength: 1 });

/** The properties that open every JSON file that fairmark reads. */
export const FILE_HEADER = { $schema: Type.Optional(Type.String()), formatVersion: Type.Literal(1) };

/** The same for assignment.json, suites and diagnoses, whose format 1 is migrated on reading. */
export const ASSIGNMENT_HEADER = { ...FILE_HEADER, formatVersion: Type.Literal(2) };

/** A short form, which is anything but an object, or a long one. An error speaks only of the form that was meant. */
export function textOr<Short extends TSchema, Long extends TSchema>(
  short: Short,
  long: Long,
): TUnsafe<Static<Short> | Static<Long>> {
  return Type.Unsafe<Static<Short> | Static<Long>>({
    if: { not: { type: 'object' } },
    then: short,
    else: long,
  });
}
