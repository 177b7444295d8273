import { createRequire } from 'node:module';
import path from 'node:path';
import type { TSchema } from '@sinclair/typebox';
import { applyEdits, modify } from 'jsonc-parser';
import { PolicyFile } from '../../course/policy-schema';
import { jsonText } from '../../support/file-set';
import { PACKAGE_ROOT } from '../../support/package-root';
import { AUTHOR_API } from '../bundle-plays';
import { MANIFEST_FILE, shippedAssignments } from '../locate';
import { USUAL_ENTRY } from '../plays';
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

/** The tsconfig.json that gives an editor the types of `fairmark/author`, from this installation of fairmark. */
export function playsProject(plays = USUAL_ENTRY): [path: string, text: string] {
  const entry = shippedAssignments().includes(plays) ? USUAL_ENTRY : plays;
  const nodeTypes = createRequire(__filename).resolve('@types/node/package.json');
  const slashed = (...parts: string[]): string => path.join(...parts).replaceAll(path.sep, '/');
  const compilerOptions = {
    target: 'ES2023',
    module: 'preserve',
    strict: true,
    noUncheckedIndexedAccess: true,
    skipLibCheck: true,
    noEmit: true,
    types: ['node'],
    typeRoots: [slashed(nodeTypes, '..', '..')],
    paths: { [AUTHOR_API]: [slashed(PACKAGE_ROOT, 'grader', 'author', 'index.ts')] },
  };
  return [slashed(entry, '..', 'tsconfig.json'), jsonText({ compilerOptions, exclude: ['**/*.test.ts'] })];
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
