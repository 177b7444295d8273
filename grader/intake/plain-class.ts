import { isArchive, isSource, isReadableArchive, stemOf } from './files/file-kinds';
import { childrenOf, everyChildOf, isFolder, type FolderItem, type Item } from './files/item';
import { Unreadable } from './files/unreadable';
import { LIMITS } from './limits';
import type { Claim } from './unique-ids';

export interface PlainClass {
  claims: Claim[];
  strays: Item[];
  warnings: string[];
}

/** The children of a folder that count, and the lower-case names of the files that a student writes. */
export interface Survey {
  childrenOf(folder: FolderItem): Item[];
  required: Set<string>;
}

const NAME_OF_A_CLASS = /submissions|^(class|students|downloads?|hand-?ins)\b/i;

/** A class in which each child is one submission. */
export function readPlainClass(root: FolderItem, survey: Survey): PlainClass {
  if (isOneSubmission(root, survey)) {
    const kept = new Set(survey.childrenOf(root).map((child) => child.name));
    const items = everyChildOf(root).filter(({ name }) => kept.has(name) || name === '.fairmark');
    const whole: Item = { kind: 'zipped-folder', name: root.name, children: items };
    const warning = `${root.name} looks like one student's work, so it was graded as one submission.`;
    return { claims: [claim(whole, stemOf(root.name))], strays: [], warnings: [warning] };
  }
  const children = survey.childrenOf(root);
  const only = onlySubmission(children);
  const { claims, strays } = claimEach(children);
  if (only !== undefined && isFolder(only) && wrapsClass(only, root, survey)) {
    const inner = readPlainClass(only, survey);
    const doubt = `${only.name} was taken for the whole class, and not for one student with several versions.`;
    const warnings = isNamedLikeClass(only, root) ? inner.warnings : [doubt, ...inner.warnings];
    return { claims: inner.claims, strays: [...strays, ...inner.strays], warnings };
  }
  return { claims, strays, warnings: [] };
}

export function claimEach(items: Item[]): { claims: Claim[]; strays: Item[] } {
  return {
    claims: items
      .filter(isSubmission)
      .map((item) => claim(item, isFolder(item) ? item.name : stemOf(item.name))),
    strays: items.filter((item) => !isSubmission(item)),
  };
}

export function onlySubmission(items: Item[]): Item | undefined {
  const submissions = items.filter(isSubmission);
  return submissions.length === 1 ? submissions[0] : undefined;
}

function claim(item: Item, id: string): Claim {
  const checksum = item.kind === 'zipped-file' ? item.entry.crc : 0;
  return { entry: { id, attempts: [{ items: [item] }] }, source: item.name, checksum };
}

function isSubmission(item: Item): boolean {
  if (item.kind === 'refused' || item.name.startsWith('.')) return false;
  return isFolder(item) || item.kind === 'link' || isArchive(item.name) || isSource(item.name);
}

function isOneSubmission(folder: FolderItem, survey: Survey): boolean {
  const children = survey.childrenOf(folder);
  const sourceFolder = children.find((child) => isFolder(child) && child.name.toLowerCase() === 'src');
  if (sourceFolder === undefined && !children.some((child) => isRequired(child, survey))) return false;
  const others = children.filter((child) => child !== sourceFolder && holdsWork(child, survey));
  // A project may also hold a backup and a hand-in. Beside a stray source file, these are students.
  return sourceFolder === undefined
    ? others.every((other) => !isFolder(other)) && others.length < 2
    : others.length < 3;
}

/** One folder with two projects in it may be a class of two, or one student with two versions. */
function wrapsClass(only: FolderItem, parent: FolderItem, survey: Survey): boolean {
  if (!canList(only) || isOneSubmission(only, survey)) return false;
  if (isNamedLikeClass(only, parent)) return true;
  const projects = survey.childrenOf(only).filter((child) => holdsWork(child, survey)).length;
  return projects >= (only.kind === 'zipped-folder' ? 2 : 3);
}

function isNamedLikeClass(only: FolderItem, parent: FolderItem): boolean {
  return only.name === stemOf(parent.name) || NAME_OF_A_CLASS.test(only.name);
}

function isRequired(item: Item, survey: Survey): boolean {
  return survey.required.has(item.name.toLowerCase());
}

function holdsWork(item: Item, survey: Survey): boolean {
  return isFolder(item) ? holdsRequired(item, survey, 0) : isArchive(item.name);
}

function holdsRequired(item: Item, survey: Survey, depth: number): boolean {
  if (!isFolder(item)) return isRequired(item, survey) || (depth === 1 && isReadableArchive(item.name));
  if (depth > LIMITS.folderDepth || !canList(item)) return false;
  return childrenOf(item).some((child) => holdsRequired(child, survey, depth + 1));
}

function canList(folder: FolderItem): boolean {
  try {
    childrenOf(folder);
    return true;
  } catch (error) {
    if (error instanceof Unreadable) return false;
    throw error;
  }
}
