import fs from 'node:fs';
import path from 'node:path';
import type { Assignment } from '../suite/assignment';
import { InputError } from '../support/input-error';
import { listed } from '../support/words';
import { isSource } from './files/file-kinds';
import { childrenOf, itemAt, type FolderItem, type Item } from './files/item';
import { openZip } from './files/open-zip';
import { Unreadable } from './files/unreadable';
import { LIMITS } from './limits';
import type { Attempt, ClassListing } from './listing';
import { readPlainClass, type Survey } from './plain-class';
import { withUniqueIds } from './unique-ids';

export type { Attempt, ClassEntry, ClassListing } from './listing';

export interface DiscoverOptions {
  /** Paths that are no submission even if they lie in the class folder, such as the output folder. */
  ignore?: string[];
}

const MAX_NAMED_STRAYS = 20;

/** Lists who handed in what, without reading their work. */
export async function discoverClass(
  classPath: string,
  assignment: Assignment,
  options: DiscoverOptions = {},
): Promise<ClassListing> {
  try {
    const root = await openClass(classPath);
    const survey = surveyOf(assignment, options.ignore ?? []);
    const found = readPlainClass(root, survey);
    const { entries, warnings } = withUniqueIds(found.claims);
    if (entries.length === 0) {
      const fix = 'Give the folder or zip that holds one folder, zip or jar for each student.';
      throw new InputError(classPath, 'it holds no submissions.', fix);
    }
    return {
      system: 'folder',
      entries,
      warnings: [...found.warnings, ...warnings, ...aboutStrays(found.strays)],
    };
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    throw new InputError(classPath, error.message, 'Download it again, or unpack it and give the folder.');
  }
}

/** One student's folder, archive or source file. */
export function singleAttempt(submissionPath: string): Attempt {
  return { items: [itemAt(submissionPath)] };
}

async function openClass(classPath: string): Promise<FolderItem> {
  const item = itemAt(classPath);
  if (item.kind === 'folder') return item;
  if (isSource(item.name)) return { kind: 'zipped-folder', name: item.name, children: [item] };
  return openZip(item, { entries: LIMITS.classArchiveEntries, files: LIMITS.classFiles });
}

function surveyOf(assignment: Assignment, ignore: string[]): Survey {
  const ignored = ignore.filter((each) => fs.existsSync(each)).map((each) => itemAt(each).path);
  const files = Object.values(assignment.manifest.languages).flatMap((language) => language.files);
  // A folder that only leads to the output folder, as out/ does to out/week1, is no submission either.
  const isIgnored = (item: Item): boolean => {
    if (item.kind !== 'folder') return item.kind === 'file' && ignored.includes(item.path);
    const leadsThere = ignored.some((each) => each.startsWith(item.path + path.sep));
    return ignored.includes(item.path) || (leadsThere && childrenOf(item).every(isIgnored));
  };
  return {
    childrenOf: (folder) => childrenOf(folder).filter((child) => !isIgnored(child)),
    required: new Set(files.map((file) => path.posix.basename(file).toLowerCase())),
  };
}

function aboutStrays(strays: Item[]): string[] {
  const refusals = strays.flatMap((item) =>
    item.kind === 'refused' ? [`${item.reason} It was not read.`] : [],
  );
  const names = strays.flatMap(({ kind, name }) =>
    kind === 'refused' || name.startsWith('.') ? [] : [name],
  );
  const more = names.length - MAX_NAMED_STRAYS;
  const shown = more > 0 ? [...names.slice(0, MAX_NAMED_STRAYS), `${more} more`] : names;
  return [
    ...refusals.slice(0, MAX_NAMED_STRAYS),
    ...(names.length > 0 ? [`Not taken as a submission: ${listed(shown)}.`] : []),
  ];
}
