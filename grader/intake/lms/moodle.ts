import { groupBy } from '../../support/group-by';
import { isFolder, type Item } from '../files/item';
import { preferring } from '../preferring';
import { parseNames, unwrapped, type Download } from './download';

const NAME = /^((?:(.*?)_)?(\d+)_assignsubmission_([a-z]+))(?:_(.*))?$/;

export function readMoodle(children: Item[]): Download | undefined {
  const { parsed, others } = parseNames(children, (name) => {
    const [, stem, fullName, id, plugin, file] = NAME.exec(name) ?? [];
    return id === undefined ? undefined : { stem, fullName, id, plugin, file };
  });
  if (parsed.length === 0) return undefined;
  const entries = [...groupBy(parsed, (part) => part.id)].map(([id, parts]) => {
    const [first] = preferring(parts, (part) => part.plugin === 'file');
    const isOwnFolder = first !== undefined && isFolder(first.item) && !first.file;
    return {
      id,
      name: first?.fullName,
      prefix: isOwnFolder ? `${first.item.name}/` : `${first?.stem}_`,
      attempts: [{ items: parts.flatMap((part) => unwrapped(part.item, part.file)) }],
    };
  });
  return { system: 'moodle', entries, others, warnings: [] };
}
