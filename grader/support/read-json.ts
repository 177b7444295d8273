import type { Static, TSchema } from '@sinclair/typebox';
import { applyEdits, parse, printParseErrorCode, visit, type Edit, type ParseError } from 'jsonc-parser';
import { asTyped } from './as-typed';
import { decodeSource } from './decode-text';
import { readInputFile } from './files';
import { InputError } from './input-error';
import { conforms, validated } from './validate';

export const MAX_JSON_BYTES: number = 8 * 2 ** 20;
const MAX_DEPTH = 64;

/** Reads and validates a file that a person wrote, forgiving what they plainly meant. */
export function readTyped<T extends TSchema>(schema: T, file: string): Static<T> {
  const data = readJson(file);
  return conforms(schema, data) ? data : validated(schema, asTyped(schema, data), file);
}

/** Reads JSON that a person typed: any encoding, with comments and trailing commas allowed. */
export function readJson(file: string, { exactIntegers = false } = {}): unknown {
  const text = decodeSource(readInputFile(file, MAX_JSON_BYTES));
  refuseAmbiguousOrDeep(file, text);
  const errors: ParseError[] = [];
  const data: unknown = parse(text, errors, { allowTrailingComma: true });
  const [error] = errors;
  if (error === undefined) return exactIntegers && /\d{16}/.test(text) ? withExactIntegers(text) : data;

  const lines = text.slice(0, error.offset).split('\n');
  const cause = printParseErrorCode(error.error)
    .replace(/\B[A-Z]/g, ' $&')
    .toLowerCase();
  const fix = /[“”‘’']/.test(text.slice(error.offset, error.offset + error.length))
    ? 'JSON needs straight double quotes (").'
    : 'Correct the JSON there; a missing comma, quote or bracket is the usual cause.';
  throw new InputError(
    file,
    `line ${lines.length}, column ${(lines.at(-1)?.length ?? 0) + 1}: ${cause}.`,
    fix,
  );
}

/** A whole number that a double would round becomes {"$integer": "its digits"}. */
function withExactIntegers(text: string): unknown {
  const edits: Edit[] = [];
  visit(text, {
    onLiteralValue: (value: unknown, offset, length) => {
      const digits = text.slice(offset, offset + length);
      if (/^-?\d+$/.test(digits) && !Number.isSafeInteger(value))
        edits.push({ offset, length, content: JSON.stringify({ $integer: digits }) });
    },
  });
  return parse(applyEdits(text, edits), [], { allowTrailingComma: true });
}

// A repeated key would silently lose its first value.
function refuseAmbiguousOrDeep(file: string, text: string): void {
  const open: Set<string>[] = [];
  const enter = (): void => {
    if (open.push(new Set()) > MAX_DEPTH) {
      throw new InputError(file, `it is nested deeper than the limit of ${MAX_DEPTH}.`, 'Flatten it.');
    }
  };
  const leave = (): void => void open.pop();
  visit(text, {
    onObjectBegin: enter,
    onArrayBegin: enter,
    onObjectEnd: leave,
    onArrayEnd: leave,
    onObjectProperty: (name, _offset, _length, line) => {
      if (open.at(-1)?.has(name)) {
        throw new InputError(file, `line ${line + 1}: "${name}" appears twice.`, 'Keep one of the two.');
      }
      open.at(-1)?.add(name);
    },
  });
}
