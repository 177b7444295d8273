/** How far two spellings of a name agree. Where either is unknown, they are the same. */
export type Likeness = 'same' | 'partly' | 'different';

const GROUP_WORD = /^(groupe?|grupo|gruppe|groep|team|equipe|equipo|pair)/;
const GROUP_NAME = /^(team|group|grupo|gruppe|groep|equip[eo])|(team|group|pair)\d*$/;

/** Given name first, without case, accents or punctuation, which file names often lose. */
function nameWords(name = ''): string[] {
  const ordered = name.replace(/^([^,]*),(.*)$/, '$2 $1');
  return (
    ordered
      .normalize('NFKD')
      .replace(/\p{M}/gu, '')
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu) ?? []
  );
}

export function nameKey(name: string | undefined): string {
  return nameWords(name).join('');
}

/** Canvas writes "lovelaceada", and a folder may be named either way round. */
export function spellings(name: string | undefined, inAnyOrder: boolean): string[] {
  const words = nameWords(name);
  const turns = inAnyOrder ? words.length : 1;
  return words.slice(0, turns).map((_, turn) => [...words.slice(turn), ...words.slice(0, turn)].join(''));
}

/** `written` comes from a file's name, where words may run together and letters outside ASCII may be gone. */
export function likeness(written: string | undefined, known: string | undefined): Likeness {
  const [own, words] = [nameWords(written), nameWords(known)];
  if (own.length === 0 || words.length === 0) return 'same';
  const joined = own.join('');
  const inAscii = known?.normalize('NFC').replace(/[^ -~]/g, '');
  if ([known, inAscii].some((each) => spellings(each, true).includes(joined))) return 'same';
  const shared = words.filter(
    (word) => word.length > 1 && (own.length > 1 ? own.includes(word) : joined.includes(word)),
  ).length;
  if (shared >= Math.min(2, words.length)) return 'same';
  return shared > 0 ? 'partly' : 'different';
}

/** "Team 03", "group-3" and "3" are one group. */
export function groupKey(name: string): string {
  const key = nameKey(name);
  return (key.replace(GROUP_WORD, '') || key).replace(/^0+(?=\d)/, '') || name;
}

export function looksLikeGroup(name: string | undefined): boolean {
  return GROUP_NAME.test(nameKey(name));
}
