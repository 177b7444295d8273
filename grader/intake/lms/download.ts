import { decodeSource } from '../../support/decode-text';
import { compareText } from '../../support/words';
import { childrenOf, isFile, isFolder, readItem, type Item } from '../files/item';
import { Unreadable } from '../files/unreadable';
import { LIMITS } from '../limits';
import type { Attempt, ClassEntry, SakaiParts, System } from '../listing';

/** An LMS's bulk download, recognised by the names of its files. */
export interface Download {
  system: Exclude<System, 'folder'>;
  entries: ClassEntry[];
  /** Children that are no part of the layout. */
  others: Item[];
  warnings: string[];
  sakai?: SakaiParts;
}

export type Parsed<T> = T & { item: Item };

/** Splits the children into those whose names parse and the others. */
export function parseNames<T extends object>(
  children: Item[],
  parse: (name: string, item: Item) => T | undefined,
): { parsed: Parsed<T>[]; others: Item[] } {
  const [parsed, others]: [Parsed<T>[], Item[]] = [[], []];
  for (const item of children) {
    const fields = item.kind === 'refused' ? undefined : parse(item.name, item);
    if (fields === undefined) others.push(item);
    else parsed.push({ ...fields, item });
  }
  return { parsed, others };
}

/** A student's folder gives what it holds; a file in a flat download gets its real name back. */
export function unwrapped(item: Item, realName: string | undefined): Item[] {
  if (realName) return [{ ...item, name: realName }];
  if (!isFolder(item)) return [item];
  try {
    return childrenOf(item);
  } catch (error) {
    // Loading the folder fails again, and then only this student needs review.
    if (error instanceof Unreadable) return [item];
    throw error;
  }
}

/** A receipt or a timestamp. Empty if it cannot be read, as the work can be graded without it. */
export function recordText(item: Item | undefined): string {
  try {
    return item !== undefined && isFile(item) ? decodeSource(readItem(item, LIMITS.sourceFileBytes)) : '';
  } catch (error) {
    if (error instanceof Unreadable) return '';
    throw error;
  }
}

/** Where a time is unknown no attempt can be called the latest, so all become one and staff choose. */
export function oldestFirst(attempts: (Attempt & { label: string })[]): Attempt[] {
  if (attempts.length > 1 && attempts.some((attempt) => attempt.submittedAt === undefined)) {
    return [
      {
        items: attempts.map(({ label, items }) => ({ kind: 'zipped-folder', name: label, children: items })),
      },
    ];
  }
  const instant = ({ submittedAt = '' }: Attempt): number =>
    Date.parse(/(Z|[+-]\d\d:\d\d)$/.test(submittedAt) ? submittedAt : `${submittedAt}Z`);
  return attempts
    .toSorted((a, b) => instant(a) - instant(b) || compareText(a.label, b.label))
    .map(({ submittedAt, items }) => ({ ...(submittedAt && { submittedAt }), items }));
}
