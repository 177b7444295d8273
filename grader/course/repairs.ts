import { posix } from 'node:path';
import { createTwoFilesPatch } from 'diff';
import { singleAttempt } from '../intake/single-attempt';
import { isSource } from '../intake/files/file-kinds';
import { loadAttempt } from '../intake/load';
import type { LockedEdit } from '../model/results';
import type { RawFile } from '../model/source';
import { decodeSource } from '../support/decode-text';
import { InputError } from '../support/input-error';
import { listed } from '../support/words';

export interface Repaired {
  files: RawFile[];
  repairs: LockedEdit[];
}

/** The source files that staff put at a path: one file, a folder or a zip. */
export async function loadStaffFiles(location: string): Promise<RawFile[]> {
  const loaded = await loadAttempt(singleAttempt(location));
  if (loaded.kind === 'unreadable')
    throw new InputError(location, loaded.reason, 'Give a source file, or a folder of them.');
  const sources = loaded.files.filter(({ path }) => isSource(path));
  if (sources.length === 0) throw new InputError(location, 'it holds no source file.', 'Check the path.');
  return sources;
}

/** Lays staff's files over the student's, in memory: the submission itself is never changed. */
export function withRepairs(
  original: RawFile[],
  fixes: readonly { location: string; files: RawFile[] }[],
  chosen: readonly string[],
): Repaired {
  const files = new Map(original.map((file) => [file.path, file]));
  const repairs: LockedEdit[] = [];
  for (const { location, files: corrected } of fixes) {
    for (const fixed of corrected) {
      const path = placeOf(fixed.path, [...files.keys()], chosen, location);
      const [before, after] = [files.get(path), fixed].map((file) => (file ? decodeSource(file.bytes) : ''));
      files.set(path, { path, bytes: fixed.bytes });
      if (before === after) continue;
      repairs.push({
        file: path,
        diff: createTwoFilesPatch(path, path, before ?? '', after ?? '', 'handed in', 'repaired'),
      });
    }
  }
  return { files: [...files.values()], repairs };
}

function placeOf(
  fixed: string,
  paths: readonly string[],
  chosen: readonly string[],
  location: string,
): string {
  const endsWith =
    (ending: string) =>
    (path: string): boolean =>
      `/${path}`.toLowerCase().endsWith(`/${ending}`.toLowerCase());
  const namesakes = paths.filter(endsWith(posix.basename(fixed)));
  const narrowed = [
    namesakes.filter((path) => chosen.includes(path)),
    namesakes.filter((path) => path === fixed),
    namesakes.filter(endsWith(fixed)),
    namesakes,
  ];
  const [only] = narrowed.find((each) => each.length === 1) ?? [];
  if (only !== undefined) return only;
  if (namesakes.length > 1) {
    throw new InputError(
      location,
      `${fixed} could replace ${listed(namesakes, 'or')}.`,
      'Add a "choose" row for that student.',
    );
  }
  // A new file goes beside the student's others, where their imports look for it.
  const sibling = paths.find(
    (path) => posix.extname(path) === posix.extname(fixed) && !path.includes('provided/'),
  );
  return posix.join(posix.dirname(sibling ?? fixed), posix.basename(fixed));
}
