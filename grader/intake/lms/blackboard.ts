import { groupBy } from '../../support/group-by';
import type { Item } from '../files/item';
import { oldestFirst, parseNames, recordText, type Download, type Parsed } from './download';
import { localTime } from './times';

// The word before the time is "attempt" in English.
const NAME = /^(.+?_.+?)_(\p{L}+)_(\d{4}(?:-\d\d){5})(?:\.txt|_(.+))$/u;
const LABEL = /^[^:：]*[:：]\s*/;
const STUDENT_LINE = /^[^:：]+[:：]\s*(.*?)\s*\(([^()]+)\)$/;

interface Part {
  /** The assignment's title and the username, either of which may hold underscores. */
  owner: string;
  word: string;
  time: string;
  /** Absent for the receipt. */
  file?: string;
}

export function readBlackboard(children: Item[]): Download | undefined {
  const { parsed, others } = parseNames(children, (name): Part | undefined => {
    const [, owner, word = '', time = '', file] = NAME.exec(name) ?? [];
    return owner === undefined ? undefined : { owner, word, time, file };
  });
  if (!parsed.some((part) => part.word === 'attempt' || part.file === undefined)) return undefined;

  const students = [...groupBy(parsed, (part) => part.owner)].map(([owner, parts]) => {
    const attempts = [...groupBy(parts, (part) => part.time)].map(([time, files]) =>
      readAttempt(time, files),
    );
    const named = attempts.map(({ receipt }) => STUDENT_LINE.exec(receipt.find(Boolean) ?? '')).find(Boolean);
    // A group has no username, and its name stands in the files' names instead.
    const group = attempts
      .map(({ receipt }) => receipt.find(Boolean)?.replace(LABEL, '') ?? '')
      .find((name) => name !== '' && owner.endsWith(`_${name}`));
    const [name, username] = group === undefined ? [named?.[1], named?.[2]] : [group, group];
    return { owner, name, username, isGroup: group !== undefined, attempts: oldestFirst(attempts) };
  });
  const known = students.find(({ owner, username }) => username && owner.endsWith(`_${username}`));
  const title =
    known?.owner.slice(0, -(known.username ?? '').length) ?? sharedTitle(students.map((s) => s.owner));
  const entries = students.map(({ owner, name, username, isGroup, attempts }) => ({
    id: username ?? (owner.startsWith(title) ? owner.slice(title.length) : owner),
    name,
    ...(isGroup && { isGroup }),
    attempts,
  }));
  return { system: 'blackboard', entries, others, warnings: [] };
}

function readAttempt(
  time: string,
  parts: Parsed<Part>[],
): { label: string; submittedAt?: string; items: Item[]; receipt: string[] } {
  const receiptItem = parts.find((part) => part.file === undefined)?.item;
  const receipt = recordText(receiptItem)
    .split('\n')
    .map((line) => line.trim().slice(0, 1000));
  // Labels are translated, but a file's first name is always on the line above its name in the download.
  const values = receipt.map((line) => line.replace(LABEL, '').normalize('NFC'));
  const files = parts.flatMap(({ item, file }) => {
    const original = values[values.lastIndexOf(item.name) - 1]?.split(/[\\/]/).at(-1);
    return file === undefined ? [] : [{ ...item, name: original || file }];
  });
  const items = files.length > 0 ? files : parts.map((part) => part.item);
  return { label: time, submittedAt: localTime(time.split('-').map(Number)), items, receipt };
}

/** Without receipts, the title is what all names share, up to an underscore. */
function sharedTitle(owners: string[]): string {
  const words = (owners[0] ?? '').split('_').slice(0, -1);
  const titles = words.map((_, index) => `${words.slice(0, index + 1).join('_')}_`);
  return titles.findLast((title) => owners.every((owner) => owner.startsWith(title))) ?? '';
}
