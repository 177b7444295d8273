import { property } from './json-values';

/**
 * Mends what a person plainly meant in a JSON file: a key or a choice in another letter case, a number in
 * quotes, an id without them. Anything else is left for validation to refuse.
 */
export function asTyped(schema: unknown, data: unknown): unknown {
  // A short form in text, or a long one.
  const form = property(schema, typeof data === 'object' && !Array.isArray(data) ? 'else' : 'then');
  if (form !== undefined) return asTyped(form, data);
  if (Array.isArray(data)) return data.map((item) => asTyped(property(schema, 'items'), item));
  if (typeof data === 'object' && data !== null) return withKnownKeys(variantOf(schema, data), data);

  const type = property(schema, 'type');
  if (typeof data === 'number' && type === 'string') return String(data);
  if (typeof data !== 'string') return data;
  if ((type === 'number' || type === 'integer') && /^\s*\d+(\.\d+)?\s*%?\s*$/.test(data))
    return parseFloat(data);
  const choices = property(schema, 'enum') ?? [property(schema, 'const')];
  return (Array.isArray(choices) ? spelling(data, choices) : undefined) ?? data;
}

function withKnownKeys(schema: unknown, data: object): object {
  const properties = property(schema, 'properties');
  if (typeof properties !== 'object' || properties === null) {
    // A record, such as a number for each student.
    const values = property(property(schema, 'patternProperties'), '^(.*)$');
    if (values === undefined) return data;
    return Object.fromEntries(Object.entries(data).map(([key, value]) => [key, asTyped(values, value)]));
  }
  const entries = Object.entries(data).map(([typed, value]: [string, unknown]) => {
    const known = spelling(typed, Object.keys(properties));
    // Two spellings of one key stay apart, so that neither is lost in silence.
    const key = known === undefined || (known !== typed && Object.hasOwn(data, known)) ? typed : known;
    return [key, asTyped(property(properties, key), value)] as const;
  });
  const mended = Object.fromEntries(entries);
  return Object.keys(mended).length === entries.length ? mended : data;
}

function variantOf(schema: unknown, data: object): unknown {
  const [tag, variants] = [
    property(property(schema, 'discriminator'), 'propertyName'),
    property(schema, 'oneOf'),
  ];
  if (typeof tag !== 'string' || !Array.isArray(variants)) return schema;
  const typed = String(property(data, spelling(tag, Object.keys(data)) ?? tag));
  const tagOf = (variant: unknown): unknown =>
    property(property(property(variant, 'properties'), tag), 'const');
  return variants.find((variant) => spelling(typed, [tagOf(variant)]) !== undefined);
}

function spelling(typed: string, choices: readonly unknown[]): string | undefined {
  const names = choices.filter((choice) => typeof choice === 'string');
  if (names.includes(typed)) return typed;
  const plain = (text: string): string => text.toLowerCase().replace(/[\s_-]/g, '');
  return names.find((name) => plain(name) === plain(typed));
}
