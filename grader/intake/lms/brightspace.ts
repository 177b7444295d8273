import { groupBy } from '../../support/group-by';
import { isFolder, type Item } from '../files/item';
import { looksLikeGroup, nameKey } from '../identity/names';
import type { EntryFacts } from '../listing';
import { oldestFirst, parseNames, unwrapped, type Download } from './download';
import { timeInWords } from './times';

// The date is the first part between " - " that holds a year.
const NAME = /^((\d+)-(\d+) ?- (.+?) ?- ((?:(?! ?- ).)*\b20\d\d\b(?:(?! - ).)*))(?: - (.+))?$/;

export function readBrightspace(children: Item[]): Download | undefined {
  const { parsed, others } = parseNames(children, (name, item) => {
    const [, stem, first = '', second = '', fullName = '', when = '', file] = NAME.exec(name) ?? [];
    if (stem === undefined || (file === undefined && !isFolder(item))) return undefined;
    return { stem, first, second, fullName, when, file, submittedAt: timeInWords(when) };
  });
  if (parsed.length === 0) return undefined;

  // One number is the student's and the other the assignment's. It is the first that varies, as a rule.
  const count = (key: 'first' | 'second' | 'fullName'): number =>
    new Set(parsed.map((part) => part[key])).size;
  const key = count('first') === 1 && count('fullName') > 1 ? 'second' : 'first';
  const entries = [...groupBy(parsed, (part) => `${part[key]} ${part.fullName}`).values()].flatMap(
    (parts) => {
      const attempts = [...groupBy(parts, (part) => part.stem).values()].map((files) => ({
        label: files[0]?.when ?? '',
        submittedAt: files[0]?.submittedAt,
        items: files.flatMap((part) => unwrapped(part.item, part.file)),
      }));
      const latest = parts.reduce((a, b) => ((b.submittedAt ?? '') > (a.submittedAt ?? '') ? b : a));
      const prefix = latest.stem + (latest.file === undefined ? '/' : ' - ');
      const { first, second, fullName } = latest;
      const who = whoIs(latest[key], `${first}-${second}`, fullName);
      return { ...who, prefix, attempts: oldestFirst(attempts) };
    },
  );
  const undated = parsed.find((part) => part.submittedAt === undefined);
  const warnings = undated
    ? [`Times such as "${undated.when}" were not understood, so they are unknown.`]
    : [];
  return {
    system: 'brightspace',
    entries,
    others: others.filter(({ name }) => name !== 'index.html'),
    warnings,
  };
}

/** Before the name may stand a student number or a username, or the group for which they handed in. */
function whoIs(id: string, numbers: string, written: string): EntryFacts {
  const [, lead, name = written] = /^(.+) - (.+)$/.exec(written) ?? [];
  if (lead === undefined)
    return { id, name, aliases: [numbers], ...(looksLikeGroup(name) && { isGroup: true }) };
  // The number is then the group's, whoever handed in.
  if (looksLikeGroup(lead) || lead.includes(' ')) return { id: `${id}-${nameKey(name)}`, name, group: lead };
  return { id, name, aliases: [numbers, lead] };
}
