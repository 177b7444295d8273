import { isReadableArchive, stemOf } from '../files/file-kinds';
import { isFolder, type FolderItem, type Item } from '../files/item';
import { CLASS_ARCHIVE, openArchive } from '../files/open-archive';
import { Unreadable } from '../files/unreadable';
import { onlySubmission, type Survey } from '../plain-class';
import { readBlackboard } from './blackboard';
import { readBrightspace } from './brightspace';
import { readCanvas } from './canvas';
import type { Download } from './download';
import { readGradescope } from './gradescope';
import { readMoodle } from './moodle';
import { readSakai } from './sakai';

const MAX_WRAPPERS = 3;

/** Looks for an LMS's layout here, and inside a lone folder or zip. Canvas's is the least distinctive, so it is last. */
export async function findDownload(
  folder: FolderItem,
  survey: Survey,
  depth = 0,
): Promise<Download | undefined> {
  const children = survey.childrenOf(folder);
  const download =
    (await readGradescope(children)) ??
    readMoodle(children) ??
    readBlackboard(children) ??
    readBrightspace(children) ??
    readSakai(children, stemOf(folder.name)) ??
    readCanvas(children);
  if (download !== undefined || depth === MAX_WRAPPERS) return download;

  const only = onlySubmission(children);
  const inner = only && (await opened(only, survey));
  return inner && findDownload(inner, survey, depth + 1);
}

async function opened(item: Item, survey: Survey): Promise<FolderItem | undefined> {
  try {
    if (item.kind === 'file' && isReadableArchive(item.name)) return await openArchive(item, CLASS_ARCHIVE);
    return isFolder(item) && survey.childrenOf(item).length > 0 ? item : undefined;
  } catch (error) {
    if (error instanceof Unreadable) return undefined;
    throw error;
  }
}
