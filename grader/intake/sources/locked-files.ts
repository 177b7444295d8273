import { createTwoFilesPatch, FILE_HEADERS_ONLY } from 'diff';
import type { LockedEdit } from '../../model/results';
import { preferring, withLeast } from '../../support/preferring';
import { distanceFrom, foldersOf, sameName, type HandedFile, type Layout } from '../../languages/layout';
import { scanned, withoutWhitespace } from './handed-file';

const MAX_CHANGED_LINES = 1000;
const MAX_DIFF_CHARACTERS = 50_000;
/** Shorter lines, such as "}" and "return;", are in everybody's code. */
const MIN_TELLING_LINE = 12;

/** A locked file, with the versions of it that were given out before. */
export type Original = HandedFile & { earlier?: HandedFile[] };

export function originalOf(file: { path: string; text: string; earlier?: string[] }): Original {
  return { ...scanned(file.path, file.text), earlier: file.earlier?.map((text) => scanned(file.path, text)) };
}

function versionsOf(original: Original): HandedFile[] {
  return [original, ...(original.earlier ?? [])];
}

/** A file of the same name can also be the student's own, or another course's. */
export function isCopyOf(locked: Original, file: HandedFile): boolean {
  if (!sameName(file.stem, locked.stem)) return false;
  if (foldersOf(file).some((folder) => sameName(folder, 'provided'))) return true;
  return versionsOf(locked).some(
    (version) => file.compact === version.compact || shareOf(version, file) > 0.5,
  );
}

/** How much of a version is still in a file, from 0 to 1. */
function shareOf(version: HandedFile, file: HandedFile): number {
  const theirs = tellingLines(file);
  const ours = [...tellingLines(version)];
  return ours.filter((line) => theirs.has(line)).length / Math.max(1, ours.length);
}

/** Compares the copy that lies with the graded files, and so not one in a backup. */
export function editOf(
  original: Original,
  copies: HandedFile[],
  anchors: HandedFile[],
  layout: Layout,
): LockedEdit[] {
  const essence = (file: HandedFile): string => withoutWhitespace(layout.withoutLocation(file.text));
  const versions = versionsOf(original);
  const isEdited = (file: HandedFile): boolean => !versions.map(essence).includes(essence(file));
  const inPlace = preferring(copies, (file) => sameName(foldersOf(file).at(-1) ?? '', 'provided'));
  const nearest = withLeast(inPlace, (file) => distanceFrom(anchors, file));
  const [copy] = nearest;
  if (copy === undefined || !nearest.every(isEdited)) return [];
  // Against the version that the student had, the diff holds only their own changes.
  const diffs = versions.map((version) => unifiedDiff(version, copy));
  const [diff] = withLeast(
    diffs.flatMap((each) => each ?? []),
    (each) => each.length,
  );
  const tooLong = `--- ${original.origin}\n+++ ${copy.origin}\nThe changes are too long to show.\n`;
  return [{ file: copy.origin, diff: diff ?? tooLong }];
}

function unifiedDiff(original: HandedFile, copy: HandedFile): string | undefined {
  const [before, after] = [`${original.text.trimEnd()}\n`, `${copy.text.trimEnd()}\n`];
  const diff = createTwoFilesPatch(original.origin, copy.origin, before, after, undefined, undefined, {
    ignoreWhitespace: true,
    maxEditLength: MAX_CHANGED_LINES,
    headerOptions: FILE_HEADERS_ONLY,
  });
  return diff !== undefined && diff.length <= MAX_DIFF_CHARACTERS ? diff : undefined;
}

function tellingLines(file: HandedFile): Set<string> {
  const lines = file.code.split('\n').map(withoutWhitespace);
  return new Set(lines.filter((line) => line.length >= MIN_TELLING_LINE && !line.startsWith('import')));
}
