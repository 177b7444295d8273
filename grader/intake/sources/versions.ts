import { areIdentical, folderOf, sameName, type HandedFile, type Layout } from '../../languages/layout';
import { declares } from './handed-file';

// What an LMS, a browser, a file manager or a hurried student adds to a name that is taken.
const COPY_SUFFIX = /^(-\d+|-[\da-f-]{36}|[ _-]*\(\d+\)| \d+|[ _-]+(copy|new|final|fixed|v\d+)[ (\d)]*)+$/i;
const SAYS_IT_IS_OLD = /old|backup|bak|draft|orig|starter/i;

/** The other files beside `file` that could each be the one that the student means, such as Counter-1 beside Counter. */
export function otherVersionsOf(
  file: HandedFile,
  files: readonly HandedFile[],
  layout: Layout,
): HandedFile[] {
  return files.filter((other) => {
    const at = other.stem.toLowerCase().indexOf(file.stem.toLowerCase());
    if (at < 0 || sameName(other.stem, file.stem) || folderOf(other) !== folderOf(file)) return false;
    const added = other.stem.slice(0, at) + other.stem.slice(at + file.stem.length);
    if (other.names.size === 0 || areIdentical([file, other]) || SAYS_IT_IS_OLD.test(added)) return false;
    // A file that is used under its own name is a part of the program, not a version of another.
    const isUsed = (user: HandedFile): boolean => layout.uses(user, other) && !layout.uses(user, file);
    if (files.some((user) => user !== other && user !== file && isUsed(user))) return false;
    return (
      declares(other, file.stem) || (at === 0 && COPY_SUFFIX.test(added) && !declares(other, other.stem))
    );
  });
}

export type Versions =
  { kind: 'settled'; files: HandedFile[] } | { kind: 'ambiguous'; name: string; files: HandedFile[] };

/** Leaves one version of each helper that the required files need: the one that staff chose, under the plain name. */
export function settleHelpers(
  required: readonly HandedFile[],
  helpers: readonly HandedFile[],
  layout: Layout,
  choose: readonly string[],
): Versions {
  let files = [...helpers];
  const needed = new Set(required);
  for (const user of needed) {
    const used = files.filter((each) => !needed.has(each) && layout.uses(user, each));
    for (const file of used) {
      const others = otherVersionsOf(file, files, layout);
      const chosen = [file, ...others].find(({ origin }) => others.length === 0 || choose.includes(origin));
      if (chosen === undefined) return { kind: 'ambiguous', name: file.origin, files: [file, ...others] };
      const kept = chosen === file ? file : { ...chosen, stem: file.stem };
      files = files.flatMap((each) => (each === file ? kept : others.includes(each) ? [] : each));
      needed.add(kept);
    }
  }
  return { kind: 'settled', files };
}
