import { Type } from '@sinclair/typebox';
import { decodeSource } from '../../support/decode-text';
import { messageOf } from '../../support/errors';
import { groupBy } from '../../support/group-by';
import { conforms } from '../../support/validate';
import { compareText } from '../../support/words';
import { isFile, readItem, type FileItem, type Item } from '../files/item';
import { Unreadable } from '../files/unreadable';
import { LIMITS } from '../limits';
import { oldestFirst, type Download } from './download';
import { isoTime } from './times';

const METADATA = 'submission_metadata.yml';
const Text = Type.Optional(Type.String());
const Submitter = Type.Object({ ':name': Text, ':sid': Text, ':email': Text });
const Submission = Type.Object({
  ':submitters': Type.Optional(
    Type.Union([Type.Array(Type.Union([Submitter, Type.String()])), Type.String()]),
  ),
  ':created_at': Type.Optional(Type.Union([Type.String(), Type.Object({ utc: Type.String() })])),
});

export async function readGradescope(children: Item[]): Promise<Download | undefined> {
  const file = children.find((item) => item.name === METADATA);
  if (file === undefined || !isFile(file)) return undefined;
  const metadata = await readMetadata(file);

  const handIns = children.flatMap((item) => {
    const submission = metadata.get(item.name);
    if (!conforms(Submission, submission)) return [];
    const { ':submitters': listed = '', ':created_at': created = '' } = submission;
    const submittedAt = isoTime(typeof created === 'string' ? created : created.utc);
    const submitters = typeof listed === 'string' ? [] : listed.filter((each) => typeof each !== 'string');
    const people = (submitters.length > 0 ? submitters : [{}]).map((submitter) => {
      const [name, sid, email] = [submitter[':name'], submitter[':sid'], submitter[':email']].map(present);
      return { id: sid ?? email ?? item.name, name, email, label: item.name, submittedAt, items: [item] };
    });
    // Each upload has a new number, so a group is known by its members.
    const ids = people.map(({ id }) => id).sort(compareText);
    return people.map((person) => ({ ...person, group: ids.length > 1 ? ids.join(' + ') : undefined }));
  });
  const entries = [...groupBy(handIns, ({ id, email }) => `${id} ${email}`).values()].flatMap((attempts) =>
    attempts
      .toSorted((a, b) => Date.parse(b.submittedAt ?? '') - Date.parse(a.submittedAt ?? ''))
      .slice(0, 1)
      .map(({ id, name, email, group }) => ({ id, name, email, group, attempts: oldestFirst(attempts) })),
  );
  const [used, held] = [
    new Set(handIns.map(({ label }) => label)),
    new Set(children.map(({ name }) => name)),
  ];
  const absent = [...metadata.keys()].filter((name) => !held.has(name));
  return {
    system: 'gradescope',
    entries,
    others: children.filter((item) => item !== file && !used.has(item.name)),
    warnings: absent.map((name) => `${METADATA} lists ${name}, which the export does not hold.`),
  };
}

function present(value: string | undefined): string | undefined {
  return value === undefined || /^(~|null)?$/.test(value.trim()) ? undefined : value.trim();
}

async function readMetadata(file: FileItem): Promise<Map<string, unknown>> {
  const { parse } = await import('yaml');
  const text = withoutResults(decodeSource(readItem(file, LIMITS.metadataBytes)));
  const binary = { tag: '!binary', resolve: (value: string) => Buffer.from(value, 'base64').toString() };
  try {
    // Every value stays text, so that a student number keeps its leading zeros.
    const data: unknown = parse(text, {
      schema: 'failsafe',
      customTags: [binary],
      uniqueKeys: false,
      logLevel: 'error',
    });
    if (typeof data !== 'object' || data === null) throw new Error('it lists no submissions');
    return new Map(Object.entries(data));
  } catch (error) {
    throw new Unreadable(`${METADATA} could not be read: ${messageOf(error).split('\n')[0]}`);
  }
}

/** Results and history are nearly all of the file, and parsing them would take minutes for a large class. */
function withoutResults(text: string): string {
  let isWanted = true;
  const lines = text.split('\n').filter((line) => {
    if (/^(\S| {2}:)/.test(line)) isWanted = !/^ {2}:(results|history):/.test(line);
    return isWanted;
  });
  return lines.join('\n');
}
