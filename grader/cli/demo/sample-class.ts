import path from 'node:path';
import { zipSync } from 'fflate';
import type { Language } from '../../model/language';
import type { Assignment } from '../../assignment/assignment';
import type { SourceTree } from '../../assignment/solutions';
import { writeWhole } from '../../support/files';
import { planSelfTests, type SelfTest } from '../../verify/self-tests';

type Packing = (files: SourceTree, id: string) => Record<string, string | Uint8Array>;

const QUOTAS: Record<Language, Record<SelfTest['group'], number>> = {
  typescript: { solutions: 1, alternatives: 2, mistakes: 9, starters: 1 },
  java: { solutions: 1, alternatives: 0, mistakes: 1, starters: 0 },
};

// The ways in which students really hand work in.
const PACKINGS: Packing[] = [
  (files, id) => under(id, files),
  (files, id) => ({ [`${id}.zip`]: zipped(files) }),
  (files, id) => ({ [`${id}.zip`]: zipped({ ...under('My Project (final)', files), '__MACOSX/._src': '' }) }),
  (files, id) => under(id, { 'homework.zip': zipped(files) }),
];

/** Writes a small class, made from the solutions and their known edits, with one download that broke off. Returns the ids. */
export function writeSampleClass(
  assignment: Assignment,
  languages: readonly Language[],
  folder: string,
): string[] {
  const selfTests = planSelfTests(assignment, 1).filter(({ scope }) => scope === 'all');
  const chosen = languages.flatMap((language) =>
    Object.entries(QUOTAS[language]).flatMap(([group, quota]) =>
      spread(
        selfTests.filter((each) => each.language === language && each.group === group),
        quota,
      ),
    ),
  );
  const idOf = (index: number): string => `sample-${String(index + 1).padStart(2, '0')}`;
  const entries = chosen.flatMap(({ files }, index) =>
    Object.entries(PACKINGS[index % PACKINGS.length]?.(files, idOf(index)) ?? {}),
  );
  entries.push([`${idOf(chosen.length)}.zip`, zipped(chosen[0]?.files ?? {}).subarray(0, 200)]);
  for (const [name, content] of entries) writeWhole(path.join(folder, name), content);
  return Array.from({ length: chosen.length + 1 }, (_, index) => idOf(index));
}

/** Up to `count` items, evenly from first to last. */
function spread<T>(items: readonly T[], count: number): T[] {
  const stride = Math.max(1, items.length / count);
  const wanted = new Set(Array.from({ length: count }, (_, index) => Math.floor(index * stride)));
  return items.filter((_, index) => wanted.has(index));
}

function under<T>(folder: string, files: Record<string, T>): Record<string, T> {
  return Object.fromEntries(Object.entries(files).map(([name, content]) => [`${folder}/${name}`, content]));
}

function zipped(files: SourceTree): Uint8Array {
  return zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, Buffer.from(text)])));
}
