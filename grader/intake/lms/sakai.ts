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
  fullName?: string;
  id: string;
  /** What follows the student in a download without folders. */
  rest?: string;
  anonymous?: true;
}

const NAME = /^((.*?)\s*\(([^()]+)\))(?:_(.+))?$/;
const ANONYMOUS = /^([\da-f]{8}-[\da-f-]{27} [^_]+)(?:_(.+))?$/;
const GROUP_ID = /^[\da-f]{8}-[\da-f-]{27}$/;
const MEMBER = /\s*([^;]*?),?\s*\(([^()]+)\)\s*(?:;|$)/g;
const RECORD = /^(timestamp\.txt|comments\.txt|members\.txt|feedbackText\.html)$/;
const ENGLISH = { submission: 'Submission attachment(s)', feedback: 'Feedback Attachment(s)' };
const FEEDBACK = /^feedback att|r[eé]troa|comm?enta(ire|ri)|r[uü]ckmeldung/i;

export function readSakai(children: Item[], title: string): Download | undefined {
  const { parsed, others } = parseNames(children, (name, item): Part | undefined => {
    const [, masked, inside] = ANONYMOUS.exec(name) ?? [];
    if (masked !== undefined) return { folder: masked, id: masked, rest: inside, anonymous: true };
    const [, folder, fullName = '', id = '', rest] = NAME.exec(name) ?? [];
    return folder === undefined || (rest === undefined && !isFolder(item))
      ? undefined
      : { folder, fullName, id, rest };
  });
  const students = [...groupBy(parsed, (part) => part.folder).values()].map((parts) => ({
    parts,
    items: parts.flatMap(contentsOf),
  }));
  const gradebook = others.filter(isFile).find((item) => /^grades\.(csv|xlsx)$/.test(item.name));
  const warnings: string[] = [];
  const { roster, bytes } = gradebook && students.length > 0 ? readGradebook(gradebook, warnings) : {};
  const everything = students.flatMap((student) => student.items);
  // "ada (1)" is only a second download, so a name alone is no proof.
  const hasSakaiParts = everything.some(({ name }) => RECORD.test(name) || name === ENGLISH.submission);
  const hasSakaiNames =
    parsed.length * 2 > children.length && parsed.every(({ folder }) => /, .*\S\(/.test(folder));
  if (roster === undefined && !hasSakaiParts && !hasSakaiNames) return undefined;

  const feedbackFolder = feedbackFolderAmong(everything);
  const rows = new Map(roster?.students.flatMap((row) => row.ids.map((id) => [id, row] as const)));
  const entries = students.flatMap(({ parts, items }): ClassEntry[] =>
    parts.slice(0, 1).flatMap(({ id, fullName, folder, anonymous }): ClassEntry[] => {
      const stamp = items.find((item) => item.name === 'timestamp.txt');
      const submittedAt = sakaiTime(recordText(stamp)) ?? rows.get(id)?.handIn.submittedAt;
      const work = items
        .filter(({ name }) => !RECORD.test(name) && name !== feedbackFolder)
        .flatMap((item) => unwrapped(item, undefined));
      const attempt = { submittedAt, markedLate: rows.get(id)?.handIn.markedLate, items: work };
      const attempts = work.length > 0 || submittedAt !== undefined ? [attempt] : [];
      const entry = { id, name: fullName, prefix: `${folder}/`, attempts, ...(anonymous && { anonymous }) };
      const members = membersIn(recordText(items.find((item) => item.name === 'members.txt')));
      if (members.length > 0) return members.map((member) => ({ ...entry, ...member, group: fullName }));
      const isGroup = roster ? roster.layout.rowsAreGroups : GROUP_ID.test(id) && folder.includes(' (');
      return [{ ...entry, ...(isGroup && { isGroup }) }];
    }),
  );
  const present = new Set(parsed.map((part) => part.id));
  const absent = (roster?.students ?? []).filter((row) => !row.ids.some((id) => present.has(id)));
  return {
    system: 'sakai',
    entries: [...entries, ...absent.map(({ id, name }) => ({ id, name, attempts: [] }))],
    others: others.filter((item) => item !== gradebook),
    warnings,
    sakai: { title, feedbackFolder, ...(bytes && { gradebook: bytes.toString('base64') }) },
  };
}

/** "Roe, Ada(ada); Poe, Bo(bo)", with letters outside ASCII written as &#233;. */
function membersIn(text: string): { id: string; name: string }[] {
  const decoded = text.replace(/&#(\d{1,5});/g, (_, code: string) => String.fromCharCode(Number(code)));
  return [...decoded.slice(0, 10_000).matchAll(MEMBER)].map(([, name = '', id = '']) => ({ id, name }));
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

function readGradebook(file: FileItem, warnings: string[]): { roster?: Roster; bytes?: Buffer } {
  try {
    const bytes = readItem(file, LIMITS.tableBytes);
    const roster = parseRoster(bytes, file.name);
    return roster.system === 'sakai' ? { roster, bytes } : {};
  } catch (error) {
    if (!(error instanceof InputError || error instanceof Unreadable)) throw error;
    warnings.push(`The download's gradebook was not used. ${error.message.split('\n')[0]}`);
    return {};
  }
}
