import { posix } from 'node:path';
import { Type, type Static } from '@sinclair/typebox';
import { applyPatch, parsePatch, reversePatch } from 'diff';
import { LockedEdit } from '../../model/results';
import type { RawFile } from '../../model/source';
import { isSource } from '../../intake/files/file-kinds';
import { isLockedPage } from '../../assignment/source-folder';
import { compareText } from '../../support/words';
import { hashOfFiles, type WorkName, type WorkStore } from './work-store';

/** The first format kept no files, only the sources as they were compiled. */
export const CompiledWork = Type.Object({
  kind: Type.Literal('ready'),
  sources: Type.Array(
    Type.Object({
      path: Type.String(),
      origin: Type.String(),
      text: Type.String(),
      provided: Type.Boolean(),
    }),
  ),
  lockedEdits: Type.Array(LockedEdit),
  dataFiles: Type.Array(Type.Object({ name: Type.String(), text: Type.String() })),
});
type CompiledWork = Static<typeof CompiledWork>;

/** The files as nearly as they can be told: with the student's edits to locked files, and without staff's repairs. */
export function rebuiltFiles(
  compiled: CompiledWork,
  names: readonly string[],
  repairs: readonly LockedEdit[],
): RawFile[] {
  const texts = new Map(
    names.filter((name) => !isSource(name) && !isLockedPage(name)).map((name) => [name, '']),
  );
  for (const { name, text } of compiled.dataFiles)
    texts.set(names.find((each) => posix.basename(each) === name) ?? name, text);
  for (const { origin, text, provided } of compiled.sources) if (!provided) texts.set(origin, text);
  for (const { file, diff } of compiled.lockedEdits) {
    const original = compiled.sources.find(({ path }) => posix.basename(path) === posix.basename(file));
    const edited = original && patched(original.text, diff, false);
    if (edited !== undefined) texts.set(file, edited);
  }
  for (const { file, diff } of repairs.toReversed()) {
    const before = patched(texts.get(file) ?? '', diff, true);
    if (before === '') texts.delete(file);
    else if (before !== undefined) texts.set(file, before);
  }
  return [...texts]
    .map(([path, text]) => ({ path, bytes: Buffer.from(text) }))
    .sort((a, b) => compareText(a.path, b.path));
}

function patched(text: string, diff: string, backwards: boolean): string | undefined {
  const [patch] = diff.includes('\n@@') ? parsePatch(diff) : [];
  if (patch === undefined) return undefined;
  const result = applyPatch(text, backwards ? reversePatch(patch) : patch, {
    compareLine: (_number, line: string | undefined, _operation, wanted) => line?.trim() === wanted.trim(),
  });
  return result === false ? undefined : result;
}

/**
 * The hash that the first format gave these files, if the record knows them by it. Decisions name their work by
 * that hash, which left out the bytes of all but sources and small tables.
 */
export function earlierNameOf(files: readonly RawFile[], store: WorkStore): WorkName | undefined {
  const wasRead = ({ path, bytes }: RawFile): boolean =>
    isSource(path) ||
    isLockedPage(path) ||
    (/\.(txt|csv|dat)$/i.test(path) &&
      bytes.length <= 1024 &&
      !/dic(?!e)|word|lexi|english|vocab/i.test(posix.basename(path)));
  const work = hashOfFiles(
    files.map((file) => (wasRead(file) ? file : { ...file, bytes: new Uint8Array() })),
  );
  return store.has({ work, rebuilt: true }) && store.canName(files, work) ? { work } : undefined;
}
