import path from 'node:path';
import type { TSchema } from '@sinclair/typebox';
import { applyEdits, modify } from 'jsonc-parser';
import { PolicyFile } from '../../course/policy-schema';
import { MANIFEST_FILE } from '../locate';
import { DIAGNOSES_FILE } from '../read-suites';
import { Diagnoses } from '../schemas/diagnoses';
import { Manifest } from '../schemas/manifest';
import { Suite } from '../schemas/suite';
import { EquivalentMutants, Variants } from '../schemas/variants';
import { EQUIVALENTS_FILE } from '../../verify/mutation';

const SCHEMAS: { name: string; schema: TSchema; describes: (file: string, suites: string[]) => boolean }[] = [
  { name: 'assignment', schema: Manifest, describes: (file) => file === MANIFEST_FILE },
  { name: 'suite', schema: Suite, describes: (file, suites) => suites.includes(file) },
  { name: 'diagnoses', schema: Diagnoses, describes: (file) => file === DIAGNOSES_FILE },
  {
    name: 'variants',
    schema: Variants,
    describes: (file) => /^(mistakes|alternatives)\/.*\.json$/.test(file),
  },
  { name: 'equivalent-mutants', schema: EquivalentMutants, describes: (file) => file === EQUIVALENTS_FILE },
  { name: 'policy', schema: PolicyFile, describes: (file) => /^policy.*\.json$/.test(file) },
];

const schemaPath = (name: string): string => `schemas/${name}.schema.json`;

export function schemaFiles(): [path: string, text: string][] {
  return SCHEMAS.map(({ name, schema }) => [
    schemaPath(name),
    `${JSON.stringify({ $schema: 'http://json-schema.org/draft-07/schema#', ...schema }, null, 2)}\n`,
  ]);
}

/** Sets a top-level property and keeps the file's layout. A new property comes first. */
export function withProperty(json: string, name: string, value: string): string {
  const formattingOptions = { insertSpaces: true, tabSize: 2 };
  return applyEdits(json, modify(json, [name], value, { formattingOptions, getInsertionIndex: () => 0 }));
}

/** The `$schema` that makes an editor complete and check this file, if it is one of ours. */
export function schemaLink(file: string, suites: string[]): string | undefined {
  const found = SCHEMAS.find(({ describes }) => describes(file, suites));
  return (
    found &&
    `./${path.posix.relative(path.posix.dirname(file), schemaPath(found.name))}`.replace('./../', '../')
  );
}
