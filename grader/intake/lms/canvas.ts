import { groupBy } from '../../support/group-by';
import { isArchive, isSource, isZip } from '../files/file-kinds';
import { isFolder, type Item } from '../files/item';
import { preferring, withLeast } from '../../support/preferring';
import { parseNames, type Download, type Parsed } from './download';

interface Part {
  student: string;
  isLate: boolean;
  id: string;
  /** Absent for a text entry or a link. */
  attachment?: string;
  file: string;
}

const ANONYMOUS = /^(LATE_)?anon_([A-Za-z\d]+)_(?:(\d+)_(.+)|((?:text|link)\.html))$/;
const NUMBER = /^[1-9]\d*$/;
const RESUBMITTED = /-(?:\d{1,2}|[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12})(?=(?:\.\w+){1,2}$)/;

export function readCanvas(children: Item[]): Download | undefined {
  // A name may end in a number and a file may start with one, so the rest of the class shows what ids look like.
  const clear = children.map(({ name }) => readingsOf(name)).filter((readings) => readings.length === 1);
  const typical = (key: 'id' | 'attachment'): number =>
    median(clear.flat().flatMap((part) => part[key]?.length ?? []));
  const [idLength, attachmentLength] = [typical('id'), typical('attachment')];
  const oddness = ({ id, attachment = '' }: Part): number =>
    Math.abs(id.length - idLength) + Math.abs(attachment.length - attachmentLength) || 0;
  const { parsed, others } = parseNames(children, (name) => withLeast(readingsOf(name), oddness)[0]);

  const students = [...groupBy(parsed, (part) => part.id)];
  if (
    !isCanvas(
      students.map(([, parts]) => parts),
      others,
    )
  )
    return undefined;
  const entries = students.map(([id, parts]) => {
    const attachments = parts.filter((part) => part.attachment !== undefined);
    const [named] = preferring(attachments, (part) => isZip(part.file));
    return {
      id,
      name: parts[0]?.student || undefined,
      ...(parts[0]?.student === '' && { anonymous: true }),
      prefix: named?.item.name,
      attempts: [{ markedLate: parts.some((part) => part.isLate), items: itemsOf(parts) }],
    };
  });
  return { system: 'canvas', entries, others, warnings: [] };
}

function readingsOf(name: string): Part[] {
  const [, late, anonymousId, attachment, file, entry] = ANONYMOUS.exec(name) ?? [];
  if (anonymousId !== undefined) {
    return [
      { student: '', isLate: late !== undefined, id: anonymousId, attachment, file: file ?? entry ?? '' },
    ];
  }
  const words = name.split('_');
  const readings = words.flatMap((id, index): Part[] => {
    if (index === 0 || !NUMBER.test(id)) return [];
    const isLate = /^late$/i.test(words[index - 1] ?? '') && index > 1;
    const student = words.slice(0, isLate ? index - 1 : index).join('_');
    const [next = '', ...rest] = words.slice(index + 1);
    if (student !== student.toLowerCase()) return [];
    if (rest.length === 0)
      return /^(text|link)\.html$/.test(next) ? [{ student, isLate, id, file: next }] : [];
    return NUMBER.test(next) ? [{ student, isLate, id, attachment: next, file: rest.join('_') }] : [];
  });
  return preferring(readings, (part) => part.isLate);
}

/** Names such as cs_101_2026_ada.zip also parse, and taking them for Canvas's would merge a class into one student. */
function isCanvas(students: Parsed<Part>[][], others: Item[]): boolean {
  const plain = others.filter((item) => isFolder(item) || isArchive(item.name));
  const isOneStudent = (parts: Parsed<Part>[]): boolean => {
    const projects = parts.filter((part) => isFolder(part.item) || isArchive(part.file));
    const attachments = new Set(projects.map((part) => part.attachment));
    return new Set(parts.map((part) => part.student)).size === 1 && attachments.size === projects.length;
  };
  const sound = students.filter(isOneStudent).length;
  return sound > 0 && sound >= plain.length && sound >= students.length * 0.9;
}

function itemsOf(parts: Parsed<Part>[]): Item[] {
  const realName = ({ file }: Part): string => {
    const name = file.replace(RESUBMITTED, '');
    return isSource(name) ? name : file;
  };
  return [...groupBy(parts, realName)].flatMap(([name, namesakes]) =>
    namesakes.map(({ item, attachment }) => ({
      ...item,
      name: namesakes.length > 1 ? `${attachment}/${name}` : name,
    })),
  );
}

function median(numbers: number[]): number {
  return numbers.toSorted((a, b) => a - b)[numbers.length >> 1] ?? NaN;
}
