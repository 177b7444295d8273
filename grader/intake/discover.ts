import fs from 'node:fs';
import path from 'node:path';
import type { Assignment } from '../assignment/assignment';
import { groupBy } from '../support/group-by';
import { InputError } from '../support/input-error';
import { listed, listedUpTo } from '../support/words';
import { isSource } from './files/file-kinds';
import { childrenOf, itemAt, type FolderItem, type Item } from './files/item';
import { CLASS_ARCHIVE, openArchive } from './files/open-archive';
import { Unreadable } from './files/unreadable';
import type { Attempt, ClassEntry, ClassListing } from './listing';
import type { Download } from './lms/download';
import { findDownload } from './lms/find-download';
import { claimEach, readPlainClass, type PlainClass, type Survey } from './plain-class';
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
    const download = await findDownload(root, survey);
    const found = download ? claimsOf(download) : readPlainClass(root, survey);
    const { entries, warnings } = withUniqueIds(found.claims);
    if (entries.length === 0) {
      const fix = 'Give the folder or zip that holds one folder, zip or jar for each student.';
      throw new InputError(classPath, 'it holds no submissions.', fix);
    }
    return {
      system: download?.system ?? 'folder',
      entries,
      warnings: [
        ...found.warnings,
        ...warnings,
        ...aboutStrays(found.strays),
        ...entries.flatMap((entry) => aboutSplitWork(entry, survey)),
      ],
      ...(download?.sakai && { sakai: download.sakai }),
    };
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    throw new InputError(classPath, error.message, 'Download it again, or unpack it and give the folder.');
  }
}

async function openClass(classPath: string): Promise<FolderItem> {
  const item = itemAt(classPath);
  if (item.kind === 'folder') return item;
  if (isSource(item.name)) return { kind: 'zipped-folder', name: item.name, children: [item] };
  return openArchive(item, CLASS_ARCHIVE);
}

/** What staff put beside the LMS's own files, such as work sent by email, is graded too. */
function claimsOf({ entries, others, warnings }: Download): PlainClass {
  const { claims, strays } = claimEach(others);
  const added = groupBy(claims, ({ entry }) => entry.id);
  const fromLms = entries.map((entry) => {
    const work = entry.attempts.length === 0 ? added.get(entry.id)?.shift() : undefined;
    const attempts = work?.entry.attempts ?? entry.attempts;
    return { entry: { ...entry, attempts }, source: entry.prefix ?? entry.id, fromLms: true };
  });
  return { claims: [...fromLms, ...[...added.values()].flat()], strays, warnings };
}

function aboutSplitWork({ id, attempts }: ClassEntry, survey: Survey): string[] {
  const requiredIn = ({ items }: Attempt): string[] =>
    items.map((item) => item.name).filter((name) => survey.required.has(name.toLowerCase()));
  const latest = attempts.slice(-1).flatMap(requiredIn);
  const earlier = [...new Set(attempts.flatMap(requiredIn))].filter((name) => !latest.includes(name));
  if (latest.length === 0 || earlier.length === 0) return [];
  return [`${id} handed in ${listed(earlier)} only in an earlier attempt. Attempts are never merged.`];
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
  return [
    ...refusals.slice(0, MAX_NAMED_STRAYS),
    ...(names.length > 0 ? [`Not taken as a submission: ${listedUpTo(MAX_NAMED_STRAYS, names)}.`] : []),
  ];
}
