import fs from 'node:fs';
import path from 'node:path';
import { listFiles } from '../support/files';
import { readTyped } from '../support/read-json';
import { invalidAt } from '../support/validate';
import { applyEdit } from './apply-edit';
import type { Assignment } from './assignment';
import { References } from './references';
import { Variants, type Variant } from './schemas/variants';
import type { Solution, SourceTree } from './solutions';

export interface KnownVariant extends Variant {
  kind: 'mistake' | 'alternative';
  file: string;
  pointer: string;
}

/** The known mistakes and valid alternatives. A student's copy has none. */
export function readVariants(assignment: Assignment): KnownVariant[] {
  const variants: KnownVariant[] = [];
  for (const kind of ['mistake', 'alternative'] as const) {
    const folder = path.join(assignment.folders.fixtures, `${kind}s`);
    const names = fs.existsSync(folder)
      ? listFiles(folder).filter((name) => /^[^.].*\.json$/.test(name))
      : [];
    for (const file of names.map((name) => path.join(folder, name))) {
      const found = readTyped(Variants, file).variants;
      new References(file).unique(
        '/variants',
        found,
        variants.map(({ id }) => id),
      );
      variants.push(...found.map((each, index) => ({ ...each, kind, file, pointer: `/variants/${index}` })));
    }
  }
  for (const variant of variants) crossCheck(variant, variants, assignment);
  return variants;
}

/**
 * The solution with the variant's edits, or undefined if it was not written for that solution.
 * Edits may also touch the template's locked files.
 */
export function applyVariant(
  variant: KnownVariant,
  variants: readonly KnownVariant[],
  solution: Solution,
): SourceTree | undefined {
  const parts = [...partsOf(variant, variants)].filter(({ edits }) => edits !== undefined);
  if (parts.length === 0 || parts.some(({ edits }) => edits?.[solution.name] === undefined)) return undefined;
  let { files } = solution;
  for (const part of parts) {
    for (const [index, edit] of (part.edits?.[solution.name] ?? []).entries()) {
      const result = applyEdit(files, edit);
      if (result.kind === 'invalid') {
        const cause = part === variant ? result.cause : `${result.cause}, as part of "${variant.id}"`;
        const pointer = `${part.pointer}/edits/${solution.name}/${index}`;
        throw invalidAt(part.file, pointer, cause, 'Make the edit fit the solution as it is now.');
      }
      files = result.files;
    }
  }
  return files;
}

/** The variant after all that it includes, each once. */
function partsOf(
  variant: KnownVariant,
  variants: readonly KnownVariant[],
  chain: string[] = [],
): Set<KnownVariant> {
  if (chain.includes(variant.id)) {
    throw invalidAt(variant.file, `${variant.pointer}/includes`, 'leads back to itself', 'Remove one link.');
  }
  const included = (variant.includes ?? []).flatMap((id) => variants.filter((each) => each.id === id));
  return new Set([
    ...included.flatMap((each) => [...partsOf(each, variants, [...chain, variant.id])]),
    variant,
  ]);
}

function crossCheck(variant: KnownVariant, variants: readonly KnownVariant[], assignment: Assignment): void {
  const references = new References(variant.file);
  const idsOf = (items: readonly { id: string }[] = []): string[] => items.map(({ id }) => id);
  const { pointer } = variant;
  references.allKnown(`${pointer}/includes`, variant.includes, idsOf(variants), 'mistake or alternative');
  references.allKnown(`${pointer}/loses`, variant.loses, idsOf(assignment.manifest.rubric), 'check');
  references.allKnown(`${pointer}/mayLose`, variant.mayLose, idsOf(assignment.manifest.rubric), 'check');
  references.allKnown(`${pointer}/breaks`, variant.breaks, idsOf(assignment.manifest.rules), 'rule');
  references.allKnown(`${pointer}/diagnoses`, variant.diagnoses, idsOf(assignment.diagnoses), 'diagnosis');
  if (variant.kind === 'mistake' && variant.band === undefined) {
    references.refuse(pointer, 'has no "band"', 'Give the lowest and highest score that would be fair.');
  }
}
