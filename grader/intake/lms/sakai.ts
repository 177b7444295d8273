import { groupBy } from '../../support/group-by';
import { InputError } from '../../support/input-error';
import { isArchive, isSource } from '../files/file-kinds';
import { isFile, isFolder, readItem, type FileItem, type Item } from '../files/item';
import { Unreadable } from '../files/unreadable';
import { LIMITS } from '../limits';
import type { ClassEntry } from '../listing';
import { parseRoster, type Roster } from '../tables/parse-roster';
import { parseNames, recordText, unwrapped, type Download, type Parsed } from './download';
import { sakaiTime } from './times';

interface Part {
  folder: string;
  fullName: string;
  id: string;
  /** What follows the student in a download without folders. */
  rest?: string;
}

const NAME = /^((.*?)\s*\(([^()]+)\))(?:_(.+))?$/;
const RECORD = /^(timestamp\.txt|comments\.txt|feedbackText\.html)$/;
const ENGLISH = { submission: 'Submission attachment(s)', feedback: 'Feedback Attachment(s)' };
const FEEDBACK = /^feedback att|r[eé]troa|comm?enta(ire|ri)|r[uü]ckmeldung/i;

export function readSakai(children: Item[], title: string): Download | undefined {
  const { parsed, others } = parseNames(children, (name, item): Part | undefined => {
    const [, folder, fullName = '', id = '', rest] = NAME.exec(name) ?? [];
    return folder === undefined || (rest === undefined && !isFolder(item))
      ? undefined
      : { folder, fullName, id, rest };
  });
  const students = [...groupBy(parsed, (part) => part.folder).values()].map((parts) => ({
    parts,
    items: parts.flatMap(contentsOf),
  }));
  const gradebook = others.filter(isFile).find((item) => item.name === 'grades.csv');
  const warnings: string[] = [];
  const roster = gradebook && students.length > 0 ? readGradebook(gradebook, warnings) : undefined;
  const everything = students.flatMap((student) => student.items);
  // "ada (1)" is only a second download, so a name alone is no proof.
  const hasSakaiParts = everything.some(({ name }) => RECORD.test(name) || name === ENGLISH.submission);
  const hasSakaiNames =
    parsed.length * 2 > children.length && parsed.every(({ folder }) => /, .*\S\(/.test(folder));
  if (roster === undefined && !hasSakaiParts && !hasSakaiNames) return undefined;

  const feedbackFolder = feedbackFolderAmong(everything);
  const rows = new Map(roster?.students.flatMap((row) => row.ids.map((id) => [id, row] as const)));
  const entries = students.flatMap(({ parts, items }): ClassEntry[] =>
    parts.slice(0, 1).map(({ id, fullName, folder }) => {
      const stamp = items.find((item) => item.name === 'timestamp.txt');
      const submittedAt = sakaiTime(recordText(stamp)) ?? rows.get(id)?.submittedAt;
      const work = items
        .filter(({ name }) => !RECORD.test(name) && name !== feedbackFolder)
        .flatMap((item) => unwrapped(item, undefined));
      const attempt = { submittedAt, markedLate: rows.get(id)?.markedLate, items: work };
      const attempts = work.length > 0 || submittedAt !== undefined ? [attempt] : [];
      return { id, name: fullName, prefix: `${folder}/`, attempts };
    }),
  );
  const present = new Set(entries.map((entry) => entry.id));
  const absent = (roster?.students ?? []).filter((row) => !row.ids.some((id) => present.has(id)));
  return {
    system: 'sakai',
    entries: [...entries, ...absent.map(({ id, name }) => ({ id, name, attempts: [] }))],
    others: others.filter((item) => item !== gradebook),
    warnings,
    sakai: { title, feedbackFolder, ...(roster && { gradebook }) },
  };
}

/** In a download without folders, "<folder>_<file>" is put back into a folder. */
function contentsOf({ item, rest }: Parsed<Part>): Item[] {
  if (rest === undefined) return unwrapped(item, undefined);
  const [, folder, name] = /^([^_]*[ (][^_]*)_(.+)$/.exec(rest) ?? [];
  if (folder === undefined || name === undefined) return [{ ...item, name: rest }];
  return [{ kind: 'zipped-folder', name: folder, children: [{ ...item, name }] }];
}

/** Both attachment folders' names are translated. The one for feedback is the one that holds no work. */
function feedbackFolderAmong(items: Item[]): string {
  const folders = [...groupBy(items.filter(isFolder), (folder) => folder.name)];
  const named = folders.find(([name]) => FEEDBACK.test(name));
  if (named !== undefined || folders.length !== 2) return named?.[0] ?? ENGLISH.feedback;
  const isWork = (item: Item): boolean => isFolder(item) || isSource(item.name) || isArchive(item.name);
  const idle = folders.filter(([, all]) => !all.some((folder) => unwrapped(folder, undefined).some(isWork)));
  return (idle.length === 1 ? idle[0]?.[0] : undefined) ?? ENGLISH.feedback;
}

function readGradebook(file: FileItem, warnings: string[]): Roster | undefined {
  try {
    const roster = parseRoster(readItem(file, LIMITS.tableBytes), file.name);
    return roster.system === 'sakai' ? roster : undefined;
  } catch (error) {
    if (!(error instanceof InputError || error instanceof Unreadable)) throw error;
    warnings.push(`The download's gradebook was not used. ${error.message.split('\n')[0]}`);
    return undefined;
  }
}
