import { groupBy } from '../../support/group-by';
import { isFolder, type Item } from '../files/item';
import { preferring } from '../../support/preferring';
import { parseNames, unwrapped, type Download } from './download';

// Students without a team share a folder that has no number.
const NAME = /^((?:(?:(.*?)_)?(\d+)|([^_]+))_assignsubmission_([a-z]+))(?:_(.*))?$/;
const PARTICIPANT = /^(participante?|teilnehmer.{0,3}|deelnemer|partecipante)$/i;

export function readMoodle(children: Item[]): Download | undefined {
  const { parsed, others } = parseNames(children, (name) => {
    const [, stem, fullName, number, team, plugin, file] = NAME.exec(name) ?? [];
    const id = number ?? team;
    return id === undefined ? undefined : { stem, fullName: fullName ?? team, id, plugin, file };
  });
  if (parsed.length === 0) return undefined;
  const students = groupBy(parsed, (part) => part.id);
  // Under anonymous marking, everybody has one name.
  const names = [...new Set(parsed.map((part) => part.fullName))];
  const anonymous = names.length === 1 && (students.size > 3 || PARTICIPANT.test(names[0] ?? ''));
  const entries = [...students].map(([id, parts]) => {
    const [first] = preferring(parts, (part) => part.plugin === 'file');
    const isOwnFolder = first !== undefined && isFolder(first.item) && !first.file;
    return {
      id,
      ...(anonymous ? { anonymous } : { name: first?.fullName }),
      prefix: isOwnFolder ? `${first.item.name}/` : `${first?.stem}_`,
      attempts: [{ items: parts.flatMap((part) => unwrapped(part.item, part.file)) }],
    };
  });
  return { system: 'moodle', entries, others, warnings: [] };
}
