import { createTwoFilesPatch, FILE_HEADERS_ONLY } from 'diff';
import type { LockedEdit } from '../../model/results';
import { preferring, withLeast } from '../preferring';
import { distanceFrom, foldersOf, sameName, withoutWhitespace, type HandedFile } from './handed-file';
import type { Layout } from './layout';

const MAX_CHANGED_LINES = 1000;
const MAX_DIFF_CHARACTERS = 50_000;
/** Shorter lines, such as "}" and "return;", are in everybody's code. */
const MIN_TELLING_LINE = 12;

/** A file of the same name can also be the student's own main.ts, or another course's BoggleText.java. */
export function isCopyOf(locked: HandedFile, file: HandedFile): boolean {
  if (!sameName(file.stem, locked.stem)) return false;
  if (foldersOf(file).some((folder) => sameName(folder, 'provided'))) return true;
  const theirs = tellingLines(file);
  const ours = [...tellingLines(locked)];
  const shared = ours.filter((line) => theirs.has(line)).length;
  return shared * 2 > ours.length || file.compact === locked.compact;
}

/** Compares the copy that lies with the graded files, and so not one in a backup. */
export function editOf(
  original: HandedFile,
  copies: HandedFile[],
  anchors: HandedFile[],
  layout: Layout,
): LockedEdit[] {
  const essence = (file: HandedFile): string => withoutWhitespace(layout.withoutLocation(file.text));
  const isEdited = (file: HandedFile): boolean => essence(file) !== essence(original);
  const inPlace = preferring(copies, (file) => sameName(foldersOf(file).at(-1) ?? '', 'provided'));
  const nearest = withLeast(inPlace, (file) => distanceFrom(anchors, file));
  const [copy] = nearest;
  if (copy === undefined || !nearest.every(isEdited)) return [];
  return [{ file: copy.origin, diff: unifiedDiff(original, copy) }];
}

function unifiedDiff(original: HandedFile, copy: HandedFile): string {
  const [before, after] = [`${original.text.trimEnd()}\n`, `${copy.text.trimEnd()}\n`];
  const diff = createTwoFilesPatch(original.origin, copy.origin, before, after, undefined, undefined, {
    ignoreWhitespace: true,
    maxEditLength: MAX_CHANGED_LINES,
    headerOptions: FILE_HEADERS_ONLY,
  });
  if (diff !== undefined && diff.length <= MAX_DIFF_CHARACTERS) return diff;
  return `--- ${original.origin}\n+++ ${copy.origin}\nThe changes are too long to show.\n`;
}

function tellingLines(file: HandedFile): Set<string> {
  const lines = file.code.split('\n').map(withoutWhitespace);
  return new Set(lines.filter((line) => line.length >= MIN_TELLING_LINE && !line.startsWith('import')));
}
